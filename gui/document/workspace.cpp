#include "gui/document/workspace.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/scope_exit.h"
#include "core/formats/import.h"
#include "core/formats/run_file.h"
#include "core/session/extraction.h"
#include "core/trace/archive.h"
#include "core/trace/fingerprint.h"
#include "gui/common/text.h"

#include <QApplication>
#include <QDeadlineTimer>

namespace framelane {

using Control = BackgroundJob::Control;

Workspace::Workspace()
{
    // This is connected first, so that the next write has started before busyChanged() is emitted.
    connect(&m_writing, &BackgroundJob::idle, this, &Workspace::writeNext);
    for (BackgroundJob* job : {&m_opening, &m_writing, &m_counting, &m_recording, &m_replay.job()}) {
        connect(job, &BackgroundJob::progressed, this, &Workspace::progressed);
        connect(job, &BackgroundJob::started, this, &Workspace::busyChanged);
        connect(job, &BackgroundJob::idle, this, &Workspace::busyChanged);
    }
    for (BackgroundJob* job : {&m_opening, &m_writing, &m_counting})
        connect(job, &BackgroundJob::failed, this, &Workspace::failed);
    connect(&m_replay.job(), &BackgroundJob::failed, this, &Workspace::replayFailed);
    connect(&m_recording, &BackgroundJob::failed, this, &Workspace::recordingFailed);
    connect(&m_document, &Document::cleared, this, [this] {
        m_counting.discard();
        m_wantsInventory = false;
    });
    connect(&m_replay, &ReplayWorker::noted, &m_document, &Document::addNotes);
    connect(&m_arguments, &CallArguments::failed, this, &Workspace::failed);
    connect(&m_document, &Document::failed, this, &Workspace::failed);
    connect(&m_replay.job(), &BackgroundJob::idle, this, [this] { m_isProfiling = false; });
    // A part of a run must not stay on screen as if it were the whole, if reading the rest fails or is cancelled.
    connect(&m_opening, &BackgroundJob::idle, this, [this] {
        if (m_showsPreview)
            closeCurrentFile();
    });
}

Workspace::~Workspace()
{
    if (m_recorder)
        m_recorder->stop();
}

void Workspace::setSettings(ProfileSettings settings)
{
    m_settings = std::move(settings);
    m_engineBeforeRecording.reset();
}

void Workspace::open(const Path& given)
{
    if (m_showsPreview)
        closeCurrentFile();
    m_opening.start([this, path = std::filesystem::absolute(given)](const Control& control) {
        const InputFile file = openInput(path, control.reporter(tr("Unpacking")));
        const FileKind kind = kindOfFile(file);
        const auto preview = [&](Profile first) {
            control.post([this, path, first = shareLarge(std::move(first))] { showPreview(path, first); });
        };
        const ProgressCallback progress = control.reporter(tr("Opening"));
        ProfilePtr profile;
        if (kind != FileKind::Trace)
            profile =
                shareLarge(kind == FileKind::SavedRun ? loadRun(file, progress, preview) : openRun(file, progress));
        const InputFile trace = profile ? findTrace(*profile, path) : file;
        control.post([=, this] {
            if (m_showsPreview)
                adopt(path, kind, trace, profile);
            else
                afterDialogs([=, this] { adopt(path, kind, trace, profile); });
        });
    });
}

void Workspace::showPreview(const Path& path, const ProfilePtr& first)
{
    if (QApplication::activeModalWidget())
        return;
    closeCurrentFile();
    m_file = path;
    m_kind = FileKind::SavedRun;
    m_showsPreview = true;
    Q_EMIT opened();
    m_document.setProfile(first, false);
}

void Workspace::adopt(const Path& path, FileKind kind, const InputFile& trace, const ProfilePtr& profile)
{
    // After a preview of the same run, the view stays where the user has put it.
    const bool isNew = !std::exchange(m_showsPreview, false);
    if (isNew)
        closeCurrentFile();
    m_file = path;
    m_kind = kind;
    m_savedRun = kind == FileKind::SavedRun ? path : Path();
    setTrace(trace);
    if (isNew)
        Q_EMIT opened();
    if (profile)
        m_document.setProfile(profile, true);
    else
        this->profile();
}

void Workspace::afterDialogs(const std::function<void()>& action)
{
    // Polling this often makes the delay after a dialog closes too short to notice.
    constexpr std::chrono::milliseconds pollInterval{50};
    if (QApplication::activeModalWidget())
        QTimer::singleShot(pollInterval, this, [this, action] { afterDialogs(action); });
    else
        action();
}

void Workspace::close()
{
    m_opening.discard();
    closeCurrentFile();
}

void Workspace::closeCurrentFile()
{
    if (!m_trace.isNull())
        m_settings.job.frames = {}; // The chosen frames make no sense for another trace.
    if (const auto engine = std::exchange(m_engineBeforeRecording, std::nullopt))
        m_settings.engine = *engine;
    m_recordingView = RecordingView::Left;
    m_isProfiling = m_showsPreview = false;
    m_replay.close();
    m_file.clear();
    m_savedRun.clear();
    m_document.clear();
    setTrace({});
}

void Workspace::setTrace(const InputFile& trace)
{
    m_document.setTrace(trace);
    m_trace = trace;
    m_arguments.open(trace);
    Q_EMIT traceChanged();
}

void Workspace::dropProfile()
{
    m_document.clear();
    m_savedRun.clear();
}

void Workspace::startProfiling(ReplayWorker::FreshWork work)
{
    // Connecting to a remote engine may well fail, so the old profile stays on screen until that engine has started.
    const bool isRemote = !m_settings.engine.remote.empty();
    if (!isRemote)
        dropProfile();
    m_isProfiling = true;
    m_replay.startAfresh(
        m_trace, [this, isRemote, work = std::move(work)](const Control& control, const FreshEngine& engine) {
            bool awaitsRemoteStart = isRemote;
            work(control, [&](const EngineOptions& options, const Message& job, const MessageHandler& handle) {
                engine(options, job, [&](Message message) {
                    if (std::holds_alternative<ProfileStarted>(message) && std::exchange(awaitsRemoteStart, false))
                        control.post([this] { dropProfile(); });
                    handle(std::move(message));
                });
            });
        });
}

std::function<void(const Profile&)> Workspace::snapshotter(const Control& control,
                                                           const std::function<void(ProfilePtr)>& show)
{
    // Each snapshot makes the window repaint, which takes processor time from what is being measured.
    constexpr int millisecondsBetweenSnapshots = 200;
    return [&control, show, next = QDeadlineTimer(0)](const Profile& profile) mutable {
        if (!next.hasExpired())
            return;
        control.post([show, snapshot = shareLarge(profile)] { show(snapshot); });
        next.setRemainingTime(millisecondsBetweenSnapshots);
    };
}

void Workspace::profile()
{
    startProfiling([this, trace = m_trace, settings = m_settings](const Control& control, const FreshEngine& engine) {
        control.show(tr("Testing the driver's timers"), -1);
        Profiler profiler(trace, settings, engine);
        profiler.onGrowth = snapshotter(control, [this](const ProfilePtr& run) { m_document.setProfile(run, false); });
        const ScopeExit publishLast([&] {
            if (const Profile* profile = profiler.profile())
                control.post([this, run = shareLarge(*profile)] { m_document.setProfile(run, true); });
        });
        profiler.run();
    });
}

void Workspace::compareDrivers(const DriverPair& drivers)
{
    startProfiling([this, drivers, trace = m_trace, settings = m_settings](const Control& control,
                                                                           const FreshEngine& engine) {
        RunPair runs = profileAlternately(trace, settings, drivers, engine);
        control.post([this, before = shareLarge(std::move(runs.before)), after = shareLarge(std::move(runs.after))] {
            m_document.setProfile(after, true);
            Q_EMIT driversCompared(before);
        });
    });
}

void Workspace::wantInventory()
{
    if (m_trace.isNull() || !m_document.isFinal() || std::exchange(m_wantsInventory, true))
        return;
    m_counting.start([this, trace = m_trace](const Control& control) {
        const auto inventory = shareLarge(takeInventory(trace, control.reporter(tr("Counting"))));
        control.post([this, inventory] { m_document.setInventory(inventory); });
    });
}

void Workspace::reimport(const Timing& timing)
{
    m_opening.start([this, timing, path = m_file](const Control& control) {
        const auto profile = shareLarge(importApitraceText(openInput(path), timing, control.reporter(tr("Opening"))));
        control.post([this, profile] { m_document.setProfile(profile, true); });
    });
}

void Workspace::locateTrace(const Path& path)
{
    m_opening.start([this, path, wanted = m_document.profile()->trace](const Control& control) {
        const InputFile trace = openInput(path, control.reporter(tr("Unpacking")));
        if (fingerprintOf(trace) != wanted.fingerprint)
            throw Error("{}", tr("%1 is not the trace that this run was made from. Look for %2.")
                                  .arg(fromPath(path.filename()), toQt(wanted.fileName()))
                                  .toStdString());
        control.post([this, trace] { setTrace(trace); });
    });
}

void Workspace::write(const Path& path, const std::function<void(const Control&)>& work)
{
    m_writes.emplace_back([this, path, work, trace = m_trace,
                           file = m_kind == FileKind::SavedRun ? Path() : m_file](const Control& control) {
        refuseToOverwrite(trace.path(), path);
        refuseToOverwrite(file, path);
        control.show(tr("Writing %1").arg(fromPath(path.filename())), -1);
        work(control);
        control.post([this, path] { Q_EMIT announced(tr("Wrote %1").arg(fromPath(path))); });
    });
    writeNext();
}

void Workspace::writeNext()
{
    if (m_writing.isBusy() || m_writes.empty())
        return;
    m_writing.start(std::move(m_writes.front()));
    m_writes.pop_front();
}

void Workspace::save(const Path& path)
{
    if (m_showsPreview) {
        Q_EMIT failed(tr("The run cannot be saved until all of it has been read."));
        return;
    }
    const auto run = shareLarge(m_document.toSave());
    if (!m_document.isFinal())
        run->stoppedBecause = "it was saved while it was being profiled";
    if (!m_trace.isNull())
        run->trace.path = m_trace.path();
    write(path, [this, path, run, generation = m_document.generation()](const Control& control) {
        saveRun(*run, path);
        control.post([this, path, run, generation] {
            if (generation != m_document.generation())
                return;
            m_savedRun = path;
            m_document.markSaved(*run);
            Q_EMIT saved();
        });
    });
}

void Workspace::exportAs(ExportFormat format, const Path& path)
{
    write(path, [format, path, profile = m_document.profile(), trace = m_trace,
                 run = m_savedRun](const Control& control) {
        refuseToOverwrite(run, path);
        exportRun(*profile, format, trace, path, control.reporter(tr("Writing %1").arg(fromPath(path.filename()))));
    });
}

void Workspace::extract(const NumberSet& frames, const Path& path)
{
    write(path, [this, frames, path, trace = m_trace, engine = m_settings.engine, run = m_savedRun,
                 generation = m_document.generation()](const Control& control) {
        refuseToOverwrite(run, path);
        const auto replayLock = m_replay.lockReplay(control);
        extractFrames(trace, frames, path, engine, [&](const Message& message) {
            if (const auto* progress = std::get_if<Progress>(&message))
                control.report(Text::phase(progress->phase), progress->fraction);
            else if (const auto* notes = std::get_if<Notes>(&message))
                control.post([this, generation, notes = notes->notes] {
                    if (generation == m_document.generation())
                        m_document.addNotes(notes);
                });
        });
    });
}

void Workspace::cancel()
{
    if (m_recorder) {
        // The recording job is not cancelled, because what has been recorded is still wanted.
        m_recorder->stop();
        return;
    }
    m_writes.clear();
    for (BackgroundJob* job : {&m_opening, &m_writing, &m_counting, &m_replay.job()})
        job->cancel();
}

} // namespace framelane
