#include "retrace/gpu/objects.h"
#include "retrace/state/saved_object.h"

#include <algorithm>

namespace framelane {
namespace {

/// A buffer's storage, contents and mapping. The contents are copied on the GPU, because reading them back could make
/// the driver move the buffer to memory that the CPU can read. Where the driver cannot copy buffers, the GPU cannot
/// write to them either, so the UploadLog knows their contents. Used only on a worker, with the context current.
class SavedBuffer : public SavedObject {
public:
    SavedBuffer(const SaveScope& scope, ObjectId id, GLuint name)
        : m_gl(scope.gl),
          m_id(id),
          m_name(name),
          m_memory(scope.memory),
          m_copy(m_gl.has(Fn::glCopyBufferSubData) ? generateObject(m_gl, ObjectKind::Buffer) : 0)
    {
        bind();
        m_size = boundSize();
        m_usage = parameter(GL_BUFFER_USAGE);
        m_immutable = parameter(GL_BUFFER_IMMUTABLE_STORAGE);
        m_mapping = parameter(GL_BUFFER_MAPPED) ? m_memory.find(id) : std::nullopt;
        // What was written through a mapping is not in the buffer until it is flushed.
        if (m_mapping && (m_mapping->access & GL_MAP_WRITE_BIT))
            m_mapped.assign(m_mapping->data, m_mapping->data + m_mapping->size);
        unmap();
        if (m_copy) {
            m_gl.BufferData(GL_COPY_READ_BUFFER, m_size, nullptr, GL_STATIC_COPY);
            m_gl.CopyBufferSubData(GL_ARRAY_BUFFER, GL_COPY_READ_BUFFER, 0, 0, m_size);
        } else {
            m_contents = scope.uploads.contentsOf(id);
        }
        remap();
    }

    GLuint restore() override
    {
        bind();
        unmap();
        // Immutable storage cannot be undone, so a buffer that got it during the turn is replaced.
        if (!m_immutable && parameter(GL_BUFFER_IMMUTABLE_STORAGE)) {
            deleteObject(m_gl, ObjectKind::Buffer, std::exchange(m_name, generateObject(m_gl, ObjectKind::Buffer)));
            bind();
        }
        if (!m_immutable && (boundSize() != m_size || parameter(GL_BUFFER_USAGE) != m_usage))
            m_gl.BufferData(GL_ARRAY_BUFFER, m_size, nullptr, m_usage);
        if (m_copy)
            m_gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 0, 0, m_size);
        else
            m_gl.BufferSubData(GL_ARRAY_BUFFER, 0, std::ssize(m_contents), m_contents.data());
        remap();
        return m_name;
    }

    void discard() override { deleteObject(m_gl, ObjectKind::Buffer, m_copy); }

private:
    void bind() const
    {
        m_gl.BindBuffer(GL_ARRAY_BUFFER, m_name);
        if (m_copy)
            m_gl.BindBuffer(GL_COPY_READ_BUFFER, m_copy);
    }

    GLint parameter(GLenum name) const
    {
        GLint value = 0;
        m_gl.GetBufferParameteriv(GL_ARRAY_BUFFER, name, &value);
        return value;
    }

    GLsizeiptr boundSize() const
    {
        if (!m_gl.has(Fn::glGetBufferParameteri64v))
            return parameter(GL_BUFFER_SIZE);
        GLint64 size = 0;
        m_gl.GetBufferParameteri64v(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
        return static_cast<GLsizeiptr>(size);
    }

    void unmap()
    {
        if (parameter(GL_BUFFER_MAPPED))
            m_gl.UnmapBuffer(GL_ARRAY_BUFFER);
        m_memory.set(m_id, {});
    }

    /// Maps the buffer again if it was mapped at the checkpoint, and puts back what the mapping held.
    void remap()
    {
        if (!m_mapping)
            return;
        // These flags would throw the restored contents away, or not wait for them.
        constexpr GLbitfield discarding =
            GL_MAP_INVALIDATE_BUFFER_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
        m_gl.Finish();
        m_mapping->data = static_cast<std::uint8_t*>(
            !m_gl.has(Fn::glMapBufferRange)
                ? m_gl.MapBuffer(GL_ARRAY_BUFFER, m_gl.es ? GL_WRITE_ONLY : GL_READ_WRITE)
                : m_gl.MapBufferRange(GL_ARRAY_BUFFER, static_cast<GLintptr>(m_mapping->offsetInBuffer),
                                      static_cast<GLsizeiptr>(m_mapping->size), m_mapping->access & ~discarding));
        if (!m_mapping->data)
            return;
        std::ranges::copy(m_mapped, m_mapping->data);
        m_memory.set(m_id, m_mapping);
    }

    const Gl& m_gl;
    ObjectId m_id;
    GLuint m_name;
    Memory& m_memory;
    GLuint m_copy; ///< 0 if the driver cannot copy buffers
    GLsizeiptr m_size = 0;
    GLint m_usage = 0;
    bool m_immutable = false;
    std::optional<Memory::Region> m_mapping;
    std::vector<std::uint8_t> m_mapped; ///< What a writable mapping held
    std::string m_contents;             ///< From the UploadLog, if there is no m_copy
};

} // namespace

std::unique_ptr<SavedObject> saveBuffer(const SaveScope& scope, ObjectId id, GLuint name)
{
    return std::make_unique<SavedBuffer>(scope, id, name);
}

} // namespace framelane
