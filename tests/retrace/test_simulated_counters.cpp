#include "retrace/gpu/counters.h"

#include <QTest>

#include <cmath>
#include <cstring>
#include <numeric>

using namespace framelane;

namespace {

// The simulated driver has AMD's group 7, with the counters 1 to 3, of which two can count at once; the counter n gives
// 100 n, and the second has 64 bits. It also has Intel's queries 1 and 2, each with a float that gives half its number.
std::vector<GLuint> selected;

template <typename Result, typename... Arguments>
Proc procOf(Result (*function)(Arguments...))
{
    return reinterpret_cast<Proc>(function);
}

void giveAmdData(GLuint /*monitor*/, GLenum name, GLsizei /*size*/, GLuint* data, GLint* written)
{
    std::vector<GLuint> words;
    for (const GLuint id : selected.size() <= 2 ? selected : std::vector<GLuint>()) {
        words.insert(words.end(), {7, id, 100 * id});
        if (id == 2)
            words.push_back(1);
    }
    if (name == GL_PERFMON_RESULT_SIZE_AMD)
        *data = words.size() * sizeof(GLuint);
    else
        *written = static_cast<GLint>((std::ranges::copy(words, data).out - data) * sizeof(GLuint));
}

Proc lookUp(const char* name)
{
    static const std::map<std::string_view, Proc> functions = {
        {"glGetString", procOf(+[](GLenum which) {
             return which == GL_EXTENSIONS ? "GL_AMD_performance_monitor GL_INTEL_performance_query" : "2.1 simulated";
         })},
        {"glGetError", procOf(+[] { return GLenum{GL_NO_ERROR}; })},
        {"glGetPerfMonitorGroupsAMD", procOf(+[](GLint* count, GLsizei size, GLuint* groups) {
             if (size == 0)
                 *count = 1;
             else
                 *groups = 7;
         })},
        {"glGetPerfMonitorCountersAMD", procOf(+[](GLuint, GLint* count, GLint* mostActive, GLsizei size, GLuint* ids) {
             if (size == 0)
                 std::tie(*count, *mostActive) = std::pair(3, 2);
             else
                 std::iota(ids, ids + size, 1);
         })},
        {"glGetPerfMonitorCounterStringAMD",
         procOf(+[](GLuint, GLuint id, GLsizei, GLsizei*, GLchar* text) { *text = static_cast<char>('0' + id); })},
        {"glGetPerfMonitorCounterInfoAMD", procOf(+[](GLuint, GLuint id, GLenum, GLenum* type) {
             *type = id == 2 ? GL_UNSIGNED_INT64_AMD : GL_UNSIGNED_INT;
         })},
        {"glGenPerfMonitorsAMD", procOf(+[](GLsizei, GLuint*) { selected.clear(); })},
        {"glSelectPerfMonitorCountersAMD",
         procOf(+[](GLuint, GLboolean, GLuint, GLint, const GLuint* id) { selected.push_back(*id); })},
        {"glGetPerfMonitorCounterDataAMD", procOf(giveAmdData)},
        {"glGetFirstPerfQueryIdINTEL", procOf(+[](GLuint* query) { *query = 1; })},
        {"glGetNextPerfQueryIdINTEL", procOf(+[](GLuint query, GLuint* next) { *next = query == 1 ? 2 : 0; })},
        {"glGetPerfQueryInfoINTEL",
         procOf(+[](GLuint query, GLuint, GLchar* text, GLuint* size, GLuint* count, GLuint*, GLuint*) {
             std::tie(*text, *size, *count) = std::tuple(query == 1 ? 'A' : 'B', 8, 1);
         })},
        {"glGetPerfCounterInfoINTEL", procOf(+[](GLuint, GLuint, GLuint, GLchar* text, GLuint, GLchar*, GLuint* offset,
                                                 GLuint*, GLuint*, GLuint* type, GLuint64*) {
             std::tie(*text, *offset, *type) = std::tuple('x', 4, GL_PERFQUERY_COUNTER_DATA_FLOAT_INTEL);
         })},
        {"glCreatePerfQueryINTEL", procOf(+[](GLuint query, GLuint* handle) { *handle = query; })},
        {"glGetPerfQueryDataINTEL", procOf(+[](GLuint handle, GLuint, GLsizei, char* data, GLuint* written) {
             const float value = static_cast<float>(handle) / 2;
             std::memcpy(data + 4, &value, sizeof value);
             *written = 8;
         })}};
    return functions.contains(name) ? functions.at(name) : nullptr;
}

} // namespace

/// Tests hardware counters against a simulated driver. Runs on the main thread.
class TestSimulatedCounters : public QObject {
    Q_OBJECT

    Gl m_gl{lookUp};
    std::vector<Counter> m_counters = countersOf(m_gl);

private Q_SLOTS:
    void listsTheCountersOfBothExtensions()
    {
        std::vector<std::string> names;
        std::ranges::transform(m_counters, std::back_inserter(names), &Counter::name);
        QCOMPARE(names, (std::vector<std::string>{"A/x", "B/x", "1", "2", "3"}));
    }

    void schedulesNoMoreThanCanCountAtOnce()
    {
        QCOMPARE(schedule(m_counters), (std::vector<CounterSet>{{0}, {1}, {2, 3}, {4}}));
    }

    void readsEachTypeOfValue()
    {
        std::vector<double> values(m_counters.size(), NAN);
        for (const CounterSet& set : schedule(m_counters))
            CounterQuery(m_gl, m_counters, set).finish(values);
        QCOMPARE(values, (std::vector<double>{0.5, 1, 100, 0x1p32 + 200, 300}));
    }
};

QTEST_GUILESS_MAIN(TestSimulatedCounters)
#include "test_simulated_counters.moc"
