#pragma once

#include "core/base/file.h"
#include "core/gl/program_info.h"
#include "core/trace/container.h"
#include "core/trace/definitions.h"

namespace framelane {

// Questions that one reading of a trace answers, with no driver.

/// A trace's format, and how much it holds.
struct TraceSummary {
    unsigned version = 0; ///< Of apitrace's file format
    Compression compression = Compression::Snappy;
    std::string program; ///< The path of the traced program; empty if the trace does not say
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

/// Whether the first context that does GPU work or uploads a texture is an OpenGL ES context.
bool usesOpenGlEs(const InputFile& trace);

/// Throws an Error if the trace has no call `number`.
FrameNumber frameOfCall(const InputFile& trace, CallNumber number);

/// The shader program that a draw or dispatch ran. Throws an Error if the trace has no call `number`, or if that call
/// is neither.
ProgramInfoPtr programOfCall(const InputFile& trace, CallNumber number);

} // namespace framelane
