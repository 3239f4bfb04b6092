#include "core/analysis/comparison.h"
#include "core/base/cache.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/formats/import.h"
#include "core/formats/open.h"
#include "core/formats/run_file.h"
#include "core/session/extraction.h"
#include "core/trace/decoder.h"
#include "core/trace/writer.h"
#include "tests/support/harness.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace framelane;
using namespace framelane::testing;

namespace {

std::string exported(const Profile& profile, ExportFormat format)
{
    const Path path = scratchFile("export");
    exportRun(profile, format, findTrace(profile, {}), path);
    return contentsOf(path);
}

std::string savedBytes(const Profile& profile)
{
    const Path path = scratchFile("run.framelane");
    saveRun(profile, path);
    return contentsOf(path);
}

/// Whether each line of `csv` starts with the same line of `released`, the CSV that an earlier release exported.
/// Later releases add columns at the end of each line.
bool hasTheColumnsOf(std::string_view csv, std::string_view released)
{
    return std::ranges::equal(split(trimmed(csv), '\n'), split(trimmed(released), '\n'),
                              [](std::string_view line, std::string_view start) {
                                  return line.starts_with(start) && line.substr(start.size()).starts_with(',');
                              });
}

const std::string apitraceText =
    "# call no gpu_start gpu_dura cpu_start cpu_dura vsize_start vsize_dura rss_start rss_dura pixels program name\n"
    "call 3 0 0 1000 50 0 0 0 0 -1 0 glViewport\n"
    "call 4 5000 4000 1100 90 0 0 0 0 640 3 glDrawArrays\n"
    "call 5 5100 8000 1200 90 0 0 0 0 320 3 glDrawArrays\n"
    "frame_end\n"
    "call 7 30000 2000 20000 90 0 0 0 0 10 6 glDrawElements\n";

/// The sample text is imported as a tiler's, so that the starts of its draws are rebuilt.
Profile importedAsTiled(const std::string& text)
{
    return importApitraceText(fileOf(text), {TimingMethod::Tiled});
}

} // namespace

/// Tests saved runs, timed traces, imports and exports, and the writing of files. Runs on the main thread.
class TestFiles : public QObject {
    Q_OBJECT

    Profile m_demo;
    Path m_timedDemo; ///< m_demo, exported as a timed trace

private Q_SLOTS:
    void initTestCase()
    {
        m_demo = profileOf(demoTrace(), {NumberSet::parse("0-2,5")});
        m_demo.bookmarks = {{{10, 20}, "slow — why?"}};
        m_timedDemo = fileOf(exported(m_demo, ExportFormat::TimedTrace));
    }

    void aSavedRunComesBackWhole()
    {
        const Profile loaded = loadRun(fileOf(savedBytes(m_demo)));
        QVERIFY(savedBytes(loaded) == savedBytes(m_demo));
        QVERIFY(exported(loaded, ExportFormat::Csv) == exported(m_demo, ExportFormat::Csv));
        QCOMPARE(loaded.bookmarks, m_demo.bookmarks);
        QVERIFY(loaded.thumbnails.at(0)->picture == m_demo.thumbnails.at(0)->picture);
    }

    void aSavedRunKeepsItsRepeats()
    {
        Profile repeated = m_demo;
        repeated.repeats = {summarizeRepeat(m_demo), summarizeRepeat(m_demo)};
        repeated.repeats[1].time[2] = 77;
        const Profile loaded = loadRun(fileOf(savedBytes(repeated)));
        QCOMPARE(std::pair(loaded.repeats.at(1).time, loaded.repeats[1].programs),
                 std::pair(repeated.repeats[1].time, repeated.repeats[1].programs));
    }

    void aRunThatIsSavedInManyPartsComesBackWhole()
    {
        const Profile run = syntheticProfile(800'000, 10, 3);
        const Profile loaded = loadRun(fileOf(savedBytes(run)));
        QVERIFY(exported(loaded, ExportFormat::Csv) == exported(run, ExportFormat::Csv));
        QCOMPARE(loaded.frames.back().time(), run.frames.back().time());
    }

    void opensATimedTraceOfRevision1()
    {
        const Profile run = openRun(Path(FRAMELANE_TEST_DATA "/timed-1.trace"));
        QVERIFY(
            hasTheColumnsOf(exported(run, ExportFormat::Csv), contentsOf(Path(FRAMELANE_TEST_DATA "/timed-1.csv"))));
        const Nanoseconds passed =
            run.calls[run.frames[2].rows.first].start - run.calls[run.frames[1].rows.first].start;
        QVERIFY(run.frames[1].time() <= passed && run.frames[1].split.waiting > 0);
    }

    void opensASavedRunOfVersion1()
    {
        const Profile run = loadRun(Path(FRAMELANE_TEST_DATA "/version-1.framelane"));
        QVERIFY(
            hasTheColumnsOf(exported(run, ExportFormat::Csv), contentsOf(Path(FRAMELANE_TEST_DATA "/version-1.csv"))));
        QVERIFY(exported(loadRun(fileOf(savedBytes(run))), ExportFormat::Csv) == exported(run, ExportFormat::Csv));
        QVERIFY(run.frames[0].time() >= run.calls.busy(0, run.frames[0].rows.end));
        QCOMPARE(run.device.renderer.substr(0, 8) + " " + std::string(nameOf(run.timing.method)), "llvmpipe isolated");
        QCOMPARE(run.bookmarks.at(0).note, "A note");
        QCOMPARE(run.thumbnails.at(0)->picture.width, 160U);
        const Draw& draw = *run.drawAt(376);
        VERIFY_CONTAINS(run.program(draw.program)->stages.at(0).source, "gl_Position");
        QCOMPARE(run.backtraceAt(draw.row)->front().function, "drawMesh");
        QCOMPARE(run.labels[run.contexts[0].groups.at(0)[0].label], "Shadows");
    }

    void opensASavedRunOfVersion2()
    {
        const Profile run = loadRun(Path(FRAMELANE_TEST_DATA "/version-2.framelane"));
        QVERIFY(exported(run, ExportFormat::Csv) == contentsOf(Path(FRAMELANE_TEST_DATA "/version-2.csv")));
    }

    void aDamagedRunIsRefusedOrOpensUnchanged()
    {
        // This flips one bit at a time. The first is the unused bit in the header of a Zstandard frame. The checksum
        // covers only the frame's contents, so that flip goes unnoticed and does no harm. All others must be noticed.
        const std::string bytes = contentsOf(Path(FRAMELANE_TEST_DATA "/version-2.framelane"));
        const std::string whole = savedBytes(loadRun(fileOf(bytes)));
        constexpr std::size_t byteOfUnusedBit = 24;
        int unharmed = 0;
        for (std::size_t at = byteOfUnusedBit; at < bytes.size(); at += bytes.size() / 37) {
            std::string damaged = bytes;
            damaged[at] ^= 0x10;
            std::string opened;
            const std::string error = errorOf([&] { opened = savedBytes(loadRun(fileOf(damaged))); });
            if (error.empty()) {
                QVERIFY(opened == whole);
                ++unharmed;
            } else {
                VERIFY_CONTAINS(error, "is damaged");
            }
        }
        QCOMPARE(unharmed, 1);
    }

    void refusesARunThatIsCutShort()
    {
        const std::string bytes = savedBytes(m_demo);
        for (std::size_t size = 16; size < bytes.size(); size += bytes.size() / 37)
            VERIFY_CONTAINS(errorOf([&] { loadRun(fileOf(bytes.substr(0, size))); }), "is damaged");
    }

    void refusesARunOfANewerVersion()
    {
        std::string newer = savedBytes(m_demo);
        newer[12] = 9; // The version follows the 12 bytes of the file's signature.
        VERIFY_CONTAINS(errorOf([&] { loadRun(fileOf(newer)); }), "version 9, from a newer Framelane");
    }

    void aRunTakesAtMostEightBytesACall()
    {
        QVERIFY(savedBytes(syntheticProfile(500'000, 5000)).size() < 500'000 * std::size_t{8});
    }

    void aRunFindsItsTraceAndNoOther()
    {
        Profile moved = m_demo;
        moved.trace.path = "/nowhere/demo.trace";
        const Path run = scratchFile("run.framelane");
        QVERIFY(findTrace(moved, run).isNull());
        std::filesystem::copy_file(plantedCosts({1}, 1, 32), run.parent_path() / "demo.trace");
        QVERIFY(findTrace(moved, run).isNull());
        writeFile(run.parent_path() / "demo.trace", contentsOf(demoTrace()));
        QCOMPARE(findTrace(moved, run).path(), run.parent_path() / "demo.trace");
    }

    void anAbandonedWriteLeavesTheOldFile()
    {
        const Path path = fileOf("old");
        {
            OutputFile abandoned(path);
            abandoned.write(std::string(3 << 20, 'x'));
        }
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
    }

    void aFullDiskIsReportedAndLeavesTheOldFile()
    {
        const Path path = fileOf("old");
        // A limit on the size of files makes a write fail as a full disk does.
        const Outcome full = run("sh", {"-c", R"(ulimit -f 4; exec "$0" export "$1" --format csv -o "$2")",
                                        executableFolder() / "framelane-cli", fileOf(savedBytes(m_demo)), path});
        QCOMPARE(full.status, 1);
        VERIFY_CONTAINS(full.errors, "cannot write");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
    }

    void aFullCacheDropsTheLeastRecentlyUsedFile()
    {
        qputenv("FRAMELANE_CACHE_MIB", "1");
        const Cache cache("test");
        qunsetenv("FRAMELANE_CACHE_MIB");
        for (const char* key : {"used", "forgotten"}) {
            writeFile(cache.pathOf(key), std::string(400'000, 'x'));
            std::filesystem::last_write_time(cache.pathOf(key),
                                             std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
        }
        QVERIFY(cache.find("used", {}));
        cache.makeRoom(400'000);
        QVERIFY(cache.find("used", {}) && !cache.find("forgotten", {}));
    }

    void aTimedTraceHoldsTheRun()
    {
        const Profile loaded = openRun(m_timedDemo);
        QVERIFY(exported(loaded, ExportFormat::Csv) == exported(m_demo, ExportFormat::Csv));
        QCOMPARE(loaded.timing.reason, m_demo.timing.reason);
        QVERIFY(!m_demo.bytesMoved.empty());
        for (const RowValue& moved : m_demo.bytesMoved)
            QCOMPARE(loaded.bytesAt(moved.row), m_demo.bytesAt(moved.row));
        QCOMPARE(std::tuple(loaded.frames[1].time(), loaded.frames[1].split.waiting, loaded.frames[1].gpu()),
                 std::tuple(m_demo.frames[1].time(), m_demo.frames[1].split.waiting, m_demo.frames[1].gpu()));
    }

    void apitraceRefusesATimedTraceByItsVersion()
    {
        VERIFY_CONTAINS(run("apitrace", {"dump", m_timedDemo}).errors, "unsupported trace format version");
    }

    void extractingATimedTraceGivesBackTheOriginal()
    {
        const Path extract = scratchFile("ordinary.trace");
        extractFrames(m_timedDemo, {}, extract, {}, [](const Message&) {});
        const Outcome original = run("apitrace", {"dump", "-v", demoTrace()});
        QVERIFY(original.output.size() > 100'000 && run("apitrace", {"dump", "-v", extract}).output == original.output);
    }

    void aTimedTracesGpuEventsMayComeInAnyOrder()
    {
        TraceBuilder builder;
        builder.openWindow();
        const CallNumber first = builder.drawScreen();
        builder.drawScreen();
        Decoder decoder(builder.save());
        const Path timed = scratchFile("timed.trace");
        OutputFile file(timed);
        TraceWriter writer(file, {format::timedVersion});
        writer.write(GpuEvent{first + 1, 9000, 70});
        while (const Call* read = decoder.next()) {
            Call call = *read;
            call.enterTime = 100 * static_cast<Nanoseconds>(call.number);
            call.leaveTime = call.enterTime + 10;
            writer.write(call);
        }
        writer.write(GpuEvent{first, 5000, 30});
        writer.finish();
        file.commit();
        const std::vector<Draw> draws = drawsOf(openRun(timed), "glDrawArrays");
        QCOMPARE(std::tuple(draws.at(0).start, draws[0].duration, draws.at(1).start, draws[1].duration),
                 std::tuple(5000, 30, 9000, 70));
    }

    void exportedApitraceTextImportsWithTheSameDraws()
    {
        const Profile imported = openRun(fileOf(exported(m_demo, ExportFormat::ApitraceText)));
        QCOMPARE(imported.calls.size(), m_demo.calls.size());
        const auto durations = [](const Profile& profile) {
            std::vector<std::pair<Nanoseconds, std::int64_t>> all;
            for (const Draw& draw : drawsOf(profile, "glDrawElements"))
                all.emplace_back(draw.duration, draw.pixels);
            return all;
        };
        QVERIFY(!durations(m_demo).empty() && durations(imported) == durations(m_demo));
    }

    void importingATilersTextRebuildsTheStartsOfDraws()
    {
        VERIFY_CONTAINS(exported(importedAsTiled(apitraceText), ExportFormat::Csv),
                        "\n5,0,0,1,glDrawArrays,1200,90,9000,8000,320,,1,program 3,tiled,5100,8000,,,\n7,1,");
    }

    /// The text has a byte order mark, Windows line ends, warnings between its lines, and a last line that is cut
    /// short.
    void importsMessyTextLikeCleanText()
    {
        std::string messy = "\xef\xbb\xbf";
        for (const std::string_view line : split(trimmed(apitraceText), '\n'))
            messy += fmt::format("{} \r\n12: warning: call to glFoo failed\r\n\r\n", line);
        const Profile profile = importedAsTiled(messy + "call 8 31000 2000 21000 90 0 0 0 0 10 6 glDrawEl");
        QCOMPARE(exported(profile, ExportFormat::Csv), exported(importedAsTiled(apitraceText), ExportFormat::Csv));
        VERIFY_CONTAINS(profile.notes.at(0).text, "cut short");
    }

    void refusesToImportTextWithNoCalls()
    {
        VERIFY_CONTAINS(errorOf([] { importApitraceText(fileOf("Rendered 3 frames\n"), {}); }), "has no `call` lines");
    }

    void whatApitraceDidNotMeasureStaysUnknown()
    {
        const std::string csv = exported(
            importApitraceText(fileOf("call 4 0 0 1100 90 0 0 0 0 0 3 glDrawArrays\n"), {}), ExportFormat::Csv);
        VERIFY_CONTAINS(csv, "glDrawArrays,1100,90,,,,,1,program 3,,,,,,\n");
    }

    void csvEscapesALabelThatLooksLikeAFormula()
    {
        TraceBuilder trace;
        trace.openWindow(32, 33);
        trace.call("glObjectLabel", {GL_PROGRAM, trace.useProgram(fragments::red), -1, "=cmd|\"a\",\xff\n"});
        trace.drawScreen();
        const Profile profile = profileOf(trace.save());
        VERIFY_CONTAINS(exported(profile, ExportFormat::Csv), ",\"'=cmd|\"\"a\"\",\\xff\\n\",");
    }

    void printableTextEscapesTerminalCodesButKeepsWhitespace()
    {
        QCOMPARE(printable("a\x1b[2J\tb\r\n"), "a\\x1b[2J\tb\r\n");
    }

    void perfettoGetsATrackForEachLane()
    {
        const QJsonArray events =
            QJsonDocument::fromJson(QByteArray::fromStdString(exported(m_demo, ExportFormat::Perfetto)))["traceEvents"]
                .toArray();
        std::map<std::pair<int, int>, QString> tracks;
        QMap<QString, std::size_t> slices;
        for (const auto& value : events) {
            const QJsonObject event = value.toObject();
            const std::pair track(event["pid"].toInt(), event["tid"].toInt());
            if (event["name"] == "thread_name")
                tracks[track] = event["args"]["name"].toString();
            slices[tracks[track]] += event["ph"] == "X";
        }
        QCOMPARE(slices["CPU thread 0"] + slices["CPU thread 1"], m_demo.calls.size());
        QCOMPARE(slices["GPU"], m_demo.contexts[0].size() + m_demo.contexts[1].size());
        QVERIFY(slices["Passes"] > 0 && slices["Debug groups"] > 0);
    }
};

QTEST_GUILESS_MAIN(TestFiles)
#include "test_files.moc"
