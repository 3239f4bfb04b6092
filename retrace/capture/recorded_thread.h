#pragma once

#include "retrace/capture/backtracer.h"
#include "retrace/capture/recorded_context.h"

namespace framelane::capture {

/// Makes and records the calls of one of the program's threads that need more than their arguments copied. Used only on
/// that thread.
class RecordedThread {
public:
    explicit RecordedThread(Connection& connection);

    ThreadClock clock;
    RecordWriter writer;

    /// Whether call() does anything for a function besides recording its arguments.
    static bool needsAttention(const Function& function);

    bool keepsArguments() const { return m_settings.keepsArguments; }
    /// False while only one window system is recorded, and the thread has none of its contexts current.
    bool recordsGl() const { return m_context || (m_settings.recordsGlx && m_settings.recordsEgl); }
    bool records(const Function& function) const;

    /// Makes the call through `proc`, and returns what the program is to get.
    Word call(const Function& function, Proc proc, const Word* words);

    /// Records a call that has been made on the quick path, and took too long for it.
    void recordAfterwards(const Function& function, const Word* words, Nanoseconds start, Nanoseconds end);

private:
    /// One call on its way through.
    struct OpenCall {
        const Function& function;
        const Word* words;
        Word result = 0;
        Nanoseconds start = 0, end = 0;
        std::optional<RemarkRecord> remark;
        bool hasSample = false;
    };

    /// Null while GL cannot be asked anything.
    const Gl* askableGl() const
    {
        return m_context && m_context->gl && !m_context->inBlock ? &*m_context->gl : nullptr;
    }
    /// Ends the submission, unless a query would be compiled into a display list.
    void submit()
    {
        if (!m_context->compilesList)
            m_context->timer->submit(writer);
    }
    bool writesTrace() const { return m_settings.keepsArguments && !writer.hasStopped(); }

    void noteGap(OpenCall& call, Nanoseconds now);
    void noteDuration(OpenCall& call);
    void leave(OpenCall& call);

    // In recorded_thread_gl.cpp. `before` runs before the call is recorded, `returned` straight after the driver's
    // function, and `after` once the call has been recorded.
    void beforeGlCall(OpenCall& call);
    void glCallReturned(OpenCall& call);
    void afterGlCall(const OpenCall& call);
    void pinAttributes(const Gl& gl, GLuint program);

    // In recorded_thread_windows.cpp
    void beforeWindowCall(const OpenCall& call);
    void windowCallReturned(OpenCall& call);
    void afterWindowCall(const OpenCall& call);
    void makeCurrent(Word context, const Drawable& drawable);
    void prepare(RecordedContext& context);

    const SharedMemory& m_settings;
    Backtracer m_backtracer{writer};
    std::shared_ptr<RecordedContext> m_context;
    bool m_hasCalled = false;
};

} // namespace framelane::capture
