#pragma once

#include <utility>

namespace framelane {

/// Runs an action, which must not throw, when it goes out of scope. Used only by the thread that made it.
template <typename Action>
class ScopeExit {
public:
    explicit ScopeExit(Action action) : m_action(std::move(action)) {}
    ScopeExit(const ScopeExit&) = delete;
    ~ScopeExit() { m_action(); }

private:
    Action m_action;
};

} // namespace framelane
