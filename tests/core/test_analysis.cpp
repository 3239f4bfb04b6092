#include "core/analysis/comparison.h"
#include "core/analysis/findings.h"
#include "core/analysis/search.h"
#include "core/analysis/statistics.h"
#include "core/run/builder.h"
#include "core/run/placement.h"
#include "tests/support/harness.h"

#include <numeric>
#include <random>

using namespace framelane;
using namespace framelane::testing;

namespace {

constexpr Nanoseconds ms = 1'000'000;
enum Function : FunctionIndex { DrawCall, Link, Upload, Read, Finish, Swap };

struct Planted {
    Function function = DrawCall;
    Nanoseconds cpu = 20'000;
    Nanoseconds gpu = ms;
    ProgramId program = 1;
};

/// Forty frames of four draws with 10% of noise, to which `change` adds what it likes.
Profile framesWith(const std::function<void(FrameNumber, std::vector<Planted>&)>& change, unsigned seed = 1)
{
    ProfileBuilder builder({"planted.trace", "fingerprint"}, {}, {});
    NewNames names{
        {"glDrawArrays", "glLinkProgram", "glTexImage2D", "glReadPixels", "glFinish", "glXSwapBuffers"}, {}, {{1, 1}}};
    names.programs = {{1, ProgramInfo::Kind::Linked, 7, 0, {}, {{0, "cheap"}}},
                      {2, ProgramInfo::Kind::Linked, 8, 0, {}, {{0, "late"}}}};
    std::mt19937 random(seed);
    const auto noisy = [&](Nanoseconds time) { return time * (95 + static_cast<Nanoseconds>(random() % 11)) / 100; };
    Nanoseconds now = 0;
    for (FrameNumber frame = 0; frame < 40; ++frame) {
        std::vector<Planted> calls(4);
        change(frame, calls);
        calls.push_back({Swap});
        const auto count = static_cast<std::uint32_t>(calls.size());
        CallBatch batch{std::exchange(names, {}), {{builder.profile().calls.size(), count, 0, 1}}};
        std::vector<Draw> raw;
        for (const Planted& call : calls) {
            if (call.function == DrawCall) {
                batch.draws.push_back(
                    {static_cast<std::uint32_t>(batch.times.size()), GpuWork::Draw, call.program, 3, 5000});
                raw.push_back({.rawDuration = noisy(call.gpu)});
            }
            batch.functions.push_back(call.function);
            batch.times.push_back({now, noisy(call.cpu)});
            now += batch.times.back().duration;
        }
        batch.marks = {{0, Mark::Kind::FrameStart, frame}, {count - 1, Mark::Kind::FrameEnd}};
        builder.add(std::move(batch));
        builder.addRaw(1, raw);
    }
    return builder.profile();
}

} // namespace

class TestAnalysis : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void summariesEqualBruteForce()
    {
        std::mt19937 random(3);
        std::vector<Nanoseconds> durations;
        Pyramid pyramid;
        const auto durationOf = [&](std::size_t index) { return durations[index]; };
        for (int round = 0; round < 200; ++round) {
            const std::size_t changed = round % 2 ? durations.size() : random() % (durations.size() + 1);
            durations.resize(std::max(durations.size(), changed + random() % 120));
            std::generate(durations.begin() + static_cast<std::ptrdiff_t>(changed), durations.end(),
                          [&] { return static_cast<Nanoseconds>(random() % 50) - 1; });
            pyramid.update(changed, durations.size(), durations.size(), durationOf);
            const auto [first, last] =
                std::minmax({random() % (durations.size() + 1), random() % (durations.size() + 1)});
            Load wanted;
            for (std::size_t index = first; index < last; ++index) {
                wanted.busy += std::max<Nanoseconds>(durations[index], 0);
                if (durations[index] > wanted.longest)
                    wanted = {wanted.busy, durations[index], index};
            }
            QVERIFY2(pyramid.load(first, last, durationOf) == wanted, fmt::format("round {}", round).c_str());
        }
    }

    void snapshotsDoNotChange()
    {
        Column<int> column;
        for (int value = 0; value < 40'000; ++value)
            column.append(value);
        const Column<int> snapshot = column;
        column.edit(5) = -1;
        column.append(-2);
        QCOMPARE(std::tuple(snapshot[5], snapshot.size(), snapshot.back()), std::tuple(5, 40'000U, 39'999));
        QCOMPARE(std::tuple(column[5], column.back()), std::tuple(-1, -2));
    }

    void keepsCallsOfAnyLengthAndDistance()
    {
        std::mt19937_64 random(4);
        const auto anyTime = [&] { return static_cast<Nanoseconds>(random() % (1ULL << (random() % 36))); };
        std::vector<CpuTime> times = {{0, 0xffff}};
        while (times.size() < 20'000)
            times.push_back({times.back().start + times.back().duration + anyTime(), anyTime()});
        const std::vector<FunctionIndex> functions(times.size());
        CallTable calls;
        for (std::uint32_t done = 0; done < times.size(); done += 1000)
            calls.append({7 + done, 1000, 0, 0}, functions, std::span(times).subspan(done));
        Nanoseconds busy = 0;
        for (Row row = 0; row < times.size(); ++row) {
            QCOMPARE(std::pair(calls[row].start, calls[row].duration),
                     std::pair(times[row].start, times[row].duration));
            busy += times[row].duration;
        }
        QCOMPARE(calls.busy(0, calls.size()), busy);
        QVERIFY(calls.rowOf(7) == 0 && !calls.rowOf(6));
    }

    void placedDrawsNeverPrecedeTheirCallsOrOverlap()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 600; ++round) {
            const Timing timing{
                static_cast<TimingMethod>(1 + round % 3), static_cast<Anchor>(round / 3 % 3), {}, 300, 50};
            std::vector<Draw> draws(1 + random() % 12);
            std::vector<Nanoseconds> issued;
            const auto orUnknown = [&](unsigned most) {
                return random() % 6 ? static_cast<Nanoseconds>(random() % most) : unknown;
            };
            for (Draw& draw : draws) {
                issued.push_back((issued.empty() ? 0 : issued.back()) + static_cast<Nanoseconds>(random() % 900));
                draw = {.rawStart = orUnknown(20'000), .rawDuration = orUnknown(5000), .opensPass = random() % 3 == 0};
            }
            Nanoseconds free = static_cast<Nanoseconds>(random() % 3000);
            placeDraws(draws, {issued, free, static_cast<Nanoseconds>(random() % 30'000)}, timing);
            for (std::size_t i = 0; i < draws.size(); ++i) {
                QVERIFY2(draws[i].start >= std::max(issued[i], free), fmt::format("round {}", round).c_str());
                QCOMPARE(draws[i].isTimed(), draws[i].rawDuration != unknown);
                free = draws[i].end();
            }
        }
    }

    void isolatedDrawsShrinkToFitAndNeverStretch()
    {
        const Timing timing{.method = TimingMethod::Isolated, .isolationOverhead = 100};
        const std::array<Nanoseconds, 2> issued = {0, 10};
        std::array<Draw, 2> draws = {{{.rawDuration = 1100}, {.rawDuration = 3100}}};
        placeDraws(draws, {issued, 0, 2000}, timing);
        QCOMPARE(std::tuple(draws[0].start, draws[0].duration, draws[1].start, draws[1].duration),
                 std::tuple(0, 500, 500, 1500));
        placeDraws(draws, {issued, 0, 9000}, timing);
        QCOMPARE(std::tuple(draws[0].start, draws[0].duration, draws[1].duration, draws[1].rawDuration),
                 std::tuple(5000, 1000, 3000, 3100));
    }

    void unwrapsCountersOfAnyWidth()
    {
        for (const int bits : {30, 32, 36, 63})
            QCOMPARE(counterDifference(40, (std::uint64_t{1} << bits) - 60, 0, 1000), 100);
        QCOMPARE(counterDifference(500, 600, -200, 200), -100);
        QVERIFY(!counterDifference(1'000'000, 0, 0, 1000));
    }

    void givesTheMediansInterval()
    {
        std::vector<Nanoseconds> values(20);
        std::iota(values.begin(), values.end(), 1);
        // Tables of the sign test give the 6th and the 15th of 20.
        QCOMPARE(std::tuple(distributionOf(values).low, distributionOf(values).high), std::tuple(6, 15));
        values.resize(6);
        QCOMPARE(std::tuple(distributionOf(values).low, distributionOf(values).high), std::tuple(1, 6));
        values.resize(5);
        QCOMPARE(distributionOf(values).margin(), unknown);
    }

    void namesTheCauseOfEachSlowFrame()
    {
        const Profile profile = framesWith([](FrameNumber frame, std::vector<Planted>& calls) {
            const std::map<FrameNumber, Planted> extra = {{5, {Link, 30 * ms}},
                                                          {10, {DrawCall, 30 * ms, ms, 2}},
                                                          {15, {Upload, 30 * ms}},
                                                          {20, {Read, 30 * ms}},
                                                          {25, {Finish, 30 * ms}}};
            if (extra.contains(frame))
                calls.push_back(extra.at(frame));
            calls.resize(frame == 30 ? 20 : calls.size());
            calls[2].gpu *= frame == 35 ? 30 : 1;
        });
        std::string found;
        const std::vector<Finding> findings = findSlowFrames(profile);
        for (const Finding& finding : findings)
            found +=
                fmt::format("{} {} {} {}{}; ", finding.frame, nameOf(finding.cause), profile.functionAt(finding.row),
                            nameOf(finding.bound), finding.isStall ? " stall" : "");
        QCOMPARE(QString::fromStdString(found),
                 "5 shader-compile glLinkProgram CPU; 10 shader-compile glDrawArrays CPU; 15 upload glTexImage2D CPU; "
                 "20 readback glReadPixels CPU; "
                 "25 sync-wait glFinish CPU; 30 more-work glDrawArrays GPU; 35 unexplained glDrawArrays GPU stall; ");
        VERIFY_CONTAINS(describe(findings[1], profile), "the first draw of program 8");
        VERIFY_CONTAINS(describe(findings[6], profile), "probably a stall");
    }

    void staysQuietAboutNoiseAndChangesOfScene()
    {
        const Profile profile =
            framesWith([](FrameNumber frame, std::vector<Planted>& calls) { calls.resize(frame < 20 ? 4 : 30); });
        QCOMPARE(findSlowFrames(profile).size(), 0U);
    }

    void setsDifferencesAgainstNoise()
    {
        const auto with = [](Nanoseconds cost, unsigned seed) {
            return framesWith(
                [=](FrameNumber, std::vector<Planted>& calls) {
                    calls.push_back({DrawCall, 20'000, cost, 2});
                },
                seed);
        };
        QVERIFY(!compareRuns(with(ms, 1), with(ms, 2)).regressedBy(1));
        Profile otherBuild = with(2 * ms, 3);
        for (const char* fingerprint : {"fingerprint", "another"}) {
            otherBuild.trace.fingerprint = fingerprint;
            const Comparison comparison = compareRuns(with(ms, 1), otherBuild);
            QVERIFY(comparison.regressedBy(15) && !comparison.regressedBy(25));
            QCOMPARE(comparison.programs.at(0).name + ", " + comparison.draws.at(0).name,
                     "program 8, draw 1 of program 8");
            VERIFY_NEAR(comparison.programs[0].percent(), 100, 6);
            QVERIFY(!comparison.programs.at(1).isSignificant());
        }
    }

    void searchesByEachKey()
    {
        const Profile profile = syntheticProfile(1000, 200);
        QCOMPARE(search(profile, "SWAPbuffers").rows, (std::vector<Row>{199, 399, 599, 799, 999}));
        QCOMPARE(search(profile, " 417 ").rows, std::vector<Row>{417});
        QCOMPARE(search(profile, "scene").rows, (std::vector<Row>{5, 205, 405, 605, 805}));
        QCOMPARE(search(profile, "// shader 3").rows.size(), 25U);
        QCOMPARE(search(profile, "program 3").rows, search(profile, "// shader 3").rows);
    }
};

QTEST_GUILESS_MAIN(TestAnalysis)
#include "test_analysis.moc"
