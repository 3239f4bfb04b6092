#pragma once

#include "core/gl/state_table.h"
#include "retrace/state/call_list.h"

namespace framelane {

/// All of the current context's own state, stacks and bindings included. It is read from the driver, so it does not
/// matter through which alias, display list or pop the program has set it.
class ContextState {
public:
    explicit ContextState(const Gl& gl);

    /// Ends what a turn left open, and clears the state that would disturb our own copying.
    void makeNeutral() const;
    void restore() const;

private:
    struct Level {
        CallList state;
        Fn push;
    };

    const Gl* m_gl;
    std::vector<Level> m_stacked; ///< The attribute stacks, from their tops down
    CallList m_state;
    CallList m_queries;
    GLint m_debugGroups;
};

/// The numbered bindings of a target such as GL_UNIFORM_BUFFER.
void saveIndexedBuffers(const Gl& gl, CallList& calls, GLenum target);

/// The part that only compatibility and ES 1 contexts have.
void saveFixedFunctionState(const Gl& gl, CallList& calls);

} // namespace framelane
