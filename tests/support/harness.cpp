#include "tests/support/harness.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/session/profile_collector.h"

#include <QRegularExpression>
#include <csignal>
#include <fstream>
#include <random>
#include <sys/mman.h>

namespace framelane::testing {
namespace {

/// Far longer than a server needs even under a sanitizer, so that only one that hangs fails the test.
constexpr int serverStartTimeoutMs = 60'000;

// Before main(), this points the user's settings and cache to scratch folders, and selects software rendering whatever
// GPU the machine has, unless FRAMELANE_TEST_GPU is set.
const bool environmentIsSetUp = [] {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        const Path folder = scratchFile("").parent_path();
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
        qputenv(name, folder.c_str());
    }
    qputenv("MESA_SHADER_CACHE_DIR", (executableFolder() / "../shader-cache").c_str());
    qputenv("LIBGL_ALWAYS_SOFTWARE", qEnvironmentVariableIsSet("FRAMELANE_TEST_GPU") ? "0" : "1");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    return qunsetenv("DISPLAY");
}();

// Gives the command line for a Process. The tests avoid QProcess, because the thread sanitizer cannot follow the way in
// which it forks.
std::vector<std::string> commandOf(const std::string& program, std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(),
                     program.starts_with("framelane") ? (executableFolder() / program).string() : program);
    return arguments;
}

Descriptor fileInMemory()
{
    return Descriptor(memfd_create("output", MFD_CLOEXEC));
}

std::string textIn(const Descriptor& file)
{
    std::ifstream stream(fmt::format("/proc/self/fd/{}", file.number()));
    return {std::istreambuf_iterator<char>(stream), {}};
}

} // namespace

bool testsZink()
{
    return qgetenv("GALLIUM_DRIVER") == "zink";
}

Path demoTrace()
{
    return (executableFolder() / "../share/framelane/demo.trace").lexically_normal();
}

std::string contentsOf(const Path& path)
{
    const InputFile file(path);
    return file.read(0, file.size());
}

std::string errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

std::string Replayed::noteText() const
{
    std::string text;
    for (const ReplayNote& note : notes)
        text += fmt::format("{} {} x{}: {}\n", note.firstCall, note.function, note.count, note.text);
    return text;
}

Replayed replay(const Path& trace, const EngineOptions& engine, const ReplayJob& job)
{
    Replayed result;
    EngineClient(trace, engine).run(job, [&](Message message) {
        if (auto* snapshot = std::get_if<Snapshot>(&message)) {
            auto& pictures = snapshot->of == Snapshot::Of::Frame ? result.frames : result.calls;
            pictures[snapshot->number] = std::move(snapshot->picture);
        } else if (auto* notes = std::get_if<Notes>(&message)) {
            result.notes = notes->notes;
        }
    });
    return result;
}

Profile profileOf(const Path& trace, const ProfileJob& job, const EngineOptions& engine)
{
    ProfileCollector collector(identify(trace));
    EngineClient(trace, engine).run(job, [&](Message message) { collector.take(std::move(message)); });
    return *collector.profile();
}

Looped loop(EngineClient& engine, LoopJob job)
{
    Looped looped;
    job.picturesEveryTurn = true;
    engine.run(job, [&](const Message& message) {
        if (const auto* ready = std::get_if<LoopReady>(&message)) {
            looped.results.ready = *ready;
        } else if (const auto* notes = std::get_if<Notes>(&message)) {
            looped.noteText = Replayed{.notes = notes->notes}.noteText();
        } else if (const auto* turn = std::get_if<LoopTurn>(&message)) {
            looped.results.add(*turn);
        } else if (const auto* snapshot = std::get_if<Snapshot>(&message)) {
            auto& pictures = snapshot->of == Snapshot::Of::Turn ? looped.pictures : looped.changedPictures;
            pictures.push_back(snapshot->picture);
        }
    });
    return looped;
}

Looped loop(const Path& trace, const LoopJob& job)
{
    EngineClient engine(trace, {});
    return loop(engine, job);
}

std::uint32_t pixelOf(const Picture& picture, int x, int y)
{
    const std::size_t at =
        3 * (std::size_t{picture.width} * (y < 0 ? picture.height / 2 : y) + (x < 0 ? picture.width / 2 : x));
    const auto channel = [&](std::size_t i) {
        return std::uint32_t{static_cast<std::uint8_t>(picture.pixels.at(at + i))};
    };
    return channel(0) << 16 | channel(1) << 8 | channel(2);
}

std::vector<Draw> drawsOf(const Profile& profile, std::string_view function)
{
    std::vector<Draw> draws;
    profile.forEachCall(profile.allRows(), [&](const CallRecord& call, const Draw* draw) {
        if (draw && profile.functions[call.function] == function)
            draws.push_back(*draw);
    });
    return draws;
}

Outcome run(const std::string& program, const std::vector<std::string>& arguments)
{
    const Descriptor input = fileInMemory();
    const Descriptor output = fileInMemory();
    const Descriptor errors = fileInMemory();
    const Process::Exit exit =
        Process(commandOf(program, arguments), {input.number(), output.number(), errors.number()}).wait();
    return {exit.signal ? -1 : exit.code, textIn(output), textIn(errors)};
}

Server::Server(const std::string& program, const std::vector<std::string>& arguments) : m_output(fileInMemory())
{
    m_process.emplace(commandOf(program, arguments), Process::Streams{-1, m_output.number(), m_output.number()});
    if (!QTest::qWaitFor([this] { return textIn(m_output).contains("\n"); }, serverStartTimeoutMs))
        throw Error("{} did not start", program);
}

Server::~Server()
{
    m_process->signal(SIGTERM);
    m_process->wait();
}

std::string Server::printed(const char* pattern) const
{
    return QRegularExpression(pattern).match(QString::fromStdString(textIn(m_output))).captured().toStdString();
}

Profile syntheticProfile(std::uint64_t calls, std::uint32_t callsInFrame, std::uint32_t contexts,
                         std::uint32_t programs)
{
    ProfileBuilder builder({"synthetic.trace", {}}, {"simulated", {}}, {});
    NewNames names{.labels = {"scene"}};
    const auto addFunction = [&](const char* name) {
        names.functions.emplace_back(name);
        return static_cast<FunctionIndex>(names.functions.size() - 1);
    };
    const std::array stateFunctions = {addFunction("glUniform4fv"), addFunction("glBindTexture")};
    const FunctionIndex drawFunction = addFunction("glDrawElements");
    const FunctionIndex swapFunction = addFunction("glXSwapBuffers");
    for (ContextId id = 1; id <= contexts; ++id)
        names.contexts.push_back({id, id, "OpenGL"});
    for (ProgramId id = 1; id <= programs; ++id)
        names.programs.push_back(
            {id, ProgramInfo::Kind::Linked, id, 0, {}, {{GL_FRAGMENT_SHADER, fmt::format("// shader {}", id)}}});
    std::minstd_rand random(1);
    Nanoseconds now = 0;
    for (std::uint64_t first = 0, frame = 0; first < calls; first += callsInFrame, ++frame) {
        const auto count = static_cast<std::uint32_t>(std::min<std::uint64_t>(callsInFrame, calls - first));
        const auto context = static_cast<ContextId>(1 + frame % contexts);
        CallBatch batch{std::exchange(names, {}), {{first, count, 0, context}}};
        std::vector<Draw> raw;
        for (std::uint32_t i = 0; i < count; ++i) {
            const bool isDraw = i % 10 == 5;
            const auto duration = static_cast<Nanoseconds>((isDraw ? 2000 : 40) + random() % (isDraw ? 3000 : 100));
            if (i + 1 == count)
                batch.functions.push_back(swapFunction);
            else
                batch.functions.push_back(isDraw ? drawFunction : stateFunctions[i % 2]);
            batch.times.push_back({std::exchange(now, now + duration), duration});
            if (!isDraw)
                continue;
            batch.draws.push_back({i, GpuWork::Draw, static_cast<ProgramId>(1 + i / 50 % programs), 36, 1000,
                                   raw.empty() ? std::optional(0U) : std::nullopt});
            raw.push_back({.rawStart = now, .rawDuration = static_cast<Nanoseconds>(500 + random() % 4000)});
        }
        batch.marks = {
            {0, Mark::Kind::FrameStart, frame}, {count - 1, Mark::Kind::FrameEnd}, {count - 1, Mark::Kind::Swap}};
        builder.add(std::move(batch));
        builder.addRaw(context, raw);
    }
    return builder.profile();
}

Path fileOf(const std::string& bytes)
{
    Path path = scratchFile("some file.TRACE");
    writeFile(path, bytes);
    return path;
}

} // namespace framelane::testing
