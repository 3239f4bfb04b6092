#pragma once

#include "core/base/buffer.h"
#include "core/base/file.h"

#include <memory>
#include <string>

namespace framelane {

enum class Compression { Snappy, Gzip, Zstandard, Brotli };

std::string_view nameOf(Compression compression);

/// Tells the compression by the file's first bytes. Brotli has no magic number, so it is the answer for any file that
/// is none of the others.
Compression detectCompression(const InputFile& file);

/// How a stream of bytes or calls came to its end.
enum class Ending { Whole, CutShort, Damaged };

/// A piece of a trace's uncompressed stream, usually a megabyte.
struct Block {
    Buffer bytes;
    std::size_t size = 0;         ///< How many of `bytes` are valid
    std::uint64_t fileOffset = 0; ///< Where the block's compressed data starts in the file
    bool last = false;
    Ending ending = Ending::Whole; ///< Meaningful only in the last block

    Buffer packed; ///< Scratch space for the compressed bytes; only the Container uses it
    std::size_t packedSize = 0;
};

/// Decompresses a trace's file into blocks. Reading a block has two steps, so that several blocks can be decompressed
/// at once: one thread at a time may take(), while any number unpack(). The InputFile must outlive it.
class Container {
public:
    /// To start in mid-file, pass the `fileOffset` of a Block that was read before. Only Snappy supports that.
    static std::unique_ptr<Container> open(const InputFile& file, std::uint64_t fileOffset = 0);

    /// Opens a Zstandard stream that starts at `fileOffset` in a file that is not a trace.
    static std::unique_ptr<Container> openZstandard(const InputFile& file, std::uint64_t fileOffset);

    virtual ~Container() = default;

    /// Does the part of reading the next block that must be done in order. Do not call it after the last block.
    virtual void take(Block& block) = 0;

    /// Completes a block that take() has begun.
    virtual void unpack(Block&) const {}
};

} // namespace framelane
