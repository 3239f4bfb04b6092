#pragma once

#include "retrace/capture/record_writer.h"
#include "retrace/gpu/gl.h"

namespace framelane::capture {

/// A window or pbuffer, as the program names it.
struct Drawable {
    bool isOfEgl = false;
    Word display = 0;
    Word handle = 0;
};

/// Records the true format and size of the surface that one context draws to, as fake queries that other replayers
/// ignore. Asking for a size can mean a round trip to the X server, so it is asked when a new viewport hints at a
/// change, and otherwise now and then. Used only on the context's thread.
class SurfaceWatcher {
public:
    /// When the context has become current, and before that call is recorded.
    void attach(RecordWriter& writer, const Gl& gl, const Drawable& drawable);

    /// After that call is recorded. Any replayer takes a fake glViewport for the size of a new window.
    void recordViewport(RecordWriter& writer, const Gl& gl);

    /// Takes the arguments of a glViewport, before it is recorded.
    void noteViewport(RecordWriter& writer, const Word* words);
    void startFrame(RecordWriter& writer);

    /// For a new surface, which may have the handle of an old one. Any thread may call it.
    static void forget(Word handle);

private:
    /// Records the size if it has changed. Unless `isUrgent`, it asks only if it has not done so lately.
    void recordSize(RecordWriter& writer, bool isUrgent);
    void recordFormat(RecordWriter& writer, const Gl& gl) const;
    void report(RecordWriter& writer, std::int32_t attribute, std::int32_t value) const;
    std::int32_t ask(std::int32_t attribute) const;

    Drawable m_drawable;
    std::optional<std::pair<std::int32_t, std::int32_t>> m_newSize; ///< Of a surface that needs recordViewport()
    bool m_hasHadSurface = false;
    std::set<std::pair<Word, Word>> m_viewports, m_earlierViewports; ///< Their sizes, in this frame and the one before
};

/// Asking EGL for a size clears the thread's error. This returns the error that the program has yet to see, and forgets
/// it.
std::optional<Word> takeHeldEglError();

} // namespace framelane::capture
