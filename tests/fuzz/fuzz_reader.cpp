// A libFuzzer target. It feeds its input to all the code that reads a trace or a saved run before a driver is involved.

#include "core/base/error.h"
#include "core/formats/open.h"
#include "core/gl/survey.h"
#include "core/trace/call_text.h"
#include "retrace/decode/batcher.h"

#include <snappy.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

namespace framelane {
namespace {

/// The file for a fuzzer's input. Mutated compressed bytes seldom get past the container. So an input that starts like
/// an uncompressed trace, with a version of apitrace's format or with the first byte of a timed trace's version, is
/// put into a Snappy container.
std::string asFile(std::string_view input)
{
    const bool isTimed = input.starts_with('\x81') || input.starts_with('\x82');
    if (input.empty() || (static_cast<unsigned char>(input[0]) > format::newestVersion && !isTimed))
        return std::string(input);
    std::string block;
    snappy::Compress(input.data(), input.size(), &block);
    const auto length = static_cast<std::uint32_t>(block.size());
    return "at" + std::string(reinterpret_cast<const char*>(&length), sizeof length) + block;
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
            openRun(path);
    } catch (const Error&) {
        return 0; // Refusing a damaged file is correct; only crashes and hangs are failures.
    }
    return 0;
}
