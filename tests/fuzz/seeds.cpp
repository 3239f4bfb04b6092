// Writes the first inputs of fuzz_reader and fuzz_protocol, from the tests' scenes, into subfolders of a folder.

#include "core/formats/open.h"
#include "core/formats/run_file.h"
#include "core/session/encoding.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <snappy.h>
#include <zstd.h>

namespace framelane::testing {
namespace {

std::string unpackedTrace(const Path& trace)
{
    const std::string file = contentsOf(trace);
    std::string whole;
    for (const std::string_view piece : fuzzing::piecesOf(std::string_view(file).substr(2))) {
        std::string block;
        snappy::Uncompress(piece.data(), piece.size(), &block);
        whole += block;
    }
    return whole;
}

std::string unpackedRun(const Path& run)
{
    constexpr std::size_t headerSize = 16;
    const std::string file = contentsOf(run);
    std::string whole(fuzzing::runMarker);
    for (const std::string_view frame : fuzzing::piecesOf(std::string_view(file).substr(headerSize))) {
        std::string part(ZSTD_getFrameContentSize(frame.data(), frame.size()), '\0');
        ZSTD_decompress(part.data(), part.size(), frame.data(), frame.size());
        fuzzing::appendPiece(whole, part);
    }
    return whole;
}

std::string answersTo(const Path& trace, const Message& job)
{
    std::string answers;
    EngineClient(trace, {}).run(job, [&](const Message& message) {
        std::string bytes;
        encode(message, bytes);
        if (const auto* explanation = std::get_if<Explanation>(&message);
            explanation ? explanation->isFinal : !std::holds_alternative<Snapshot>(message))
            fuzzing::appendPiece(answers, bytes);
    });
    return answers;
}

void writeSeeds(const Path& folder)
{
    int count = 0;
    const auto add = [&](const char* fuzzer, const std::string& input) {
        std::filesystem::create_directories(folder / fuzzer);
        writeFile(folder / fuzzer / std::to_string(++count), input);
    };
    for (const Scene& scene : scenes())
        add("reader", unpackedTrace(scene.save()));
    add("reader", contentsOf(FRAMELANE_TEST_DATA "/version-1.framelane"));
    add("reader", unpackedTrace(FRAMELANE_TEST_DATA "/timed-1.trace"));

    const Path trace = plantedCosts({1, 8}, 12, 32);
    const Path made = scratchFile("made");
    for (const TimingMethod method : {TimingMethod::Isolated, TimingMethod::Queries, TimingMethod::Tiled}) {
        const ProfileJob job{.method = method, .takesThumbnails = false};
        const Profile profile = profileOf(trace, job);
        saveRun(profile, made);
        add("reader", unpackedRun(made));
        exportRun(profile, ExportFormat::TimedTrace, trace, made);
        add("reader", unpackedTrace(made));
        exportRun(profile, ExportFormat::ApitraceText, trace, made);
        add("reader", contentsOf(made));
        add("protocol", answersTo(trace, job));
    }
    for (const Message& job : std::initializer_list<Message>{
             LoopJob{.target = {.frame = 1}, .turns = 8}, InspectJob{.frame = 1, .wantsState = true},
             InspectJob{.frame = 1, .image = ""}, PixelJob{{1}, 1, 1}, ExplainJob{1}})
        add("protocol", answersTo(trace, job));
}

} // namespace
} // namespace framelane::testing

int main(int argc, char** argv)
try {
    if (argc != 2)
        throw framelane::Error("usage: framelane-seeds FOLDER");
    framelane::testing::writeSeeds(argv[1]);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
