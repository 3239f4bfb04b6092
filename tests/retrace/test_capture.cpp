#include "core/base/text.h"
#include "tests/support/recorded.h"

#include <csignal>

using namespace framelane;
using namespace framelane::testing;

namespace {

std::string outputOf(const Words& command)
{
    return run(command.front(), {command.begin() + 1, command.end()}).output;
}

} // namespace

/// Tests that the capture library records all that replay needs, and leaves the program as it is. Runs on the main
/// thread.
class TestCapture : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothReplayersShowWhatTheProgramDrew_data()
    {
        QTest::addColumn<QString>("scene");
        for (const char* scene : {"client-arrays", "mapped", "coherent", "unpack"})
            QTest::newRow(scene) << scene;
    }
    void bothReplayersShowWhatTheProgramDrew()
    {
        QFETCH(const QString, scene);
        const std::string pixels = outputOf(subject(scene.toStdString()));
        QVERIFY(pixels.find_first_not_of('\0') != std::string::npos);
        const Recorded recorded(subject(scene.toStdString()));
        QVERIFY(recorded.outcome.output == pixels);
        const Replayed replayed = replay(recorded.trace);
        QCOMPARE(replayed.noteText().c_str(), "");
        QVERIFY(replayed.frames.rbegin()->second.pixels == pixels);
        QVERIFY(outputOf({"env", "WAFFLE_PLATFORM=surfaceless_egl", "eglretrace", "-b", "-s", "-", recorded.trace})
                    .ends_with(pixels));
    }

    void theProgramsQueriesAndErrorsAreIntact_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::newRow("where submissions are timed") << "UNUSED=";
        if (!testsZink())
            QTest::newRow("where each draw is timed") << "GALLIUM_DRIVER=softpipe";
    }
    void theProgramsQueriesAndErrorsAreIntact()
    {
        QFETCH(const QString, variable);
        const std::string unrecorded = outputOf(Words{"env", variable.toStdString()} + subject("queries"));
        QVERIFY2(unrecorded.starts_with("1 1") && unrecorded.ends_with(" 1280 0\n"), unrecorded.c_str());
        const Recorded recorded(subject("queries"), {"--no-estimates", "--env", variable.toStdString()});
        QCOMPARE(recorded.outcome.output.c_str(), unrecorded.c_str());
    }

    void theProgramIsOfferedNoBinaries()
    {
        if (outputOf(subject("binaries")) == "0")
            QSKIP("This driver has no program binaries");
        QCOMPARE(Recorded(subject("binaries")).outcome.output.c_str(), "0");
    }

    void findsFunctionsThatAreLoadedLateAndSeesTheWindowShrink()
    {
        if (testsZink())
            QSKIP("zink cannot draw to a window of Xvfb");
        const Recorded recorded({"xvfb-run", "-a", executableFolder() / "framelane-subject-glx"});
        const auto frames = replay(recorded.trace).frames;
        QCOMPARE(std::tuple(frames.at(0).width, frames.at(0).height, pixelOf(frames.at(0))),
                 std::tuple(96U, 64U, 0xff0000U));
        QCOMPARE(std::tuple(frames.at(3).width, frames.at(3).height, pixelOf(frames.at(3))),
                 std::tuple(40U, 24U, 0x00ff00U));
    }

    void worksBesideAnOverlay()
    {
        const Path overlay = executableFolder() / "libframelane-overlay.so";
        for (const char* order : {"LD_PRELOAD=$LD_PRELOAD:$0", "LD_PRELOAD=$0:$LD_PRELOAD"}) {
            const Recorded recorded(Words{"sh", "-c", fmt::format("{} exec \"$@\"", order), overlay} +
                                    subject("frames", 3));
            QCOMPARE(recorded.outcome.output.c_str(), "***");
            QCOMPARE(summarize(recorded.trace).frames, 3U);
        }
    }

    void exportsOnlyWhatItWraps()
    {
        const std::string symbols = outputOf({"nm", "-D", "--defined-only", "--format=just-symbols",
                                              executableFolder() / "../lib/framelane/libframelane-capture.so"});
        VERIFY_CONTAINS(symbols, "\nglDrawArrays\n");
        const std::set<std::string_view> others = {"", "dlsym", "read", "pread", "pread64", "fread"};
        for (const std::string_view name : split(symbols, '\n'))
            QVERIFY2(name.starts_with("gl") || name.starts_with("egl") || others.contains(name),
                     std::string(name).c_str());
    }

    void aBacktraceEndsAtALibraryThatIsGone()
    {
        const Recorded recorded(subject("unloaded-caller"));
        QCOMPARE(recorded.outcome.errors.c_str(), "");
        VERIFY_CONTAINS(cli({"dump", recorded.trace}).output, "at drawAfterThinking");
    }

    void aKilledProgramLosesNoCall()
    {
        for (const int signal : {SIGKILL, SIGSEGV}) {
            const Recorded recorded(subject("killed", signal));
            VERIFY_CONTAINS(recorded.outcome.errors, "the program failed");
            VERIFY_CONTAINS(cli({"dump", recorded.trace}).output, "glClearDepth(depth = 0.125)");
            const Profile profile = recorded.profile();
            QCOMPARE(profile.functionAt(profile.calls.size() - 1), "glClearDepth");
        }
    }
};

QTEST_GUILESS_MAIN(TestCapture)
#include "test_capture.moc"
