#include "retrace/capture/pointer_data.h"

#include "core/gl/window_system_enums.h"

#include <cstring>

namespace framelane::capture {
namespace {

/// Linux maps nothing below this address, so a smaller pointer is null or an offset.
constexpr Word lowestAddress = 1 << 16;

/// Whether the context has a binding point. Asking for one that it lacks would raise an error in the program.
bool hasBinding(const Gl& gl, GLenum binding)
{
    switch (binding) {
    case GL_PIXEL_UNPACK_BUFFER_BINDING:
        return gl.atLeast(21, 30) || gl.has("GL_ARB_pixel_buffer_object") || gl.has("GL_NV_pixel_buffer_object");
    case GL_DRAW_INDIRECT_BUFFER_BINDING: return gl.has(Fn::glDrawArraysIndirect);
    case GL_QUERY_BUFFER_BINDING: return gl.has("GL_ARB_query_buffer_object");
    default: return gl.has(Fn::glBindBuffer);
    }
}

PixelStore unpackStateOf(const Gl& gl)
{
    PixelStore store{.alignment = std::max(gl.name(GL_UNPACK_ALIGNMENT), 1U)};
    if (gl.atLeast(10, 30) || gl.has("GL_EXT_unpack_subimage")) {
        store.rowLength = gl.name(GL_UNPACK_ROW_LENGTH);
        store.skipPixels = gl.name(GL_UNPACK_SKIP_PIXELS);
        store.skipRows = gl.name(GL_UNPACK_SKIP_ROWS);
    }
    if (gl.atLeast(12, 30)) {
        store.imageHeight = gl.name(GL_UNPACK_IMAGE_HEIGHT);
        store.skipImages = gl.name(GL_UNPACK_SKIP_IMAGES);
    }
    return store;
}

} // namespace

bool isClientMemory(const Gl& gl, Word pointer, GLenum binding)
{
    // Not asking spares a threaded driver a wait. A core profile takes vertices only from buffers. It should do the
    // same with indices, but Mesa lets a pointer pass, which shows by being too large for an offset.
    const bool isCore = !gl.es && !gl.hasFixedFunction;
    if (pointer < lowestAddress || (isCore && binding == GL_ARRAY_BUFFER_BINDING) ||
        (isCore && binding == GL_ELEMENT_ARRAY_BUFFER_BINDING && pointer <= UINT32_MAX))
        return false;
    return !hasBinding(gl, binding) || gl.name(binding) == 0;
}

bool PointerData::isAddress(Word pointer, GLenum binding) const
{
    return m_gl && isClientMemory(*m_gl, pointer, binding);
}

void PointerData::recordInput(std::size_t index) const
{
    const Parameter& parameter = m_function.parameters[index];
    const Word pointer = m_words[index];
    if (parameter.extent == Extent::Attributes && pointer != 0) // glXChooseVisual's is not declared const.
        keep(index, attributeBytes(index));
    else if (parameter.extent == Extent::Visual && pointer != 0)
        keep(index, sizeof(VisualInfo));
    if (parameter.output)
        return;
    if (parameter.extent == Extent::Image || parameter.extent == Extent::CompressedImage) {
        recordImage(index);
        return;
    }
    if (pointer < lowestAddress)
        return;
    switch (parameter.extent) {
    case Extent::Counted:
        if (const std::uint64_t bytes = m_sizes.countOf(parameter) * sizeOf(parameter.type);
            m_keepsAll || m_function.role != Role::BufferUpload)
            keep(index, bytes);
        else
            withhold(index, bytes);
        break;
    case Extent::Small:
        if (const std::uint64_t bytes = smallBytes(index); bytes > 0)
            keep(index, bytes);
        break;
    case Extent::String: keep(index, stringBytes(index)); break;
    case Extent::Strings: recordStrings(index); break;
    case Extent::ListNames: keep(index, m_sizes.listNameBytes()); break;
    case Extent::ControlPoints: keep(index, m_sizes.controlPoints() * sizeOf(parameter.type)); break;
    case Extent::ClientArray:
        // Only a draw tells how long the array is. ClientArrayRecorder sends it then.
        if (m_keepsAll && isAddress(pointer, GL_ARRAY_BUFFER_BINDING))
            withhold(index, 0);
        break;
    case Extent::Indices:
        if (m_keepsAll && isAddress(pointer, GL_ELEMENT_ARRAY_BUFFER_BINDING))
            keep(index, m_sizes.indexBytes());
        break;
    case Extent::IndexLists:
        if (m_keepsAll)
            recordIndexLists(index);
        break;
    case Extent::Indirect:
        if (m_keepsAll && m_gl && m_gl->hasFixedFunction && isAddress(pointer, GL_DRAW_INDIRECT_BUFFER_BINDING))
            keep(index, m_sizes.indirectBytes(index));
        break;
    default: break;
    }
}

void PointerData::recordImage(std::size_t index) const
{
    const bool isCompressed = m_function.parameters[index].extent == Extent::CompressedImage;
    if (!m_keepsAll) {
        // The size is only for the user to read, and not worth questions that would hold up a threaded driver.
        if (m_words[index] != 0)
            withhold(index, isCompressed ? m_sizes.amount(Arg::ImageSize) : m_sizes.imageBytes({.alignment = 1}));
        return;
    }
    const ThreadClock::Overhead overhead(m_writer.clock());
    if (!isAddress(m_words[index], GL_PIXEL_UNPACK_BUFFER_BINDING))
        return;
    const PixelStore store = unpackStateOf(*m_gl);
    keep(index, isCompressed ? compressedBytes(store) : m_sizes.imageBytes(store));
}

std::uint64_t PointerData::compressedBytes(const PixelStore& store) const
{
    const std::uint64_t stated = m_sizes.amount(Arg::ImageSize);
    if (!m_gl->has("GL_ARB_compressed_texture_pixel_storage"))
        return stated;
    // Once the program has described the format's blocks, the unpack state applies to them as it does to pixels.
    const std::uint64_t blockBytes = m_gl->name(GL_UNPACK_COMPRESSED_BLOCK_SIZE);
    const std::uint64_t blockWidth = m_gl->name(GL_UNPACK_COMPRESSED_BLOCK_WIDTH);
    if (blockBytes == 0 || blockWidth == 0 || stated == 0)
        return stated;
    const std::uint64_t blockHeight = std::max(m_gl->name(GL_UNPACK_COMPRESSED_BLOCK_HEIGHT), 1U);
    const std::uint64_t blockDepth = std::max(m_gl->name(GL_UNPACK_COMPRESSED_BLOCK_DEPTH), 1U);
    const auto blocks = [](std::uint64_t texels, std::uint64_t side) {
        return std::max<std::uint64_t>((texels + side - 1) / side, 1);
    };
    const std::uint64_t width = m_sizes.amount(Arg::Width);
    const std::uint64_t height = m_sizes.amount(Arg::Height);
    const std::uint64_t row = blocks(store.rowLength ? store.rowLength : width, blockWidth);
    const std::uint64_t image = row * blocks(store.imageHeight ? store.imageHeight : height, blockHeight);
    const std::uint64_t images =
        m_function.has(Arg::Depth) ? blocks(store.skipImages + m_sizes.amount(Arg::Depth), blockDepth) - 1 : 0;
    const std::uint64_t rows = m_function.has(Arg::Height) ? blocks(store.skipRows + height, blockHeight) - 1 : 0;
    return std::max(stated, blockBytes * (images * image + rows * row + blocks(store.skipPixels + width, blockWidth)));
}

std::uint64_t PointerData::stringBytes(std::size_t index) const
{
    const auto counter = m_function.parameters[index].counter;
    const bool isCounted = counter >= 0 && m_function.parameters[counter].extent == Extent::Scalar;
    const GLint length = isCounted ? fromWord<GLint>(m_words[counter]) : -1;
    const bool endsAtZero = length < 0 || (length == 0 && m_function.is(Trait::HasOptionalLength));
    return endsAtZero ? std::strlen(fromWord<const char*>(m_words[index])) : length;
}

void PointerData::recordStrings(std::size_t index) const
{
    const bool hasLengths = index + 1 < m_function.parameters.size() &&
                            m_function.parameters[index + 1].extent == Extent::Counted &&
                            !m_function.parameters[index + 1].output;
    const auto* strings = fromWord<const char* const*>(m_words[index]);
    const auto* lengths = hasLengths ? fromWord<const GLint*>(m_words[index + 1]) : nullptr;
    for (std::uint64_t i = 0; i < m_sizes.countOf(m_function.parameters[index]); ++i) {
        const char* text = strings[i] ? strings[i] : "";
        m_writer.data(index, text, strings[i] && lengths && lengths[i] >= 0 ? lengths[i] : std::strlen(text),
                      DataRecord::Part::Item);
    }
}

void PointerData::recordIndexLists(std::size_t index) const
{
    const std::span lists(fromWord<const void* const*>(m_words[index]), m_sizes.amount(static_cast<int>(index) + 1));
    const auto* counts = fromWord<const GLsizei*>(m_words[m_function.indexOf(Arg::Count)]);
    if (lists.empty() || !counts || !isAddress(toWord(std::ranges::max(lists)), GL_ELEMENT_ARRAY_BUFFER_BINDING)) {
        keep(index, lists.size_bytes());
        return;
    }
    for (std::size_t i = 0; i < lists.size(); ++i)
        m_writer.data(index, lists[i], lists[i] ? std::max(counts[i], 0) * bytesOfType(m_sizes.enumAt(Arg::Type)) : 0,
                      DataRecord::Part::Item);
}

std::uint64_t PointerData::smallBytes(std::size_t index) const
{
    const std::size_t element = sizeOf(m_function.parameters[index].type);
    if (m_function.has(Arg::Name))
        return element * valuesOfParameter(m_sizes.enumAt(Arg::Name));
    if (m_function.role == Role::Clear)
        return element * (fromWord<GLenum>(m_words[index - 2]) == GL_COLOR ? 4 : 1);
    if (m_function.has(Arg::Format) && m_function.has(Arg::Type))
        return bytesOfImage({m_sizes.enumAt(Arg::Format), m_sizes.enumAt(Arg::Type)}, {}).value_or(0);
    m_writer.problem("the trace lacks data of an extension's calls, whose size Framelane cannot tell");
    return 0;
}

std::uint64_t PointerData::attributeBytes(std::size_t index) const
{
    const std::size_t size = sizeOf(m_function.parameters[index].type);
    const auto* list = fromWord<const char*>(m_words[index]);
    const std::int32_t end = m_function.is(Trait::OfEgl) ? egl::none : 0;
    // GLX_USE_GL, GLX_RGBA, GLX_DOUBLEBUFFER and GLX_STEREO have no value in the list of a visual.
    constexpr std::int32_t bareKeys[] = {1, 4, 5, 6};
    for (std::size_t count = 0;;) {
        std::int32_t key = 0;
        std::memcpy(&key, list + count * size, sizeof key);
        if (key == end)
            return (count + 1) * size;
        count += m_function.canonical == Fn::glXChooseVisual && std::ranges::contains(bareKeys, key) ? 1 : 2;
    }
}

std::optional<std::uint64_t> PointerData::elementsWritten() const
{
    for (std::size_t index = 0; index < m_function.parameters.size(); ++index) {
        if (m_function.parameters[index].tellsLength && m_words[index] != 0)
            return std::max(*fromWord<const GLint*>(m_words[index]), 0);
    }
    return std::nullopt;
}

void PointerData::recordOutput(std::size_t index) const
{
    const Parameter& parameter = m_function.parameters[index];
    const std::size_t element = sizeOf(parameter.type);
    if (m_function.role == Role::Readback) {
        withhold(index, m_function.has(Arg::Width) ? m_sizes.imageBytes({.alignment = 1}) : m_sizes.countOf(parameter));
        return;
    }
    if (m_words[index] < lowestAddress || (!m_keepsAll && m_function.role == Role::Get))
        return;
    if (parameter.extent == Extent::QueryResult && isAddress(m_words[index], GL_QUERY_BUFFER_BINDING)) {
        keep(index, element);
    } else if (parameter.extent == Extent::Small && element > 1) {
        keep(index, element * (m_function.has(Arg::Name) ? valuesOfParameter(m_sizes.enumAt(Arg::Name)) : 1));
    } else if (parameter.extent == Extent::Small && m_function.canonical == Fn::glGetBooleanv) {
        keep(index, valuesOfParameter(m_sizes.enumAt(Arg::Name)));
    } else if (parameter.extent == Extent::Counted && parameter.type == Scalar::Int8) {
        keep(index, strnlen(fromWord<const char*>(m_words[index]), m_sizes.countOf(parameter)));
    } else if (parameter.extent == Extent::Counted && element > 1) {
        // A getter's count is only the room that the program has. The rest of that room is not the driver's answer.
        const std::uint64_t room = m_sizes.countOf(parameter);
        const std::uint64_t otherwise = m_function.role == Role::Get ? 1 : room;
        keep(index, element * (parameter.counter < 0 ? room : std::min(room, elementsWritten().value_or(otherwise))));
    }
}

void PointerData::recordResult(Word result) const
{
    const std::size_t index = m_function.parameters.size();
    const auto* start = fromWord<const char*>(result);
    if (m_function.result.extent == Extent::String)
        m_writer.data(index, start, std::strlen(start));
    else if (m_function.result.extent == Extent::Visual)
        m_writer.data(index, start, sizeof(VisualInfo));
    else if (m_function.result.extent == Extent::Small && elementsWritten())
        m_writer.data(index, start, *elementsWritten() * sizeOf(m_function.result.type));
}

} // namespace framelane::capture
