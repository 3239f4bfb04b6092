#include "retrace/capture/client_array_recorder.h"

#include "retrace/capture/pointer_data.h"

namespace framelane::capture {
namespace {

/// The names under which GL reports one of the fixed-function arrays. A name is 0 where the array has no such state.
struct FixedArray {
    Fn setter;
    GLenum capability, size, type, stride, pointer, binding;
    bool isInEs;
};

constexpr GLenum pointSizeArray = 0x8B9C; // Of OES_point_size_array, as are the other numbers of its row

constexpr FixedArray fixedArrays[] = {
    {Fn::glVertexPointer, GL_VERTEX_ARRAY, GL_VERTEX_ARRAY_SIZE, GL_VERTEX_ARRAY_TYPE, GL_VERTEX_ARRAY_STRIDE,
     GL_VERTEX_ARRAY_POINTER, GL_VERTEX_ARRAY_BUFFER_BINDING, true},
    {Fn::glNormalPointer, GL_NORMAL_ARRAY, 0, GL_NORMAL_ARRAY_TYPE, GL_NORMAL_ARRAY_STRIDE, GL_NORMAL_ARRAY_POINTER,
     GL_NORMAL_ARRAY_BUFFER_BINDING, true},
    {Fn::glColorPointer, GL_COLOR_ARRAY, GL_COLOR_ARRAY_SIZE, GL_COLOR_ARRAY_TYPE, GL_COLOR_ARRAY_STRIDE,
     GL_COLOR_ARRAY_POINTER, GL_COLOR_ARRAY_BUFFER_BINDING, true},
    {Fn::glSecondaryColorPointer, GL_SECONDARY_COLOR_ARRAY, GL_SECONDARY_COLOR_ARRAY_SIZE,
     GL_SECONDARY_COLOR_ARRAY_TYPE, GL_SECONDARY_COLOR_ARRAY_STRIDE, GL_SECONDARY_COLOR_ARRAY_POINTER,
     GL_SECONDARY_COLOR_ARRAY_BUFFER_BINDING, false},
    {Fn::glFogCoordPointer, GL_FOG_COORD_ARRAY, 0, GL_FOG_COORD_ARRAY_TYPE, GL_FOG_COORD_ARRAY_STRIDE,
     GL_FOG_COORD_ARRAY_POINTER, GL_FOG_COORD_ARRAY_BUFFER_BINDING, false},
    {Fn::glIndexPointer, GL_INDEX_ARRAY, 0, GL_INDEX_ARRAY_TYPE, GL_INDEX_ARRAY_STRIDE, GL_INDEX_ARRAY_POINTER,
     GL_INDEX_ARRAY_BUFFER_BINDING, false},
    {Fn::glEdgeFlagPointer, GL_EDGE_FLAG_ARRAY, 0, 0, GL_EDGE_FLAG_ARRAY_STRIDE, GL_EDGE_FLAG_ARRAY_POINTER,
     GL_EDGE_FLAG_ARRAY_BUFFER_BINDING, false},
    {Fn::glPointSizePointerOES, pointSizeArray, 0, 0x898A, 0x898B, 0x898C, 0x8B9F, true},
};
constexpr FixedArray coordinateArray = {Fn::glTexCoordPointer,
                                        GL_TEXTURE_COORD_ARRAY,
                                        GL_TEXTURE_COORD_ARRAY_SIZE,
                                        GL_TEXTURE_COORD_ARRAY_TYPE,
                                        GL_TEXTURE_COORD_ARRAY_STRIDE,
                                        GL_TEXTURE_COORD_ARRAY_POINTER,
                                        GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING,
                                        true};

/// The masks of units and attributes have this many bits, which is as many as any driver has of either.
constexpr GLuint maskBits = 32;

void widen(std::optional<IndexRange>& range, std::int64_t lowest, std::int64_t highest)
{
    if (highest < std::max<std::int64_t>(lowest, 0) || highest > INT32_MAX)
        return;
    const IndexRange added{static_cast<std::uint32_t>(std::max<std::int64_t>(lowest, 0)),
                           static_cast<std::uint32_t>(highest)};
    range = range ? IndexRange{std::min(range->lowest, added.lowest), std::max(range->highest, added.highest)} : added;
}

PrimitiveRestart restartOf(const Gl& gl)
{
    PrimitiveRestart restart;
    if (gl.atLeast(43, 30) || gl.has("GL_ARB_ES3_compatibility"))
        restart.usesFixedIndex = gl.IsEnabled(GL_PRIMITIVE_RESTART_FIXED_INDEX);
    if (!gl.es && gl.version >= 31 && gl.IsEnabled(GL_PRIMITIVE_RESTART))
        restart = {true, restart.usesFixedIndex, gl.name(GL_PRIMITIVE_RESTART_INDEX)};
    else if (gl.has("GL_NV_primitive_restart") && gl.IsEnabled(GL_PRIMITIVE_RESTART_NV))
        restart = {true, restart.usesFixedIndex, gl.name(GL_PRIMITIVE_RESTART_INDEX_NV)};
    return restart;
}

/// Indices from the bound element buffer; empty if they cannot be read without raising an error in the program.
std::string readIndices(RecordWriter& writer, const Gl& gl, std::uint64_t offset, std::uint64_t bytes)
{
    GLint size = 0;
    GLint isMapped = 0;
    gl.GetBufferParameteriv(GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
    if (gl.has(Fn::glUnmapBuffer))
        gl.GetBufferParameteriv(GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_MAPPED, &isMapped);
    GLint access = 0;
    if (isMapped && gl.has(Fn::glBufferStorage))
        gl.GetBufferParameteriv(GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_ACCESS_FLAGS, &access);
    if (offset > static_cast<std::uint64_t>(size) || bytes > size - offset ||
        (isMapped && !(access & GL_MAP_PERSISTENT_BIT)))
        return {}; // The draw fails too.
    std::string indices(bytes, '\0');
    if (gl.has(Fn::glGetBufferSubData)) {
        gl.GetBufferSubData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes),
                            indices.data());
        return indices;
    }
    const void* mapped = gl.has(Fn::glMapBufferRange) && !isMapped
                             ? gl.MapBufferRange(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLintptr>(offset),
                                                 static_cast<GLsizeiptr>(bytes), GL_MAP_READ_BIT)
                             : nullptr;
    if (!mapped) {
        writer.problem(
            "the driver cannot read indices back from a buffer, so the trace lacks the client arrays of some draws");
        return {};
    }
    indices.assign(static_cast<const char*>(mapped), bytes);
    gl.UnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
    return indices;
}

} // namespace

void ClientArrayRecorder::notePointer(const Gl& gl, const Function& function, const Word* words)
{
    if (!isClientMemory(gl, words[function.indexOf(Extent::ClientArray)], GL_ARRAY_BUFFER_BINDING))
        return;
    const ArgumentSizes arguments(function, words);
    if (function.has(Arg::Index)) {
        const GLuint index = arguments.enumAt(Arg::Index);
        if (index < maskBits && ((m_attributes >> index & 1) || index < gl.name(GL_MAX_VERTEX_ATTRIBS)))
            m_attributes |= 1U << index;
        return;
    }
    m_hasFixedArrays = gl.hasFixedFunction;
    if (!m_hasFixedArrays ||
        !(function.is(Trait::SetsTexCoordArray) || function.has(Arg::Format) || function.has(Arg::Unit)))
        return;
    const GLuint unit =
        (function.has(Arg::Unit) ? arguments.enumAt(Arg::Unit) : gl.name(GL_CLIENT_ACTIVE_TEXTURE)) - GL_TEXTURE0;
    if (unit < maskBits && (!function.has(Arg::Unit) || unit < gl.coordinateUnits()))
        m_coordinateUnits |= 1U << unit;
}

void ClientArrayRecorder::recordForDraw(RecordWriter& writer, const Gl& gl, const Function& function,
                                        const Word* words) const
{
    const bool readsArrays =
        function.has(Arg::Count) || function.canonical == Fn::glArrayElement || function.indexOf(Extent::Indirect) >= 0;
    if (!readsArrays || !mayBeInUse())
        return;
    const ThreadClock::Overhead overhead(writer.clock());
    if (const std::vector<Array> arrays = enabledArrays(gl); !arrays.empty())
        record(writer, gl, arrays, reachOf(writer, gl, function, words));
}

void ClientArrayRecorder::beginBlock(RecordWriter& writer, const Gl& gl)
{
    m_elements.reset();
    if (!enabledArrays(gl).empty())
        writer.hold();
}

void ClientArrayRecorder::noteElement(GLint index)
{
    widen(m_elements, index, index);
}

void ClientArrayRecorder::endBlock(RecordWriter& writer, const Gl& gl)
{
    const ThreadClock::Overhead overhead(writer.clock());
    writer.release([&] {
        if (m_elements)
            record(writer, gl, enabledArrays(gl), {m_elements});
    });
}

std::vector<ClientArrayRecorder::Array> ClientArrayRecorder::enabledArrays(const Gl& gl) const
{
    std::vector<Array> arrays;
    if (m_hasFixedArrays)
        addFixedArrays(gl, arrays);
    addAttributes(gl, arrays);
    return arrays;
}

void ClientArrayRecorder::addFixedArrays(const Gl& gl, std::vector<Array>& arrays) const
{
    const auto add = [&](const FixedArray& names, GLenum unit) {
        if (!gl.has(names.setter) || (gl.es && !names.isInEs) || !gl.IsEnabled(names.capability) ||
            (gl.has(Fn::glBindBuffer) && gl.name(names.binding) != 0))
            return;
        const GLint size = names.size ? gl.integer(names.size) : names.setter == Fn::glNormalPointer ? 3 : 1;
        const GLenum type = names.type ? gl.name(names.type) : GL_UNSIGNED_BYTE;
        Array array{.setter = names.setter,
                    .elementBytes = bytesOfVertex(size, type),
                    .stride = gl.name(names.stride),
                    .unit = unit};
        Word* argument = array.arguments.data();
        if (names.size)
            *argument++ = toWord(size);
        if (names.type)
            *argument++ = type;
        *argument = array.stride;
        gl.GetPointerv(names.pointer, const_cast<void**>(&array.pointer));
        arrays.push_back(array);
    };
    for (const FixedArray& names : fixedArrays)
        add(names, 0);
    if (m_coordinateUnits == 0)
        return;
    const GLenum active = gl.name(GL_CLIENT_ACTIVE_TEXTURE);
    for (std::uint32_t units = m_coordinateUnits; units != 0; units &= units - 1) {
        const GLenum unit = GL_TEXTURE0 + std::countr_zero(units);
        gl.ClientActiveTexture(unit);
        add(coordinateArray, unit);
    }
    gl.ClientActiveTexture(active);
}

void ClientArrayRecorder::addAttributes(const Gl& gl, std::vector<Array>& arrays) const
{
    for (std::uint32_t attributes = m_attributes; attributes != 0; attributes &= attributes - 1) {
        const GLuint index = std::countr_zero(attributes);
        const auto ask = [&](GLenum name) {
            GLint value = 0;
            gl.GetVertexAttribiv(index, name, &value);
            return static_cast<GLuint>(value);
        };
        if (!ask(GL_VERTEX_ATTRIB_ARRAY_ENABLED) || ask(GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING) != 0)
            continue;
        const GLuint size = ask(GL_VERTEX_ATTRIB_ARRAY_SIZE);
        const GLenum type = ask(GL_VERTEX_ATTRIB_ARRAY_TYPE);
        const GLuint stride = ask(GL_VERTEX_ATTRIB_ARRAY_STRIDE);
        Array array{.setter = Fn::glVertexAttribPointer,
                    .arguments = {index, size, type, stride},
                    .elementBytes = bytesOfVertex(static_cast<GLint>(size), type),
                    .stride = stride,
                    .divisor = gl.has(Fn::glVertexAttribDivisor) ? ask(GL_VERTEX_ATTRIB_ARRAY_DIVISOR) : 0};
        if (gl.has(Fn::glVertexAttribIPointer) && ask(GL_VERTEX_ATTRIB_ARRAY_INTEGER))
            array.setter = Fn::glVertexAttribIPointer;
        else if (type == GL_DOUBLE && gl.has(Fn::glVertexAttribLFormat) && ask(GL_VERTEX_ATTRIB_ARRAY_LONG))
            array.setter = Fn::glVertexAttribLPointer;
        else
            array.arguments = {index, size, type, ask(GL_VERTEX_ATTRIB_ARRAY_NORMALIZED), stride};
        gl.GetVertexAttribPointerv(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, const_cast<void**>(&array.pointer));
        arrays.push_back(array);
    }
}

ClientArrayRecorder::Reach ClientArrayRecorder::reachOf(RecordWriter& writer, const Gl& gl, const Function& function,
                                                        const Word* words)
{
    Reach reach;
    if (function.canonical == Fn::glArrayElement) {
        widen(reach.vertices, fromWord<GLint>(words[0]), fromWord<GLint>(words[0]));
        return reach;
    }
    if (!function.has(Arg::Count)) {
        writer.problem("the trace lacks the client arrays of indirect draws");
        return reach;
    }
    const ArgumentSizes arguments(function, words);
    const Parameter& counts = function.parameters[function.indexOf(Arg::Count)];
    const bool isMultiple = counts.extent != Extent::Scalar;
    if (function.is(Trait::IsInstanced))
        reach = {.instances = arguments.amount(Arg::Instances), .baseInstance = arguments.amount(Arg::BaseInstance)};

    const int indicesAt = std::max(function.indexOf(Extent::Indices), function.indexOf(Extent::IndexLists));
    const bool areInBuffer =
        indicesAt >= 0 && gl.has(Fn::glBindBuffer) && gl.name(GL_ELEMENT_ARRAY_BUFFER_BINDING) != 0;
    const PrimitiveRestart restart = indicesAt >= 0 ? restartOf(gl) : PrimitiveRestart();
    for (std::uint64_t draw = 0; draw < (isMultiple ? arguments.countOf(counts) : 1); ++draw) {
        const auto integerOf = [&](Arg argument) -> std::int64_t {
            const Word word = function.has(argument) ? words[function.indexOf(argument)] : 0;
            return isMultiple && word != 0 ? fromWord<const GLint*>(word)[draw] : fromWord<GLint>(word);
        };
        const std::int64_t count = integerOf(Arg::Count);
        if (count <= 0)
            continue;
        if (indicesAt < 0) {
            widen(reach.vertices, integerOf(Arg::First), integerOf(Arg::First) + count - 1);
            continue;
        }
        const GLenum type = arguments.enumAt(Arg::Type);
        const std::uint64_t bytes = count * bytesOfType(type);
        const char* pointer =
            isMultiple ? fromWord<const char* const*>(words[indicesAt])[draw] : fromWord<const char*>(words[indicesAt]);
        const std::string fromBuffer = areInBuffer && bytes > 0 ? readIndices(writer, gl, toWord(pointer), bytes) : "";
        if (const auto range =
                rangeOfIndices(areInBuffer || !pointer ? fromBuffer : std::string_view(pointer, bytes), type, restart))
            widen(reach.vertices, range->lowest + integerOf(Arg::BaseVertex),
                  range->highest + integerOf(Arg::BaseVertex));
    }
    return reach;
}

void ClientArrayRecorder::record(RecordWriter& writer, const Gl& gl, std::span<const Array> arrays, const Reach& reach)
{
    if (!reach.vertices || reach.instances == 0)
        return;
    const GLuint buffer = gl.has(Fn::glBindBuffer) ? gl.name(GL_ARRAY_BUFFER_BINDING) : 0;
    if (buffer != 0)
        writer.fake(Fn::glBindBuffer, {GL_ARRAY_BUFFER, 0});
    const bool hasUnits = std::ranges::any_of(arrays, &Array::unit);
    const GLenum active = hasUnits ? gl.name(GL_CLIENT_ACTIVE_TEXTURE) : 0;
    GLenum selected = active;
    for (const Array& array : arrays) {
        const std::uint64_t first = array.divisor ? reach.baseInstance : reach.vertices->lowest;
        const std::uint64_t last =
            array.divisor ? first + (reach.instances - 1) / array.divisor : reach.vertices->highest;
        const std::uint64_t stride = array.stride ? array.stride : array.elementBytes;
        const RecordWriter::Bytes bytes{array.pointer, last * stride + array.elementBytes, first * stride};
        if (!array.pointer ||
            !isReadable(static_cast<const char*>(bytes.start) + bytes.skipped, bytes.size - bytes.skipped))
            continue;
        if (array.unit != 0 && std::exchange(selected, array.unit) != array.unit)
            writer.fake(Fn::glClientActiveTexture, {array.unit});
        writer.fake(array.setter, array.arguments, bytes);
    }
    if (selected != active)
        writer.fake(Fn::glClientActiveTexture, {active});
    if (buffer != 0)
        writer.fake(Fn::glBindBuffer, {GL_ARRAY_BUFFER, buffer});
}

} // namespace framelane::capture
