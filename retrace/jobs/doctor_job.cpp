#include "core/base/error.h"
#include "retrace/jobs/jobs.h"
#include "retrace/timing/timing_choice.h"

#include <gnu/libc-version.h>
#include <sys/utsname.h>

#include <thread>

namespace framelane {
namespace {

/// It leaves out the machine's name, since users publish the report.
std::string describeSystem()
{
    utsname system = {};
    uname(&system);
    return fmt::format("{} {} {}, glibc {}, {} cores", system.sysname, system.release, system.machine,
                       gnu_get_libc_version(), std::thread::hardware_concurrency());
}

} // namespace

void runDoctorJob(const std::string& chosenDevice, const MessageHandler& send)
{
    const std::vector<std::string> names = deviceNames();
    const std::size_t chosen = openDisplay(chosenDevice)->deviceIndex();
    for (std::uint32_t index = 0; index < std::max<std::size_t>(names.size(), 1); ++index) {
        DeviceReport report{index, names.empty() ? "default" : names[index], names.empty() || index == chosen};
        report.system = describeSystem();
        try {
            const std::unique_ptr<Display> display = openDisplay(names.empty() ? "" : std::to_string(index));
            const SelfTest test = chooseTimingOn(*display, false, TimingMethod::Auto);
            report.device = test.device;
            report.timing = test.timing;
            report.findings = test.findings;
            for (const Counter& counter : test.counters)
                report.counters.push_back(counter.name);
        } catch (const Error& error) {
            report.problem = error.what();
        }
        send(report);
    }
}

} // namespace framelane
