#include "retrace/decode/client_arrays.h"

#include "core/gl/object_tracker.h"

#include <algorithm>

namespace framelane {
namespace {

/// How many vertices the data of a gl…Pointer call holds. Unlimited if the size of an element is unknown.
std::uint64_t verticesIn(const Call& call, const Function& function)
{
    const auto argument = [&](Arg which) { return call[function.indexOf(which)].toInt32(); };
    const int components = function.has(Arg::Size) ? argument(Arg::Size) : function.is(Trait::SetsNormalArray) ? 3 : 1;
    const std::uint64_t element = function.has(Arg::Format) ? bytesOfInterleavedVertex(argument(Arg::Format))
                                  : function.has(Arg::Type) ? bytesOfVertex(components, argument(Arg::Type))
                                                            : 1;
    const std::uint64_t stride = argument(Arg::Stride) > 0 ? argument(Arg::Stride) : element;
    const std::uint64_t size = call[function.indexOf(Extent::ClientArray)].bytes().size();
    return element == 0 ? ~std::uint64_t{0} : size < element ? 0 : (size - element) / stride + 1;
}

} // namespace

bool ClientArrayCheck::follow(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const ContextId context = facts.context->spec.id;
    if (function.role == Role::ArrayPointer) {
        const Slot slot = arraySlotOf(call, facts);
        std::erase_if(m_fresh, [&](const Array& array) { return array.context == context && array.slot == slot; });
        if (call[function.indexOf(Extent::ClientArray)].hasBytes())
            m_fresh.push_back({context, slot, verticesIn(call, function)});
    } else if (function.role == Role::VertexArrayState && function.is(Trait::SetsDivisor)) {
        const ObjectId vertexArray = facts.objects.subject ? facts.objects.subject->id : 0;
        m_divisors[{vertexArray, call[function.indexOf(Arg::Index)].toUint32()}] =
            call[function.parameters.size() - 1].toUint32();
    } else if (function.is(Trait::SetsRestartIndex)) {
        m_restarts[context].index = call[0].toUint32();
    } else if (function.role == Role::State || function.role == Role::VertexArrayState) {
        followRestart(call, function, context);
    } else if ((function.role == Role::Draw || function.role == Role::End) && !m_fresh.empty()) {
        const std::uint64_t read = verticesRead(call, function, m_restarts[context]);
        const bool within = std::ranges::none_of(m_fresh, [&](const Array& array) {
            return array.context == context && array.vertices < elementsRead(array, call, facts, read);
        });
        std::erase_if(m_fresh, [&](const Array& array) { return array.context == context; });
        return within;
    }
    return true;
}

void ClientArrayCheck::followRestart(const Call& call, const Function& function, ContextId context)
{
    const bool enables = function.canonical == Fn::glEnable || function.canonical == Fn::glEnableClientState;
    if (!enables && function.canonical != Fn::glDisable && function.canonical != Fn::glDisableClientState)
        return;
    const GLenum capability = call[0].toUint32();
    if (capability == GL_PRIMITIVE_RESTART || capability == GL_PRIMITIVE_RESTART_NV)
        m_restarts[context].isOn = enables;
    else if (capability == GL_PRIMITIVE_RESTART_FIXED_INDEX)
        m_restarts[context].usesFixedIndex = enables;
}

std::uint64_t ClientArrayCheck::elementsRead(const Array& array, const Call& call, const CallFacts& facts,
                                             std::uint64_t vertices) const
{
    const auto found = m_divisors.find({facts.context->vertexArray().id, array.slot.index});
    if (array.slot.target != GL_VERTEX_BINDING_BUFFER || found == m_divisors.end() || found->second == 0)
        return vertices;
    const Function& function = *facts.function;

    const std::int64_t instances =
        function.is(Trait::IsInstanced) ? call[function.indexOf(Arg::Instances)].toInt32() : 1;
    return instances <= 0 ? 0
                          : call[function.indexOf(Arg::BaseInstance)].toUint32() + (instances - 1) / found->second + 1;
}

std::uint64_t ClientArrayCheck::verticesRead(const Call& call, const Function& function,
                                             const PrimitiveRestart& restart)
{
    const Value& counts = call[function.indexOf(Arg::Count)];
    const Value& indices = call[std::max(function.indexOf(Extent::Indices), function.indexOf(Extent::IndexLists))];
    const GLenum type = call[function.indexOf(Arg::Type)].toUint32();
    const bool multiple = counts.kind == ValueKind::Array;
    std::int64_t read = 0;
    for (std::size_t i = 0; i < (multiple ? counts.items().size() : 1); ++i) {
        const auto part = [&](const Value& value) { return multiple ? value[i] : value; };
        const std::int64_t count = part(counts).toInt32();
        if (count <= 0)
            continue;
        if (function.has(Arg::First)) {
            read = std::max(read, part(call[function.indexOf(Arg::First)]).toInt32() + count);
        } else if (const auto range =
                       rangeOfIndices(part(indices).bytes().substr(0, count * bytesOfType(type)), type, restart)) {
            read = std::max(read,
                            part(call[function.indexOf(Arg::BaseVertex)]).toInt32() + std::int64_t{range->highest} + 1);
        }
    }
    return read;
}

} // namespace framelane
