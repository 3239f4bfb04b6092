#include "core/session/looping.h"

#include <utility>

namespace framelane {

LoopRunner::LoopRunner(LoopJob job) : m_job(std::move(job))
{
    m_job.stopsWhenSettled |= m_job.experiment && m_job.turns == 0;
    if (m_job.stopsWhenSettled && m_job.turns == 0)
        m_job.turns = mostTurnsToSettle;
}

void LoopRunner::run(const SendJob& send)
{
    LoopJob rest = m_job;
    if (m_job.turns != 0) {
        const auto done = static_cast<std::uint32_t>(m_results.frameTimes().size());
        if (done >= m_job.turns)
            return;
        rest.turns -= done;
    }
    send(rest, [this](Message message) { take(std::move(message)); });
}

void LoopRunner::take(Message message)
{
    if (auto* ready = std::get_if<LoopReady>(&message); ready && !std::exchange(m_isReady, true))
        m_results.ready = std::move(*ready);
    else if (const auto* turn = std::get_if<LoopTurn>(&message))
        m_results.add(*turn);
    else if (auto* snapshot = std::get_if<Snapshot>(&message); snapshot && onPicture)
        onPicture(std::move(*snapshot));
    if (m_isReady && onProgress)
        onProgress();
}

std::optional<double> LoopRunner::fractionDone() const
{
    if (m_job.turns == 0 || m_job.stopsWhenSettled)
        return std::nullopt;
    return static_cast<double>(m_results.frameTimes().size()) / m_job.turns;
}

void explainFrame(const SendJob& send, const ExplainJob& job, PicturedExplanation& answer,
                  const std::function<void()>& grown)
{
    send(job, [&](Message message) {
        if (auto* snapshot = std::get_if<Snapshot>(&message))
            answer.pictures[snapshot->number] = std::make_shared<Picture>(std::move(snapshot->picture));
        auto* explanation = std::get_if<Explanation>(&message);
        if (!explanation)
            return;
        answer.explanation = std::move(*explanation);
        if (grown)
            grown();
    });
}

} // namespace framelane
