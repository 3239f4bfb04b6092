#include "core/base/text.h"
#include "core/formats/run_file.h"
#include "gui/compare/compare_panel.h"
#include "gui/dialogs/drivers_dialog.h"
#include "gui/dialogs/profile_dialog.h"
#include "gui/dialogs/screenshot_dialog.h"
#include "gui/timeline/timeline_widget.h"
#include "tests/gui/window_driver.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

using namespace framelane;
using namespace framelane::testing;

namespace {

const Draw& costliestDrawOf(const Profile& profile, std::size_t frame)
{
    const Draw* costliest = nullptr;
    for (std::size_t index = 0; index < profile.contexts[0].size(); ++index) {
        const Draw& draw = profile.contexts[0].draws[index];
        if (profile.frameIndexAt(draw.row) == frame && draw.program &&
            (!costliest || draw.duration > costliest->duration))
            costliest = &draw;
    }
    if (!costliest)
        throw Error("frame {} has no draw", frame);
    return *costliest;
}

const Draw& clickCostliestDraw(WindowDriver& driver)
{
    const Draw& draw = costliestDrawOf(driver.profile(), driver.window.view().currentFrame());
    driver.click(driver.window.timeline().scene().rectOfCall(draw.row, true).value().center());
    return draw;
}

/// Compares the open run with a saved one, and returns the model of the differences once it is filled.
QAbstractItemModel* compareWith(WindowDriver& driver, const Path& run)
{
    driver.clickTab("Activities", "Compare");
    driver.answerWithText<QFileDialog>(fromPath(run));
    QTest::mouseClick(&driver.find<QPushButton>("Compare with…"), Qt::LeftButton);
    const auto* table = driver.window.findChild<ComparePanel*>()->findChild<QTableView*>();
    WindowDriver::waitUntil([&] { return table->model()->rowCount() > 5; }, "the comparison");
    return table->model();
}

/// Turns the mouse wheel by three notches.
void zoomInAt(WindowDriver& driver, QPointF point)
{
    QWheelEvent wheel(point, point, {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(driver.canvas(), &wheel);
    driver.settle();
}

} // namespace

/// Tests the main window as a user works it. Runs on the GUI thread.
class TestWindow : public QObject {
    Q_OBJECT

    Path m_run = scratchFile("demo.framelane");

    /// Opens the demo's run, and limits the tables to the frame in view.
    void openWithOneFrameMeasured(WindowDriver& driver) const
    {
        driver.open(m_run);
        driver.press(Qt::Key_M);
    }

private Q_SLOTS:
    void initTestCase() { saveRun(profileOf(demoTrace()), m_run); }

    void aUserProfilesATraceLoopsADrawsFrameAndSavesAScreenshot()
    {
        WindowDriver driver;
        int partialProfiles = 0;
        connect(&driver.document(), &Document::profileChanged, this,
                [&] { partialProfiles += driver.document().profile() && !driver.document().isFinal(); });
        driver.open(demoTrace());
        QVERIFY(partialProfiles > 0);
        VERIFY_CONTAINS(driver.textOf("Device and timing"), "llvmpipe");

        const Draw& draw = clickCostliestDraw(driver);
        QCOMPARE(driver.document().selection(), draw.row);
        VERIFY_CONTAINS(driver.textOf("Selected call"), "glDraw");
        VERIFY_CONTAINS(driver.textOf("Timing of the selected call"),
                        Text::estimate(draw.duration, draw.margin).toStdString());
        QCOMPARE(driver.find<QPlainTextEdit>("Shader source").toPlainText(),
                 toQt(driver.profile().program(draw.program)->stages.back().source));

        driver.press(Qt::Key_L);
        const LoopController& loop = driver.window.loop();
        driver.waitUntil([&] { return loop.progress() && loop.progress()->frame.count >= 6; }, "six turns");
        driver.press(Qt::Key_L);
        QVERIFY(!loop.isRunning());
        QCOMPARE(loop.progress()->draws.size(), driver.profile().frameAt(draw.row).draws);
        QCOMPARE(loop.progress()->results.pictureChange(), 0.0);
        QTRY_VERIFY(
            driver.textOf("State of the loop").find(Text::duration(loop.progress()->frame.median).toStdString()) !=
            std::string::npos);

        const Path picture = scratchFile("timeline.png");
        driver.answer<ScreenshotDialog>([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        driver.answerWithText<QFileDialog>(fromPath(picture));
        driver.press(Qt::CTRL | Qt::Key_E);
        const QImage image(fromPath(picture));
        QCOMPARE(image.width(), driver.canvas()->width());
        std::set<QRgb> colours;
        for (int y = 0; y < image.height(); ++y)
            colours.insert(image.pixel(image.width() / 2, y));
        QVERIFY(colours.size() > 6);
    }

    void everyBarIsClickable()
    {
        WindowDriver driver;
        driver.open(m_run);
        for (const bool whole : {false, true}) {
            if (whole)
                driver.press(Qt::Key_0);
            const Scene scene = driver.window.timeline().scene();
            const QRectF visible(scene.cpu.left, scene.laneArea.top(), scene.cpu.width, scene.laneArea.height());
            int clicks = 0;
            for (const Strip& strip : scene.strips) {
                for (const Bar& bar : strip.hasCalls() ? scene.barsIn(strip) : std::vector<Bar>()) {
                    const QPointF middle = (scene.rectOf(strip, bar) & visible).center();
                    if (!visible.contains(middle) || scene.stripAt(std::floor(middle.y())) != &strip)
                        continue;
                    driver.click({std::floor(middle.x()), std::floor(middle.y())});
                    QCOMPARE(driver.document().selection(), scene.rowsOf(strip, bar.longest).first);
                    ++clicks;
                }
            }
            QVERIFY(clicks > 20);
        }
    }

    void aKeyStepsToTheNextFrameAndBackReturns()
    {
        WindowDriver driver;
        driver.open(m_run);
        const TimelineView& view = driver.window.view();
        const std::size_t frame = view.currentFrame();
        const TimeRange first = view.shown().cpu;
        driver.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(view.currentFrame(), frame + 1);
        driver.press(Qt::ALT | Qt::Key_Left);
        QVERIFY(view.shown().cpu == first);
    }

    void theWheelZoomsAtTheCursor()
    {
        WindowDriver driver;
        driver.open(m_run);
        const TimelineView& view = driver.window.view();
        const TimeRange first = view.shown().cpu;
        const QPointF point(700, 100);
        const Nanoseconds under = driver.window.timeline().scene().cpu.timeAt(point.x());
        zoomInAt(driver, point);
        QVERIFY(view.shown().cpu.length() < first.length() * 3 / 4);
        // The tolerance is about two pixels of the first view, for rounding.
        VERIFY_NEAR(driver.window.timeline().scene().cpu.timeAt(point.x()), under, first.length() / 500);
    }

    void aKeyPansBothAxesTogether()
    {
        WindowDriver driver;
        driver.open(m_run);
        const TimelineView& view = driver.window.view();
        zoomInAt(driver, {700, 100});
        const TimeRange zoomed = view.shown().cpu;
        driver.press(Qt::Key_D);
        QVERIFY(view.shown().cpu.start > zoomed.start);
        QVERIFY(view.shown().gpu == view.shown().cpu);
    }

    void aKeySelectsTheNextDraw()
    {
        WindowDriver driver;
        driver.open(m_run);
        driver.press(Qt::Key_Period);
        QVERIFY(driver.profile().drawAt(driver.document().selection().value()));
    }

    void draggingARangeLimitsTheTablesToIt()
    {
        WindowDriver driver;
        driver.open(m_run);
        driver.press(Qt::Key_0);
        const int y = static_cast<int>(driver.window.timeline().scene().laneArea.top()) + 4;
        QTest::mousePress(driver.canvas(), Qt::LeftButton, {}, {500, y});
        QTest::mouseMove(driver.canvas(), {650, y});
        QTest::mouseRelease(driver.canvas(), Qt::LeftButton, {}, {650, y});
        const MeasuredRange range = driver.document().range().value();
        QVERIFY(range.rows.first > 0 && range.rows.end > range.rows.first);
        QCOMPARE(driver.table("Calls").model().rowCount(), range.rows.end - range.rows.first);
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.table("Calls").model().rowCount(), driver.profile().calls.size());
    }

    void tablesSortByEveryNumericColumn()
    {
        WindowDriver driver;
        openWithOneFrameMeasured(driver);
        driver.document().setBookmarks({{{0, 5}, "first"}, {{9, 99}, "second"}});
        for (const char* name : {"Passes", "Programs", "Functions", "Call sites", "Calls", "Bookmarks", "Draws"}) {
            TablePanel& panel = driver.table(name);
            const QAbstractItemModelTester tester(&panel.model());
            QVERIFY2(panel.model().rowCount() > 1, name);
            for (int column = 0; column < panel.model().columnCount(); ++column) {
                panel.view().sortByColumn(column, Qt::DescendingOrder);
                QTRY_VERIFY(!panel.isBusy());
                const Arrangement& sorted = *panel.model().arrangement();
                const auto& key = sorted.table->columns[column].key;
                for (std::size_t place = 1; key && place < sorted.size(); ++place)
                    QVERIFY(key(sorted.entryAt(place - 1)) >= key(sorted.entryAt(place)));
            }
        }
    }

    void aUserFiltersATableSelectsARowAndCopiesIt()
    {
        WindowDriver driver;
        openWithOneFrameMeasured(driver);
        TablePanel& draws = driver.table("Draws");
        const int all = draws.model().rowCount();
        QTest::keyClicks(&driver.find<QLineEdit>("Filter for Draws"), "glClear");
        QTRY_VERIFY(!draws.isBusy() && draws.model().rowCount() < all);
        QTest::mouseClick(draws.view().viewport(), Qt::LeftButton, {},
                          draws.view().visualRect(draws.model().index(0, 0)).center());
        VERIFY_CONTAINS(driver.textOf("Selected call"), "glClear");
        draws.view().setFocus();
        QTest::keySequence(&draws.view(), QKeySequence::Copy);
        QTRY_VERIFY(QApplication::clipboard()->text().contains("\tglClear"));
    }

    void copyingAllOfALongTableLosesNoRow()
    {
        const Path file = scratchFile("long.framelane");
        saveRun(syntheticProfile(1'100'000, 1000), file);
        WindowDriver driver;
        driver.open(file);
        TablePanel& draws = driver.table("Draws");
        const std::size_t all = draws.model().arrangement()->size();
        QVERIFY(all > TableModel::rowsInWindow);
        draws.view().selectAll();
        draws.copy();
        driver.waitUntil([&] { return QApplication::clipboard()->text().size() > 100'000; }, "the copy");
        QCOMPARE(QApplication::clipboard()->text().count('\n'), all + 1);
        QApplication::clipboard()->clear();
    }

    void savingRefusesARunThatWasReplacedUnderTheDialog()
    {
        WindowDriver driver;
        openWithOneFrameMeasured(driver);
        const Path file = scratchFile("replaced.framelane");
        driver.answer<QFileDialog>([&](QFileDialog& dialog) {
            driver.document().clear();
            dialog.selectFile(fromPath(file));
            static_cast<QDialog&>(dialog).accept();
        });
        driver.choose("Save Run As");
        QTRY_VERIFY(driver.textOf("Message").contains("Nothing was written"));
    }

    void copyingCallsIncludesTheArgumentsOfRowsThatWereNeverShown()
    {
        WindowDriver driver;
        openWithOneFrameMeasured(driver);
        TablePanel& calls = driver.table("Calls");
        calls.view().selectAll();
        calls.copy();
        QTRY_VERIFY(QApplication::clipboard()->text().contains("Arguments"));
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.count("\tglDrawElements\t") > 10);
        QCOMPARE(copied.count("\tmode = GL_TRIANGLES, count = "), copied.count("\tglDrawElements\t"));
    }

    void searchStepsThroughMatches()
    {
        WindowDriver driver;
        driver.open(m_run);
        QTest::keyClicks(&driver.find<QLineEdit>("Search"), "glclear");
        const std::size_t clears = drawsOf(driver.profile(), "glClear").size();
        QTRY_VERIFY(driver.document().matches() && driver.document().matches()->rows.size() >= clears &&
                    driver.document().matches()->rows.size() < 3 * clears);
        driver.press(Qt::Key_F3);
        const Row first = driver.document().selection().value();
        VERIFY_CONTAINS(driver.textOf("Selected call"), "glClear");
        driver.press(Qt::Key_F3);
        QVERIFY(driver.document().selection() > first);
        driver.press(Qt::SHIFT | Qt::Key_F3);
        QCOMPARE(driver.document().selection(), first);
    }

    void closingOffersToSaveANewBookmark()
    {
        const Path run = scratchFile("notes.framelane");
        std::filesystem::copy(m_run, run);
        WindowDriver driver;
        driver.open(run);
        driver.answerWithText<QInputDialog>("<b>slow</b>");
        driver.press(Qt::Key_B);
        for (const auto button : {QMessageBox::Cancel, QMessageBox::Save}) {
            QVERIFY(driver.window.isVisible());
            driver.answer<QMessageBox>(
                [=](QMessageBox& box) { QTest::mouseClick(box.button(button), Qt::LeftButton); });
            driver.window.close();
        }
        QTRY_VERIFY(!driver.window.isVisible());
        QCOMPARE(loadRun(run).bookmarks.at(0).note, "<b>slow</b>");
    }

    void aNewProfileDoesNotInheritTheFileOfAnEarlierSave()
    {
        WindowDriver driver;
        driver.open(plantedCosts({1}, 2, 32));
        Workspace& workspace = driver.window.workspace();
        workspace.save(scratchFile("baseline.framelane"));
        workspace.profile();
        driver.waitUntil([&] { return !workspace.isBusy(); }, "the second profile");
        QCOMPARE(workspace.savedRun(), Path());
    }

    void aChoiceOfFramesAppliesOnlyToTheNextTrace()
    {
        WindowDriver driver;
        driver.window.workspace().setSettings({.job = {.frames = NumberSet::of(1, 2)}});
        driver.open(plantedCosts({1}, 5, 32));
        QCOMPARE(driver.profile().frames.size(), 2U);
        driver.open(plantedCosts({1}, 4, 32));
        QCOMPARE(driver.profile().frames.size(), 4U);
    }

    void aNewFileIsShownOnlyOnceAnOpenDialogCloses()
    {
        WindowDriver driver;
        driver.open(m_run);
        const Path next = plantedCosts({1}, 2, 32);
        driver.answer<QInputDialog>([&](QDialog& dialog) {
            driver.window.workspace().open(next);
            driver.waitUntil([&] { return !driver.window.workspace().isBusy(); }, "the file to be read");
            QCOMPARE(driver.window.workspace().file(), m_run);
            dialog.reject();
        });
        driver.press(Qt::Key_B);
        QTRY_COMPARE(driver.window.workspace().file(), next);
    }

    void aUserEditsAShaderFixesItsErrorAndSeesTheResult()
    {
        WindowDriver driver;
        driver.open(plantedCosts({20}, 3, 128));
        clickCostliestDraw(driver);
        QTest::mouseClick(&driver.find<QPushButton>("Edit"), Qt::LeftButton);
        const auto apply = [&](const char* body) {
            driver.find<QPlainTextEdit>("Shader source")
                .setPlainText(QString("#version 330\nout vec4 colour;\nvoid main() { %1; }").arg(body));
            QTest::mouseClick(&driver.find<QPushButton>("Apply"), Qt::LeftButton);
        };
        apply("nonsense");
        driver.waitUntil([&] { return driver.find<QLabel>("Compiler's messages").isVisible(); }, "the compiler");
        VERIFY_CONTAINS(driver.textOf("Compiler's messages"), "0:3(");
        apply("colour = vec4(1, 1, 0, 1)");
        const LoopController& loop = driver.window.loop();
        driver.waitUntil([&] { return loop.progress() && loop.progress()->difference.count >= 8; }, "eight turns");
        QCOMPARE(loop.progress()->changedPicture.pixel(5, 5), qRgb(255, 255, 0));
    }

    void comparesWithAnotherRun()
    {
        WindowDriver driver;
        driver.open(m_run);
        const QAbstractItemModelTester tester(compareWith(driver, m_run));
        VERIFY_CONTAINS(driver.textOf("Outcome of the comparison"), "demo.framelane");
        VERIFY_CONTAINS(driver.textOf("Outcome of the comparison"), "cannot tell how much the next would differ");
    }

    void saysWhenTheFramesToCompareDoNotExist()
    {
        WindowDriver driver;
        driver.open(m_run);
        const QAbstractItemModelTester tester(compareWith(driver, m_run));
        QTest::keyClicks(&driver.find<QLineEdit>("Frames to compare"), "900\r");
        QTRY_VERIFY(driver.textOf("Outcome of the comparison").contains("none of the frames 900"));
    }

    void comparesTwoDriversByAlternatingReplays()
    {
        WindowDriver driver;
        driver.open(plantedCosts({40}, 8, 48));
        QTRY_VERIFY(!driver.window.workspace().isReplaying());
        driver.answer<DriversDialog>([](QDialog& dialog) {
            dialog.findChildren<QPlainTextEdit*>().at(1)->setPlainText("GALLIUM_DRIVER=softpipe");
            dialog.findChild<QSpinBox*>()->setValue(4);
            dialog.accept();
        });
        driver.choose("Compare Drivers");
        driver.waitUntil([&] { return driver.textOf("Outcome of the comparison").contains("A frame took"); },
                         "the comparison");
        VERIFY_CONTAINS(driver.textOf("Outcome of the comparison"), "slower");
        QCOMPARE(std::pair(driver.profile().device.renderer, driver.profile().repeats.size()),
                 std::pair(std::string("softpipe"), 4UL));
    }

    void profilesRepeatedlyWithAColdCache()
    {
        WindowDriver driver;
        driver.open(plantedCosts({1}, 4, 32));
        driver.answer<ProfileDialog>([&](QDialog& dialog) {
            driver.find<QCheckBox>("Start with a cold shader cache, as a player's first start does").setChecked(true);
            driver.find<QSpinBox>("Replays").setValue(2);
            dialog.accept();
        });
        driver.choose("Profile");
        driver.waitUntil([&] { return driver.document().isAnalysed(); }, "the profile");
        VERIFY_CONTAINS(driver.textOf("Device and timing"), "cold shader cache · first of 2 replays");
    }

    void opensADroppedFile()
    {
        WindowDriver driver;
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(fromPath(m_run))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window, &enter);
        QApplication::sendEvent(&driver.window, &drop);
        QTRY_VERIFY(driver.document().isAnalysed());
    }

    void theNextWindowRemembersAClosedPanel()
    {
        WindowDriver driver;
        driver.open(m_run);
        driver.window.findChild<QDockWidget*>("inspector")->close();
        driver.window.close();

        WindowDriver next;
        next.open(m_run);
        QVERIFY(next.window.findChild<QDockWidget*>("tables")->isVisible());
        QVERIFY(!next.window.findChild<QDockWidget*>("inspector")->isVisible());
    }

    void aUserProfilesSomeFramesOnAServerAndExportsOne()
    {
        const Server server("framelane-cli", {"serve", "--listen", "127.0.0.1:0"});
        const QString address = toQt(server.printed("tcp://\\S+"));

        WindowDriver driver;
        driver.open(m_run);
        driver.answer<ProfileDialog>([&](QDialog& dialog) {
            QTest::keyClicks(&driver.find<QLineEdit>("Frames"), "3-5");
            QTest::keyClick(&driver.find<QComboBox>("Replay on"), Qt::Key_End);
            QTest::keyClicks(&driver.find<QLineEdit>("Address"), address);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver.press(Qt::CTRL | Qt::Key_R);
        driver.waitUntil([&] { return driver.document().isAnalysed() && driver.profile().frames.size() == 3; },
                         "three frames");
        QCOMPARE(driver.window.workspace().settings().engine.remote, address.toStdString());

        const Path extract = scratchFile("frame.trace");
        driver.answerWithText<FormDialog>("4");
        driver.answerWithText<QFileDialog>(fromPath(extract));
        driver.choose("Export frames");
        const ReplayJob frame{NumberSet::of(4, 4)};
        QVERIFY(replay(extract).frames.rbegin()->second == replay(demoTrace(), {}, frame).frames.at(4));
    }

    void keepsWhatIsOpenWhenAFileIsBad()
    {
        WindowDriver driver;
        driver.open(m_run);
        driver.window.open(fromPath(executableFolder() / "framelane-cli"));
        QTRY_VERIFY(driver.find<QLabel>("Message").isVisible());
        VERIFY_CONTAINS(driver.textOf("Message"), "framelane-cli");
        QCOMPARE(driver.window.workspace().file(), m_run);
    }

    void cancellingKeepsTheFramesSoFar()
    {
        WindowDriver driver;
        driver.window.open(fromPath(plantedCosts({300}, 20'000, 256)));
        driver.waitUntil([&] { return driver.document().profile() != nullptr; }, "the first frames");
        QTest::mouseClick(&driver.find<QPushButton>("Cancel"), Qt::LeftButton);
        driver.waitUntil([&] { return driver.document().isAnalysed(); }, "the end");
        QVERIFY(!driver.profile().frames.empty() && driver.profile().frames.size() < 20'000);
        VERIFY_CONTAINS(driver.textOf("Message"), "not complete");
    }

    void markupFromATraceIsShownAsTextInLabelsTooltipsAndSvg()
    {
        const std::string label = "<b>&\"]]></text><script> ab";
        TraceBuilder trace;
        trace.openWindow(256, 33);
        trace.call("glObjectLabel", {GL_PROGRAM, trace.useProgram(fragments::red), label.size(), label});
        trace.call("glPushDebugGroup", {GL_DEBUG_SOURCE_APPLICATION, 0, label.size(), label});
        trace.drawScreen();
        trace.swap();
        WindowDriver driver;
        driver.open(trace.save("<i>.trace"));
        driver.press(Qt::Key_Period);
        for (const QLabel* each : driver.window.findChildren<QLabel*>())
            QVERIFY(each->textFormat() == Qt::PlainText || !each->text().contains('<'));

        const TableModel& programs = driver.table("Programs").model();
        const QString tip = programs.index(0, 0).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), toQt(label));
        const Path picture = scratchFile("timeline.svg");
        saveScreenshot(driver.window.timeline().scene(), {ScreenshotOptions::Area::AllLanes}, picture);
        QXmlStreamReader reader(QByteArray::fromStdString(contentsOf(picture)));
        QString text;
        while (!reader.atEnd())
            text += reader.readNext() == QXmlStreamReader::Characters ? reader.text() : QStringView();
        QVERIFY(!reader.hasError());
        VERIFY_CONTAINS(text.toStdString(), label);
        VERIFY_CONTAINS(text.toStdString(), "<i>.trace");
    }

    void fitsASmallScreen()
    {
        WindowDriver driver;
        driver.open(m_run);
        clickCostliestDraw(driver);
        QCOMPARE(driver.window.size(), QSize(1280, 720));
        QVERIFY(driver.canvas()->width() > 800 && driver.canvas()->height() > 200);
    }

    void everyControlThatTakesFocusHasAnAccessibleName()
    {
        WindowDriver driver;
        driver.open(m_run);
        clickCostliestDraw(driver);
        for (QWidget* widget : driver.window.findChildren<QWidget*>()) {
            const bool isPartOfAnother = widget->objectName().startsWith("qt_") || widget->inherits("QTabBar") ||
                                         widget->inherits("QToolButton") || widget->window() != &driver.window;
            if (widget->focusPolicy() & Qt::TabFocus && !isPartOfAnother && widget->isVisible() &&
                !widget->focusProxy())
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
        }
    }
};

QTEST_MAIN(TestWindow)
#include "test_window.moc"
