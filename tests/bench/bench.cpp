// Times the window's actions on synthetic runs, and the commands and the window on traces.

#include "core/base/text.h"
#include "core/profile/comparison.h"
#include "core/profile/run_file.h"
#include "core/profile/totals.h"
#include "gui/tables/profile_tables.h"
#include "gui/timeline/timeline_widget.h"
#include "tests/gui/window_driver.h"

#include <QElapsedTimer>
#include <malloc.h>

using namespace framelane;
using namespace framelane::testing;

namespace {

Nanoseconds timeOf(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return timer.nsecsElapsed();
}

void show(std::string_view what, const std::string& figure)
{
    fmt::print("  {:44} {:>10}\n", what, figure);
    std::fflush(stdout);
}

void measure(std::string_view what, const std::function<void()>& action)
{
    show(what, formatDuration(timeOf(action)));
}

void measureRepaints(WindowDriver& driver)
{
    driver.window.timeline().setFixedSize(1920, 1080);
    driver.window.resize(2600, 1600);
    driver.settle();
    const Nanoseconds whole = driver.profile().wholeTime(driver.profile().allRows()).end;
    std::vector<Nanoseconds> times;
    for (Nanoseconds length = whole; length > 2000; length /= 2) {
        for (int step = 0; step < 8; ++step) {
            const Nanoseconds start = (whole - length) / 8 * step;
            driver.window.view().show({start, start + length}, false);
            times.push_back(timeOf([&] { driver.canvas()->repaint(); }));
        }
    }
    std::ranges::sort(times);
    show("repaint at 1920x1080, 95th percentile", formatDuration(times[times.size() * 95 / 100]));
}

void benchRun(std::uint64_t calls, std::uint32_t callsInFrame, std::uint32_t contexts, std::uint32_t programs)
{
    fmt::print("synthetic: {} calls, {} a frame, {} contexts, {} programs\n", calls, callsInFrame, contexts, programs);
    const auto allocated = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    const std::size_t before = allocated();
    const auto run = std::make_shared<const Profile>(syntheticProfile(calls, callsInFrame, contexts, programs));
    show("bytes of memory a call", std::to_string((allocated() - before) / calls));
    WindowDriver driver;
    driver.open(plantedCosts({1}, 1, 8));
    driver.document().clear();
    measure("analyse", [&] {
        driver.document().setProfile(run, true);
        driver.waitUntil([&] { return driver.document().isAnalysed(); }, "the analysis");
    });
    measureRepaints(driver);
    const auto draws = std::make_shared<Table>(ProfileTables::draws(run, run->allRows()));
    const auto quiet = [](double) {};
    measure("search", [&] { search(*run, "draw"); });
    measure("range statistics", [&] { totalsByFunction(*run, run->allRows()); });
    measure("sort the draws", [&] {
        Arrangement::of(draws, {}, static_cast<int>(draws->columns.size()) - 3, Qt::DescendingOrder, quiet);
    });
    measure("filter the draws", [&] { Arrangement::of(draws, "program 7", -1, Qt::AscendingOrder, quiet); });
    measure("compare", [&] { compareRuns(*run, *run); });
    const Path file = scratchFile("output");
    measure("save", [&] { saveRun(*run, file); });
    show("bytes of file a call", std::to_string(std::filesystem::file_size(file) / calls + 1));
    measure("load", [&] { loadRun(file); });
    for (const char* format : {"csv", "perfetto", "apitrace"}) {
        if (calls <= 10'000'000)
            measure(fmt::format("export {}", format),
                    [&] { exportRun(*run, exportFormatNamed(format).value(), {}, file); });
    }
    std::filesystem::remove(file);
}

void benchTrace(const Path& trace)
{
    fmt::print("{}\n", trace.filename().string());
    const auto command = [](std::string_view what, const std::string& program,
                            const std::vector<std::string>& arguments) {
        int status = 0;
        const Nanoseconds time = timeOf([&] { status = run(program, arguments).status; });
        show(what, status == 0 ? formatDuration(time) : "failed");
    };
    const Path saved = scratchFile("run.framelane");
    const Path output = scratchFile("output.trace");
    command("apitrace info", "apitrace", {"info", trace});
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{"info", trace},
                                               {"replay", trace},
                                               {"profile", trace, "-o", saved},
                                               {"report", saved},
                                               {"loop", trace, "--frame", "5", "--iterations", "10"},
                                               {"extract", trace, "--frames", "5", "-o", output},
                                               {"export", saved, "--format", "timed-trace", "-o", output}})
        command(arguments.front(), "framelane-cli", arguments);

    WindowDriver driver;
    QElapsedTimer sinceTick;
    Nanoseconds longestPause = 0;
    QTimer tick;
    tick.callOnTimeout([&] {
        longestPause = std::max<Nanoseconds>(longestPause, sinceTick.nsecsElapsed());
        sinceTick.start();
    });
    sinceTick.start();
    tick.start(1);
    measure("window: first frames", [&] {
        driver.window.open(fromPath(trace));
        driver.waitUntil([&] { return driver.document().profile() != nullptr; }, "the first frames");
    });
    driver.waitUntil([&] { return driver.document().isAnalysed(); }, "the profile");
    show("window: longest pause while profiling", formatDuration(longestPause));
    measure("window: select a draw, show its shader", [&] {
        driver.window.view().stepDraw(1);
        driver.window.repaint();
    });
    measureRepaints(driver);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    for (int index = 1; index < argc; ++index)
        benchTrace(std::filesystem::absolute(argv[index]));
    if (argc > 1)
        return 0;
    benchTrace(demoTrace());
    benchRun(10'000'000, 100, 200, 10'000);
    benchRun(100'000'000, 1'000'000, 3, 20);
}
