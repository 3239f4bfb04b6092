#include "core/analysis/comparison.h"
#include "core/analysis/totals.h"
#include "core/base/text.h"
#include "core/formats/run_file.h"
#include "core/gl/survey.h"
#include "gui/tables/profile_tables.h"
#include "gui/timeline/screenshot.h"
#include "gui/timeline/timeline_widget.h"
#include "tests/bench/bench.h"
#include "tests/gui/window_driver.h"

#include <QElapsedTimer>
#include <malloc.h>

namespace framelane::bench {
namespace {

using namespace testing;

/// Repaints are timed at each zoom, halving the visible time down to this, which shows only a few calls.
constexpr Nanoseconds shortestRepaintedTime = 2000;

/// At each zoom the view is moved to this many places, since the cost of a repaint depends on what is in view.
constexpr int placesAtEachZoom = 8;

/// Records the longest time for which the window's event loop did not run. Used only on the window's thread.
class PauseWatch {
public:
    PauseWatch()
    {
        m_tick.callOnTimeout([this] {
            m_longest = std::max<Nanoseconds>(m_longest, m_sinceTick.nsecsElapsed());
            m_sinceTick.start();
        });
        m_sinceTick.start();
        m_tick.start(1);
    }

    void report(std::string_view what) const { show(what, fmt::format("{:>9}", formatDuration(m_longest))); }

private:
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    Nanoseconds m_longest = 0;
};

void measureRepaints(WindowDriver& driver)
{
    driver.window.timeline().setFixedSize(1920, 1080);
    driver.window.resize(2600, 1600);
    driver.settle();
    const Nanoseconds whole = driver.profile().wholeTime(driver.profile().allRows()).end;
    std::vector<Nanoseconds> times;
    for (Nanoseconds length = whole; length > shortestRepaintedTime; length /= 2) {
        for (int step = 0; step < placesAtEachZoom; ++step) {
            const Nanoseconds start = (whole - length) / placesAtEachZoom * step;
            driver.window.view().show({start, start + length}, false);
            times.push_back(timeOf([&] { driver.canvas()->repaint(); }));
        }
    }
    std::ranges::sort(times);
    show("window: repaint, 95th percentile", fmt::format("{:>9}", formatDuration(times[times.size() * 95 / 100])));
}

/// Selects the first draw of the context that ends a frame. Steps stay in one context, and would leave the frame at
/// once in one that only helps with a draw or two.
void selectFirstDraw(WindowDriver& driver, std::size_t index)
{
    const Frame& frame = driver.profile().frames[index];
    const GpuLane& lane = *driver.profile().context(frame.context);
    driver.document().reveal(lane.draws[std::min(lane.indexFrom(frame.rows.first), lane.size() - 1)].row);
}

/// Times looking at the draws of the frame in view, and explaining that frame.
void measureEngine(WindowDriver& driver)
{
    constexpr int steps = 9;
    const auto awaitPicture = [&] {
        const auto call = fmt::format("Call {}", driver.profile().calls[driver.document().selection().value()].number);
        // WindowDriver::waitUntil() sleeps for 10 ms at a time, which is as long as what is measured here.
        QTimer waker;
        waker.start(std::chrono::seconds(1));
        for (const QDeadlineTimer deadline(std::chrono::minutes(1));
             !driver.textOf("About the picture").starts_with(call);) {
            if (deadline.hasExpired())
                throw Error("no picture came");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
    driver.clickTab("Activities", "Draw");
    measure("window: a first draw's picture", awaitPicture);
    std::vector<Nanoseconds> times(steps);
    std::ranges::generate(times, [&] {
        return timeOf([&] {
            driver.window.view().stepDraw(1);
            awaitPicture();
        });
    });
    std::ranges::sort(times);
    show("window: the next draw's, median", fmt::format("{:>9}", formatDuration(times[steps / 2])));

    const std::size_t first = driver.window.view().currentFrame();
    const std::size_t count = driver.profile().countedFrames();
    for (const auto& [what, frame] : {std::pair("window: a later frame's", std::min(first + count / 10, count - 1)),
                                      {"window: an earlier frame's", first - std::min(first, count / 10)}}) {
        measure(what, [&, frame = frame] {
            selectFirstDraw(driver, frame);
            awaitPicture();
        });
    }
    selectFirstDraw(driver, first);

    const auto awaitState = [&](const std::function<bool(const std::string&)>& holds) {
        driver.waitUntil([&] { return holds(driver.textOf("State of the explanation")); }, "the explanation");
    };
    const Nanoseconds answer = timeOf([&] {
        driver.choose("Explain");
        awaitState([](const std::string& state) { return state.contains(" takes "); });
    });
    const Nanoseconds rest =
        timeOf([&] { awaitState([](const std::string& state) { return !state.contains("Still measuring"); }); });
    show("window: explain, first answer; all",
         fmt::format("{:>9} {:>9}", formatDuration(answer), formatDuration(answer + rest)));
    driver.clickTab("Activities", "Findings");
}

/// Times the work that the window does in the background. Most is called directly, so that waiting for the event loop
/// does not count.
void measureActions(WindowDriver& driver)
{
    const ProfilePtr run = driver.document().profile();
    const auto quiet = [](double) {};
    std::shared_ptr<const Table> draws;
    measure("window: search", [&] { search(*run, "draw"); });
    measure("window: range statistics", [&] { totalsByFunction(*run, run->allRows()); });
    measure("window: list the draws",
            [&] { draws = std::make_shared<Table>(ProfileTables::draws(run, run->allRows())); });
    const auto gpu = std::ranges::find(draws->columns, "GPU", &Table::Column::title) - draws->columns.begin();
    measure("window: sort them",
            [&] { Arrangement::of(draws, {}, static_cast<int>(gpu), Qt::DescendingOrder, quiet); });
    measure("window: filter them", [&] { Arrangement::of(draws, "program 7", -1, Qt::AscendingOrder, quiet); });
    measure("window: compare", [&] { compareRuns(*run, *run); });
    for (const std::string format : {"png", "svg"})
        measure("window: screenshot as " + format,
                [&] { saveScreenshot(driver.window.timeline().scene(), {}, scratchFile("picture." + format)); });

    const Path file = scratchFile("run.framelane");
    measure("window: save", [&] { saveRun(*run, file); });
    const PauseWatch pauses;
    const Nanoseconds shown = timeOf([&] {
        driver.window.open(fromPath(file));
        driver.waitUntil([&] { return driver.window.workspace().file() == file && driver.document().profile(); },
                         "the timeline");
    });
    const Nanoseconds rest =
        timeOf([&] { driver.waitUntil([&] { return driver.document().isAnalysed(); }, "the findings"); });
    show("window: open that: timeline; findings",
         fmt::format("{:>9} {:>9}", formatDuration(shown), formatDuration(shown + rest)));
    pauses.report("window: longest pause meanwhile");
    std::filesystem::remove(file);
}

} // namespace

void benchWindow(const Path& trace)
{
    const std::uint64_t calls = summarize(trace).calls;
    WindowDriver driver;
    {
        const PauseWatch pauses;
        const Nanoseconds first = timeOf([&] {
            driver.window.open(fromPath(trace));
            driver.waitUntil([&] { return driver.document().profile() != nullptr; }, "the first frames");
        });
        show("window: first frames", fmt::format("{:>9}", formatDuration(first)));
        const Nanoseconds rest = timeOf(
            [&] { driver.waitUntil([&] { return driver.profile().calls.size() == calls; }, "the first replay"); });
        show("window: first replay", fmt::format("{:>9}", formatDuration(first + rest)));
        driver.waitUntil([&] { return driver.document().isAnalysed(); }, "the profile");
        pauses.report("window: longest pause while profiling");
    }
    // The first frame would be no fair sample, since it loads the scene.
    const std::size_t late = driver.profile().countedFrames() * 4 / 5;
    selectFirstDraw(driver, late);
    show("window: a late frame's replay", fmt::format("{:>9}", formatDuration(driver.profile().frames[late].time())));
    measure("window: select a draw, show its shader", [&] {
        driver.window.view().stepDraw(1);
        driver.window.repaint();
    });
    measureEngine(driver);
    measureRepaints(driver);
    measureActions(driver);
}

void benchRecording(const std::vector<std::string>& command)
{
    WindowDriver driver;
    const PauseWatch pauses;
    driver.window.workspace().record(
        {.job = {.command = command}, .trace = scratchFile("live.trace"), .run = scratchFile("live.framelane")});
    driver.waitUntil([&] { return !driver.window.workspace().isRecording(); }, "the recording");
    if (!driver.document().profile())
        throw Error("{} was not recorded", command.front());
    fmt::print("Recorded live: {} calls\n", driver.profile().calls.size());
    pauses.report("window: longest pause while recording");
}

void benchWindow(std::uint64_t calls, std::uint32_t callsInFrame, std::uint32_t contexts, std::uint32_t programs)
{
    fmt::print("Invented times: {} calls, {} a frame, {} contexts, {} programs\n", calls, callsInFrame, contexts,
               programs);
    const auto allocated = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const std::size_t before = allocated();
    const ProfilePtr run = shareLarge(syntheticProfile(calls, callsInFrame, contexts, programs));
    show("bytes of memory a call",
         fmt::format("{:9.1f}", static_cast<double>(allocated() - before) / static_cast<double>(calls)));

    const Path file = scratchFile("invented.framelane");
    saveRun(*run, file);
    WindowDriver driver;
    driver.open(file);
    measureRepaints(driver);
    measureActions(driver);
    for (const char* format : {"csv", "perfetto", "apitrace"})
        measure(fmt::format("window: export {}", format),
                [&] { exportRun(*run, exportFormatNamed(format).value(), {}, file); });
    std::filesystem::remove(file);
}

} // namespace framelane::bench
