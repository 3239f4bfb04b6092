#include "core/formats/run_file.h"
#include "gui/common/widgets.h"
#include "gui/explain/explain_panel.h"
#include "gui/timeline/tooltips.h"
#include "tests/gui/window_driver.h"

#include <QPushButton>

using namespace framelane;
using namespace framelane::testing;

/// Tests explanations, experiments' targets and counts in the real window. Runs on the GUI thread.
class TestWindowExplaining : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void adviceLeadsToItsDrawsAndShowsTheChange()
    {
        WindowDriver driver;
        driver.open(plantedCosts({100, 100}, 3, 64));
        driver.press(Qt::Key_E);
        const ExplainController& explaining = driver.window.findChild<ExplainPanel*>()->controller();
        driver.waitUntil([&] { return explaining.answer() && explaining.answer()->explanation.isFinal; }, "the answer");
        auto& table = *qobject_cast<TablePanel*>(driver.find<QTableView>("Explanation").parent());
        driver.waitUntil([&] { return !table.isBusy(); }, "the table");
        QTest::mouseClick(table.view().viewport(), Qt::LeftButton, {}, {20, 10});
        QCOMPARE(driver.document().matches()->rows.size(), 2U);
        QCOMPARE(driver.profile().functionAt(*driver.document().selection()), "glDrawArrays");
        const auto picture = [&](const char* name) {
            return dynamic_cast<PictureView&>(driver.find<QWidget>(name)).image();
        };
        const QImage after = picture("The frame with the change");
        QVERIFY(!after.isNull() && after != picture("The frame as it is"));
    }

    void anExperimentOnAClickedPassNamesItAndIsSaved()
    {
        WindowDriver driver;
        driver.open(plantedCosts({100, 100}, 3, 64));
        driver.press(Qt::Key_Period);
        const Scene scene = driver.window.timeline().scene();
        const Strip& strip = *std::ranges::find(scene.strips, Strip::Kind::Passes, &Strip::kind);
        const std::vector<Bar> bars = scene.barsIn(strip);
        const auto shownWidth = [&](const Bar& bar) {
            return std::min(bar.right, scene.gpu.right()) - std::max(bar.left, scene.gpu.left);
        };
        driver.click(scene.rectOf(strip, std::ranges::max(bars, {}, shownWidth)).center());
        QVERIFY(driver.document().range() && driver.document().part());
        driver.clickTab("Activities", "Loop");
        QTest::mouseClick(&driver.find<QPushButton>("Try"), Qt::LeftButton);
        QVERIFY(driver.window.loop().job());
        QCOMPARE(driver.window.loop().job()->experiment->calls.ranges.size(), 3U);
        driver.waitUntil([&] { return !driver.document().trials().empty(); }, "the outcome");
        VERIFY_CONTAINS(driver.textOf("Outcome of the experiment"), "the pass “window 64×64”: The change saves");
        QVERIFY(driver.document().trials().at(0).pictureChange.has_value());

        const Path run = scratchFile("tried.framelane");
        driver.window.workspace().save(run);
        driver.settle();
        QCOMPARE(loadRun(run).trials, driver.document().trials());
    }

    void framesAndLanesShowTheCounts()
    {
        WindowDriver driver;
        driver.open(plantedCosts({1, 1}, 3, 16));
        driver.choose("Lanes of Counts");
        driver.waitUntil([&] { return driver.document().inventory() != nullptr; }, "the counts");
        const Scene scene = driver.window.timeline().scene();
        const Nanoseconds swap =
            driver.profile().calls[driver.profile().frames[driver.window.view().currentFrame()].rows.end - 1].start;
        const QString tip = Tooltips::at(scene, {scene.cpu.xOf(swap), scene.strips[1].top + 4});
        QVERIFY2(tip.startsWith("Vertices in frame") && tip.endsWith(": 6"), qPrintable(tip));
        QCOMPARE(driver.table("Frames").model().index(1, 4).data().toString(), "2");
    }
};

QTEST_MAIN(TestWindowExplaining)
#include "test_window_explaining.moc"
