// How the Workspace records a program.

#include "core/base/error.h"
#include "core/base/scope_exit.h"
#include "core/formats/open.h"
#include "core/trace/archive.h"
#include "gui/common/text.h"
#include "gui/document/workspace.h"

namespace framelane {

using Control = BackgroundJob::Control;

void Workspace::record(const Recording& recording)
{
    try {
        m_recorder = std::make_shared<Recorder>(recording);
    } catch (const Error& error) {
        Q_EMIT recordingFailed(Text::sentence(error.what()));
        return;
    }
    m_replay.job().cancel(); // A replay would take processor time from the program.
    m_recordingView = RecordingView::Awaited;
    m_programLog.clear();
    m_recording.start([this, recorder = m_recorder, recording](const Control& control) {
        runRecording(control, recorder, recording);
    });
    Q_EMIT recordingStarted();
}

void Workspace::runRecording(const Control& control, const std::shared_ptr<Recorder>& recorder,
                             const Recording& recording)
{
    const auto showGrowth = snapshotter(control, [this](const ProfilePtr& run) {
        if (m_recordingView == RecordingView::Shown)
            m_document.setProfile(run, false);
    });
    recorder->onGrowth = [&](const Profile& run, bool isAnother) {
        if (isAnother)
            control.post([this, recording] { showRecording(recording, true); });
        control.show(tr("Recording, frame %1").arg(run.frames.back().number), -1);
        showGrowth(run);
    };
    recorder->onOutput = [this](const ProgramOutput& output) { m_programLog.add(output); };
    QStringList warnings;
    recorder->onWarning = [&](const std::string& text) { warnings << Text::sentence(text); };
    control.show(tr("Starting the program"), -1);
    {
        const ScopeExit programEnded([&] {
            control.post([this] {
                m_recorder.reset();
                Q_EMIT busyChanged();
            });
        });
        recorder->record();
    }
    control.show(tr("Saving the recording"), -1);
    recorder->save([](const Message&) {});

    const std::vector<RecordedFiles> all = recorder->files();
    for (const RecordedFiles& other : std::span(all).subspan(1)) {
        if (!other.run.empty())
            warnings << tr("%1 drew too, and its run is %2.")
                            .arg(fromPath(Path(other.process.executable).filename()), fromPath(other.run));
    }
    const RecordedFiles& files = all.front();
    const InputFile trace = files.trace.empty() ? InputFile() : openInput(files.trace);
    const ProfilePtr run = recorder->profile() ? shareLarge(*recorder->profile()) : nullptr;
    control.post([=, this, needsEstimates = recorder->needsEstimates()] {
        if (run && showRecording(recording, false)) {
            m_savedRun = files.run;
            setTrace(trace);
            m_document.setProfile(run, true);
            if (!files.run.empty())
                Q_EMIT saved();
            if (needsEstimates && !trace.isNull())
                addEstimates(recorder);
        }
        if (!files.run.empty())
            Q_EMIT announced(tr("Wrote %1").arg(fromPath(files.run)));
        if (!warnings.isEmpty())
            Q_EMIT failed(warnings.join(' '));
    });
    recorder->throwIfIncomplete();
}

bool Workspace::showRecording(const Recording& recording, bool isAnother)
{
    if (m_recordingView == RecordingView::Left)
        return false;
    if (m_recordingView == RecordingView::Shown && !isAnother)
        return true;
    closeCurrentFile();
    m_recordingView = RecordingView::Shown;
    m_file = std::filesystem::absolute(recording.run);
    m_kind = FileKind::SavedRun;
    // Loops and pictures are to come from the machine and the driver that the program ran on.
    m_engineBeforeRecording = std::exchange(m_settings.engine, recording.engine);
    Q_EMIT traceChanged();
    return true;
}

void Workspace::addEstimates(const std::shared_ptr<Recorder>& recorder)
{
    m_isProfiling = true;
    m_replay.startAfresh(m_trace, [this, recorder](const Control& control, const FreshEngine& engine) {
        recorder->addEstimates([&](const InputFile&) { return engine; });
        control.post([this, run = shareLarge(*recorder->profile())] {
            m_document.setProfile(run, true);
            if (!m_savedRun.empty())
                save(m_savedRun);
        });
    });
}

} // namespace framelane
