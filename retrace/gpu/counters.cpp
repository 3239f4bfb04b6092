#include "retrace/gpu/counters.h"

#include <algorithm>
#include <cstring>

namespace framelane {
namespace {

using Type = Counter::Type;

/// Room for any name that a driver gives a counter.
using CounterName = std::array<char, 256>;

void addAmdCounters(const Gl& gl, std::vector<Counter>& counters)
{
    GLint count = 0;
    gl.GetPerfMonitorGroupsAMD(&count, 0, nullptr);
    std::vector<GLuint> groups(count);
    gl.GetPerfMonitorGroupsAMD(nullptr, count, groups.data());
    for (const GLuint group : groups) {
        GLint mostActive = 0;
        gl.GetPerfMonitorCountersAMD(group, &count, &mostActive, 0, nullptr);
        std::vector<GLuint> ids(count);
        gl.GetPerfMonitorCountersAMD(group, nullptr, nullptr, count, ids.data());
        for (const GLuint id : ids) {
            CounterName name = {};
            GLenum given = 0;
            gl.GetPerfMonitorCounterStringAMD(group, id, name.size() - 1, nullptr, name.data());
            gl.GetPerfMonitorCounterInfoAMD(group, id, GL_COUNTER_TYPE_AMD, &given);
            Type type = Type::Float; // Also for a percentage
            if (given == GL_UNSIGNED_INT || given == GL_UNSIGNED_INT64_AMD)
                type = given == GL_UNSIGNED_INT ? Type::Uint32 : Type::Uint64;
            counters.push_back({name.data(), false, group, id, static_cast<GLuint>(std::max(mostActive, 1)), type});
        }
    }
}

Type typeOfIntel(GLuint type)
{
    switch (type) {
    case GL_PERFQUERY_COUNTER_DATA_UINT64_INTEL: return Type::Uint64;
    case GL_PERFQUERY_COUNTER_DATA_FLOAT_INTEL: return Type::Float;
    case GL_PERFQUERY_COUNTER_DATA_DOUBLE_INTEL: return Type::Double;
    default: return Type::Uint32;
    }
}

void addIntelCounters(const Gl& gl, std::vector<Counter>& counters)
{
    GLuint query = 0;
    for (gl.GetFirstPerfQueryIdINTEL(&query); query != 0; gl.GetNextPerfQueryIdINTEL(query, &query)) {
        CounterName queryName = {};
        GLuint dataSize = 0, count = 0, unused = 0;
        gl.GetPerfQueryInfoINTEL(query, queryName.size() - 1, queryName.data(), &dataSize, &count, &unused, &unused);
        for (GLuint id = 1; id <= count; ++id) {
            CounterName name = {}, description = {};
            GLuint offset = 0, type = 0;
            GLuint64 most = 0;
            gl.GetPerfCounterInfoINTEL(query, id, name.size() - 1, name.data(), description.size() - 1,
                                       description.data(), &offset, &unused, &unused, &type, &most);
            counters.push_back(
                {std::string(queryName.data()) + '/' + name.data(), true, query, offset, dataSize, typeOfIntel(type)});
        }
    }
}

/// Stores the value at the front of `bytes`, and returns its size. Returns 0 if they are too few.
std::size_t readValue(std::string_view bytes, Type type, double& value)
{
    const auto readAs = [&](auto number) -> std::size_t {
        if (bytes.size() < sizeof number)
            return 0;
        bytes.copy(reinterpret_cast<char*>(&number), sizeof number);
        value = static_cast<double>(number);
        return sizeof number;
    };
    switch (type) {
    case Type::Uint32: return readAs(GLuint());
    case Type::Uint64: return readAs(GLuint64());
    case Type::Float: return readAs(GLfloat());
    case Type::Double: break;
    }
    return readAs(GLdouble());
}

} // namespace

std::vector<Counter> countersOf(const Gl& gl)
{
    std::vector<Counter> counters;
    if (gl.has("GL_INTEL_performance_query"))
        addIntelCounters(gl, counters);
    if (gl.has("GL_AMD_performance_monitor"))
        addAmdCounters(gl, counters);
    return counters;
}

std::vector<CounterSet> schedule(std::span<const Counter> counters)
{
    std::vector<CounterSet> sets;
    for (std::size_t index = 0; index < counters.size(); ++index) {
        const Counter& counter = counters[index];
        const auto hasRoom = [&](const CounterSet& set) {
            const auto inGroup =
                std::ranges::count(set, counter.group, [&](std::size_t i) { return counters[i].group; });
            return counters[set.front()].isOfIntel == counter.isOfIntel &&
                   (counter.isOfIntel ? inGroup > 0 : inGroup < counter.groupSize);
        };
        const auto found = std::ranges::find_if(sets, hasRoom);
        (found == sets.end() ? sets.emplace_back() : *found).push_back(index);
    }
    return sets;
}

CounterQuery::CounterQuery(const Gl& gl, std::span<const Counter> counters, const CounterSet& set)
    : m_gl(gl), m_counters(counters), m_set(set)
{
    if (const Counter& first = counters[set.front()]; first.isOfIntel) {
        gl.CreatePerfQueryINTEL(first.group, &m_handle);
        gl.BeginPerfQueryINTEL(m_handle);
        return;
    }
    gl.GenPerfMonitorsAMD(1, &m_handle);
    for (const std::size_t index : set) {
        GLuint id = counters[index].id;
        gl.SelectPerfMonitorCountersAMD(m_handle, GL_TRUE, counters[index].group, 1, &id);
    }
    gl.BeginPerfMonitorAMD(m_handle);
}

void CounterQuery::finish(std::span<double> values)
{
    const Counter& first = m_counters[m_set.front()];
    if (!first.isOfIntel) {
        finishAmd(values);
        return;
    }
    m_gl.EndPerfQueryINTEL(m_handle);
    std::string data(first.groupSize, '\0');
    GLuint written = 0;
    m_gl.GetPerfQueryDataINTEL(m_handle, GL_PERFQUERY_WAIT_INTEL, static_cast<GLsizei>(data.size()), data.data(),
                               &written);
    m_gl.DeletePerfQueryINTEL(m_handle);
    for (const std::size_t index : m_set) {
        if (const Counter& counter = m_counters[index]; counter.id < std::min<std::size_t>(written, data.size()))
            readValue(std::string_view(data).substr(counter.id, written - counter.id), counter.type, values[index]);
    }
}

void CounterQuery::finishAmd(std::span<double> values)
{
    m_gl.EndPerfMonitorAMD(m_handle);
    m_gl.Finish();
    GLuint size = 0;
    m_gl.GetPerfMonitorCounterDataAMD(m_handle, GL_PERFMON_RESULT_SIZE_AMD, sizeof size, &size, nullptr);
    std::vector<GLuint> words(size / sizeof(GLuint) + 1);
    GLint written = 0;
    m_gl.GetPerfMonitorCounterDataAMD(m_handle, GL_PERFMON_RESULT_AMD, static_cast<GLsizei>(size), words.data(),
                                      &written);
    m_gl.DeletePerfMonitorsAMD(1, &m_handle);

    // Each result is its group, its number and its value.
    words.resize(std::min<std::size_t>(written, size) / sizeof(GLuint));
    for (std::span<const GLuint> rest = words; rest.size() > 2;) {
        const auto found = std::ranges::find_if(
            m_set, [&](std::size_t i) { return m_counters[i].group == rest[0] && m_counters[i].id == rest[1]; });
        if (found == m_set.end())
            return;
        rest = rest.subspan(2);
        const std::string_view bytes(reinterpret_cast<const char*>(rest.data()), rest.size_bytes());
        rest = rest.subspan(readValue(bytes, m_counters[*found].type, values[*found]) / sizeof(GLuint));
    }
}

} // namespace framelane
