#pragma once

#include "retrace/gpu/objects.h"

#include <vector>

namespace framelane {

/// Makes objects, and deletes them when destroyed. Used only on the thread where the context is current.
class HelperObjects {
public:
    explicit HelperObjects(const Gl& gl) : m_gl(gl) {}
    HelperObjects(const HelperObjects&) = delete;
    ~HelperObjects()
    {
        for (const auto& [kind, name] : m_objects)
            deleteObject(m_gl, kind, name);
    }

    GLuint make(ObjectKind kind)
    {
        const GLuint name = kind == ObjectKind::Program ? m_gl.CreateProgram() : generateObject(m_gl, kind);
        return m_objects.emplace_back(kind, name).second;
    }

private:
    const Gl& m_gl;
    std::vector<std::pair<ObjectKind, GLuint>> m_objects;
};

} // namespace framelane
