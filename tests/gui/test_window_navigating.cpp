#include "core/base/text.h"
#include "core/formats/run_file.h"
#include "gui/dialogs/form_dialog.h"
#include "gui/dialogs/manual_window.h"
#include "gui/dialogs/screenshot_dialog.h"
#include "gui/tables/count_tables.h"
#include "gui/timeline/frame_bars.h"
#include "gui/timeline/tooltips.h"
#include "tests/gui/window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace framelane;
using namespace framelane::testing;

namespace {

/// Three windows, of which the first two share objects. In each of six frames, the second waits for a fence that
/// follows the first one's draw. Only the first and the second swap.
struct FencedWindows {
    Path trace;
    CallNumber draw = 0, fence = 0, wait = 0; ///< Of the last frame

    FencedWindows()
    {
        TraceBuilder t;
        const auto first = t.openWindow(128, 33);
        t.useProgram(fragments::red);
        const auto second = t.openWindow(32, 33, first);
        t.openWindow(16, 33);
        for (std::uint64_t sync = 0xabc0; sync < 0xabc6; ++sync) {
            t.makeCurrent(first);
            draw = t.drawScreen();
            fence = t.call("glFenceSync", {GL_SYNC_GPU_COMMANDS_COMPLETE, 0}, pointer(sync));
            t.swap();
            t.makeCurrent(second);
            wait = t.call("glClientWaitSync", {pointer(sync), 0, 1'000'000'000}, GL_CONDITION_SATISFIED);
            t.clear(0, 0, 1);
            t.swap();
        }
        trace = t.save();
    }
};

Row rowOf(WindowDriver& driver, CallNumber call)
{
    return driver.profile().calls.rowOf(call).value();
}

/// The text in the first column of a table's selected row, or nothing.
QString selectedIn(TablePanel& table)
{
    return table.view().selectionModel()->selectedRows().value(0).data().toString();
}

void clickWidestBarOf(WindowDriver& driver, Strip::Kind kind)
{
    const Scene scene = driver.window.timeline().scene();
    const Strip& strip = *std::ranges::find(scene.strips, kind, &Strip::kind);
    const Bar widest =
        std::ranges::max(scene.barsIn(strip), {}, [&](const Bar& bar) { return scene.rectOf(strip, bar).width(); });
    driver.click((scene.rectOf(strip, widest) & scene.laneArea.adjusted(scene.cpu.left, 0, 0, 0)).center());
}

void editShader(WindowDriver& driver, const QString& source)
{
    driver.press(Qt::Key_Period);
    driver.press(Qt::Key_Period);
    QTest::mouseClick(&driver.find<QPushButton>("Edit"), Qt::LeftButton);
    auto& editor = driver.find<QPlainTextEdit>("Shader source");
    editor.selectAll();
    QTest::keyClicks(&editor, source);
}

} // namespace

/// Tests finding one's way in the real window: focus, keys, search, summaries and contexts. Runs on the GUI thread.
class TestWindowNavigating : public QObject {
    Q_OBJECT

    FencedWindows m_windows;

private Q_SLOTS:
    void aLongTableOpensAtTheCallThatWasSearchedFor()
    {
        TraceBuilder t;
        t.openWindow();
        const CallNumber first = t.nextCall();
        for (int call = 0; call < 999; ++call)
            t.call("glColor3f", {0.F, 0.F, 0.F});
        t.swap();
        WindowDriver driver;
        driver.open(t.save("long.trace", first, 250));
        auto& search = driver.find<QLineEdit>("Search");
        QTest::keyClicks(&search, "160362");
        QTRY_VERIFY(driver.document().matches() && driver.document().matches()->rows.size() == 1);
        QTest::keyClick(&search, Qt::Key_Return);
        TablePanel& calls = driver.table("Calls");
        QTRY_COMPARE(selectedIn(calls), "160362");
        calls.view().setFocus();
        QTest::keyClick(&calls.view(), Qt::Key_End, Qt::ControlModifier);
        QTRY_COMPARE(selectedIn(calls), QString::number(first + 250'000 - 1));
    }

    void searchAndTheFilterOfCallsFindArguments()
    {
        WindowDriver driver;
        driver.open(m_windows.trace);
        QTest::keyClicks(&driver.find<QLineEdit>("Search"), "0xabc5");
        const std::vector<Row> expected = {rowOf(driver, m_windows.fence), rowOf(driver, m_windows.wait)};
        QTRY_VERIFY(driver.document().matches() && driver.document().matches()->rows == expected);
        TablePanel& calls = driver.table("Calls");
        QTest::keyClicks(&driver.find<QLineEdit>("Filter for Calls"), "0xabc5");
        QTRY_COMPARE(calls.model().rowCount(), 2);
    }

    void escapeInADropDownOnlyClosesIt()
    {
        WindowDriver driver;
        driver.open(m_windows.trace);
        driver.press(Qt::Key_M);
        driver.clickTab("Activities", "Loop");
        driver.find<QComboBox>("What to loop").showPopup();
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QVERIFY(driver.document().range());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.document().range());
    }

    void aShaderWithATypoLeavesTheLastLoopsResults()
    {
        WindowDriver driver;
        driver.open(plantedCosts({20}, 3, 64));
        driver.press(Qt::Key_L);
        const LoopController& loop = driver.window.loop();
        driver.waitUntil([&] { return loop.progress() && loop.progress()->frame.count >= 3; }, "three turns");
        driver.press(Qt::Key_L);
        const QAbstractItemModel& draws = *driver.find<QTableView>("Looped draws").model();
        QTRY_COMPARE(draws.rowCount(), 2);
        editShader(driver, "nonsense");
        QTest::mouseClick(&driver.find<QPushButton>("Apply"), Qt::LeftButton);
        QTRY_VERIFY(driver.find<QLabel>("Compiler's messages").isVisible());
        QTRY_VERIFY(driver.textOf("State of the loop").contains("median"));
        QTRY_COMPARE(draws.rowCount(), 2);
    }

    void aLoopSaysWhenAHitchDoesNotRecur()
    {
        WindowDriver driver;
        driver.open(FileCommands::demoPath());
        const Finding hitch = driver.document().analysis()->findings.at(0);
        QCOMPARE(hitch.cause, Finding::Cause::Application);
        QVERIFY(!driver.document().analysis()->hitchThatIsGone(hitch.frame, hitch.frameTime));
        driver.document().reveal(hitch.row);
        driver.press(Qt::Key_L);
        driver.waitUntil([&] { return driver.textOf("State of the loop").contains("does not recur"); }, "the verdict");
    }

    void openingAnotherFileAsksAboutAnEditedShader()
    {
        WindowDriver driver;
        const Path edited = plantedCosts({20}, 3, 64);
        driver.open(edited);
        editShader(driver, "my work");
        bool wasAsked = false;
        driver.answer<QMessageBox>([&](QMessageBox& box) {
            wasAsked = true;
            box.button(QMessageBox::Cancel)->click();
        });
        driver.window.open(fromPath(m_windows.trace));
        QVERIFY(wasAsked);
        driver.settle();
        QCOMPARE(driver.window.workspace().file(), edited);
        QCOMPARE(driver.find<QPlainTextEdit>("Shader source").toPlainText(), "my work");
        driver.answer<QMessageBox>([](QMessageBox& box) { box.button(QMessageBox::Discard)->click(); });
        driver.open(m_windows.trace);
        QVERIFY(!driver.document().hasEditedShader);
    }

    void openingAnotherFileEndsTheComparison()
    {
        const Path baseline = scratchFile("baseline.framelane");
        saveRun(profileOf(m_windows.trace), baseline);
        WindowDriver driver;
        driver.open(m_windows.trace);
        driver.answerWithText<QFileDialog>(fromPath(baseline));
        driver.choose("Compare With");
        QTRY_VERIFY(driver.textOf("Outcome of the comparison").contains("baseline.framelane"));
        driver.open(plantedCosts({20}, 3, 64));
        driver.clickTab("Activities", "Compare");
        QTest::qWait(200); // A comparison that went on would show its result within this time.
        QVERIFY(!driver.textOf("Outcome of the comparison").contains("baseline.framelane"));
    }

    void aContextSharesObjectsOnlyWithOthers()
    {
        WindowDriver driver;
        driver.open(m_windows.trace);
        QVERIFY(Text::aboutContext(driver.profile(), 1).endsWith("objects with: Context 2"));
        QVERIFY(Text::aboutContext(driver.profile(), 2).endsWith("objects with: Context 1"));
        QVERIFY(Text::aboutContext(driver.profile(), 3).endsWith("It shares no objects."));
        QCOMPARE(Text::role(driver.profile(), 2), "window 32×32");
    }

    void aRenamedContextKeepsItsNameInASavedRun()
    {
        WindowDriver driver;
        driver.open(m_windows.trace);
        QMenu menu;
        driver.window.timeline().addLaneActions(menu, 2);
        driver.answerWithText<QInputDialog>("Preview");
        const auto actions = menu.actions();
        (*std::ranges::find(actions, QString("Rename…"), &QAction::text))->trigger();
        const Path run = scratchFile("named.framelane");
        driver.answerWithText<QFileDialog>(fromPath(run));
        driver.press(QKeySequence::Save);
        driver.open(run);
        QCOMPARE(Text::context(driver.profile(), 2), "Preview");
    }

    void aWaitLeadsToItsFenceAndToTheWorkBeforeThat()
    {
        WindowDriver driver;
        driver.open(m_windows.trace);
        driver.document().reveal(rowOf(driver, m_windows.wait));
        VERIFY_CONTAINS(driver.textOf("Timing of the selected call"),
                        fmt::format("the fence of call {} (Context 1)", m_windows.fence));
        VERIFY_CONTAINS(driver.textOf("Timing of the selected call"),
                        fmt::format("ends with call {} (Context 1)", m_windows.draw));
    }

    void eachWindowHasItsOwnRowInTheChart()
    {
        const auto profile = std::make_shared<const Profile>(profileOf(m_windows.trace));
        const FrameBars chart(profile, {}, 16'000'000, {800, 200});
        std::map<int, std::set<ContextId>> rows;
        for (const FrameBars::Bar& bar : chart.bars())
            rows[qRound(bar.rect.bottom())].insert(profile->frames[bar.frame].context);
        QCOMPARE(rows.size(), 2UL);
        QCOMPARE(rows.begin()->second, std::set<ContextId>{1});
        QCOMPARE(rows.rbegin()->second, std::set<ContextId>{2});
    }

    void keysMoveBetweenContexts()
    {
        WindowDriver driver;
        driver.open(m_windows.trace);
        driver.document().reveal(rowOf(driver, m_windows.draw));
        const auto selected = [&] { return driver.profile().calls[driver.document().selection().value()].context; };
        driver.press(Qt::CTRL | Qt::Key_Down);
        QCOMPARE(selected(), ContextId{2});
        driver.press(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(selected(), ContextId{1});
    }

    void theInspectorSumsUpTheRunAFrameOrAPass()
    {
        WindowDriver driver;
        driver.open(plantedCosts({200}, 5, 128));
        const auto title = [&] { return driver.textOf("Title of the summary"); };
        QTRY_COMPARE(title(), "The replayed run");
        const Nanoseconds median = driver.document().analysis()->statistics.time.percentile(50);
        QTRY_VERIFY(driver.find<QTextBrowser>("Summary").toPlainText().contains(Text::duration(median)));
        QCOMPARE(driver.table("Passes").model().rowCount(), 5);
        clickWidestBarOf(driver, Strip::Kind::Frames);
        QTRY_COMPARE(title(), fmt::format("Frame {}", driver.window.view().currentFrame()));
        clickWidestBarOf(driver, Strip::Kind::Passes);
        QTRY_VERIFY(title().contains("window 128×128"));
        QTRY_COMPARE(driver.table("Passes").model().rowCount(), 1);
    }

    void aFrameOfOneOfTwoWindowsCountsOnlyItsOwnContextsCalls()
    {
        TraceBuilder t;
        const auto first = t.openWindow(), second = t.openWindow();
        for (int frame = 0; frame < 3; ++frame) {
            t.makeCurrent(second);
            t.clear(1, 0, 0);
            t.clear(0, 1, 0);
            t.call("glDrawArrays", {GL_POINTS, 0, 1});
            t.makeCurrent(first);
            t.clear(0, 0, 1);
            t.swap();
            t.makeCurrent(second);
            t.swap();
        }
        WindowDriver driver;
        driver.open(t.save());
        driver.document().selectPart({.rows = driver.profile().frames[5].rows});
        const auto text = [&] { return driver.find<QTextBrowser>("Summary").toPlainText().simplified(); };
        QTRY_VERIFY(text().contains("Draws, clears and copies 3"));
        QVERIFY(text().contains("Other contexts"));
        const Table frames =
            CountTables::frames(driver.document().profile(), driver.profile().allRows(),
                                std::make_shared<Inventory>(takeInventory(driver.window.workspace().trace(), {})));
        QVERIFY(text().contains("GPU time of its draws " + frames.columns[2].text(5)));
        const QString tooltip = Tooltips::ofFrame(driver.profile(), 5);
        QVERIFY(tooltip.contains("GPU " + frames.columns[2].text(5)) && tooltip.contains("Draws: 3"));
        QCOMPARE(std::pair(frames.columns[4].text(4), frames.columns[4].text(5)),
                 std::pair(QString("0"), QString("1")));

        // The second window's clears lie among the calls of a frame of the first.
        driver.document().reveal(driver.profile().context(2)->draws[6].row);
        driver.settle();
        bool isPictured = false;
        driver.answer<ScreenshotDialog>([&](ScreenshotDialog& dialog) {
            driver.find<QCheckBox>("The frame's picture").click();
            isPictured = QTest::qWaitFor([&] { return dialog.options().pictureFrame == 5; }, 30'000);
            dialog.reject();
        });
        driver.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(isPictured);
    }

    void dialogsOpenWithTheirFirstFieldFocused()
    {
        WindowDriver driver;
        for (const char* entry : {"Record", "Profile"}) {
            bool isInField = false;
            driver.answer<FormDialog>([&](QDialog& dialog) {
                isInField = qobject_cast<QLineEdit*>(dialog.focusWidget());
                dialog.reject();
            });
            driver.choose(entry);
            QVERIFY2(isInField, entry);
        }
    }

    void enterPressesTheStartPagesFocusedButton()
    {
        WindowDriver driver;
        auto& demo = driver.find<QPushButton>("Open the Demo");
        demo.setFocus();
        QTest::keyClick(&demo, Qt::Key_Return);
        QTRY_VERIFY(driver.document().profile());
    }

    void f1OpensTheManualWhoseLinksWork()
    {
        WindowDriver driver;
        QTest::keyClick(&driver.window, Qt::Key_F1);
        auto* manual = driver.window.findChild<ManualWindow*>();
        QVERIFY(manual && manual->isVisible());
        VERIFY_CONTAINS(manual->toPlainText().toStdString(), "Inspector and tables");
        manual->setSource(QUrl("explaining.md"));
        VERIFY_CONTAINS(manual->toPlainText().toStdString(), "From a slow frame to its fix");
    }

    void aLongRunShowsItsFirstFramesAtOnceButNeverInPlaceOfTheWhole()
    {
        constexpr Row calls = 8'400'000;
        const Path run = scratchFile("long.framelane");
        saveRun(syntheticProfile(calls, 100'000, 2), run);
        WindowDriver driver;
        std::vector<std::pair<Row, bool>> shown;
        connect(&driver.document(), &Document::profileChanged, this, [&] {
            if (driver.document().profile())
                shown.emplace_back(driver.profile().calls.size(), driver.window.workspace().savedRun().empty());
        });
        driver.open(run);
        QCOMPARE(shown, (decltype(shown){{4'100'000, true}, {calls, false}}));
        QCOMPARE(accountForDraws(driver.profile()).draws, accountForDraws(syntheticProfile(calls, 100'000, 2)).draws);

        std::filesystem::resize_file(run, std::filesystem::file_size(run) - 1);
        driver.window.open(fromPath(run));
        driver.waitUntil([&] { return shown.size() > 2 && !driver.document().profile(); }, "the failure");
        VERIFY_CONTAINS(driver.textOf("Message"), "cut short");
    }

    void theManualIsSearchedOverAllItsPages()
    {
        WindowDriver driver;
        QTest::keyClick(&driver.window, Qt::Key_F1);
        auto& manual = driver.find<ManualWindow>("Manual");
        auto& query = driver.find<QLineEdit>("Search the manual");
        QTest::keyClicks(&query, "render-passes\r");
        QCOMPARE(manual.source().fileName(), "looping.md");
        QCOMPARE(manual.textCursor().selectedText(), "render-passes");
        QTest::keyClicks(&query, "-xyz\r");
        QCOMPARE(driver.textOf("Outcome of the search").c_str(), "No page has that.");
    }

    void aRecordedRunOpensOnItsWorstHitch()
    {
        WindowDriver driver;
        driver.open(demoTrace().replace_extension(".framelane"));
        QCOMPARE(driver.profile().frames[driver.window.view().currentFrame()].number,
                 driver.document().analysis()->findings.at(0).frame);
    }

    void contextsThatDrawNothingTakeNoRoomFromThoseThatDo()
    {
        TraceBuilder t;
        for (int idle = 0; idle < 12; ++idle)
            t.openWindow();
        t.clear(0, 0, 0);
        t.swap();
        WindowDriver driver;
        driver.window.resize(1280, 720);
        driver.open(t.save());
        const Scene scene = driver.window.timeline().scene();
        const auto gpu = std::ranges::find(scene.strips, Strip::Kind::Gpu, &Strip::kind);
        QVERIFY(gpu->height >= 2 * scene.line && gpu->top + gpu->height <= scene.laneArea.bottom());
    }

    void aScreenshotCanHoldTheFramesPicture()
    {
        TraceBuilder t;
        t.openWindow();
        t.clear(1, 0, 1);
        t.swap();
        WindowDriver driver;
        driver.open(t.save());
        const Path file = scratchFile("report.png");
        driver.answer<ScreenshotDialog>([&](ScreenshotDialog& dialog) {
            driver.find<QCheckBox>("The frame's picture").click();
            driver.waitUntil([&] { return !dialog.options().picture.isNull(); }, "the frame's picture");
            driver.answerWithText<QFileDialog>(fromPath(file));
            dialog.accept();
        });
        driver.press(Qt::CTRL | Qt::Key_E);
        const QImage image(fromPath(file));
        QCOMPARE(image.pixel(50, image.height() - 50), qRgb(255, 0, 255));
    }
};

QTEST_MAIN(TestWindowNavigating)
#include "test_window_navigating.moc"
