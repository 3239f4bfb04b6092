#include "gui/timeline/screenshot.h"
#include "gui/timeline/timeline_view.h"
#include "gui/timeline/tooltips.h"
#include "tests/support/harness.h"

#include <QApplication>

#include <random>

using namespace framelane;
using namespace framelane::testing;

/// Tests the timeline's layout and screenshots, without the main window. Runs on the GUI thread.
class TestTimeline : public QObject {
    Q_OBJECT

    Document m_document;
    TimelineView m_view{m_document};

    Scene scene(double pixelRatio = 1) const
    {
        Scene scene = m_view.scene(QApplication::palette(), QApplication::font());
        scene.layOut({1000, 900}, pixelRatio);
        return scene;
    }

    Profile withoutCpuTimes() const
    {
        Profile profile = *m_document.profile();
        profile.hasCpuTimes = false;
        return profile;
    }

private Q_SLOTS:
    void initTestCase() { m_document.setProfile(std::make_shared<Profile>(syntheticProfile(300'000, 2000, 3)), true); }

    void barsEqualBruteForce()
    {
        const Profile& profile = *m_document.profile();
        const TimeRange whole = profile.wholeTime(profile.allRows());
        std::mt19937_64 random(6);
        for (int round = 0; round < 40; ++round) {
            const Nanoseconds length = whole.length() >> (round % 14);
            const auto start = static_cast<Nanoseconds>(random() % (whole.length() - length + 1));
            m_view.show({start, start + length}, false);
            const Scene shown = scene(1 + round % 2);
            for (const Strip& strip : shown.strips) {
                const auto durationOf = [&](std::size_t index) {
                    return strip.onGpuAxis() ? shown.drawOf(strip, index).duration
                                             : profile.calls[shown.rowsOf(strip, index).first].duration;
                };
                const std::vector<Bar> bars = strip.hasCalls() ? shown.barsIn(strip) : std::vector<Bar>();
                if (strip.kind == Strip::Kind::Cpu) {
                    const CpuLane& lane = profile.calls.lanes()[strip.index];
                    const auto firstFrom = [&](Nanoseconds moment) {
                        return partitionPoint(0, lane.size(),
                                              [&](std::size_t index) { return lane.start(index) < moment; });
                    };
                    const std::size_t first = firstFrom(shown.cpuTime.start);
                    const std::size_t end = firstFrom(shown.cpuTime.end);
                    QVERIFY(first == end || (!bars.empty() && bars.front().first <= first && bars.back().end >= end));
                }
                QVERIFY(bars.size() <= 2 * 1000 / shown.pixel);
                for (std::size_t at = 0; at < bars.size(); ++at) {
                    const Bar& bar = bars[at];
                    Nanoseconds longest = 0;
                    for (std::size_t index = bar.first; index < bar.end; ++index)
                        longest = std::max(longest, durationOf(index));
                    QCOMPARE(bar.duration, longest);
                    QCOMPARE(durationOf(bar.longest), longest);
                    QVERIFY(at == 0 || (bars[at - 1].end == bar.first && bars[at - 1].right <= bar.left));
                }
            }
        }
    }

    void showsRawTimesOnlyWhenZoomedIn()
    {
        const Profile& profile = *m_document.profile();
        for (const bool whole : {false, true}) {
            m_view.show(profile.wholeTime(whole ? profile.allRows() : profile.frames[3].rows), false);
            Scene shown = scene();
            shown.lanes.rawTimes = true;
            shown.layOut(shown.size, 1);
            QCOMPARE(std::ranges::find(shown.strips, Strip::Kind::Gpu, &Strip::kind)->raw, !whole);
        }
    }

    void aFramesTooltipCallsMissingCpuTimesUnknown()
    {
        const Profile profile = withoutCpuTimes();
        const std::string tip = Tooltips::ofFrame(profile, 0).toStdString();
        VERIFY_CONTAINS(tip, "CPU unknown");
        VERIFY_CONTAINS(tip, "Bound by: unknown");
    }

    void totalsLeaveMissingCpuTimesUnknown()
    {
        const Profile profile = withoutCpuTimes();
        const Total swaps = totalsByFunction(profile, profile.allRows()).back();
        QCOMPARE(std::pair(swaps.cpu, swaps.costliestTime), std::pair(unknown, unknown));
    }

    void revealingACallZoomsOutToHoldIt()
    {
        const Draw& draw = m_document.profile()->contexts[0].draws[50];
        m_view.show({draw.start, draw.start + draw.duration / 4}, false);
        m_document.reveal(draw.row);
        QVERIFY(m_view.target().gpu.start <= draw.start && m_view.target().gpu.end >= draw.end());
    }

    void aUserMovesPinsHidesAndCollapsesLanes()
    {
        const auto gpuLanes = [&] {
            std::vector<ContextId> contexts;
            for (const Strip& strip : scene().strips) {
                if (strip.kind == Strip::Kind::Gpu)
                    contexts.push_back(strip.context);
            }
            return contexts;
        };
        QCOMPARE(gpuLanes(), (std::vector<ContextId>{1, 2, 3}));
        m_view.moveContext(1, 1);
        QCOMPARE(gpuLanes(), (std::vector<ContextId>{2, 1, 3}));
        m_view.changeLanes([](LaneSettings& lanes) {
            lanes.pinned = {3};
            lanes.hidden = {1};
        });
        QCOMPARE(gpuLanes(), (std::vector<ContextId>{3, 2}));
        const double open = scene().contentHeight;
        m_view.changeLanes([](LaneSettings& lanes) { lanes.collapsed[2] = true; });
        QVERIFY(scene().contentHeight < open);
    }

    void aScreenshotOfTheViewHasTheChosenSizeAndScale()
    {
        using Area = ScreenshotOptions::Area;
        QCOMPARE(renderScreenshot(scene(), {Area::View, {800, 300}, 2}).size(), QSize(1600, 600));
    }

    void aScreenshotOfAllLanesGrowsToHoldThem()
    {
        using Area = ScreenshotOptions::Area;
        QVERIFY(renderScreenshot(scene(), {Area::AllLanes, {800, 120}}).height() >= scene().idealHeight);
    }

    void aScreenshotsFormatFollowsItsFileName()
    {
        for (const auto& [name, start] : {std::pair{"a.PNG", "\x89PNG"}, {"a.svg", "<?xml"}, {"a.pdf", "%PDF"}}) {
            const Path path = scratchFile(name);
            saveScreenshot(scene(), {}, path);
            QVERIFY(contentsOf(path).starts_with(start));
        }
    }

    void anUnknownScreenshotFormatIsRefused()
    {
        VERIFY_CONTAINS(errorOf([] { checkScreenshotName("a.bmp"); }), "svg");
    }

    void theProgramTakesAScreenshotWithNoDisplay()
    {
        const Path path = scratchFile("demo.png");
        QCOMPARE(run("framelane", {demoTrace(), "--frame", "5", "--size", "900x400", "--screenshot", path}).status, 0);
        QCOMPARE(QImage(path.c_str()).size(), QSize(900, 400));
    }

    void theProgramsSvgScreenshotNamesTheDraws()
    {
        const Path vector = scratchFile("planted.svg");
        QCOMPARE(run("framelane", {plantedCosts({50, 50, 50}, 3, 128), "--frame", "2", "--screenshot", vector}).status,
                 0);
        VERIFY_CONTAINS(contentsOf(vector), "glDrawArrays");
    }

    void theProgramFailsToTakeAScreenshotOfAMissingTrace()
    {
        const Path path = scratchFile("missing.png");
        QVERIFY(run("framelane", {"missing.trace", "--screenshot", path}).status > 0);
    }
};

QTEST_MAIN(TestTimeline)
#include "test_timeline.moc"
