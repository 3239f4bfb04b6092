#include "core/trace/composer.h"

#include "core/trace/writer.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane::composing {

Value Given::view(Arena& arena) const
{
    Value value;
    value.kind = kind;
    value.bits = bits;
    if (value.isReal()) {
        value.real = real;
    } else if (value.hasBytes()) {
        value.size = bytes.size();
        value.data = bytes.data();
    } else if (kind == ValueKind::Array || kind == ValueKind::Pair) {
        auto* children = arena.allocate<Value>(items.size());
        for (std::size_t i = 0; i < items.size(); ++i)
            children[i] = items[i].view(arena);
        value.size = items.size();
        value.children = children;
    }
    return value;
}

Given array(std::vector<Given> items)
{
    Given given;
    given.kind = ValueKind::Array;
    given.items = std::move(items);
    return given;
}

Given pointer(std::uint64_t address)
{
    Given given(address);
    given.kind = ValueKind::Pointer;
    return given;
}

CallNumber TraceComposer::call(const std::string& name, Arguments arguments, Given result)
{
    FunctionSignature& signature = m_signatures[name];
    signature.name = name;
    while (signature.argumentNames.size() < arguments.size())
        signature.argumentNames.push_back(fmt::format("a{}", signature.argumentNames.size()));
    m_calls.push_back({&signature, std::move(arguments), std::move(result), thread, false});
    return m_calls.size() - 1;
}

CallNumber TraceComposer::fake(const std::string& name, Arguments arguments, Given result)
{
    const CallNumber number = call(name, std::move(arguments), std::move(result));
    m_calls.back().fake = true;
    return number;
}

void TraceComposer::write(OutputFile& file, CallNumber repeatedFrom, std::uint32_t times) const
{
    TraceWriter writer(file, {.properties = {{"process.name", executable}}});
    Arena arena;
    const std::size_t repeated = m_calls.size() - repeatedFrom;
    for (std::size_t index = 0; index < repeatedFrom + repeated * times; ++index) {
        const Recorded& recorded =
            m_calls[index < repeatedFrom ? index : repeatedFrom + (index - repeatedFrom) % repeated];
        arena.clear();
        std::vector<Value> arguments(recorded.arguments.size());
        std::ranges::transform(recorded.arguments, arguments.begin(),
                               [&](const Given& given) { return given.view(arena); });
        writer.write(Call{.signature = recorded.signature,
                          .thread = recorded.thread,
                          .fake = recorded.fake,
                          .arguments = arguments,
                          .result = recorded.result.view(arena)});
    }
    writer.finish();
}

} // namespace framelane::composing
