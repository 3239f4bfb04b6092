#include "retrace/capture/mappings.h"

#include "core/gl/argument_sizes.h"
#include "core/gl/state_table.h"
#include "retrace/gpu/mapped_buffers.h"

namespace framelane::capture {
namespace {

/// The buffer that a call names, or else the one that is bound to its target. 0 if there is none.
GLuint bufferOf(const Gl& gl, const Function& function, const Word* words)
{
    if (const int index = function.indexOf(ObjectKind::Buffer); index >= 0)
        return fromWord<GLuint>(words[index]);
    const GLenum target = ArgumentSizes(function, words).enumAt(Arg::Target);
    if (target == GL_ELEMENT_ARRAY_BUFFER)
        return gl.name(GL_ELEMENT_ARRAY_BUFFER_BINDING);
    const auto point = std::ranges::find(bufferBindingPoints(), target, &BindingPoint::target);
    return point == bufferBindingPoints().end() ? 0 : gl.name(point->binding);
}

/// The buffers that a call names in any of its arguments.
std::vector<GLuint> buffersNamed(const Function& function, const Word* words)
{
    std::vector<GLuint> buffers;
    for (std::size_t index = 0; index < function.parameters.size(); ++index) {
        const Parameter& parameter = function.parameters[index];
        if (parameter.object == ObjectKind::Buffer && parameter.extent == Extent::Scalar)
            buffers.push_back(fromWord<GLuint>(words[index]));
        else if (parameter.object == ObjectKind::Buffer && words[index] != 0)
            std::copy_n(fromWord<const GLuint*>(words[index]), ArgumentSizes(function, words).countOf(parameter),
                        std::back_inserter(buffers));
    }
    return buffers;
}

bool gpuWritesThrough(GLenum target)
{
    return target == GL_SHADER_STORAGE_BUFFER || target == GL_ATOMIC_COUNTER_BUFFER ||
           target == GL_TRANSFORM_FEEDBACK_BUFFER || target == GL_PIXEL_PACK_BUFFER || target == GL_QUERY_BUFFER ||
           target == GL_TEXTURE_BUFFER;
}

void recordWrite(RecordWriter& writer, const std::uint8_t* address, const void* bytes, std::uint64_t size)
{
    if (size > 0 && !writer.hasStopped())
        writer.fake(Fn::memcpy, {toWord(address), toWord(bytes), size}, {{bytes, size}});
}

} // namespace

Word Mappings::map(RecordWriter& writer, const Gl& gl, const Function& function, const Word* words, Word address)
{
    const ThreadClock::Overhead overhead(writer.clock());
    const ArgumentSizes arguments(function, words);
    Mapping mapping{fromWord<std::uint8_t*>(address), arguments.amount(Arg::Length), arguments.enumAt(Arg::Access)};
    if (!function.has(Arg::Length)) {
        mapping.size = sizeOfMappedBuffer(gl, function, fromWord<GLuint>(words[0]));
        mapping.access = accessBitsOf(mapping.access);
    }
    if (!(mapping.access & GL_MAP_WRITE_BIT))
        return address;
    const bool isFlushed = (mapping.access & GL_MAP_FLUSH_EXPLICIT_BIT) && !(mapping.access & GL_MAP_COHERENT_BIT);
    if ((mapping.access & GL_MAP_PERSISTENT_BIT) && !isFlushed) {
        mapping.watched = std::make_unique<WatchedMemory>(mapping.real, mapping.size);
        if (!mapping.watched->copy()) {
            writer.problem("there was no memory to watch a persistent mapping, so the trace lacks the writes to it");
            mapping.watched.reset();
        }
    }
    const GLuint buffer = bufferOf(gl, function, words);
    const std::lock_guard lock(m_mutex);
    drop(buffer);
    m_watchedCount += mapping.watched ? 1 : 0;
    return toWord(m_byBuffer.emplace(buffer, std::move(mapping)).first->second.given());
}

void Mappings::recordFirstContents(RecordWriter& writer, Word address)
{
    if (!isWatching())
        return;
    const ThreadClock::Overhead overhead(writer.clock());
    const std::lock_guard lock(m_mutex);
    for (const auto& [buffer, mapping] : m_byBuffer) {
        if (mapping.watched && toWord(mapping.given()) == address)
            recordWrite(writer, mapping.given(), mapping.given(), mapping.size);
    }
}

void Mappings::before(RecordWriter& writer, const Gl& gl, const Function& function, const Word* words)
{
    if (function.role == Role::Unmap) {
        flushOrUnmap(writer, gl, function, words);
    } else if (function.canonical == Fn::glDeleteBuffers) {
        const std::lock_guard lock(m_mutex);
        for (const GLuint buffer : buffersNamed(function, words)) {
            drop(buffer);
            m_writtenByGpu.erase(buffer);
        }
    } else if (function.role == Role::BufferUpload && function.has(Arg::Usage)) {
        // New storage ends a mapping. A persistent one is of storage that cannot be replaced.
        const std::lock_guard lock(m_mutex);
        const auto found = m_byBuffer.empty() ? m_byBuffer.end() : m_byBuffer.find(bufferOf(gl, function, words));
        if (found != m_byBuffer.end() && !(found->second.access & GL_MAP_PERSISTENT_BIT))
            m_byBuffer.erase(found);
    } else if (function.role != Role::Delete) {
        noteGpuWrites(gl, function, words);
    }
}

void Mappings::noteGpuWrites(const Gl& gl, const Function& function, const Word* words)
{
    const bool fills = function.role == Role::BufferUpload;
    if (fills ? !isWatching() || function.has(Arg::StorageFlags)
              : !gpuWritesThrough(ArgumentSizes(function, words).enumAt(Arg::Target)))
        return;
    std::vector<GLuint> buffers = buffersNamed(function, words);
    if (fills && buffers.empty())
        buffers.push_back(bufferOf(gl, function, words));
    const std::lock_guard lock(m_mutex);
    // A copy between two named buffers writes only to the second.
    m_writtenByGpu.insert(fills ? buffers.end() - 1 : buffers.begin(), buffers.end());
}

void Mappings::flushOrUnmap(RecordWriter& writer, const Gl& gl, const Function& function, const Word* words)
{
    const ThreadClock::Overhead overhead(writer.clock());
    const GLuint buffer = bufferOf(gl, function, words);
    const std::lock_guard lock(m_mutex);
    const auto found = m_byBuffer.find(buffer);
    if (found == m_byBuffer.end())
        return;
    const Mapping& mapping = found->second;
    const bool isExplicit = mapping.access & GL_MAP_FLUSH_EXPLICIT_BIT;
    if (!function.has(Arg::Offset)) {
        if (!mapping.watched && !isExplicit)
            recordWrite(writer, mapping.real, mapping.real, mapping.size);
        drop(buffer);
        return;
    }
    // The length is the last argument, under one of several names.
    const ArgumentSizes arguments(function, words);
    const std::uint64_t offset = arguments.amount(Arg::Offset);
    const std::uint64_t length = arguments.amount(static_cast<int>(function.parameters.size()) - 1);
    if (!mapping.watched && isExplicit && offset <= mapping.size && length <= mapping.size - offset)
        recordWrite(writer, mapping.real + offset, mapping.real + offset, length);
}

void Mappings::commit(RecordWriter& writer)
{
    const ThreadClock::Overhead overhead(writer.clock());
    const std::lock_guard lock(m_mutex);
    for (auto& [buffer, mapping] : m_byBuffer) {
        if (!mapping.watched)
            continue;
        const std::uint8_t* given = mapping.given();
        mapping.watched->commit(m_writtenByGpu.contains(buffer), [&](std::size_t offset, std::string_view bytes) {
            recordWrite(writer, given + offset, bytes.data(), bytes.size());
        });
    }
}

void Mappings::refresh(RecordWriter& writer)
{
    const ThreadClock::Overhead overhead(writer.clock());
    commit(writer);
    const std::lock_guard lock(m_mutex);
    for (auto& [buffer, mapping] : m_byBuffer) {
        // Even a buffer that the program only writes to needs this, or writing the old value again would go unnoticed.
        if (mapping.watched && ((mapping.access & GL_MAP_READ_BIT) || m_writtenByGpu.contains(buffer)))
            mapping.watched->refresh();
    }
}

void Mappings::replacePointer(void*& pointer)
{
    const std::lock_guard lock(m_mutex);
    for (const auto& [buffer, mapping] : m_byBuffer) {
        if (mapping.real == pointer)
            pointer = mapping.given();
    }
}

void Mappings::drop(GLuint buffer)
{
    if (const auto dropped = m_byBuffer.extract(buffer); dropped && dropped.mapped().watched)
        --m_watchedCount;
}

} // namespace framelane::capture
