#pragma once

#include "core/base/file.h"
#include "core/gl/program_info.h"
#include "core/trace/container.h"
#include "core/trace/definitions.h"

namespace framelane {

// Questions that one reading of a trace answers, with no driver.

struct TraceSummary {
    unsigned version = 0;
    Compression compression = Compression::Snappy;
    std::string program; ///< That was recorded, where the trace says
    std::uint64_t calls = 0;
    std::uint64_t frames = 0; ///< Swaps; or flushes, in a trace with no swap
    std::uint64_t draws = 0;
    std::uint64_t threads = 0;
    std::uint64_t contexts = 0;
    std::string warning; ///< Empty unless the trace is cut short or damaged
};

TraceSummary summarize(const InputFile& trace);

/// The path of the program that was recorded; empty if the trace does not say.
std::string executableOf(const Definitions& header);

/// Whether the first context to draw or to upload a texture is one of OpenGL ES.
bool usesOpenGlEs(const InputFile& trace);

/// What a draw or dispatch ran. Throws if there is no such call, or if it is of another kind.
ProgramInfoPtr programOfCall(const InputFile& trace, CallNumber number);

} // namespace framelane
