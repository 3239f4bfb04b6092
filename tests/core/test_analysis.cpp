#include "core/analysis/search.h"
#include "core/analysis/statistics.h"
#include "core/run/builder.h"
#include "core/run/placement.h"
#include "tests/support/harness.h"

#include <numeric>
#include <random>

using namespace framelane;
using namespace framelane::testing;

/// Tests the data structures of a profile, and the statistics and searches over it. Runs on the main thread.
class TestAnalysis : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pyramidSummariesEqualBruteForce()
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

    void aCopyOfAColumnIgnoresLaterChanges()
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

    void theCallTableKeepsAnyDurationAndGap()
    {
        std::mt19937_64 random(4);
        const auto anyTime = [&] { return static_cast<Nanoseconds>(random() % (1ULL << (random() % 36))); };
        // The first duration equals the value with which the table marks an entry whose times do not fit into it.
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
        constexpr TimingMethod methods[] = {TimingMethod::Queries, TimingMethod::Tiled, TimingMethod::Isolated};
        constexpr Anchor anchors[] = {Anchor::FirstTile, Anchor::LastTile, Anchor::None};
        std::mt19937 random(5);
        for (int round = 0; round < 600; ++round) {
            const Timing timing{methods[round % 3], anchors[round / 3 % 3]};
            std::vector<Draw> draws(1 + random() % 12);
            std::vector<Nanoseconds> issued;
            const auto orUnknown = [&](unsigned most) {
                return random() % 6 ? static_cast<Nanoseconds>(random() % most) : unknown;
            };
            for (Draw& draw : draws) {
                issued.push_back((issued.empty() ? 0 : issued.back()) + static_cast<Nanoseconds>(random() % 900));
                draw = {.rawStart = orUnknown(20'000), .rawDuration = orUnknown(5000), .opensPass = random() % 3 == 0};
                draw.duration = draw.rawDuration;
            }
            Nanoseconds free = static_cast<Nanoseconds>(random() % 3000);
            placeDraws(draws, {issued, free, static_cast<Nanoseconds>(random() % 30'000)}, timing);
            for (std::size_t i = 0; i < draws.size(); ++i) {
                QVERIFY2(draws[i].start >= std::max(issued[i], free), fmt::format("round {}", round).c_str());
                QCOMPARE(draws[i].duration, draws[i].rawDuration);
                free = draws[i].end();
            }
        }
    }

    void estimatesThatExceedTheirFrameShrinkLeastCertainFirst()
    {
        const Profile profile = syntheticProfile(10, 10);
        const std::array<IsolatedSample, 3> samples = {{{.deferred = 9000, .slack = 10},
                                                        {.deferred = 1000, .slack = 990},
                                                        {.deferred = 5000, .unexpected = 3000}}};
        const auto durationsWithin = [&](Nanoseconds available) {
            std::array<Draw, 3> draws;
            estimateDraws(profile, nullptr, draws, samples, available);
            return std::array{draws[0].duration, draws[1].duration, draws[2].duration};
        };
        using Durations = std::array<Nanoseconds, 3>;
        QCOMPARE(durationsWithin(99'000), (Durations{9000, 1000, 5000}));
        QCOMPARE(durationsWithin(14'000), (Durations{8990, 10, 5000}));
        QCOMPARE(durationsWithin(11'000), (Durations{8990, 10, 2000}));
        QCOMPARE(durationsWithin(5500), (Durations{4495, 5, 1000}));
    }

    void unwrapsCountersOfAnyWidth()
    {
        for (const int bits : {30, 32, 36, 63})
            QCOMPARE(counterDifference(40, (std::uint64_t{1} << bits) - 60, 0, 1000), 100);
        QCOMPARE(counterDifference(500, 600, -200, 200), -100);
    }

    void refusesACounterDifferenceOutsideThePossibleRange() { QVERIFY(!counterDifference(1'000'000, 0, 0, 1000)); }

    void givesTheConfidenceIntervalOfAMedian()
    {
        std::vector<Nanoseconds> values(20);
        std::iota(values.begin(), values.end(), 1);
        // For 20 values, published tables of the sign test give the 6th and the 15th as the 95% interval.
        QCOMPARE(std::tuple(distributionOf(values).low, distributionOf(values).high), std::tuple(6, 15));
        values.resize(6);
        QCOMPARE(std::tuple(distributionOf(values).low, distributionOf(values).high), std::tuple(1, 6));
    }

    void fiveValuesAreTooFewForAConfidenceInterval()
    {
        std::vector<Nanoseconds> values = {1, 2, 3, 4, 5};
        QCOMPARE(distributionOf(values).margin(), unknown);
    }

    void showsAnEstimateWithItsMarginOrAsABound()
    {
        QCOMPARE(formatEstimate(1'920'000, 143'000), "1.92 ms ±150 µs");
        QCOMPARE(formatEstimate(672, 0), "under 1 µs");
        QCOMPARE(formatEstimate(3000, 16'500), "under 20 µs");
        QCOMPARE(formatEstimate(672, unknown), "672 ns");
        QCOMPARE(formatEstimate(unknown, unknown), "unknown");
    }

    void searchesByFunctionCallNumberLabelSourceOrProgram()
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
