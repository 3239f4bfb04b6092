#pragma once

#include "core/gl/tracker.h"
#include "core/trace/writer.h"
#include "retrace/record/ring_reader.h"
#include "retrace/record/run_stream.h"
#include "retrace/record/symbolizer.h"

namespace framelane {

/// Receives the records of one process, puts its threads' calls in the order in which they returned, and sends them on
/// as a trace and a run. Not synchronised: one thread at a time.
class ProcessReceiver {
public:
    /// What is the same for all processes of a recording.
    struct Setup {
        const RecordJob& job;
        Clock clock;
        std::vector<DeviceReport> devices; ///< What the self-test found
        /// Sends a message about a process.
        std::function<void(const RecordedProcess&, Message)> send;
    };

    /// Creates the memory that the process is to write to. Throws an Error if it cannot.
    ProcessReceiver(const Setup& setup, RecordedProcess process);

    /// To be handed to the process.
    Descriptor takeMemoryFile() { return std::move(m_file); }

    /// Reads what has been written since the last time, and returns how many calls that was.
    std::uint64_t receive();

    /// Reads the rest, stops the recording of the process, and sends what remains. If the process `hasEnded`, the calls
    /// that it was in are recorded as never having returned.
    void finish(bool hasEnded);

    bool hasFinished() const { return m_hasFinished; }
    bool hasPassedLastFrame() const
    {
        return !m_setup.job.frames.empty() && m_process.frames > m_setup.job.frames.last();
    }
    /// Whether the process has made a context current. Until then nothing is sent.
    bool hasDrawn() const { return m_hasStarted; }

private:
    /// A call between its Enter and its Leave.
    struct OpenCall {
        struct Piece {
            capture::DataRecord record;
            std::size_t start; ///< In `data`
        };

        const Function* function = nullptr;
        bool isFake = false;
        std::array<Word, maxParameters> words = {};
        std::vector<Piece> pieces;
        std::string data;
        std::optional<capture::RemarkRecord> remark;
        std::vector<const StackFrame*> backtrace;
    };

    /// A ring, and what is known of the thread that has it.
    struct Source {
        RingReader ring;
        ThreadId thread = 0;
        ContextId context = 0;
        Nanoseconds lastEnd = unknown;
        std::array<OpenCall, 2> open; ///< A call of the program's, and a fake one within it
        std::size_t openCount = 0;
    };

    void receiveUpTo(Nanoseconds horizon);
    /// Takes a source's records until it meets a call that returned after `limit`. Returns when that was, or `never`.
    Nanoseconds takeUpTo(Source& source, Nanoseconds limit);
    /// A quicker takeCall() for when no trace is written. Returns false, and does nothing, if the call's arguments
    /// matter.
    bool takeUntracked(Source& source, const RingReader::Record& record, Nanoseconds start);
    void takeCall(Source& source, const RingReader::Record& record, Nanoseconds start);
    void takeLeave(Source& source, const std::optional<capture::LeaveRecord>& leave);
    void takeData(Source& source, const RingReader::Record& record);
    void takeOther(Source& source, const RingReader::Record& record);
    void start(const capture::DeviceRecord& device, std::string_view description);
    /// Numbers a call, writes it to the trace, and tells what it means.
    const CallFacts& follow(Source& source, Call& call);
    CpuTime timeOf(Source& source, Nanoseconds start, Nanoseconds end);
    void send(Message message);
    void noteProblem(std::string_view text);

    const Setup& m_setup;
    RecordedProcess m_process;
    Descriptor m_file;
    std::shared_ptr<capture::SharedMemory> m_memory;
    std::deque<Source> m_sources;
    Nanoseconds m_origin = unknown; ///< The start of the first call, which is time 0 in the run
    Nanoseconds m_overheadInCall = 0;

    bool m_hasStarted = false;
    bool m_hasFinished = false;
    std::vector<Message> m_early; ///< Held back until the process makes a context current
    std::vector<ReplayNote> m_problems;

    CallAssembler m_assembler;
    Call m_bareCall; ///< For takeUntracked(); it never has arguments
    std::vector<PointerPiece> m_pieces;
    Symbolizer m_symbolizer;
    Tracker m_tracker{{}, Tracker::Depth::Full};
    std::optional<TraceWriter> m_writer;
    RunStream m_run;
};

} // namespace framelane
