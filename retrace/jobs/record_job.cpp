#include "core/base/error.h"
#include "retrace/jobs/jobs.h"

#include <csignal>

namespace framelane {

void runRecordJob(const RecordJob& job, const RecordingSession::Requests& requests, const MessageHandler& send)
{
    // A signal to the whole process group is meant for the program. The engine must outlive it, to send the rest.
    std::signal(SIGTERM, SIG_IGN);
    std::signal(SIGHUP, SIG_IGN);
    std::vector<DeviceReport> devices;
    try {
        if (job.keepsTimings)
            runDoctorJob("", [&](Message message) { devices.push_back(std::get<DeviceReport>(std::move(message))); });
    } catch (const Error&) {
        devices.clear(); // A program can draw through GLX where EGL does not work. Its draws are then not timed.
    }
    if (requests.stop)
        throw Cancelled();
    RecordingSession session(job, std::move(devices), send);
    send(Heartbeat()); // This tells the client that the program has started.
    session.run(requests);
}

} // namespace framelane
