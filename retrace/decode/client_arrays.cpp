#include "retrace/decode/client_arrays.h"

#include "core/gl/object_tracker.h"

#include <algorithm>
#include <cstring>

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

/// The highest of the first `count` indices, leaving out those that may stand for a primitive restart.
template <typename Index>
std::uint64_t highestOf(std::string_view bytes, std::size_t count, std::optional<std::uint32_t> restart)
{
    Index highest = 0;
    for (std::size_t i = 0; i < std::min(count, bytes.size() / sizeof(Index)); ++i) {
        Index index = 0;
        std::memcpy(&index, bytes.data() + i * sizeof index, sizeof index);
        highest = std::max(highest, index == restart || index == static_cast<Index>(-1) ? Index{0} : index);
    }
    return highest;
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
        m_restartIndex = call[0].toUint32();
    } else if ((function.role == Role::Draw || function.role == Role::End) && !m_fresh.empty()) {
        const std::uint64_t read = verticesRead(call, function);
        const bool within = std::ranges::none_of(m_fresh, [&](const Array& array) {
            return array.context == context && array.vertices < elementsRead(array, call, facts, read);
        });
        std::erase_if(m_fresh, [&](const Array& array) { return array.context == context; });
        return within;
    }
    return true;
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

std::uint64_t ClientArrayCheck::verticesRead(const Call& call, const Function& function) const
{
    const Value& counts = call[function.indexOf(Arg::Count)];
    const Value& indices = call[std::max(function.indexOf(Extent::Indices), function.indexOf(Extent::IndexLists))];
    const bool multiple = counts.kind == ValueKind::Array;
    std::int64_t read = 0;
    for (std::size_t i = 0; i < (multiple ? counts.items().size() : 1); ++i) {
        const auto part = [&](const Value& value) -> const Value& { return multiple ? value[i] : value; };
        const std::int64_t count = part(counts).toInt32();
        if (count > 0 && function.has(Arg::First))
            read = std::max(read, part(call[function.indexOf(Arg::First)]).toInt32() + count);
        else if (count > 0 && part(indices).hasBytes())
            read = std::max<std::int64_t>(
                read, part(call[function.indexOf(Arg::BaseVertex)]).toInt32() + std::int64_t{1} +
                          static_cast<std::int64_t>(highestIndex(part(indices).bytes(), count,
                                                                 call[function.indexOf(Arg::Type)].toUint32())));
    }
    return read;
}

std::uint64_t ClientArrayCheck::highestIndex(std::string_view indices, std::int64_t count, GLenum type) const
{
    switch (type) {
    case GL_UNSIGNED_BYTE: return highestOf<std::uint8_t>(indices, count, m_restartIndex);
    case GL_UNSIGNED_SHORT: return highestOf<std::uint16_t>(indices, count, m_restartIndex);
    case GL_UNSIGNED_INT: return highestOf<std::uint32_t>(indices, count, m_restartIndex);
    default: return 0;
    }
}

} // namespace framelane
