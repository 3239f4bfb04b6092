#pragma once

#include "core/formats/open.h"
#include "core/session/recording.h"
#include "gui/document/call_arguments.h"
#include "gui/document/document.h"
#include "gui/document/replay_worker.h"

#include <deque>

namespace framelane {

/// Opens, profiles, saves and exports, all off the window's thread, and keeps the Document up to date.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    Document& document() { return m_document; }
    CallArguments& arguments() { return m_arguments; }
    ReplayWorker& replay() { return m_replay; }

    /// The file that was opened. The trace is null if a run's was not found.
    const Path& file() const { return m_file; }
    const InputFile& trace() const { return m_trace; }

    /// Where the run was loaded from or last saved to, if anywhere.
    const Path& savedRun() const { return m_savedRun; }
    const ProfileSettings& settings() const { return m_settings; }
    void setSettings(ProfileSettings settings) { m_settings = std::move(settings); }
    bool isProfiling() const { return m_isProfiling; }

    /// A trace is profiled at once. What is open stays so if the file cannot be read.
    void open(const Path& path);
    void close();
    void profile();

    /// Profiles the trace with two sets of driver settings in turns. The second becomes the document.
    void compareDrivers(const DriverPair& drivers);

    /// Reads apitrace's text again, with the starts of draws rebuilt or as they are.
    void reimport(const Timing& timing);
    bool isImported() const { return m_kind == FileKind::ApitraceText; }

    /// Refuses a trace other than the one that the run was made from.
    void locateTrace(const Path& path);

    void save(const Path& path);
    void exportAs(ExportFormat format, const Path& path);
    void extract(const NumberSet& frames, const Path& path);
    void record(const Recording& recording);

    /// Runs work that writes a file, and announces it. Such work is never superseded: it waits its turn.
    void write(const Path& path, const std::function<void(const BackgroundJob::Control&)>& work);

    /// Stops whatever is showing its progress. What has been profiled is kept.
    void cancel();
    bool isBusy() { return m_opening.isBusy() || m_writing.isBusy() || isRecording() || isReplaying(); }
    bool isRecording() const { return m_recording.isBusy(); }
    /// A second replay meanwhile would spoil its timings.
    bool isReplaying() { return m_replay.job().isBusy(); }
    bool isWriting() const { return m_writing.isBusy(); }

Q_SIGNALS:
    void opened();
    void traceChanged();
    void recorded(const QString& trace);
    void saved();
    void measuredInTurns(const framelane::ProfilePtr& before);
    void progressed(const QString& activity, double fraction);
    void busyChanged();
    void announced(const QString& message);
    void failed(const QString& message);
    void replayFailed(const QString& message);

private:
    void adopt(const Path& path, FileKind kind, const InputFile& trace, const ProfilePtr& profile);
    /// A dialog that is open is about the present run, so another waits for it to close.
    void afterDialogs(const std::function<void()>& action);
    void forget();
    /// `work` replaces the document's profile.
    void startProfiling(ReplayWorker::FreshWork work);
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
    std::shared_ptr<Recorder> m_recorder;
    std::deque<BackgroundJob::Work> m_writes;
    ReplayWorker m_replay;
    BackgroundJob m_opening, m_writing, m_recording;
};

} // namespace framelane
