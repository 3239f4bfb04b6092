#include "core/base/output_file.h"
#include "core/gl/tracker.h"
#include "core/trace/writer.h"
#include "tests/support/scenes.h"

#include <set>

namespace framelane::testing {
namespace {

/// Renumbers every integer in a value that is not negative, also inside arrays.
void change(Value& value, const std::function<std::uint64_t(std::uint64_t)>& renumber)
{
    if (value.isInteger() && value.kind != ValueKind::Negative)
        value.bits = renumber(value.bits);
    for (const Value& item : value.items())
        change(const_cast<Value&>(item), renumber);
}

} // namespace

Path renumbered(const Path& trace)
{
    Path path = scratchFile("renumbered.trace");
    OutputFile file(path);
    Tracker tracker(trace, Tracker::Depth::Full);
    Decoder decoder(trace);
    TraceWriter writer(file);
    // The shader programs whose locations the trace asks for. The others set theirs in the shader's source, so those
    // locations are the same on every driver.
    std::set<ObjectId> lookedUp;
    const auto name = [](std::uint64_t old) { return old ? 3 * old + 500 : 0; };
    const auto index = [](std::uint64_t old) { return old < 0x7fff'ffff ? old + 100 : old; };
    const auto address = [](std::uint64_t old) { return old ? old + 0x7700'0000'0000 : 0; };
    while (const Call* original = decoder.next()) {
        const CallFacts& facts = tracker.follow(*original);
        const Function& function = *facts.function;
        const ObjectId subject = facts.objects.subject ? facts.objects.subject->id : 0;
        Call call = *original;
        for (std::size_t i = 0; i < std::min(function.parameters.size(), call.arguments.size()); ++i) {
            if (function.parameters[i].object != ObjectKind::None)
                change(call.arguments[i], name);
        }
        if (function.result.object != ObjectKind::None)
            change(call.result, name);
        if (function.canonical == Fn::glGetUniformLocation || function.canonical == Fn::glGetUniformBlockIndex) {
            lookedUp.insert(subject);
            change(call.result, index);
        }
        const int resource = std::max(function.indexOf(Arg::Location), function.indexOf(Arg::BlockIndex));
        if (resource >= 0 && lookedUp.contains(subject))
            change(call.arguments[resource], index);
        if (function.role == Role::Map)
            change(call.result, address);
        if (function.role == Role::MemoryWrite && subject && facts.objects.subject->kind == ObjectKind::Buffer)
            change(call.arguments[0], address);
        writer.write(call);
    }
    writer.finish();
    file.commit();
    return path;
}

} // namespace framelane::testing
