#include "retrace/decode/arguments.h"

#include <algorithm>
#include <cstring>

namespace framelane {
namespace {

constexpr const char* tooShort = "it would read more data than the trace holds for it";
constexpr const char* notRecorded = "the trace holds only the address of its data";

/// The room given to an array whose length depends on an enum (Extent::Small). No enum makes the driver read more
/// elements than this.
constexpr std::size_t smallElements = 32;

bool hasData(const Value& value)
{
    return value.hasBytes() || value.kind == ValueKind::Array;
}

} // namespace

void storeItems(const Value& array, Scalar type, std::uint8_t* memory)
{
    const std::size_t size = sizeOf(type);
    for (const Value& item : array.items()) {
        const Word word = scalarWord(type, item.replayed());
        // With a constant for the usual size, the compiler inlines the copy.
        if (size == sizeof(float))
            std::memcpy(memory, &word, sizeof(float));
        else
            std::memcpy(memory, &word, size);
        memory += size;
    }
}

PointerArguments::PointerArguments(const Sources& sources, Arena& arena, Word* words, Detail& detail)
    : m_sources(sources),
      m_call(sources.call),
      m_function(*sources.facts.function),
      m_arena(arena),
      m_words(words),
      m_sizes(m_function, words),
      m_detail(detail),
      m_lengths(arena.allocate<std::uint32_t>(m_function.parameters.size()))
{
    std::fill_n(m_lengths, m_function.parameters.size(), 0);
    detail.lengths = m_lengths;
}

void PointerArguments::convert(std::size_t index)
{
    const Parameter& parameter = m_function.parameters[index];
    const ContextModel& context = *m_sources.facts.context;
    constexpr Slot unpackBuffer{GL_PIXEL_UNPACK_BUFFER};
    m_words[index] = 0;
    if (parameter.output) {
        convertOutput(index);
        return;
    }
    switch (parameter.extent) {
    case Extent::Counted: convertCounted(index, m_sizes.countOf(parameter)); break;
    case Extent::Small: convertCounted(index, 1); break;
    case Extent::ListNames: convertCounted(index, m_sizes.listNameBytes()); break;
    case Extent::ControlPoints: convertCounted(index, m_sizes.controlPoints()); break;
    case Extent::String: convertString(index); break;
    case Extent::Strings: convertStrings(index); break;
    case Extent::IndexLists: convertIndexLists(index); break;
    case Extent::Image:
    case Extent::CompressedImage: {
        const std::uint64_t bytes =
            parameter.extent == Extent::Image ? imageBytes(context.unpack) : m_sizes.amount(Arg::ImageSize);
        if (hasData(m_call[index]) || context.bindings[unpackBuffer])
            m_bytesMoved = bytes;
        convertDataOrOffset(index, bytes, unpackBuffer, GL_PIXEL_UNPACK_BUFFER_BINDING, m_function.has(Arg::Width));
        break;
    }
    case Extent::ClientArray:
        if (hasData(m_call[index]))
            m_detail.clientArray = arraySlotOf(m_call, m_sources.facts);
        convertDataOrOffset(index, 0, slots::arrayBuffer, GL_ARRAY_BUFFER_BINDING, true);
        break;
    case Extent::Indices:
        convertDataOrOffset(index, m_sizes.indexBytes(), slots::elementBuffer, GL_ELEMENT_ARRAY_BUFFER_BINDING,
                            m_sizes.amount(Arg::Count) == 0);
        break;
    case Extent::Indirect: {
        convertDataOrOffset(index, m_sizes.indirectBytes(index), {GL_DRAW_INDIRECT_BUFFER},
                            GL_DRAW_INDIRECT_BUFFER_BINDING, false);
        break;
    }
    default: break;
    }
}

void PointerArguments::convertCounted(std::size_t index, std::uint64_t needed)
{
    const Parameter& parameter = m_function.parameters[index];
    const Value& value = m_call[index];
    const Role role = m_function.role;
    if (!hasData(value)) {
        // These functions accept a null pointer, which means no data, no objects or no lengths.
        const bool mayBeNull = role == Role::BufferUpload || role == Role::TextureUpload || role == Role::Bind ||
                               role == Role::VertexArrayState || role == Role::Compile ||
                               (m_function.canonical == Fn::glShaderSource && index == 3);
        if (value.toUnsigned() != 0 ? needed > 0 : needed > 0 && !mayBeNull)
            refuse(notRecorded);
        return;
    }
    // An array whose length no other argument gives is padded with zeros if it is short, instead of being refused.
    const bool padded =
        parameter.extent != Extent::ListNames && parameter.extent != Extent::ControlPoints && parameter.counter < 0;
    const std::size_t room = !padded ? 0 : parameter.extent == Extent::Small ? smallElements : needed;
    m_words[index] = toWord(copy(value, parameter.type, m_lengths[index], room));
    if (!padded && m_lengths[index] < needed)
        refuse(tooShort);
    if (role == Role::BufferUpload)
        m_bytesMoved = m_lengths[index];
}

void PointerArguments::convertString(std::size_t index)
{
    const Value& value = m_call[index];
    const std::int8_t counter = m_function.parameters[index].counter;
    if (!value.hasBytes()) {
        // A null label is valid, and removes an object's label.
        if (m_function.role != Role::ObjectState || value.toUnsigned() != 0)
            refuse(notRecorded);
        return;
    }
    m_words[index] = toWord(copy(value, Scalar::Int8, m_lengths[index]));
    if (counter >= 0 && m_sizes.amount(counter) > value.size)
        refuse(tooShort);
}

void PointerArguments::convertStrings(std::size_t index)
{
    const std::span<const Value> items = m_call[index].items();
    const std::uint64_t count = m_sizes.countOf(m_function.parameters[index]);
    if (count > items.size()) {
        if (m_function.canonical != Fn::glCompileShaderIncludeARB)
            refuse(tooShort);
        return;
    }
    const bool hasLengths = index + 1 < m_function.parameters.size() && !m_function.parameters[index + 1].output;
    auto** strings = m_arena.allocate<const void*>(count);
    for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t length = 0;
        strings[i] = items[i].hasBytes() ? copy(items[i], Scalar::Int8, length) : "";
        if (hasLengths && m_call[index + 1][i].toInt32() > std::int64_t{length})
            refuse(tooShort);
    }
    m_words[index] = toWord(strings);
}

void PointerArguments::convertOutput(std::size_t index)
{
    const Parameter& parameter = m_function.parameters[index];
    const ContextModel& context = *m_sources.facts.context;
    const Value& value = m_call[index];
    if (parameter.extent == Extent::ReadbackImage) {
        m_words[index] = value.toUnsigned();
        m_detail.pack = &(*m_arena.allocate<PixelStore>() = context.pack);
        m_bytesMoved = m_function.has(Arg::Width) ? imageBytes(context.pack) : 0;
    } else if (parameter.extent == Extent::QueryResult && context.bindings[{GL_QUERY_BUFFER}]) {
        if (hasData(value))
            refuse("the trace lacks its offset into the query buffer");
        else
            keepOffset(index, {GL_QUERY_BUFFER}, GL_QUERY_BUFFER_BINDING);
    } else if (m_function.role == Role::Readback) {
        m_bytesMoved = m_sizes.countOf(parameter);
    } else if (hasData(value) && m_function.role != Role::Get) {
        m_words[index] = toWord(copy(value, parameter.type, m_lengths[index]));
    }
    if (m_function.role == Role::Generate && m_lengths[index] < m_sizes.countOf(parameter))
        refuse("the trace lacks the names that it made");
}

void PointerArguments::convertIndexLists(std::size_t index)
{
    const std::span<const Value> items = m_call[index].items();
    const Value& counts = m_call[m_function.indexOf(Arg::Count)];
    const std::uint64_t count = m_sizes.amount(static_cast<int>(index) + 1);
    if (count > items.size() || count > counts.items().size()) {
        refuse(tooShort);
        return;
    }
    auto** lists = m_arena.allocate<const void*>(count);
    for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t length = 0;
        if (!items[i].hasBytes()) {
            lists[i] = fromWord<void*>(items[i].toUnsigned());
            if (!m_sources.facts.context->vertexArray().links[slots::elementBuffer] && counts[i].toInt32() > 0)
                m_detail.numeric.mustBeBound = GL_ELEMENT_ARRAY_BUFFER_BINDING;
            continue;
        }
        lists[i] = copy(items[i], Scalar::Uint8, length);
        if (std::int64_t{counts[i].toInt32()} * bytesOfType(m_sizes.enumAt(Arg::Type)) > length)
            refuse(tooShort);
    }
    m_words[index] = toWord(lists);
}

void PointerArguments::convertDataOrOffset(std::size_t index, std::uint64_t neededBytes, Slot slot, GLenum binding,
                                           bool mayBeNull)
{
    const Value& value = m_call[index];
    const Scalar type = m_function.parameters[index].type;
    if (hasData(value)) {
        m_words[index] = toWord(copy(value, type, m_lengths[index]));
        if (m_lengths[index] * sizeOf(type) < neededBytes)
            refuse(tooShort);
    } else if (value.toUnsigned() != 0 || !mayBeNull) {
        keepOffset(index, slot, binding);
        m_detail.numeric.bytes = neededBytes;
    }
}

void PointerArguments::keepOffset(std::size_t index, Slot slot, GLenum binding)
{
    const ContextModel& context = *m_sources.facts.context;
    m_words[index] = m_call[index].toUnsigned();
    m_detail.numeric.parameter = static_cast<std::int8_t>(index);
    if (slot == slots::elementBuffer ? context.vertexArray().links[slot] : context.bindings[slot])
        return;
    m_detail.numeric.mustBeBound = binding;
    if (const auto [region, offset] = m_sources.tracker.locate(m_words[index]); region) {
        m_detail.numeric.region = region->id;
        m_detail.numeric.offset = offset;
    }
}

void* PointerArguments::copy(const Value& value, Scalar type, std::uint32_t& length, std::size_t room)
{
    const std::size_t size = sizeOf(type);
    const std::size_t bytes = value.hasBytes() ? value.size : value.size * size;
    length = bytes / size;
    if (value.hasBytes() && bytes >= Arena::pageSize && m_arena.adoptFrom(m_sources.values, value.data))
        return const_cast<char*>(value.data);

    const std::size_t total = std::max(bytes + 1, room * size);
    auto* memory = m_arena.allocate<std::uint8_t>(total);
    std::memset(memory + bytes, 0, total - bytes);
    if (value.hasBytes())
        return std::memcpy(memory, value.data, bytes);
    storeItems(value, type, memory);
    return memory;
}

std::uint64_t PointerArguments::imageBytes(PixelStore store) const
{
    // apitrace records a one-dimensional image without the rows that are skipped before it.
    if (!m_function.has(Arg::Height) && m_function.has(Arg::Type))
        store.skipRows = 0;
    return m_sizes.imageBytes(store);
}

void PointerArguments::refuse(const char* reason)
{
    m_detail.action = Detail::Action::Refuse;
    m_detail.refusal = reason;
}

} // namespace framelane
