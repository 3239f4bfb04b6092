#pragma once

#include "core/base/file.h"
#include "core/run/builder.h"
#include "core/session/messages.h"

namespace framelane {

/// Makes a Profile of the answers to a ProfileJob.
class ProfileCollector {
public:
    explicit ProfileCollector(TraceIdentity trace) : m_trace(std::move(trace)) {}

    /// Ignores messages of other kinds.
    void take(Message message);

    /// Null until the first calls have arrived.
    Profile* profile();

private:
    TraceIdentity m_trace;
    std::optional<ProfileBuilder> m_builder;
};

TraceIdentity identify(const InputFile& trace);

} // namespace framelane
