#include "retrace/gpu/timers.h"

namespace framelane {

QueryBufferUnbound::QueryBufferUnbound(const Gl& gl)
    : m_gl(gl), m_buffer(gl.has("GL_ARB_query_buffer_object") ? gl.name(GL_QUERY_BUFFER_BINDING) : 0)
{
    if (m_buffer)
        gl.BindBuffer(GL_QUERY_BUFFER, 0);
}

QueryBufferUnbound::~QueryBufferUnbound()
{
    if (m_buffer)
        m_gl.BindBuffer(GL_QUERY_BUFFER, m_buffer);
}

Timers::Timers(const Gl& gl) : m_gl(gl)
{
    const auto bitsOf = [&](GLenum target) {
        GLint bits = 0;
        gl.GetQueryiv(target, GL_QUERY_COUNTER_BITS, &bits);
        return bits;
    };
    if (gl.has(Fn::glGetQueryObjectui64v))
        m_elapsedBits = bitsOf(GL_TIME_ELAPSED);
    if (gl.has(Fn::glQueryCounter) && gl.has(Fn::glGetInteger64v))
        m_timestampBits = bitsOf(GL_TIMESTAMP);
    m_countsPixels = !gl.es && gl.has(Fn::glBeginQuery) && bitsOf(GL_SAMPLES_PASSED) > 1;
    m_reportsDisjoint = gl.has("GL_EXT_disjoint_timer_query");
    wasDisjoint(); // Clears the flag.

    // softpipe takes each timestamp for the end of a query, and counts no pixels while its tally of active queries is
    // 0. These take the tally further below 0 than active queries can bring it back.
    const int throwaways = m_timestampBits > 0 && gl.renderer == "softpipe" ? 32 : 0;
    for (int made = 0; made < throwaways; ++made)
        stamp();
}

Timers::Query Timers::take(GLenum target)
{
    std::vector<GLuint>& spare = m_spare[target];
    if (spare.empty()) {
        constexpr std::size_t queriesMadeAtOnce = 16; // Saves a call to the driver for most new queries.
        spare.resize(queriesMadeAtOnce);
        m_gl.GenQueries(static_cast<GLsizei>(spare.size()), spare.data());
        m_made.insert(spare.begin(), spare.end());
    }
    struct Loan {
        GLuint name;
        std::vector<GLuint>& pool;
        ~Loan() { pool.push_back(name); }
    };
    const auto loan = std::make_shared<Loan>(spare.back(), spare);
    spare.pop_back();
    return {loan, &loan->name};
}

Timers::Query Timers::begin(GLenum target)
{
    Query query = take(target);
    m_gl.BeginQuery(target, *query);
    return query;
}

Timers::Query Timers::stamp()
{
    Query query = take(GL_TIMESTAMP);
    m_gl.QueryCounter(*query, GL_TIMESTAMP);
    return query;
}

bool Timers::isReady(const Query& query) const
{
    GLuint isAvailable = 0;
    m_gl.GetQueryObjectuiv(*query, GL_QUERY_RESULT_AVAILABLE, &isAvailable);
    return isAvailable;
}

std::optional<std::uint64_t> Timers::result(const Query& query) const
{
    if (!query)
        return std::nullopt;
    // A driver that refuses the call writes nothing, which shows as the initial value.
    if (!m_gl.has(Fn::glGetQueryObjectui64v)) {
        GLuint narrow = ~0U;
        m_gl.GetQueryObjectuiv(*query, GL_QUERY_RESULT, &narrow);
        return narrow == ~0U ? std::nullopt : std::optional(narrow);
    }
    constexpr GLuint64 untouched = 0x8000'0000'0000'0001;
    GLuint64 value = untouched;
    m_gl.GetQueryObjectui64v(*query, GL_QUERY_RESULT, &value);
    return value == untouched ? std::nullopt : std::optional(value);
}

ClockPoint Timers::readClock(const std::function<Nanoseconds()>& now) const
{
    // A reading can be interrupted, so the quickest of a few is used. More would cost time where they wait for the GPU.
    constexpr int readings = 3;
    ClockPoint best;
    for (int attempt = 0; attempt < readings; ++attempt) {
        GLint64 gpu = 0;
        const Nanoseconds before = now();
        m_gl.GetInteger64v(GL_TIMESTAMP, &gpu);
        const Nanoseconds after = now();
        if (attempt == 0 || after - before < best.after - best.before)
            best = {before, after, static_cast<std::uint64_t>(gpu)};
    }
    return best;
}

void Timers::releaseSpare()
{
    for (auto& [target, names] : m_spare) {
        m_gl.DeleteQueries(static_cast<GLsizei>(names.size()), names.data());
        for (const GLuint name : std::exchange(names, {}))
            m_made.erase(name);
    }
}

} // namespace framelane
