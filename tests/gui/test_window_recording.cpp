#include "gui/dialogs/record_dialog.h"
#include "gui/timeline/tooltips.h"
#include "tests/gui/window_driver.h"
#include "tests/support/recorded.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace framelane;
using namespace framelane::testing;

namespace {

/// Starts recording a scene of tests/apps/subject.cpp through the dialog, and returns the path of its run.
Path startRecording(WindowDriver& driver, const QString& arguments, const std::function<void()>& fillInMore = [] {})
{
    Path run = scratchFile("game.framelane");
    driver.answer<RecordDialog>([&](QDialog& dialog) {
        driver.find<QLineEdit>("Program").setText(fromPath(executableFolder() / "framelane-subject"));
        driver.find<QLineEdit>("Arguments").setText(arguments);
        driver.find<QLineEdit>("Working folder").setText(fromPath(run.parent_path()));
        driver.find<QLineEdit>("Save the run as").setText(fromPath(run));
        fillInMore();
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    driver.choose("Record");
    return run;
}

void awaitTheEnd(WindowDriver& driver)
{
    driver.waitUntil([&] { return !driver.window.workspace().isBusy() && driver.document().isAnalysed(); }, "the run");
    driver.settle();
}

void awaitFrames(WindowDriver& driver, std::size_t count)
{
    driver.waitUntil([&] { return driver.document().profile() && driver.profile().frames.size() > count; }, "frames");
}

} // namespace

/// Tests recording from the real window, and how it shows a recorded run. Runs on the GUI thread.
class TestWindowRecording : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRunGrowsUntilStopIsPressed()
    {
        WindowDriver driver;
        const Path run = startRecording(driver, "until-told");
        awaitFrames(driver, 1);
        const std::size_t early = driver.profile().frames.size();
        awaitFrames(driver, early);
        QTRY_COMPARE(driver.find<QPlainTextEdit>("The program's output").toPlainText(), "running\n");
        QTest::mouseClick(&driver.find<QPushButton>("Stop"), Qt::LeftButton);
        awaitTheEnd(driver);
        QVERIFY(loadRun(run).frames.size() > early);
        QVERIFY(!driver.find<QLabel>("Message").isVisible());
    }

    void theRecordedRunGetsEstimatesAndLoops()
    {
        WindowDriver driver;
        const Path run = startRecording(driver, "two-costs");
        awaitTheEnd(driver);
        QVERIFY(driver.profile().timing.isRecorded);
        QCOMPARE(drawsOf(loadRun(run), "glDrawArrays").back().basis, Basis::Estimated);
        driver.press(Qt::Key_L);
        driver.waitUntil([&] { return driver.window.loop().progress() != nullptr; }, "the loop");
        QCOMPARE(driver.window.loop().progress()->draws.size(), 2U);
    }

    void aLimitOnFramesEndsTheProgram()
    {
        WindowDriver driver;
        startRecording(driver, "until-told", [&] { driver.find<QSpinBox>("Stop after").setValue(7); });
        awaitTheEnd(driver);
        QCOMPARE(driver.profile().countedFrames(), 7U);
    }

    void timingsAloneAskForNoTrace()
    {
        WindowDriver driver;
        const Path run = startRecording(driver, "frames 3", [&] { driver.find<QComboBox>("Keep").setCurrentIndex(1); });
        awaitTheEnd(driver);
        QVERIFY(!std::filesystem::exists(Path(run).replace_extension(".trace")));
        QVERIFY(!driver.find<QLabel>("Message").isVisible());
    }

    void closingTheWindowSavesTheRecording()
    {
        WindowDriver driver;
        const Path run = startRecording(driver, "until-told");
        awaitFrames(driver, 2);
        driver.window.close();
        driver.waitUntil([&] { return !driver.window.isVisible(); }, "the window to close");
        QVERIFY(loadRun(run).frames.size() > 2);
    }

    void aFailureKeepsWhatIsOpenAndTheDialogsEntries()
    {
        WindowDriver driver;
        driver.open(FileCommands::demoPath());
        startRecording(driver, "no-such-scene", [&] { driver.find<QPlainTextEdit>("Variables").setPlainText("A=1"); });
        awaitTheEnd(driver);
        VERIFY_CONTAINS(driver.textOf("Message"), "exit code 2");
        QCOMPARE(driver.window.workspace().file(), FileCommands::demoPath());
        const RecordDialog dialog(&driver.window, driver.window.workspace().programLog());
        QCOMPARE(dialog.recording().job.command.back(), "no-such-scene");
        QCOMPARE(dialog.recording().engine.settings.environment, Words{"A=1"});
    }

    void aClickOnTheDemosLongGapSelectsTheCallThatEndedIt()
    {
        WindowDriver driver;
        driver.open(FileCommands::demoPath());
        const Finding finding = driver.document().analysis()->findings.at(0);
        driver.window.view().showFrame(finding.frame, false);
        const Scene scene = driver.window.timeline().scene();
        const Strip& strip = *std::ranges::find(scene.strips, Strip::Kind::Gaps, &Strip::kind);
        const QPointF point(scene.cpu.xOf(driver.profile().calls[finding.row].start - finding.gap / 2), strip.top + 5);
        VERIFY_CONTAINS(Tooltips::at(scene, point).toStdString(), Text::duration(finding.gap).toStdString());
        driver.click(point);
        QCOMPARE(driver.document().selection(), finding.row);
    }
};

QTEST_MAIN(TestWindowRecording)
#include "test_window_recording.moc"
