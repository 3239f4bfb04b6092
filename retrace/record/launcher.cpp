#include "retrace/record/launcher.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/session/client.h"
#include "retrace/capture/records.h"

#include <csignal>
#include <cstring>
#include <elf.h>
#include <fcntl.h>
#include <fstream>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace framelane {
namespace {

Path captureLibrary()
{
    Path path = (executableFolder() / FRAMELANE_CAPTURE_LIBRARY).lexically_normal();
    if (access(path.c_str(), R_OK) != 0)
        throw Error("cannot record without {}: {}", path.string(), systemError());
    return path;
}

Path findProgram(const RecordJob& job)
{
    const std::string name = job.command.empty() ? "" : job.command.front();
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(name.contains("/") || !folders ? "" : folders, ':')) {
        Path path = Path(job.folder) / folder / name;
        if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path))
            return path;
    }
    throw Error("there is no program \"{}\" to run", name);
}

/// NAME=VALUE, with `first` put before the variable's present value.
std::string prepended(const char* name, const std::string& first)
{
    const char* rest = std::getenv(name);
    return fmt::format("{}={}{}{}", name, first, rest && *rest ? ":" : "", rest ? rest : "");
}

void addDescendants(int parent, std::vector<int>& ids)
{
    std::error_code ignored;
    for (std::filesystem::directory_iterator task(fmt::format("/proc/{}/task", parent), ignored), end; task != end;
         task.increment(ignored)) {
        std::ifstream children(task->path() / "children");
        for (int child = 0; children >> child;) {
            ids.push_back(child);
            addDescendants(child, ids);
        }
    }
}

std::vector<int> descendants()
{
    std::vector<int> ids;
    addDescendants(getpid(), ids);
    return ids;
}

/// Why a library cannot be preloaded into an executable; empty if it can, or if the file is no executable.
std::string_view obstacleIn(const Path& executable)
{
    std::ifstream file(executable, std::ios::binary);
    Elf64_Ehdr header = {};
    if (!file.read(reinterpret_cast<char*>(&header), sizeof header) ||
        std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
        return {};
    if (header.e_ident[EI_CLASS] == ELFCLASS32)
        return "is a 32-bit program, and Framelane records only 64-bit ones";
    file.seekg(static_cast<std::streamoff>(header.e_phoff));
    for (Elf64_Phdr segment = {};
         header.e_phnum-- > 0 && file.read(reinterpret_cast<char*>(&segment), sizeof segment);) {
        if (segment.p_type == PT_INTERP)
            return {};
    }
    return "is linked statically, so the capture library cannot be loaded into it";
}

} // namespace

Launcher::Launcher(const RecordJob& job, const std::string& socket)
{
    if (!job.folder.empty() && !std::filesystem::is_directory(job.folder))
        throw Error("there is no folder \"{}\" to start in", job.folder);
    const Path program = findProgram(job);
    examine(program, program);

    // LD_PRELOAD has no way to quote its separators.
    Path library = captureLibrary();
    if (library.native().find_first_of(" :") != std::string::npos) {
        m_library = Descriptor(open(library.c_str(), O_RDONLY | O_CLOEXEC));
        library = pathOfDescriptor(m_library);
    }
    const std::vector<std::string> environment = {
        fmt::format("{}={}", capture::socketVariable, socket), prepended("LD_PRELOAD", library),
        // A program that was built with AddressSanitizer would otherwise refuse to start after another library.
        prepended("ASAN_OPTIONS", "verify_asan_link_order=0")};

    Descriptor input(job.usesLentStreams ? lentInput : open("/dev/null", O_RDONLY));
    Descriptor output(job.usesLentStreams ? lentOutput : -1);
    fcntl(input.number(), F_SETFD, FD_CLOEXEC);
    fcntl(output.number(), F_SETFD, FD_CLOEXEC);
    Process::Streams streams{input.number(), output.number()};
    if (!job.usesLentStreams) {
        for (Output& each : m_outputs) {
            std::string name = std::filesystem::temp_directory_path() / "framelane-output-XXXXXX";
            each.file = Descriptor(mkostemp(name.data(), O_APPEND | O_CLOEXEC));
            if (each.file.number() < 0)
                throw Error("cannot make a file for the program's output: {}", systemError());
            unlink(name.c_str());
        }
        streams = {input.number(), m_outputs[0].file.number(), m_outputs[1].file.number()};
    }
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    try {
        m_id = Process(job.command, streams, environment, {.folder = job.folder, .resetsSignals = true}).release();
    } catch (const Error& error) {
        if (m_unrecordable.empty())
            throw;
        throw Error("{}; {}", error.what(), *m_unrecordable.begin());
    }
}

bool Launcher::reap()
{
    while (true) {
        siginfo_t info = {};
        if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG) != 0)
            return errno != ECHILD;
        if (info.si_pid == 0)
            return true;
        if (info.si_pid == m_id && !m_exit)
            m_exit = Process::Exit::of(info);
    }
}

void Launcher::stop() const
{
    for (const int id : descendants())
        kill(id, SIGTERM);
}

void Launcher::forwardOutput(const MessageHandler& send)
{
    constexpr std::size_t bytesInMessage = 64 << 10;
    // A program that prints without pause must not keep the engine from its other work.
    constexpr int mostMessages = 64;
    for (Output& output : m_outputs) {
        for (int messages = 0; output.file.number() >= 0 && messages < mostMessages; ++messages) {
            char text[bytesInMessage];
            const ssize_t size = pread(output.file.number(), text, sizeof text, static_cast<off_t>(output.forwarded));
            if (size <= 0)
                break;
            output.forwarded += size;
            fallocate(output.file.number(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0,
                      static_cast<off_t>(output.forwarded));
            send(ProgramOutput{std::string(text, size), &output == &m_outputs[1]});
        }
    }
}

void Launcher::lookForUnrecordable()
{
    std::error_code ignored;
    for (const int id : descendants()) {
        const Path link = fmt::format("/proc/{}/exe", id);
        examine(link, std::filesystem::read_symlink(link, ignored));
    }
}

void Launcher::examine(const Path& executable, const Path& name)
{
    if (const std::string_view obstacle = obstacleIn(executable); !obstacle.empty())
        m_unrecordable.insert(fmt::format("{} {}", name.filename().string(), obstacle));
}

} // namespace framelane
