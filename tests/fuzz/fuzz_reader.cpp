// A libFuzzer target. It feeds its input to all the code that reads a trace or a saved run before a driver is involved.

#include "core/base/error.h"
#include "core/formats/open.h"
#include "core/gl/plan.h"
#include "core/gl/survey.h"
#include "core/gl/waste.h"
#include "core/trace/call_text.h"
#include "retrace/decode/batcher.h"
#include "tests/fuzz/fuzzing.h"

#include <snappy.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zstd.h>

#include <cstdlib>

namespace framelane {
namespace {

std::string asSavedRun(std::string_view parts)
{
    std::string file("FRAMELANE\r\n\x1a\x02\0\0\0", 16);
    for (const std::string_view part : fuzzing::piecesOf(parts)) {
        std::string frame(ZSTD_compressBound(part.size()), '\0');
        frame.resize(ZSTD_compress(frame.data(), frame.size(), part.data(), part.size(), 1));
        fuzzing::appendPiece(file, frame);
    }
    return file;
}

/// The file for a fuzzer's input. Mutated compressed bytes seldom get past the container. So an input that starts like
/// an uncompressed trace, with a version of apitrace's format or with the first byte of a timed trace's version, is
/// put into a Snappy container, and the parts of a saved run into theirs.
std::string asFile(std::string_view input)
{
    if (input.starts_with(fuzzing::runMarker))
        return asSavedRun(input.substr(fuzzing::runMarker.size()));
    const bool isTimed = input.starts_with('\x81') || input.starts_with('\x82');
    if (input.empty() || (static_cast<unsigned char>(input[0]) > format::newestVersion && !isTimed))
        return std::string(input);
    std::string block;
    snappy::Compress(input.data(), input.size(), &block);
    std::string file = "at";
    fuzzing::appendPiece(file, block);
    return file;
}

void readTrace(const Path& path)
{
    summarize(path);
    Decoder decoder(path);
    CallFormatter formatter;
    for (std::string text; const Call* call = decoder.next(); text.clear())
        formatter.appendCall(text, *call);
    Batcher batcher(path);
    batcher.options.measuredFrames.emplace();
    for (bool more = true; more;) {
        Batch batch;
        more = batcher.fill(batch);
    }
    surveyWaste(path, {0, 1});
    const Plan plan = Planner(path).plan({.frames = NumberSet::of(0, 0), .wantsUses = true});
}

} // namespace
} // namespace framelane

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace framelane;
    static const int file = memfd_create("input", 0);
    const std::string bytes = asFile({data, size});
    if (ftruncate(file, 0) != 0 || pwrite(file, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        std::abort();
    const Path path = fmt::format("/proc/self/fd/{}", file);
    try {
        if (kindOfFile(path) == FileKind::Trace)
            readTrace(path);
        else
            fuzzing::useRun(openRun(path));
    } catch (const Error&) {
        return 0; // Refusing a damaged file is correct; only crashes and hangs are failures.
    }
    return 0;
}
