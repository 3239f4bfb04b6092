#include "core/session/recording.h"

#include "core/analysis/totals.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/run_file.h"
#include "core/formats/timed_trace.h"
#include "core/session/extraction.h"

#include <fmt/ranges.h>

namespace framelane {
namespace {

/// Replaying for estimates is worth its time if more than one in this many draws lack a time.
constexpr std::uint64_t untimedDivisor = 20;

void copyTo(const InputFile& source, const Path& path)
{
    constexpr std::size_t pieceBytes = 1 << 20;
    OutputFile file(path);
    for (std::uint64_t done = 0; done < source.size(); done += pieceBytes)
        file.write(source.read(done, pieceBytes));
    file.commit();
}

std::string nameOfProcess(const RecordedProcess& process)
{
    return process.executable.empty() ? "program" : std::string(lastPathPart(process.executable));
}

} // namespace

bool needsExtracting(const NumberSet& frames)
{
    return frames.ranges.size() > 1 || (!frames.empty() && frames.first() > 0);
}

Recorder::Recorder(Recording recording) : m_recording(std::move(recording))
{
    RecordJob& job = m_recording.job;
    job.keepsArguments = !m_recording.trace.empty();
    job.usesLentStreams = !m_recording.engine.programStreams.empty();
    for (const Path& output : {m_recording.trace, m_recording.run}) {
        if (output.empty())
            continue;
        m_writesStream |= OutputFile(output, OutputFile::Draft::Readable).isStream();
        if (m_recording.engine.remote.empty() && !job.command.empty())
            refuseToOverwrite(Path(job.folder) / job.command.front(), output);
    }
    const auto whole = [](const Path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    };
    if (job.keepsArguments && !m_recording.run.empty() && whole(m_recording.trace) == whole(m_recording.run))
        throw Error("the trace and the run cannot both go to {}", m_recording.run.string());
    m_client.emplace(InputFile(), m_recording.engine);
    m_recording.engine.programStreams.clear();
}

void Recorder::record()
{
    try {
        m_client->run(m_recording.job, [this](Message message) { take(std::move(message)); });
    } catch (const Error& error) {
        if (m_processes.empty())
            throw;
        m_engineFailure = error.what();
    }
    if (m_processes.empty())
        explainEmptiness();
    for (auto& [index, process] : m_processes)
        complete(process);
    chooseMain();
    for (const std::string& problem : m_ended.problems)
        onWarning(problem);
    if (!m_ended.failure.empty())
        onWarning(fmt::format("the program failed ({}); the recording holds its {} calls", m_ended.failure,
                              m_main->files.process.calls));
}

void Recorder::stop()
{
    if (m_hasStarted)
        m_client->cancel();
    else
        m_client->abandon();
}

void Recorder::take(Message message)
{
    m_hasStarted = true;
    if (const auto* process = std::get_if<RecordedProcess>(&message)) {
        auto known = m_processes.find(process->index);
        m_current = known == m_processes.end()
                        ? &m_processes.try_emplace(process->index, process->executable).first->second
                        : &known->second;
        m_current->files.process = *process;
        if (known == m_processes.end() && m_recording.job.keepsArguments)
            m_current->draft.emplace(m_recording.trace, OutputFile::Draft::Readable);
    } else if (const auto* output = std::get_if<ProgramOutput>(&message)) {
        if (onOutput)
            onOutput(*output);
    } else if (auto* ended = std::get_if<RecordingEnded>(&message)) {
        m_ended = std::move(*ended);
    } else if (!m_current) {
        return;
    } else if (const auto* part = std::get_if<TracePart>(&message)) {
        addToTrace(*part);
    } else {
        if (const auto* notes = std::get_if<Notes>(&message))
            m_current->notes = notes->notes;
        m_current->collector.take(std::move(message));
        if (const Profile* run = m_current->collector.profile())
            m_current->files.process.frames =
                std::max<std::uint64_t>(m_current->files.process.frames, run->frames.back().number);
        chooseMain();
        if (onGrowth && m_current == m_main && profile())
            onGrowth(*profile(), std::exchange(m_shown, m_main) != m_main);
    }
}

void Recorder::addToTrace(const TracePart& part)
{
    try {
        if (m_current->draft)
            m_current->draft->write(part.bytes);
    } catch (const Error& error) {
        // Dropping the draft frees its room, which may be enough for the run.
        m_current->draft.reset();
        m_writeFailure = error.what();
        onWarning(m_writeFailure + "; the program goes on, but its trace is lost");
    }
}

void Recorder::chooseMain()
{
    const auto weight = [](const Receiving& process) {
        return std::pair(process.files.process.frames, process.files.process.calls);
    };
    for (auto& [index, process] : m_processes) {
        if (!m_main || weight(process) > weight(*m_main))
            m_main = &process;
    }
}

void Recorder::complete(Receiving& process)
{
    for (const ReplayNote& note : process.notes)
        onWarning(m_processes.size() > 1 ? fmt::format("{}: {}", nameOfProcess(process.files.process), note.text)
                                         : note.text);
    if (Profile* run = process.collector.profile()) {
        run->stoppedBecause = m_engineFailure;
        process.collector.builder()->endFramesAtFlushes();
        process.files.process.frames = std::max<std::uint64_t>(process.files.process.frames, run->frames.back().number);
    }
    try {
        if (process.draft)
            process.wholeTrace = InputFile(process.draft->draft(), m_recording.trace);
    } catch (const Error& error) {
        process.draft.reset();
        m_writeFailure = error.what();
    }
}

void Recorder::explainEmptiness() const
{
    std::string advice =
        "check that it draws with OpenGL by itself, and does not hand over to a copy that is already running";
    if (!m_ended.problems.empty())
        advice = fmt::to_string(fmt::join(m_ended.problems, "; "));
    else if (m_recording.job.api != RecordJob::Api::Any)
        advice = fmt::format("only {} was recorded, so try both window systems",
                             m_recording.job.api == RecordJob::Api::Egl ? "EGL" : "GLX");
    throw Error("no GL context of {} was recorded{}; {}", m_recording.job.command.front(),
                m_ended.failure.empty() ? "" : " (" + m_ended.failure + ")", advice);
}

bool Recorder::needsEstimates()
{
    if (!profile() || m_main->wholeTrace.isNull() || !m_engineFailure.empty())
        return false;
    const DrawAccount account = accountForDraws(*profile());
    return untimedDivisor * (account.draws - account.timed) > account.draws;
}

void Recorder::addEstimates(const std::function<FreshEngine(const InputFile&)>& engines)
{
    ProfileJob job;
    for (const Frame& frame : profile()->frames) {
        if (frame.draws == 0)
            continue;
        if (!job.frames.empty() && job.frames.last() + 1 == frame.number)
            job.frames.ranges.back().last = frame.number;
        else
            job.frames.ranges.push_back({frame.number, frame.number});
    }
    Profiler profiler(m_main->wholeTrace, {m_recording.engine, job}, engines(m_main->wholeTrace));
    profiler.run();
    m_main->collector.builder()->addEstimates(*profiler.profile());
    profile()->notes.append_range(profiler.profile()->notes);
    m_main->isSaved = false;
}

void Recorder::save(const MessageHandler& handle)
{
    const auto trySaving = [&](Receiving& process) {
        try {
            if (!std::exchange(process.isSaved, true))
                save(process, handle);
        } catch (const Error& error) {
            m_writeFailure = error.what();
        }
    };
    trySaving(*m_main);
    for (auto& [index, process] : m_processes)
        trySaving(process);
}

void Recorder::save(Receiving& process, const MessageHandler& handle)
{
    Profile* run = process.collector.profile();
    try {
        if (!process.wholeTrace.isNull() && saveTrace(process, handle) && run &&
            std::filesystem::is_regular_file(process.files.trace))
            run->trace = identify(process.files.trace);
    } catch (const Error& error) {
        m_writeFailure = error.what();
        process.files.trace.clear();
    }
    if (m_recording.run.empty())
        return;
    if (!run)
        throw Error("{} has no frame {}, so there is no run to save", nameOfProcess(process.files.process),
                    m_recording.job.frames.toText());
    const Path path = process.files.run.empty() ? pathFor(process, m_recording.run, ".framelane") : process.files.run;
    saveRun(*run, path);
    process.files.run = path;
}

bool Recorder::saveTrace(Receiving& process, const MessageHandler& handle)
{
    const bool wasWritten = !process.files.trace.empty();
    if (!wasWritten)
        process.files.trace = pathFor(process, m_recording.trace, ".trace");
    const Path& path = process.files.trace;
    if (m_recording.isTimed && process.collector.profile()) {
        OutputFile file(path);
        writeTimedTrace(*process.collector.profile(), process.wholeTrace, file);
        file.commit();
        return true;
    }
    if (wasWritten)
        return !process.isExtracted;
    try {
        if (needsExtracting(m_recording.job.frames) && &process == m_main) {
            extractFrames(InputFile(process.wholeTrace.heldPath(), "the recording"), m_recording.job.frames, path,
                          m_recording.engine, handle);
            process.isExtracted = true;
            return false;
        }
    } catch (const Error& error) {
        onWarning(fmt::format("the trace holds all that was recorded, since its frames could not be cut out: {}",
                              error.what()));
    }
    if (path == m_recording.trace)
        process.draft->commit();
    else
        copyTo(process.wholeTrace, path);
    return true;
}

Path Recorder::pathFor(const Receiving& process, const Path& asked, std::string_view extension) const
{
    // A recording that a fault has cut short does not take the place of an earlier one.
    const bool isStream = OutputFile(asked, OutputFile::Draft::Readable).isStream();
    if (&process == m_main && (m_engineFailure.empty() || isStream || !std::filesystem::exists(asked)))
        return asked;
    const std::string stem =
        (isStream ? "" : Path(asked).replace_extension().string() + '.') + nameOfProcess(process.files.process);
    for (int number = 1;; ++number) {
        Path path = fmt::format("{}{}{}", stem, number > 1 ? fmt::format("-{}", number) : "", extension);
        if (!std::filesystem::exists(std::filesystem::symlink_status(path)))
            return path;
    }
}

void Recorder::throwIfIncomplete() const
{
    if (!m_engineFailure.empty())
        throw Error("{}; the recording up to there is kept", m_engineFailure);
    if (!m_writeFailure.empty())
        throw Error("{}", m_writeFailure);
}

std::vector<RecordedFiles> Recorder::files() const
{
    std::vector<RecordedFiles> all;
    for (const auto& [index, process] : m_processes)
        all.insert(&process == m_main ? all.begin() : all.end(), process.files);
    return all;
}

} // namespace framelane
