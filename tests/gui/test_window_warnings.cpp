#include "core/formats/run_file.h"
#include "core/session/address.h"
#include "gui/charts/frame_chart.h"
#include "gui/dialogs/secret_dialog.h"
#include "gui/inspector/source_view.h"
#include "gui/window/banner.h"
#include "tests/gui/window_driver.h"

#include <QTextBlock>

using namespace framelane;
using namespace framelane::testing;

namespace {

/// Saves a run whose trace has a failing draw in frame 1. The run's notes are removed, so the window opens it with no
/// warning, and any warning that follows comes from a new replay.
Path runThatHidesAFailure()
{
    TraceBuilder t;
    t.openWindow(16, 33);
    t.swap();
    t.call("glBindFramebuffer", {GL_FRAMEBUFFER, t.generate("glGenFramebuffers")});
    t.drawScreen();
    t.swap();
    Profile profile = profileOf(t.save());
    profile.notes.clear();
    Path saved = scratchFile("run.framelane");
    saveRun(profile, saved);
    return saved;
}

/// The text of the window's banner; empty while the banner is hidden.
std::string bannerOf(WindowDriver& driver)
{
    const auto* banner = driver.window.findChild<Banner*>();
    return banner->isVisible() ? banner->findChild<QLabel*>()->text().toStdString() : "";
}

Path traceWhoseNameIsNotUtf8()
{
    Path path = scratchFile("caf\xe9 \xf0\x9f\x8e\xae\xff.trace");
    std::filesystem::copy(plantedCosts({1}, 2, 16), path);
    return path;
}

} // namespace

/// Tests how the window deals with failures and unusual input. Runs on the GUI thread.
class TestWindowWarnings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTheWarningsOfLoopsAndExtracts()
    {
        for (const bool loops : {true, false}) {
            WindowDriver driver;
            driver.open(runThatHidesAFailure());
            QCOMPARE(bannerOf(driver).c_str(), "");
            driver.window.view().showFrame(1, false);
            if (loops)
                driver.press(Qt::Key_L);
            else
                driver.window.workspace().extract(NumberSet::of(1, 1), scratchFile("small.trace"));
            WindowDriver::waitUntil([&] { return !bannerOf(driver).empty(); }, "the warning");
            VERIFY_CONTAINS(bannerOf(driver), "the picture may be incomplete");
            QCOMPARE(driver.table("Messages").view().model()->rowCount(), 1);
        }
    }

    void theFrameChartLeavesOutFramesWithNoTime()
    {
        const std::string text = "call 1 5000 4000 0 0 0 0 0 0 9 3 glDrawArrays\nframe_end\n"
                                 "call 3 0 0 0 0 0 0 0 0 -1 0 glViewport\nframe_end\n"
                                 "call 5 9000 4000 0 0 0 0 0 0 9 3 glDrawArrays\nframe_end\n";
        const Path saved = scratchFile("run.framelane");
        QCOMPARE(cli({"import", fileOf(text), "-o", saved}).status, 0);
        WindowDriver driver;
        driver.open(saved);
        const std::vector<FrameBars::Bar>& bars = driver.window.findChild<FrameChart*>()->bars().bars();
        QCOMPARE(bars.size(), 2U);
        QCOMPARE(bars[1].frame, 2U);
    }

    void aLoopWaitsForAnExtract()
    {
        WindowDriver driver;
        driver.open(plantedCosts({300}, 100, 256));
        Workspace& workspace = driver.window.workspace();
        const Path small = scratchFile("small.trace");
        bool isChecking = false;
        connect(&workspace, &Workspace::progressed, this,
                [&](const QString& activity) { isChecking |= activity == Text::phase(Progress::Phase::Checking); });
        workspace.extract(NumberSet::of(98, 98), small);
        WindowDriver::waitUntil([&] { return isChecking; }, "the extract's replay");
        std::atomic<int> extractsBeforeLoop = -1;
        workspace.replay().start(workspace.trace(), {}, [&](const auto&, const auto&) {
            extractsBeforeLoop = std::filesystem::exists(small) ? 1 : 0;
        });
        WindowDriver::waitUntil([&] { return extractsBeforeLoop >= 0; }, "the loop");
        QCOMPARE(extractsBeforeLoop.load(), 1);
    }

    void aRefusedConnectionKeepsTheProfileOnScreen()
    {
        // The test starts this server itself, and then connects to it with a wrong token.
        const Server server("framelane-cli", {"serve", "--listen", "127.0.0.1:0"});
        WindowDriver driver;
        driver.open(plantedCosts({1}, 2, 16));
        const ProfilePtr shown = driver.document().profile();
        driver.window.workspace().setSettings(
            {.engine = {.remote = fmt::format("tcp://0@127.0.0.1:{}",
                                              RemoteAddress::parse(server.printed("tcp://\\S+")).port)}});
        driver.window.workspace().profile();
        WindowDriver::waitUntil([&] { return !bannerOf(driver).empty(); }, "the refusal");
        VERIFY_CONTAINS(bannerOf(driver), "refused the token");
        QCOMPARE(driver.document().profile(), shown);
    }

    void hidesATypedPassphraseButNotAYesOrNo()
    {
        const auto modeFor = [](const char* prompt) {
            return SecretDialog(prompt).findChild<QLineEdit*>()->echoMode();
        };
        QCOMPARE(modeFor("Enter passphrase for key:"), QLineEdit::Password);
        QCOMPARE(modeFor("Continue connecting (yes/no/[fingerprint])?"), QLineEdit::Normal);
    }

    void opensAFileWhoseNameIsNotUtf8()
    {
        const Path odd = traceWhoseNameIsNotUtf8();
        WindowDriver driver;
        driver.open(odd);
        QCOMPARE(driver.profile().trace.path, odd.string());
    }

    void theProgramTakesFileNamesThatAreNotUtf8()
    {
        const Path odd = traceWhoseNameIsNotUtf8();
        const Path picture = Path(odd).replace_extension("png");
        QCOMPARE(run("framelane", {odd, "--screenshot", picture}).status, 0);
        QVERIFY(std::filesystem::exists(picture));
    }

    void highlightingSkipsAVeryLongLineAndResumesAfterIt()
    {
        SourceView view;
        view.setSource(QString("x = 1.0; ").repeated(45'000) + "/*\nfloat */\nfloat y;");
        const auto colouredParts = [&](int line) {
            return view.document()->findBlockByNumber(line).layout()->formats();
        };
        QTRY_COMPARE(colouredParts(2).size(), 1);
        QCOMPARE(colouredParts(0).size(), 0);
        QCOMPARE(colouredParts(1).at(0).length, 8); // The comment that the long line opens
    }
};

QTEST_MAIN(TestWindowWarnings)
#include "test_window_warnings.moc"
