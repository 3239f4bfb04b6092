#include "retrace/capture/surface_watcher.h"

#include "core/gl/window_system_enums.h"
#include "retrace/capture/symbols.h"

#include <map>
#include <mutex>

namespace framelane::capture {
namespace {

/// With no hint of a change, asking for sizes takes at most one part in this many of a thread's time.
constexpr Nanoseconds askingBudget = 150;
/// How far the budget may be overdrawn, so that one slow answer does not cost the following frames their sizes.
constexpr Nanoseconds askingSlack = 2'000'000'000;

/// A program with more sizes of viewport in a frame is drawing tiles or glyphs, and new sizes are no hint.
constexpr std::size_t mostViewports = 16;

struct KnownSurface {
    std::pair<std::int32_t, std::int32_t> size;
    Nanoseconds restsUntil = 0;
};

struct SurfaceList {
    std::mutex mutex;
    std::map<Word, KnownSurface> byHandle;
};

/// It is never destroyed, since programs make GL calls while they exit.
SurfaceList& surfaceList()
{
    static auto* list = new SurfaceList;
    return *list;
}

std::optional<KnownSurface> findSurface(Word handle)
{
    const std::lock_guard lock(surfaceList().mutex);
    const auto found = surfaceList().byHandle.find(handle);
    return found == surfaceList().byHandle.end() ? std::nullopt : std::optional(found->second);
}

constinit thread_local Word heldEglError = 0;

const SurfaceAttributes& attributesOf(const Drawable& drawable)
{
    return drawable.isOfEgl ? egl::surfaceAttributes : glx::surfaceAttributes;
}

} // namespace

std::optional<Word> takeHeldEglError()
{
    return heldEglError ? std::optional(std::exchange(heldEglError, 0)) : std::nullopt;
}

void SurfaceWatcher::forget(Word handle)
{
    const std::lock_guard lock(surfaceList().mutex);
    surfaceList().byHandle.erase(handle);
}

void SurfaceWatcher::attach(RecordWriter& writer, const Gl& gl, const Drawable& drawable)
{
    m_drawable = drawable;
    if (drawable.handle == 0)
        return;
    const bool isNew = !findSurface(drawable.handle);
    if (isNew)
        recordFormat(writer, gl);
    recordSize(writer, isNew);
    if (const auto known = findSurface(drawable.handle); known && (isNew || !m_hasHadSurface))
        m_newSize = known->size;
}

void SurfaceWatcher::recordViewport(RecordWriter& writer, const Gl& gl)
{
    const auto size = std::exchange(m_newSize, std::nullopt);
    if (!size)
        return;
    const auto boxOf = [&](GLenum name) {
        GLint box[4] = {};
        gl.GetIntegerv(name, box);
        return RecordWriter::FakeArguments{toWord(box[0]), toWord(box[1]), toWord(box[2]), toWord(box[3])};
    };
    const RecordWriter::FakeArguments whole{0, 0, toWord(size->first), toWord(size->second)};
    writer.fake(Fn::glViewport, whole);
    if (const RecordWriter::FakeArguments viewport = boxOf(GL_VIEWPORT); viewport != whole)
        writer.fake(Fn::glViewport, viewport);
    writer.fake(Fn::glScissor, boxOf(GL_SCISSOR_BOX));
    m_hasHadSurface = true;
}

void SurfaceWatcher::noteViewport(RecordWriter& writer, const Word* words)
{
    const std::pair size{words[2], words[3]};
    if (m_viewports.size() < mostViewports && m_viewports.insert(size).second && !m_earlierViewports.contains(size))
        recordSize(writer, m_earlierViewports.size() < mostViewports);
}

void SurfaceWatcher::startFrame(RecordWriter& writer)
{
    if (!m_viewports.empty())
        m_earlierViewports = std::exchange(m_viewports, {});
    recordSize(writer, false);
}

void SurfaceWatcher::recordSize(RecordWriter& writer, bool isUrgent)
{
    const std::optional<KnownSurface> known = findSurface(m_drawable.handle);
    const Nanoseconds start = writer.clock().now();
    if (m_drawable.handle == 0 || (known && !isUrgent && start + askingSlack < known->restsUntil))
        return;
    const ThreadClock::Overhead overhead(writer.clock());
    const SurfaceAttributes& attributes = attributesOf(m_drawable);
    const std::pair size{ask(attributes.width), ask(attributes.height)};
    const Nanoseconds cost = writer.clock().now() - start;
    if (size.first > 0 && size.second > 0 && (!known || known->size != size)) {
        report(writer, attributes.width, size.first);
        report(writer, attributes.height, size.second);
    }
    const std::lock_guard lock(surfaceList().mutex);
    surfaceList().byHandle[m_drawable.handle] = {size,
                                                 std::max(known ? known->restsUntil : 0, start) + askingBudget * cost};
}

void SurfaceWatcher::recordFormat(RecordWriter& writer, const Gl& gl) const
{
    // GL answers for the framebuffer that is bound. If that is another, replay goes by the config that was asked for.
    if (gl.has(Fn::glBindFramebuffer) && gl.name(GL_FRAMEBUFFER_BINDING) != 0)
        return;
    const SurfaceAttributes& attributes = attributesOf(m_drawable);
    report(writer, attributes.samples, gl.atLeast(13, 10) ? gl.integer(GL_SAMPLES) : 0);
    if (gl.version < 30) {
        report(writer, attributes.alphaBits, gl.integer(GL_ALPHA_BITS));
        report(writer, attributes.depthBits, gl.integer(GL_DEPTH_BITS));
        report(writer, attributes.stencilBits, gl.integer(GL_STENCIL_BITS));
        return;
    }
    const GLenum colour = defaultColourBuffer(gl);
    const bool isSrgb = ofDefaultBuffer(gl, colour, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
    report(writer, attributes.srgb, isSrgb ? attributes.srgbIsOn : attributes.srgbIsOff);
    report(writer, attributes.alphaBits, ofDefaultBuffer(gl, colour, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE));
    report(writer, attributes.depthBits, ofDefaultBuffer(gl, GL_DEPTH, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE));
    report(writer, attributes.stencilBits, ofDefaultBuffer(gl, GL_STENCIL, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE));
}

void SurfaceWatcher::report(RecordWriter& writer, std::int32_t attribute, std::int32_t value) const
{
    writer.fake(m_drawable.isOfEgl ? Fn::eglQuerySurface : Fn::glXQueryDrawable,
                {m_drawable.display, m_drawable.handle, toWord(attribute)}, {{&value, sizeof value}});
}

std::int32_t SurfaceWatcher::ask(std::int32_t attribute) const
{
    const auto callNext = [](Fn id, std::initializer_list<Word> words) {
        const Proc proc = nextFunction(id);
        return proc ? thunks[functionOf(id).thunk](proc, words.begin()) : 0;
    };
    std::int32_t value = 0;
    if (const Word error = m_drawable.isOfEgl ? callNext(Fn::eglGetError, {}) : egl::success; error != egl::success)
        heldEglError = error;
    callNext(m_drawable.isOfEgl ? Fn::eglQuerySurface : Fn::glXQueryDrawable,
             {m_drawable.display, m_drawable.handle, toWord(attribute), toWord(&value)});
    if (m_drawable.isOfEgl)
        callNext(Fn::eglGetError, {});
    return value;
}

} // namespace framelane::capture
