#include "retrace/gpu/objects.h"
#include "retrace/state/saved_object.h"

#include <algorithm>

namespace framelane {
namespace {

/// Copies stay on the GPU, so that the buffer is not moved to where the CPU can read it. A driver that cannot copy
/// buffers cannot write to them either, so there the trace's uploads tell all that one holds.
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
        m_size = parameter(GL_BUFFER_SIZE);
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
        if (!m_immutable && parameter(GL_BUFFER_IMMUTABLE_STORAGE)) {
            deleteObject(m_gl, ObjectKind::Buffer, std::exchange(m_name, generateObject(m_gl, ObjectKind::Buffer)));
            bind();
        }
        if (!m_immutable && (parameter(GL_BUFFER_SIZE) != m_size || parameter(GL_BUFFER_USAGE) != m_usage))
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

    void unmap()
    {
        if (parameter(GL_BUFFER_MAPPED))
            m_gl.UnmapBuffer(GL_ARRAY_BUFFER);
        m_memory.set(m_id, {});
    }

    void remap()
    {
        if (!m_mapping)
            return;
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
    GLuint m_copy;
    GLint m_size = 0;
    GLint m_usage = 0;
    bool m_immutable = false;
    std::optional<Memory::Region> m_mapping;
    std::vector<std::uint8_t> m_mapped;
    std::string m_contents; ///< In place of a copy
};

} // namespace

std::unique_ptr<SavedObject> saveBuffer(const SaveScope& scope, ObjectId id, GLuint name)
{
    return std::make_unique<SavedBuffer>(scope, id, name);
}

} // namespace framelane
