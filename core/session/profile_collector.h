#pragma once

#include "core/base/file.h"
#include "core/run/builder.h"
#include "core/session/messages.h"

namespace framelane {

/// Builds a Profile from the engine's answers to a ProfileJob. Not synchronised: one thread at a time.
class ProfileCollector {
public:
    explicit ProfileCollector(TraceIdentity trace) : m_trace(std::move(trace)) {}

    /// Adds one message to the profile. Messages that do not belong in a profile are ignored.
    void take(Message message);

    /// Null until the first calls have arrived.
    Profile* profile();

    /// Null until the profile has started.
    ProfileBuilder* builder() { return m_builder ? &*m_builder : nullptr; }

private:
    TraceIdentity m_trace;
    std::optional<ProfileBuilder> m_builder;
};

/// What a run records about its trace, so that the trace can be found and recognised later.
TraceIdentity identify(const InputFile& trace);

} // namespace framelane
