#include "core/base/process.h"
#include "core/base/text.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QElapsedTimer>
#include <fcntl.h>

namespace framelane::bench {

Nanoseconds timeOf(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return timer.nsecsElapsed();
}

void show(std::string_view what, std::string_view figure)
{
    fmt::print("  {:40} {}\n", what, figure);
    std::fflush(stdout);
}

void measure(std::string_view what, const std::function<void()>& action)
{
    show(what, fmt::format("{:>9}", formatDuration(timeOf(action))));
}

Usage usageOf(const std::vector<std::string>& command)
{
    const Path peak = testing::scratchFile("peak");
    std::vector<std::string> words = {"time", "--format=%M", "--output", peak};
    words.insert(words.end(), command.begin(), command.end());
    const Descriptor nowhere(open("/dev/null", O_WRONLY | O_CLOEXEC));
    Process::Exit exit;
    const Nanoseconds time = timeOf([&] { exit = Process(words, {-1, nowhere.number(), nowhere.number()}).wait(); });
    return exit.code || exit.signal ? Usage() : Usage{time, 1024 * std::stoull(testing::contentsOf(peak))};
}

} // namespace framelane::bench

/// Usage: framelane-bench [--window] [TRACE...]. With no trace, it runs the benchmarks that need none.
int main(int argc, char** argv)
{
    using namespace framelane::bench;
    const QApplication application(argc, argv);
    const bool onlyWindow = argc > 1 && std::string_view(argv[1]) == "--window";
    const int firstTrace = onlyWindow ? 2 : 1;
    for (int index = firstTrace; index < argc; ++index) {
        if (!onlyWindow)
            benchCommands(std::filesystem::absolute(argv[index]));
        benchWindow(std::filesystem::absolute(argv[index]));
    }
    if (argc > firstTrace)
        return 0;
    if (!onlyWindow) {
        benchOverhead();
        benchRecordCommand({framelane::executableFolder() / "framelane-demo"});
        benchRecordCommand({framelane::executableFolder() / "framelane-subject", "frames", "1500"});
    }
    benchRecording({framelane::executableFolder() / "framelane-demo", "600"});
    benchWindow(10'000'000, 100, 200, 10'000);
    benchWindow(100'000'000, 1'000'000, 3, 20);
    if (!onlyWindow)
        benchGrowth();
}
