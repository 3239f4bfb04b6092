#include "core/base/text.h"
#include "tests/support/recorded.h"

#include <csignal>
#include <elf.h>
#include <set>

using namespace framelane;
using namespace framelane::testing;
namespace fs = std::filesystem;

namespace {

/// A command that runs a shell script, in which $0 is the program of tests/apps/subject.cpp.
Words script(const std::string& text)
{
    return {"sh", "-c", text, executableFolder() / "framelane-subject"};
}

std::set<std::string> namesIn(const Path& folder)
{
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder))
        names.insert(entry.path().filename());
    return names;
}

/// Writes an executable that has nothing but a header and no interpreter, and returns its path.
Path elfFile(unsigned char elfClass)
{
    Elf64_Ehdr header = {.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, elfClass, ELFDATA2LSB, EV_CURRENT}};
    Path path = fileOf({reinterpret_cast<const char*>(&header), sizeof header});
    fs::permissions(path, fs::perms::owner_all);
    return path;
}

} // namespace

/// Tests which processes `framelane-cli record` follows, which files it leaves, and what it says. Runs on the main
/// thread.
class TestRecordCommand : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void needsNoApitrace()
    {
        const Path trace = scratchFile("game.trace");
        run("env", Words{"PATH=/nowhere", executableFolder() / "framelane-cli", "record", "-o", trace, "--"} +
                       subject("frames", 2));
        QCOMPARE(summarize(trace).frames, 2U);
    }

    void givesEachDrawABacktraceIfAsked()
    {
        const Profile profile = Recorded(subject("frames", 5), {"--no-estimates", "--backtraces"}).profile();
        for (const Draw& draw : drawsOf(profile, "glEnd"))
            QCOMPARE(profile.backtraceAt(draw.row)->front().function, "drawImmediately");
        QCOMPARE(drawsOf(profile, "glEnd").size(), 5U);
    }

    void noProcessOverwritesAnother()
    {
        const Recorded recorded(script("$0 frames 2; $0 frames 5; $0 frames 1"));
        const Path folder = recorded.trace.parent_path();
        QCOMPARE(summarize(recorded.trace).frames, 5U);
        QCOMPARE(summarize(folder / "game.framelane-subject.trace").frames, 2U);
        QCOMPARE(loadRun(folder / "game.framelane-subject-2.framelane").countedFrames(), 1U);
        VERIFY_CONTAINS(recorded.outcome.errors, "1 frames: " + (folder / "game.framelane-subject-2.trace").string());
    }

    void followsAChildThatOutlivesItsLauncher()
    {
        QCOMPARE(summarize(Recorded(script("(sleep 0.3; $0 frames 3) &")).trace).frames, 3U);
    }

    void startsInTheFolderWithTheVariables()
    {
        const Recorded recorded(script("pwd; echo $A; $0 frames 1"), {"--folder", "/usr", "--env", "A=b c"});
        QCOMPARE(recorded.outcome.output.c_str(), "/usr\nb c\n");
    }

    void keepsOnlyTheFramesThatWereAskedFor()
    {
        const Recorded whole(subject("frames", 12));
        const Recorded some(subject("frames", 12), {"--frames", "7-8"});
        QVERIFY(replay(some.trace).frames.rbegin()->second == replay(whole.trace).frames.at(8));
        QVERIFY(summarize(some.trace).calls < summarize(whole.trace).calls / 4);
        const Profile profile = some.profile();
        QCOMPARE(std::tuple(profile.countedFrames(), profile.frames[0].number), std::tuple(2U, 7U));
    }

    void aFailureSaysWhyAndKeepsTheOldTrace_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const Words& arguments, const char* cause) {
            QStringList list;
            std::ranges::transform(arguments, std::back_inserter(list), QString::fromStdString);
            QTest::newRow(name) << list << cause;
        };
        add("no GL", {"--", "true"}, "no GL context of true was recorded");
        add("no program", {"--", "no-such-game"}, "there is no program \"no-such-game\"");
        add("other window system", Words{"--api", "glx", "--"} + subject("frames", 1), "only GLX was recorded");
        add("static", {"--", "/sbin/ldconfig", "--version"}, "ldconfig is linked statically");
        add("32-bit", {"--", elfFile(ELFCLASS32)}, "is a 32-bit program");
    }
    void aFailureSaysWhyAndKeepsTheOldTrace()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        const Path trace = fileOf("old");
        Words command = {"record", "-o", trace};
        std::ranges::transform(arguments, std::back_inserter(command), &QString::toStdString);
        const Outcome outcome = cli(command);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, cause.toStdString());
        QCOMPARE(contentsOf(trace), "old");
    }

    void keepsARecordingThatCtrlCEnds()
    {
        // The script sends SIGINT to its whole process group, as a terminal does on Ctrl+C.
        const Path trace = scratchFile("interrupted.trace");
        const Outcome outcome =
            run("setsid", Words{"--wait", executableFolder() / "framelane-cli", "record", "-o", trace, "--"} +
                              script("$0 frames 3; kill -INT 0"));
        QCOMPARE(outcome.status, 0);
        QVERIFY2(!outcome.errors.contains("failed"), outcome.errors.c_str());
        QCOMPARE(summarize(trace).frames, 3U);
    }

    void theProgramGoesOnIfFramelaneIsKilled()
    {
        const Path trace = fileOf("old");
        const Path folder = trace.parent_path();
        {
            const Server recorder("framelane-cli",
                                  Words{"record", "-o", trace, "--folder", folder, "--"} + subject("until-told"));
            kill(recorder.id(), SIGKILL);
        }
        writeFile(folder / "go", "");
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(folder / "done"), 100'000);
        QCOMPARE(contentsOf(trace), "old");
        QCOMPARE(namesIn(folder), (std::set<std::string>{trace.filename(), "go", "done"}));
    }

    void theProgramGoesOnIfTheTraceCannotBeWritten()
    {
        // A limit on the size of files stands for a full disk.
        const Path trace = fileOf("old");
        const Path folder = trace.parent_path();
        const Server recorder("framelane-cli",
                              Words{"record", "-o", trace, "--folder", folder, "--"} + subject("until-told"));
        QCOMPARE(run("prlimit", {"--pid", std::to_string(recorder.id()), "--fsize=100000"}).status, 0);
        writeFile(folder / "go", "");
        QTRY_VERIFY_WITH_TIMEOUT(!recorder.printed("error: .*").empty(), 100'000);
        VERIFY_CONTAINS(recorder.printed("error: .*"), "File too large");
        QCOMPARE(contentsOf(trace), "old");
        QCOMPARE(namesIn(folder), (std::set<std::string>{trace.filename(), "go", "done"}));
    }
};

QTEST_GUILESS_MAIN(TestRecordCommand)
#include "test_record_command.moc"
