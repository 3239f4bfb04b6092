#pragma once

#include "core/base/buffer.h"
#include "core/base/file.h"

#include <memory>
#include <string>

namespace framelane {

enum class Compression { Snappy, Gzip, Zstandard, Brotli };

std::string_view nameOf(Compression compression);

/// Brotli has no magic, so it is whatever the others are not.
Compression detectCompression(const InputFile& file);

/// How a stream of bytes or calls came to its end.
enum class Ending { Whole, CutShort, Damaged };

/// About a megabyte of a trace's stream.
struct Block {
    Buffer bytes;
    std::size_t size = 0;
    std::uint64_t fileOffset = 0;
    bool last = false;
    Ending ending = Ending::Whole; ///< Of a last block

    Buffer packed; ///< The container's own, between take() and unpack()
    std::size_t packedSize = 0;
};

/// The compressed wrapping of a trace. Reading has two steps, so that several blocks can be unpacked at once.
class Container {
public:
    /// A `fileOffset` other than 0 is that of an earlier Block, and needs Snappy.
    static std::unique_ptr<Container> open(const InputFile& file, std::uint64_t fileOffset = 0);

    /// For a Zstandard stream that starts inside a file of another kind.
    static std::unique_ptr<Container> openZstandard(const InputFile& file, std::uint64_t fileOffset);

    virtual ~Container() = default;

    /// Claims the next block. One thread at a time, and not after a last block.
    virtual void take(Block& block) = 0;

    /// Completes a claimed block, on any thread.
    virtual void unpack(Block&) const {}
};

} // namespace framelane
