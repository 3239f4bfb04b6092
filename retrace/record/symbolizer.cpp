#include "retrace/record/symbolizer.h"

#include "core/trace/call_text.h"

#include <cstring>
#include <dwarf.h>
#include <elfutils/libdwfl.h>

namespace framelane {
namespace {

/// Separate debugging information is looked for by build id, on this machine only.
constexpr Dwfl_Callbacks findsLocally{.find_elf = dwfl_build_id_find_elf,
                                      .find_debuginfo = dwfl_build_id_find_debuginfo};

/// A C++ name without its parameters, which would make a backtrace hard to scan.
std::string readableName(const char* symbol)
{
    // What follows an @ is the symbol's version.
    std::string name = functionOf(StackFrame{.function = std::string(symbol, std::strcspn(symbol, "@"))});
    constexpr std::string_view anonymous = "(anonymous namespace)::";
    for (std::size_t at = 0; (at = name.find(anonymous, at)) != std::string::npos;)
        name.erase(at, anonymous.size());
    int depth = 0;
    for (std::size_t at = name.rfind(')'); at != std::string::npos; --at) {
        depth += static_cast<int>(name[at] == ')') - static_cast<int>(name[at] == '(');
        if (depth == 0)
            return name.substr(0, at);
    }
    return name;
}

Dwarf_Word numberIn(Dwarf_Die& entry, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(&entry, name, &attribute), &number);
    return number;
}

/// The compilation unit that holds an address. libdw's own search needs an index that clang does not write.
Dwarf_Die* unitAt(Dwfl_Module* module, Dwarf_Addr address, Dwarf_Addr& bias)
{
    Dwarf_Die* unit = dwfl_module_addrdie(module, address, &bias);
    if (unit && dwarf_haspc(unit, address - bias) > 0)
        return unit;
    for (unit = nullptr; (unit = dwfl_module_nextcu(module, unit, &bias)) && dwarf_haspc(unit, address - bias) <= 0;)
        continue;
    return unit;
}

/// Adds the scopes within `parent` that hold an address, innermost first. libdw's own search does not enter
/// namespaces, where clang puts their functions.
bool findScopes(Dwarf_Die& parent, Dwarf_Addr address, std::vector<Dwarf_Die>& scopes)
{
    Dwarf_Die child;
    for (int end = dwarf_child(&parent, &child); end == 0; end = dwarf_siblingof(&child, &child)) {
        if (dwarf_haspc(&child, address) > 0) {
            findScopes(child, address, scopes);
            scopes.push_back(child);
            return true;
        }
        if (dwarf_tag(&child) == DW_TAG_namespace && findScopes(child, address, scopes))
            return true;
    }
    return false;
}

/// Adds a frame for each function that is inlined at an address, innermost first. `frame` gets the line in the function
/// that they are inlined into.
void addSourceLines(Dwfl_Module* module, Dwarf_Addr address, StackFrame& frame, std::vector<StackFrame>& inlined)
{
    Dwarf_Addr bias = 0;
    Dwarf_Die* unit = unitAt(module, address, bias);
    Dwarf_Line* line = unit ? dwarf_getsrc_die(unit, address - bias) : nullptr;
    const char* file = line ? dwarf_linesrc(line, nullptr, nullptr) : nullptr;
    int number = 0;
    Dwarf_Files* files = nullptr;
    if (!file || dwarf_lineno(line, &number) != 0 || dwarf_getsrcfiles(unit, &files, nullptr) != 0)
        return;
    frame.file = file;
    frame.line = number;

    std::vector<Dwarf_Die> scopes;
    findScopes(*unit, address - bias, scopes);
    for (Dwarf_Die& scope : scopes) {
        if (dwarf_tag(&scope) != DW_TAG_inlined_subroutine)
            continue;
        const char* name = dwarf_diename(&scope);
        inlined.emplace_back(frame).function = name ? name : "";
        const char* caller = dwarf_filesrc(files, numberIn(scope, DW_AT_call_file), nullptr, nullptr);
        frame.file = caller ? caller : "";
        frame.line = static_cast<std::int64_t>(numberIn(scope, DW_AT_call_line));
    }
}

} // namespace

void Symbolizer::addModule(const capture::ModuleRecord& extent, std::string_view path)
{
    if (const auto known = m_modules.find(extent.end);
        known != m_modules.end() && known->second.extent.start == extent.start && known->second.path == path)
        return;
    // The file may lie where others did, which have been unloaded since.
    std::erase_if(m_modules, [&](const auto& entry) {
        return entry.second.extent.start < extent.end && entry.second.extent.end > extent.start;
    });
    m_framesAt.erase(m_framesAt.lower_bound(extent.start), m_framesAt.lower_bound(extent.end));
    m_modules.try_emplace(extent.end, Module{extent, std::string(path)});
}

void Symbolizer::describe(Word address, std::vector<const StackFrame*>& frames)
{
    const auto [entry, isNew] = m_framesAt.try_emplace(address);
    if (isNew)
        entry->second = &m_frames.emplace_back(lookUp(address));
    for (const StackFrame& frame : *entry->second)
        frames.push_back(&frame);
}

std::vector<StackFrame> Symbolizer::lookUp(Word address)
{
    const auto found = m_modules.upper_bound(address);
    if (found == m_modules.end() || address < found->second.extent.start)
        return {{.offset = static_cast<std::int64_t>(address)}};
    Module& file = found->second;
    if (!file.session) {
        file.session = {dwfl_begin(&findsLocally), dwfl_end};
        dwfl_report_elf(file.session.get(), file.path.c_str(), file.path.c_str(), -1, file.extent.bias, true);
        dwfl_report_end(file.session.get(), nullptr, nullptr);
    }
    StackFrame frame{.module = file.path, .offset = static_cast<std::int64_t>(address - file.extent.bias)};
    std::vector<StackFrame> frames;
    const Dwarf_Addr inCall = address - 1; // A return address may already be in the next line.
    if (Dwfl_Module* module = dwfl_addrmodule(file.session.get(), inCall)) {
        addSourceLines(module, inCall, frame, frames);
        GElf_Off offset = 0;
        GElf_Sym symbol = {};
        if (const char* name = dwfl_module_addrinfo(module, inCall, &offset, &symbol, nullptr, nullptr, nullptr);
            name && offset < symbol.st_size)
            frame.function = readableName(name);
    }
    frames.push_back(std::move(frame));
    return frames;
}

} // namespace framelane
