#include "core/session/profile_collector.h"

#include "core/gl/survey.h"
#include "core/trace/decoder.h"
#include "core/trace/fingerprint.h"

namespace framelane {

void ProfileCollector::take(Message message)
{
    if (auto* started = std::get_if<ProfileStarted>(&message))
        m_builder.emplace(m_trace, std::move(started->device), std::move(started->timing));
    if (!m_builder)
        return;
    std::visit(Overloaded{
                   [&](CallBatch& batch) { m_builder->add(std::move(batch)); },
                   [&](Submission& submission) { m_builder->add(std::move(submission)); },
                   [&](MachineConditions& conditions) { m_builder->profile().machineConditions.push_back(conditions); },
                   [&](Notes& notes) { m_builder->profile().notes = std::move(notes.notes); },
                   [&](Snapshot& snapshot) {
                       if (snapshot.picture.isWhole())
                           m_builder->profile().thumbnails.push_back(std::make_shared<Thumbnail>(
                               Thumbnail{static_cast<FrameNumber>(snapshot.number), std::move(snapshot.picture)}));
                   },
                   [](auto&) {},
               },
               message);
}

Profile* ProfileCollector::profile()
{
    return m_builder && m_builder->profile().calls.size() > 0 ? &m_builder->profile() : nullptr;
}

TraceIdentity identify(const InputFile& trace)
{
    return {std::filesystem::absolute(trace.path()).lexically_normal(), fingerprintOf(trace),
            executableOf(Decoder(trace).definitions())};
}

} // namespace framelane
