#pragma once

#include "core/gl/state_table.h"
#include "retrace/state/call_list.h"

namespace framelane {

/// A copy of all the state that belongs to a context rather than to an object, stacks and bindings included. It is read
/// from the driver, so it does not matter whether the traced program set it directly, by a display list or by popping a
/// stack. Use it only on the thread where the context is current.
class ContextState {
public:
    /// Saves the state of the current context.
    explicit ContextState(const Gl& gl);

    /// Ends the queries, conditional rendering and transform feedback that are in progress, empties the attribute
    /// stacks, and resets the state that would disturb Framelane's copying of objects.
    void makeNeutral() const;

    /// Puts the saved state back, and begins the queries that were active again.
    void restore() const;

private:
    /// One level of an attribute stack: the calls that set its state, and the function that then pushes it.
    struct StackLevel {
        CallList state;
        Fn push;
    };

    const Gl* m_gl;
    std::vector<StackLevel> m_stacked; ///< The attribute stacks, from their tops down
    CallList m_state;
    CallList m_queries; ///< Begins the queries that were active
    GLint m_debugGroupDepth;
};

/// Appends the calls that restore the numbered bindings of a target such as GL_UNIFORM_BUFFER.
void saveIndexedBuffers(const Gl& gl, CallList& calls, GLenum target);

/// Appends the calls that restore the state that only compatibility and ES 1 contexts have.
void saveFixedFunctionState(const Gl& gl, CallList& calls);

/// A limit such as GL_MAX_PROGRAM_ENV_PARAMETERS_ARB; 0 if the context has no assembly programs for the target.
GLuint limitOfAssemblyPrograms(const Gl& gl, GLenum target, GLenum name);

void savePolygonMode(const Gl& gl, CallList& calls);

} // namespace framelane
