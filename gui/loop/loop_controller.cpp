#include "gui/loop/loop_controller.h"

#include "core/base/error.h"
#include "core/base/scope_exit.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace framelane {

using Control = BackgroundJob::Control;

/// The measurements of one loop. They outlive a piece of the worker's work, so that the loop can resume after an
/// inspection. Once created, used only by the worker's work and its callbacks, one thread at a time.
struct LoopController::Gathered {
    LoopRunner runner;
    QImage changedPicture;

    std::shared_ptr<const LoopProgress> progress() const
    {
        const LoopResults& results = runner.results();
        auto progress = std::make_shared<LoopProgress>(
            LoopProgress{results, results.frame(), results.frameDifference(), {}, changedPicture});
        for (std::size_t draw = 0; draw < results.ready.draws.size(); ++draw)
            progress->draws.push_back(results.draw(draw));
        return progress;
    }
};

LoopController::LoopController(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.replay().job(), &BackgroundJob::idle, this, [this] {
        // Either the loop has ended, or other work has, which it may have been waiting for.
        if (std::exchange(m_isLaunched, false)) {
            m_isRunning = false;
            keepTrial();
        } else if (m_isRunning) {
            launch();
        } else {
            keepTrial();
        }
        Q_EMIT changed(); // NOLINT(readability-misleading-indentation): the check is confused by the empty Q_EMIT
    });
    connect(&workspace, &Workspace::traceChanged, this, &LoopController::changed);
    connect(&workspace.document(), &Document::cleared, this, [this] {
        m_isRunning = m_isLaunched = false;
        m_job.reset();
        m_progress.reset();
        m_beforeEdit = {};
        Q_EMIT changed();
    });
}

void LoopController::start(LoopTarget target)
{
    target.resets = options.resets;
    begin({.target = target,
           .turns = options.turns,
           .stopsWhenSettled = options.stopsWhenSettled,
           .counters = options.counters});
}

void LoopController::experiment(const Experiment& experiment, FrameNumber frame, const QString& target)
{
    const Frame* wanted = m_workspace.document().profile()->frameNumbered(frame);
    const auto selection = m_workspace.document().selection();
    const bool keepsTarget =
        m_job && wanted && covers(selection && wanted->rows.contains(*selection) ? *selection : wanted->rows.first);
    begin({.target = keepsTarget ? m_job->target : LoopTarget{.frame = frame, .resets = options.resets},
           .turns = options.turns,
           .experiment = experiment});
    m_trial = {Text::change(experiment.kind).toStdString(), target.toStdString(), frame,
               experiment.calls.empty() ? noCall : experiment.calls.first()};
}

std::optional<Trial> LoopController::trial() const
{
    if (!m_progress || !m_job->experiment || !m_progress->difference.hasInterval())
        return std::nullopt;
    Trial trial = m_trial;
    trial.time = m_progress->frame.median;
    trial.difference = m_progress->difference.median;
    trial.margin = m_progress->difference.margin();
    trial.turns = m_progress->difference.count;
    trial.pictureChange = m_progress->results.pictureChangeByExperiment();
    return trial;
}

void LoopController::keepTrial()
{
    if (const auto ended = trial(); ended && !std::exchange(m_hasKeptTrial, true))
        m_workspace.document().addTrial(*ended);
}

void LoopController::begin(LoopJob job)
{
    keepTrial();
    m_beforeEdit = {m_job, m_progress, m_trial};
    m_hasKeptTrial = false;
    job.method = m_workspace.settings().job.method;
    m_progress.reset();
    m_job = std::move(job);
    m_gathered = std::make_shared<Gathered>(Gathered{LoopRunner(*m_job)});
    m_isRunning = true;
    launch();
    Q_EMIT began();
}

void LoopController::stop()
{
    m_isRunning = false;
    if (m_isLaunched)
        m_workspace.replay().job().cancel();
    Q_EMIT changed();
}

bool LoopController::covers(Row row) const
{
    const Profile& profile = *m_workspace.document().profile();
    const LoopTarget& target = m_job->target;
    const CallRecord call = profile.calls[row];
    if (target.calls)
        return call.number >= target.calls->first && call.number <= target.calls->last;
    if (target.context == 0)
        return profile.frameAt(row).number == target.frame;
    return call.context == target.context && profile.context(call.context)->contextFrameAt(row) == target.frame;
}

std::optional<std::size_t> LoopProgress::indexOf(CallNumber call) const
{
    const std::vector<LoopDraw>& listed = results.ready.draws;
    const auto found = std::ranges::lower_bound(listed, call, {}, &LoopDraw::call);
    return found != listed.end() && found->call == call ? std::optional(found - listed.begin()) : std::nullopt;
}

void LoopController::launch()
{
    const ScopeExit announce([this] { Q_EMIT changed(); });
    if (m_workspace.isProfiling())
        return;
    m_isLaunched = true;
    const bool editsShader = m_job->experiment && m_job->experiment->kind == Experiment::Kind::EditedShader;
    const auto work = [this, editsShader, gathered = m_gathered](const Control& control, const SendJob& send) {
        runLoop(editsShader, *gathered, control, send);
    };
    m_workspace.replay().start(m_workspace.trace(), m_workspace.settings().engine, work);
}

void LoopController::runLoop(bool editsShader, Gathered& gathered, const Control& control, const SendJob& send)
{
    QDeadlineTimer nextUpdate(0);
    const auto publish = [&] {
        QElapsedTimer cost;
        cost.start();
        if (gathered.runner.isReady()) {
            control.post([this, progress = gathered.progress()] {
                m_progress = progress;
                Q_EMIT changed();
            });
        }
        // Computing and showing statistics takes time from the loop that is being measured. So updates are a quarter of
        // a second apart, or further if computing them would otherwise take over a twentieth of the time.
        constexpr qint64 leastMillisecondsBetweenUpdates = 250;
        constexpr qint64 pauseToCostRatio = 20;
        nextUpdate.setRemainingTime(std::max(leastMillisecondsBetweenUpdates, pauseToCostRatio * cost.elapsed()));
    };
    bool isRefused = false;
    const ScopeExit publishLast([&] {
        if (!isRefused)
            publish();
    });
    gathered.runner.onPicture = [&](const Snapshot& snapshot) {
        if (snapshot.of == Snapshot::Of::ChangedTurn)
            gathered.changedPicture = toImage(snapshot.picture);
    };
    gathered.runner.onProgress = [&] {
        if (!nextUpdate.hasExpired())
            return;
        control.show(tr("Looping"), gathered.runner.fractionDone().value_or(-1));
        publish();
    };
    try {
        gathered.runner.run(send);
    } catch (const ShaderError& error) {
        if (!editsShader)
            throw;
        isRefused = true;
        control.post([this, text = Text::sentence(error.what())] {
            std::tie(m_job, m_progress, m_trial) = m_beforeEdit;
            m_hasKeptTrial = true;
            m_isRunning = false;
            Q_EMIT editRefused(text);
        });
    }
}

} // namespace framelane
