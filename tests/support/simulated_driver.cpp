#include "tests/support/simulated_driver.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace framelane::testing {
namespace {

using Stamps = DriverModel::Stamps;
using Elapsed = DriverModel::Elapsed;

/// The driver that GL calls go to. It is global because GL's entry points have no argument that could carry it.
SimulatedDriver* current = nullptr;

/// The number of tiles in a pass. Within one tile, a draw takes this fraction of its whole cost.
constexpr Nanoseconds tiles = 40;

template <typename Lambda>
Proc procOf(Lambda lambda)
{
    return reinterpret_cast<Proc>(+lambda);
}

const char* extensionsOf(const DriverModel& model)
{
    const bool hasTimers = model.elapsed != Elapsed::None;
    if (model.es)
        return hasTimers ? "GL_OES_vertex_array_object GL_EXT_disjoint_timer_query" : "GL_OES_vertex_array_object";
    return hasTimers ? "GL_ARB_vertex_array_object GL_ARB_framebuffer_object GL_ARB_invalidate_subdata "
                       "GL_ARB_timer_query GL_ARB_sync"
                     : "GL_ARB_vertex_array_object GL_ARB_framebuffer_object GL_ARB_invalidate_subdata";
}

} // namespace

SimulatedDriver::SimulatedDriver(const DriverModel& model) : m_model(model)
{
    current = this;
    m_gl = std::make_unique<Gl>([this](const char* name) { return lookUp(name); });
}

Proc SimulatedDriver::lookUp(std::string_view name) const
{
    static const std::map<std::string_view, Proc> general = {
        {"glGetString", procOf([](GLenum what) {
             const DriverModel& model = current->m_model;
             if (what == GL_RENDERER)
                 return model.renderer;
             if (what == GL_EXTENSIONS)
                 return extensionsOf(model);
             return model.es ? "OpenGL ES 2.0" : "2.1";
         })},
        {"glGetIntegerv", procOf([](GLenum what, GLint* value) {
             if (what == GL_VIEWPORT)
                 std::ranges::copy(current->m_viewport, value);
             else if (what == GL_MAX_TEXTURE_SIZE)
                 *value = 4096;
             else
                 *value = what == GL_GPU_DISJOINT_EXT && std::exchange(current->m_disjoint, false);
         })},
        {"glViewport",
         procOf([](GLint, GLint, GLsizei width, GLsizei height) { current->m_viewport = {0, 0, width, height}; })},
        {"glBindFramebuffer", procOf([](GLenum, GLuint) { ++current->m_pass; })},
        {"glCreateProgram", procOf([] { return GLuint{1}; })},
        {"glGenVertexArrays", procOf([](GLsizei, GLuint* name) { *name = 1; })},
        {"glGenVertexArraysOES", procOf([](GLsizei, GLuint* name) { *name = 1; })},
        {"glInvalidateFramebuffer", procOf([](GLenum, GLsizei, const GLenum*) { current->m_discardsDepth = true; })},
        {"glBlitFramebuffer", procOf([](GLint, GLint, GLint width, GLint height, GLint, GLint, GLint, GLint, GLbitfield,
                                        GLenum) { current->m_pixelsToResolve += Nanoseconds{width} * height; })},
        {"glDrawArrays", procOf([](GLenum, GLint first, GLsizei vertices) {
             const Nanoseconds area = Nanoseconds{current->m_viewport[2]} * current->m_viewport[3];
             current->m_now += 3000;
             current->m_queued.push_back({1000 + (first == 0 ? area * (vertices / 3) : 0),
                                          std::exchange(current->m_stamp, 0), current->m_elapsed, current->m_pass, area,
                                          current->isMultiview});
         })},
        {"glFinish", procOf([] {
             current->flush();
             current->waitUntil(current->m_gpuFree);
         })},
    };
    static const std::map<std::string_view, Proc> timers = {
        {"glGenQueries", procOf([](GLsizei count, GLuint* names) {
             std::generate_n(names, count, [] { return ++current->m_lastName; });
         })},
        {"glGetQueryiv", procOf([](GLenum target, GLenum, GLint* bits) {
             *bits = target == GL_TIME_ELAPSED || (target == GL_TIMESTAMP && current->m_model.stamps != Stamps::None)
                         ? 64
                         : 0;
         })},
        {"glBeginQuery", procOf([](GLenum, GLuint query) { current->m_elapsed = query; })},
        {"glEndQuery", procOf([](GLenum) {
             current->m_elapsed = 0;
             current->m_pass += current->m_model.queriesEndPasses;
         })},
        {"glQueryCounter", procOf([](GLuint query, GLenum) { current->m_stamp = query; })},
        {"glGetInteger64v", procOf([](GLenum, GLint64* value) {
             *value = static_cast<GLint64>(current->counterAt(current->m_now + 700));
             current->m_now += 2000;
         })},
        {"glGetQueryObjectui64v", procOf([](GLuint query, GLenum, GLuint64* value) {
             const Result& result = current->m_results[query];
             current->stalls += result.readyAt > current->m_now;
             current->waitUntil(result.readyAt);
             *value = result.value;
         })},
    };
    if (const auto found = general.find(name); found != general.end())
        return found->second;
    if (m_model.es != name.ends_with("EXT"))
        return nullptr;
    const auto found = timers.find(name.substr(0, name.size() - (m_model.es ? 3 : 0)));
    return found == timers.end() ? nullptr : found->second;
}

std::uint64_t SimulatedDriver::counterAt(Nanoseconds moment) const
{
    return (m_counterOffset + std::llround(static_cast<double>(moment) * m_model.rate)) &
           ~std::uint64_t{0} >> (64 - m_model.bits);
}

void SimulatedDriver::setCounterNearItsEnd()
{
    m_counterOffset -= counterAt(m_now) + 150'000'000;
}

void SimulatedDriver::becomeDisjoint()
{
    m_disjoint = true;
    m_counterOffset += 777'000'000;
    for (auto& [query, result] : m_results)
        result.value /= 3;
}

void SimulatedDriver::flush()
{
    const bool discardsDepth = std::exchange(m_discardsDepth, false);
    if (m_queued.empty() && m_pixelsToResolve == 0)
        return;
    const Nanoseconds jitter = static_cast<Nanoseconds>(m_random()) % (m_model.latencyJitter + 1);
    m_gpuFree = std::max(m_gpuFree, m_now + m_model.queueingPerDraw * std::ssize(m_queued) + m_model.latency + jitter);
    const Nanoseconds start = m_gpuFree;
    for (auto first = m_queued.begin(); first != m_queued.end();) {
        const auto end =
            std::find_if(first, m_queued.end(), [&](const Queued& draw) { return draw.pass != first->pass; });
        runPass({first, end}, m_gpuFree, end != m_queued.end() || !discardsDepth);
        first = end;
    }
    m_gpuFree += std::llround(m_model.passCostPerPixel * static_cast<double>(std::exchange(m_pixelsToResolve, 0)));
    busyTime += m_gpuFree - start;
    m_queued.clear();
}

void SimulatedDriver::runPass(std::span<const Queued> pass, Nanoseconds passStart, bool storesDepth)
{
    Nanoseconds total = 0;
    for (const Queued& draw : pass)
        total += draw.cost;
    const auto area = static_cast<double>(std::ranges::max(pass, {}, &Queued::area).area);
    m_gpuFree = passStart + total + std::llround(m_model.passCostPerPixel * area * (storesDepth ? 1 : 0.5));

    Nanoseconds before = 0;
    for (const Queued& draw : pass) {
        const Nanoseconds start = passStart + before;
        Nanoseconds stamp = start;
        if (m_model.stamps == Stamps::FirstTile)
            stamp = passStart + before / tiles;
        else if (m_model.stamps == Stamps::LastTile)
            stamp = m_gpuFree - (total - before) / tiles;
        // A driver with true timestamps subtracts two readings of its counter, so a wrap between them spoils the
        // result.
        const std::uint64_t elapsed =
            m_model.stamps == Stamps::True
                ? counterAt(start + draw.cost) - counterAt(start)
                : std::llround(static_cast<double>(m_model.elapsed == Elapsed::True ? draw.cost : total) *
                               m_model.rate);
        truths.push_back({start, draw.cost});
        m_results[draw.stamp] = {counterAt(stamp), m_gpuFree};
        m_results[draw.elapsed] = {draw.isMultiview ? elapsed / 2 : elapsed, m_gpuFree};
        before += draw.cost;
    }
}

std::string SimulatedDriver::threading(const Gl& /*gl*/)
{
    return m_model.queueingPerDraw > 0 ? "a simulated thread" : "";
}

Completion SimulatedDriver::submit(const Gl& /*gl*/)
{
    flush();
    constexpr Nanoseconds wakingUp = 20'000;
    return completedAt(std::max(m_gpuFree, m_now) + wakingUp);
}

} // namespace framelane::testing
