#include "retrace/replay/outputs.h"

#include <algorithm>
#include <bitset>
#include <cstring>

namespace framelane {
namespace {

/// A call that would write more is refused, so that a damaged trace cannot use up the machine's memory.
constexpr std::uint64_t largestOutput = std::uint64_t{2} << 30;

/// Spare room for outputs whose size only the driver knows. It is more than any such output needs.
constexpr std::uint64_t roomForQueries = 4 << 20;

/// An argument that is a count or a size, with negative values read as 0.
std::uint64_t amountIn(Word word)
{
    return std::max(static_cast<std::int32_t>(word), 0);
}

/// The variant of glGetTexLevelParameteriv that names its texture in the same way as a variant of glGetTexImage.
Fn levelQueryFor(const Function& function)
{
    if (function.has(Arg::Unit))
        return Fn::glGetMultiTexLevelParameterivEXT;
    if (function.indexOf(ObjectKind::Texture) < 0)
        return Fn::glGetTexLevelParameteriv;
    return function.has(Arg::Target) ? Fn::glGetTextureLevelParameterivEXT : Fn::glGetTextureLevelParameteriv;
}

/// The width, height or depth of the texture level that a variant of glGetTexImage reads.
GLint levelSide(const Gl& gl, const Function& function, const Word* words, GLenum side)
{
    GLint value = 0;
    const Fn query = levelQueryFor(function);
    // The query takes the same arguments as the call, up to and including the level.
    std::vector<Word> arguments(words, words + function.indexOf(Arg::Level) + 1);
    arguments.insert(arguments.end(), {side, toWord(&value)});
    if (gl.has(query))
        thunks[functionOf(query).thunk](gl[query], arguments.data());
    return value;
}

/// An upper bound on the bytes that a call writes when it reads an image back.
std::uint64_t packedImageBytes(const Gl& gl, const Command& command, const Word* words)
{
    const Function& function = functionOf(command.function);
    const auto argument = [&](Arg which) { return static_cast<std::int32_t>(words[function.indexOf(which)]); };
    constexpr std::int32_t defaultSide = 256; // Enough for a stipple or a pixel map, whose calls give no size
    ImageShape shape{GL_RGBA, GL_FLOAT, defaultSide, defaultSide};
    if (function.has(Arg::Width)) {
        shape.width = argument(Arg::Width);
        shape.height = argument(Arg::Height);
        if (function.has(Arg::Depth))
            shape.depth = argument(Arg::Depth);
    } else if (function.has(Arg::Level)) {
        constexpr GLint faces = 6;
        const bool mayBeCube = !function.has(Arg::Target) || argument(Arg::Target) == GL_TEXTURE_CUBE_MAP;
        shape.width = levelSide(gl, function, words, GL_TEXTURE_WIDTH);
        shape.height = levelSide(gl, function, words, GL_TEXTURE_HEIGHT);
        shape.depth = std::max(levelSide(gl, function, words, GL_TEXTURE_DEPTH), mayBeCube ? faces : 1);
    }
    const std::uint64_t widest = bytesOfImage(shape, *command.detail->pack).value_or(0);
    if (function.has(Arg::Type)) {
        shape.format = argument(Arg::Format);
        shape.type = argument(Arg::Type);
    }
    const std::uint64_t bytes = bytesOfImage(shape, *command.detail->pack).value_or(widest);
    return function.has(Arg::BufferSize) ? std::min(bytes, amountIn(argument(Arg::BufferSize))) : bytes;
}

/// Memory for glSelectBuffer or glFeedbackBuffer, whose address the driver keeps. If the driver refuses the call it
/// goes on using the earlier memory, so none is freed before the context is.
void* retain(ReplayContext& context, std::uint64_t bytes)
{
    if (context.retained.empty() || context.retained.back().capacity() <= bytes)
        context.retained.emplace_back(2 * bytes + 1);
    return context.retained.back().data();
}

/// A page-aligned copy of the data that lasts as long as the share group, since AMD_pinned_memory uses the caller's
/// pages as the buffer's storage.
void* pin(ReplayContext& context, const void* data, std::size_t bytes)
{
    constexpr std::size_t page = 4096;
    std::size_t room = bytes + 2 * page;
    void* start = context.shared->pinned.emplace_back(room).data();
    return std::memcpy(std::align(page, bytes, start, room), data, bytes);
}

} // namespace

bool provideMemory(ReplayContext& context, const Command& command, Word* words)
{
    const Function& function = functionOf(command.function);
    const Detail& detail = *command.detail;
    if (detail.clientArray) {
        const int index = function.indexOf(Extent::ClientArray);
        Buffer& array = context.clientArrays[{detail.clientArray->target, detail.clientArray->index}];
        constexpr std::size_t vectorOverread = 64; // A driver's vector loads can reach past the last element.
        array.reserve(detail.lengths[index] + vectorOverread);
        words[index] = toWord(std::memcpy(array.data(), fromWord<const void*>(words[index]), detail.lengths[index]));
        return true;
    }

    if (function.canonical == Fn::glBufferData && words[2] &&
        static_cast<GLenum>(words[0]) == GL_EXTERNAL_VIRTUAL_MEMORY_BUFFER_AMD)
        words[2] = toWord(pin(context, fromWord<const void*>(words[2]), words[1]));

    const Gl& gl = context.gl();
    std::bitset<maxParameters> outputs;
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const Parameter& parameter = function.parameters[i];
        if (!parameter.output || static_cast<int>(i) == detail.numeric.parameter)
            continue;
        std::uint64_t bytes = 0;
        if (parameter.extent == Extent::ReadbackImage) {
            const bool hasPixelBuffers = gl.atLeast(21, 30) || gl.has("GL_NV_pixel_buffer_object");
            if (hasPixelBuffers && gl.name(GL_PIXEL_PACK_BUFFER_BINDING))
                continue;
            bytes = packedImageBytes(gl, command, words);
        } else if (parameter.extent == Extent::Retained) {
            bytes = amountIn(words[0]) * sizeof(GLuint);
            if (bytes <= largestOutput)
                words[i] = toWord(retain(context, bytes));
            return bytes <= largestOutput;
        } else if (parameter.counter >= 0) {
            const bool isWide = function.parameters[parameter.counter].type == Scalar::Size;
            Word& count = words[parameter.counter];
            const std::uint64_t element = parameter.factor * sizeOf(parameter.type);
            if (parameter.counter == function.indexOf(Arg::BufferSize) && amountIn(count) * element > roomForQueries)
                count = roomForQueries / element;
            bytes = (isWide ? std::clamp<std::int64_t>(static_cast<std::int64_t>(count), 0, largestOutput + 1)
                            : amountIn(count)) *
                    element;
        }
        if (bytes > largestOutput)
            return false;
        context.scratch.reserve(bytes + roomForQueries);
        outputs.set(i);
    }
    // All outputs share the scratch memory. That is safe because Framelane reads an output only from calls that have
    // just one.
    for (std::size_t i = 0; outputs.any() && i < function.parameters.size(); ++i)
        words[i] = outputs[i] ? toWord(context.scratch.data()) : words[i];
    return true;
}

} // namespace framelane
