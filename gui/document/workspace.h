#pragma once

#include "core/formats/open.h"
#include "core/session/recording.h"
#include "gui/document/call_arguments.h"
#include "gui/document/document.h"
#include "gui/document/program_log.h"
#include "gui/document/replay_worker.h"

#include <deque>

namespace framelane {

/// Opens, profiles, records, saves and exports in background jobs, and keeps the Document up to date. Used only on the
/// window's thread.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    Document& document() { return m_document; }
    CallArguments& arguments() { return m_arguments; }
    ReplayWorker& replay() { return m_replay; }
    ProgramLog& programLog() { return m_programLog; }

    /// The file that the user opened: a trace, a saved run or an import, or the run that is being recorded. Empty if
    /// none is open.
    const Path& file() const { return m_file; }

    /// The trace behind the run. Null if it was not found.
    const InputFile& trace() const { return m_trace; }

    /// Where the run was loaded from or last saved to, if anywhere.
    const Path& savedRun() const { return m_savedRun; }

    const ProfileSettings& settings() const { return m_settings; }
    void setSettings(ProfileSettings settings);
    bool isProfiling() const { return m_isProfiling; }

    /// Opens a file of any kind, and profiles it at once if it is a trace. If it cannot be read, the current file stays
    /// open, unless the first frames of a long saved run have already replaced it; then nothing is open.
    void open(const Path& path);

    void close();
    void profile();

    /// Profiles the trace alternately with two sets of driver settings. The "after" run becomes the document, and
    /// driversCompared() delivers the "before" run.
    void compareDrivers(const DriverPair& drivers);

    /// Starts reading the trace for Document::inventory(), once for each run, and only when that run is complete.
    void wantInventory();

    /// Imports the open text from glretrace again. `timing` says whether the starts of draws are rebuilt.
    void reimport(const Timing& timing);

    bool isImported() const { return m_kind == FileKind::ApitraceText; }

    /// Uses a file as the run's trace. It fails unless that is the trace that the run was made from.
    void locateTrace(const Path& path);

    void save(const Path& path);
    void exportAs(ExportFormat format, const Path& path);
    void extract(const NumberSet& frames, const Path& path);

    /// Records a program, whose run replaces the open file once it has begun, and grows live. `recording.run` is
    /// needed.
    void record(const Recording& recording);

    /// Queues work that writes `path`, and announces the file when it is written. Unlike other background work, writes
    /// never supersede each other: they run in order.
    void write(const Path& path, const std::function<void(const BackgroundJob::Control&)>& work);

    /// Stops the recording if there is one, or else all opening, writing and replaying. What has been profiled is kept.
    void cancel();

    bool isBusy()
    {
        return m_opening.isBusy() || m_writing.isBusy() || m_counting.isBusy() || isRecording() || isReplaying();
    }

    /// Whether only the first frames of a saved run are shown, while the rest is read.
    bool showsPreview() const { return m_showsPreview; }

    /// Whether a recorded program is running, or its files are being written.
    bool isRecording() const { return m_recording.isBusy(); }
    bool programIsRunning() const { return m_recorder != nullptr; }

    /// Whether a run is open, and its trace is at hand.
    bool canReplay() const { return m_document.profile() && !m_trace.isNull(); }
    /// Whether a profile, loop, explanation or inspection is running, whose timings a second replay would spoil.
    bool isReplaying() { return m_replay.job().isBusy(); }

    bool isWriting() const { return m_writing.isBusy(); }

Q_SIGNALS:
    void opened();
    void traceChanged();
    void recordingStarted();
    void recordingFailed(const QString& message);
    void saved();
    void driversCompared(const framelane::ProfilePtr& before);
    void progressed(const QString& activity, double fraction);
    void busyChanged();

    /// News for the status line, such as a file having been written.
    void announced(const QString& message);

    void failed(const QString& message);
    void replayFailed(const QString& message);

private:
    /// Replaces the open file with one that has just been read. `profile` is null for a trace, which is then profiled.
    void adopt(const Path& path, FileKind kind, const InputFile& trace, const ProfilePtr& profile);
    void showPreview(const Path& path, const ProfilePtr& first);

    /// Runs `action` once no modal dialog is open. Such a dialog refers to the current run, which must not be replaced
    /// under it.
    void afterDialogs(const std::function<void()>& action);

    /// Closes the current file, but lets a file that is being opened go on.
    void closeCurrentFile();

    /// Starts `work`, which is to produce a new profile, and drops the current profile.
    void startProfiling(ReplayWorker::FreshWork work);

    /// Returns a function for a job's thread, which passes a copy of a growing profile to `show` now and then.
    static std::function<void(const Profile&)> snapshotter(const BackgroundJob::Control& control,
                                                           const std::function<void(ProfilePtr)>& show);

    // In workspace_recording.cpp
    void runRecording(const BackgroundJob::Control& control, const std::shared_ptr<Recorder>& recorder,
                      const Recording& recording);

    /// Shows a recording's run, in place of whatever was open when the recording began. Returns false, and does
    /// nothing, if the user has opened or closed a file since. `isAnother` says that the run is of a different process
    /// from the one shown so far, so the document must be cleared first.
    bool showRecording(const Recording& recording, bool isAnother);

    void addEstimates(const std::shared_ptr<Recorder>& recorder);

    void dropProfile();
    void setTrace(const InputFile& trace);
    void writeNext();

    Document m_document;
    CallArguments m_arguments;
    Path m_file, m_savedRun;
    InputFile m_trace;
    FileKind m_kind = FileKind::Trace;
    ProfileSettings m_settings;
    bool m_isProfiling = false;
    bool m_showsPreview = false;
    bool m_wantsInventory = false;
    std::optional<EngineOptions> m_engineBeforeRecording; ///< Set while replays use the options of a recording
    std::shared_ptr<Recorder> m_recorder;                 ///< Null unless its program is running
    enum class RecordingView { Awaited, Shown, Left } m_recordingView = RecordingView::Left;
    ProgramLog m_programLog;
    std::deque<BackgroundJob::Work> m_writes; ///< Writes that have not started yet
    ReplayWorker m_replay;
    BackgroundJob m_opening, m_writing, m_counting, m_recording;
};

} // namespace framelane
