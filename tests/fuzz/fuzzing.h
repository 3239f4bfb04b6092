#pragma once

#include "core/analysis/findings.h"
#include "core/formats/exports.h"
#include "core/run/program_lanes.h"

#include <cstring>

/// What the fuzzers, and the program that makes their seeds, share.
namespace framelane::fuzzing {

/// An input of fuzz_reader that starts with this holds the uncompressed parts of a saved run, as pieces.
constexpr std::string_view runMarker = "\x7frun";

/// A piece is a length of 32 bits, and as many bytes.
inline void appendPiece(std::string& input, std::string_view piece)
{
    const auto length = static_cast<std::uint32_t>(piece.size());
    input.append(reinterpret_cast<const char*>(&length), sizeof length).append(piece);
}

inline std::vector<std::string_view> piecesOf(std::string_view input)
{
    std::vector<std::string_view> pieces;
    for (std::uint32_t length = 0; input.size() >= sizeof length;) {
        std::memcpy(&length, input.data(), sizeof length);
        pieces.push_back(input.substr(sizeof length, length));
        input.remove_prefix(sizeof length + pieces.back().size());
    }
    return pieces;
}

/// Does with a run what the window and the command line do, so that a parser cannot pass by letting nonsense through.
inline void useRun(const Profile& profile)
{
    const std::vector<FrameFacts> facts = factsOfFrames(profile);
    for (const Finding& finding : findSlowFrames(profile, facts))
        describe(finding, profile);
    frameStatistics(profile, facts);
    totalsByProgram(profile, profile.allRows());
    totalsByFunction(profile, profile.allRows());
    totalsByPass(profile);
    costliestDraws(profile, profile.allRows(), 3);
    programLanesOf(profile, 3);
    OutputFile nowhere("/dev/null");
    writeCsv(profile, nowhere);
    writePerfetto(profile, nowhere);
}

} // namespace framelane::fuzzing
