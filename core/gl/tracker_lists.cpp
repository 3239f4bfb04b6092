// The Tracker's handling of display lists. A call that is compiled into a list is followed each time the list is
// called.

#include "core/gl/tracker.h"

#include <algorithm>
#include <cstring>

namespace framelane {
namespace {

/// The nesting of display lists that GL guarantees. A list that is called from deeper is ignored, as GL does at its
/// limit.
constexpr int maxListNesting = 64;

/// How many of a list's latest entries are searched for a repeat of an attribute call. More would catch the repeats of
/// meshes with more attributes, and slow the search for each call that is not a repeat.
constexpr std::size_t entriesSearchedForRepeats = 16;

/// Whether one of a list's latest entries sets the same attribute as a call, such as the same index of glVertexAttrib.
bool repeatsAttribute(const ListDetails& list, const Call& call, const Function& function)
{
    const auto setsSame = [&](const ListDetails::Entry& entry) {
        if (entry.function != &function)
            return false;
        for (std::size_t i = 0; i < std::min(entry.arguments.size(), function.parameters.size()); ++i) {
            if (function.parameters[i].selects && entry.arguments[i].toUnsigned() != call[i].toUnsigned())
                return false;
        }
        return true;
    };
    return std::ranges::any_of(std::span(list.entries).last(std::min(list.entries.size(), entriesSearchedForRepeats)),
                               setsSame);
}

template <typename T>
std::uint32_t nameAt(const char* bytes)
{
    T value;
    std::memcpy(&value, bytes, sizeof value);
    if constexpr (std::is_floating_point_v<T>)
        return std::abs(value) < 0x1p31F ? static_cast<std::int32_t>(value) : 0;
    else
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
}

/// Reads one name from the array of a glCallLists, whose elements have the given `type`.
std::uint32_t nameAt(const char* bytes, GLenum type)
{
    switch (type) {
    case GL_BYTE: return nameAt<std::int8_t>(bytes);
    case GL_SHORT: return nameAt<std::int16_t>(bytes);
    case GL_UNSIGNED_SHORT: return nameAt<std::uint16_t>(bytes);
    case GL_INT:
    case GL_UNSIGNED_INT: return nameAt<std::uint32_t>(bytes);
    case GL_FLOAT: return nameAt<float>(bytes);
    default: break;
    }
    std::uint32_t bigEndian = 0;
    for (const char byte : std::string_view(bytes, bytesOfType(type)))
        bigEndian = bigEndian << 8 | static_cast<std::uint8_t>(byte);
    return bigEndian;
}

Value integerValue(std::uint64_t bits)
{
    Value value;
    value.kind = ValueKind::Unsigned;
    value.bits = bits;
    return value;
}

} // namespace

std::vector<std::uint32_t> listNamesOf(const Call& call)
{
    const GLenum type = call[1].toUint32();
    const std::string_view bytes = call[2].bytes();
    const std::size_t size = bytesOfType(type);
    std::vector<std::uint32_t> names;
    for (std::size_t i = 0; size > 0 && i < call[0].toUint32() && (i + 1) * size <= bytes.size(); ++i)
        names.push_back(nameAt(bytes.data() + i * size, type));
    return names;
}

bool Tracker::isMesh(const Function& function)
{
    return function.role == Role::Vertex ||
           (function.role == Role::Attribute && std::ranges::none_of(function.parameters, &Parameter::selects));
}

void Tracker::addMeshToList(ListDetails& list, const Function& function)
{
    if (function.role == Role::Vertex) {
        ++list.vertices;
        return;
    }
    // A mesh repeats the same few attribute functions for each vertex. Their arguments are not kept, so one entry for
    // each function says as much as all its repeats.
    const auto recent =
        std::span(list.entries).last(std::min<std::size_t>(list.entries.size(), entriesSearchedForRepeats));
    if (std::none_of(recent.rbegin(), recent.rend(), [&](const auto& entry) { return entry.function == &function; }))
        list.entries.push_back({&function, {}});
}

void Tracker::addToList(ListDetails& list, const Call& call, const Function& function)
{
    if (isMesh(function)) {
        addMeshToList(list, function);
        return;
    }
    if (function.role == Role::Attribute && repeatsAttribute(list, call, function))
        return;
    ListDetails::Entry& entry = list.entries.emplace_back(&function);
    if (function.canonical == Fn::glCallLists) {
        std::ranges::transform(listNamesOf(call), std::back_inserter(entry.arguments), integerValue);
    } else {
        for (const Value& argument : call.arguments)
            entry.arguments.push_back(argument.isInteger() || argument.isReal() ? argument : missingValue);
    }
}

void Tracker::defineList(const Call& call, CallFacts& facts)
{
    ContextModel& context = *facts.context;
    auto& lists = context.names(ObjectKind::List);
    const std::uint32_t name = call[0].toUint32();
    if (facts.function->canonical == Fn::glNewList && !context.compiling && name != 0) {
        context.compiling = m_factory.make(ObjectKind::List, name);
        context.compilesOnly = call[1].toUint32() == GL_COMPILE;
        facts.objects.subject = context.compiling.get();
    } else if (facts.function->canonical == Fn::glEndList && context.compiling) {
        facts.objects.subject = context.compiling.get();
        lists[facts.objects.subject->name] = std::move(context.compiling);
    } else if (facts.function->canonical == Fn::glDeleteLists) {
        const auto range = static_cast<std::uint32_t>(std::max(call[1].toInt32(), 0));
        if (range <= lists.size()) {
            for (std::uint64_t i = 0; i < range; ++i)
                lists.erase(name + i);
        } else {
            for (auto list = lists.begin(); list != lists.end();)
                list = list->first - name < range ? lists.erase(list) : std::next(list);
        }
    }
}

void Tracker::callLists(const Call& call, CallFacts& facts, int listDepth)
{
    ContextModel& context = *facts.context;
    const bool wasInBlock = context.inBlock;
    std::vector<std::uint32_t> names;
    if (facts.function->canonical == Fn::glCallLists && listDepth == 0)
        names = listNamesOf(call);
    else
        std::ranges::transform(call.arguments, std::back_inserter(names), &Value::toUint32);

    const std::uint32_t base = facts.function->canonical == Fn::glCallLists ? context.switches.listBase : 0;
    std::int64_t vertices = 0;
    bool isCounted = true;
    for (const std::uint32_t name : names) {
        const auto found = context.names(ObjectKind::List).find(base + name);
        if (found == context.names(ObjectKind::List).end() || listDepth >= maxListNesting)
            continue;
        ListDetails& list = *facts.objects.named.emplace_back(found->second)->list;
        vertices += static_cast<std::int64_t>(list.vertices);
        for (ListDetails::Entry& entry : list.entries) {
            if (m_listBudget == 0)
                break;
            --m_listBudget;
            const Call inner{.number = call.number, .thread = call.thread, .arguments = entry.arguments};
            CallFacts innerFacts{.function = entry.function, .context = &context, .frame = facts.frame};
            followInContext(inner, innerFacts, listDepth + 1);
            if (m_listObserver)
                m_listObserver(inner, innerFacts);
            if (facts.work == GpuWork::None || innerFacts.work == GpuWork::Draw)
                facts.work = innerFacts.work;
            if (innerFacts.window.kind != WindowOp::Kind::None)
                facts.window = innerFacts.window;
            vertices += std::max<std::int64_t>(innerFacts.vertices, 0);
            // A glEnd in a list gives no count, but the vertices of its block are already counted in list.vertices.
            isCounted &=
                innerFacts.work != GpuWork::Draw || innerFacts.vertices != unknown || entry.function->role == Role::End;
        }
    }
    facts.vertices = isCounted && vertices > 0 ? vertices : unknown;
    if (context.inBlock) {
        // A glBegin is still open, so the draw will belong to whichever call ends the block.
        facts.work = GpuWork::None;
        facts.opensBlock = !wasInBlock;
        context.blockVertices += listDepth == 0 ? vertices : 0;
    }
}

} // namespace framelane
