#include "core/trace/container.h"

#include "core/trace/format.h"

#include <brotli/decode.h>
#include <snappy-sinksource.h>
#include <snappy.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <span>

namespace framelane {
namespace {

void endWith(Block& block, Ending ending)
{
    block.last = true;
    block.ending = ending;
}

/// apitrace's default container: a magic, and then chunks that are compressed independently, each after its 32-bit
/// length. take() only locates a chunk, so several threads can decompress chunks at once in unpack().
class SnappyContainer : public Container {
public:
    SnappyContainer(const InputFile& file, std::uint64_t offset)
        : m_file(file), m_offset(std::max<std::uint64_t>(offset, format::snappyMagic.size()))
    {
    }

    void take(Block& block) override
    {
        std::uint32_t length = 0;
        const std::size_t got = m_file.read(m_offset, &length, sizeof length);
        block.fileOffset = m_offset;
        block.packedSize = 0;
        // A crash of the whole system can leave zeros where the last chunks should be.
        if (got < sizeof length || length == 0) {
            endWith(block, got == 0 ? Ending::Whole : Ending::CutShort);
            return;
        }
        if (length > format::maxBlockSize) {
            endWith(block, Ending::Damaged);
            return;
        }
        m_offset += sizeof length;
        block.packedSize = std::min<std::uint64_t>(length, m_file.size() - std::min(m_offset, m_file.size()));
        m_offset += length;
        if (block.packedSize < length)
            endWith(block, Ending::CutShort);
    }

    void unpack(Block& block) const override
    {
        if (block.packedSize == 0)
            return;
        block.packed.reserve(block.packedSize);
        const char* packed = block.packed.chars();
        const std::size_t got =
            m_file.read(block.fileOffset + sizeof(std::uint32_t), block.packed.data(), block.packedSize);
        std::size_t size = 0;
        if (snappy::GetUncompressedLength(packed, got, &size) && size <= format::maxBlockSize) {
            block.bytes.reserve(size + 1);
            reclaimMemory(block.bytes.data(), size);
            if (snappy::RawUncompress(packed, got, block.bytes.chars())) {
                block.size = size;
                return;
            }
            // The chunk is cut short or damaged, so salvage the bytes before the fault.
            snappy::ByteArraySource source(packed, got);
            snappy::UncheckedByteArraySink sink(block.bytes.chars());
            // The size is taken from the sink, because this function's result counts bytes twice when a chunk holds
            // more than its header says.
            snappy::UncompressAsMuchAsPossible(&source, &sink);
            block.size = sink.CurrentDestination() - block.bytes.chars();
        }
        if (!block.last)
            endWith(block, Ending::Damaged);
    }

private:
    const InputFile& m_file;
    std::uint64_t m_offset;
};

/// The base of the containers that are one compressed stream, which can only be read in order from its start. All the
/// work is done in take(), by one thread at a time.
class StreamContainer : public Container {
public:
    explicit StreamContainer(const InputFile& file, std::uint64_t offset = 0)
        : m_file(file), m_packed(inputSize), m_offset(offset)
    {
    }

    void take(Block& block) override
    {
        block.bytes.reserve(format::blockSize);
        block.fileOffset = m_offset - m_input.size();
        Bytes output(block.bytes.data(), format::blockSize);
        while (!output.empty() && !block.last) {
            if (m_input.empty()) {
                m_input = {m_packed.data(), m_file.read(m_offset, m_packed.data(), m_packed.capacity())};
                m_offset += m_input.size();
            }
            const std::size_t before = m_input.size() + output.size();
            const State state = step(m_input, output);
            if (state == State::Failed)
                endWith(block, Ending::Damaged);
            else if (before == m_input.size() + output.size())
                endWith(block, m_atEndOfStream ? Ending::Whole : Ending::CutShort);
            m_atEndOfStream = state == State::AtEnd;
        }
        block.size = format::blockSize - output.size();
    }

protected:
    using Bytes = std::span<std::uint8_t>;
    enum class State { InStream, AtEnd, Failed };

    /// Decompresses some data, and advances `input` past the bytes consumed and `output` past the bytes produced.
    virtual State step(Bytes& input, Bytes& output) = 0;

private:
    /// How many compressed bytes are read at a time, which trades memory for fewer system calls.
    static constexpr std::size_t inputSize = 256 << 10;

    const InputFile& m_file;
    Buffer m_packed;
    Bytes m_input;
    std::uint64_t m_offset;
    bool m_atEndOfStream = false;
};

/// Reads gzip, including files of several concatenated members. One thread at a time.
class GzipContainer : public StreamContainer {
public:
    explicit GzipContainer(const InputFile& file) : StreamContainer(file)
    {
        constexpr int gzipWindowBits = 16 + MAX_WBITS; // Adding 16 makes zlib expect a gzip header.
        if (inflateInit2(&m_stream, gzipWindowBits) != Z_OK)
            throw std::bad_alloc();
    }
    ~GzipContainer() override { inflateEnd(&m_stream); }

private:
    State step(Bytes& input, Bytes& output) override
    {
        // Zeros after a member are skipped, because tapes and block devices pad a file with them.
        if (m_isBetweenMembers && !input.empty() && input.front() == 0) {
            input = {std::ranges::find_if(input, std::identity()), input.end()};
            return State::AtEnd;
        }
        m_stream.next_in = input.data();
        m_stream.avail_in = input.size();
        m_stream.next_out = output.data();
        m_stream.avail_out = output.size();
        const int result = inflate(&m_stream, Z_NO_FLUSH);
        input = input.last(m_stream.avail_in);
        output = output.last(m_stream.avail_out);
        m_isBetweenMembers = result == Z_STREAM_END;
        if (result == Z_STREAM_END) {
            inflateReset(&m_stream); // Another member may follow.
            return State::AtEnd;
        }
        return result == Z_OK || result == Z_BUF_ERROR ? State::InStream : State::Failed;
    }

    z_stream m_stream = {};
    bool m_isBetweenMembers = false;
};

/// Reads Zstandard, including files of several frames. One thread at a time.
class ZstandardContainer : public StreamContainer {
public:
    ZstandardContainer(const InputFile& file, std::uint64_t offset) : StreamContainer(file, offset)
    {
        // Traces shrink most with `zstd --long`, whose window is over the default limit.
        ZSTD_DCtx_setParameter(m_stream.get(), ZSTD_d_windowLogMax,
                               ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    }

private:
    State step(Bytes& input, Bytes& output) override
    {
        ZSTD_inBuffer in = {input.data(), input.size(), 0};
        ZSTD_outBuffer out = {output.data(), output.size(), 0};
        const std::size_t result = ZSTD_decompressStream(m_stream.get(), &out, &in);
        input = input.subspan(in.pos);
        output = output.subspan(out.pos);
        if (ZSTD_isError(result))
            return State::Failed;
        return result == 0 ? State::AtEnd : State::InStream;
    }

    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> m_stream{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

/// Reads Brotli, including its large-window variant. One thread at a time.
class BrotliContainer : public StreamContainer {
public:
    explicit BrotliContainer(const InputFile& file) : StreamContainer(file)
    {
        BrotliDecoderSetParameter(m_stream.get(), BROTLI_DECODER_PARAM_LARGE_WINDOW, 1);
    }

private:
    State step(Bytes& input, Bytes& output) override
    {
        std::size_t inputLeft = input.size();
        std::size_t outputLeft = output.size();
        const std::uint8_t* in = input.data();
        std::uint8_t* out = output.data();
        const auto result = BrotliDecoderDecompressStream(m_stream.get(), &inputLeft, &in, &outputLeft, &out, nullptr);
        input = input.last(inputLeft);
        output = output.last(outputLeft);
        if (result == BROTLI_DECODER_RESULT_ERROR)
            return State::Failed;
        return result == BROTLI_DECODER_RESULT_SUCCESS ? State::AtEnd : State::InStream;
    }

    std::unique_ptr<BrotliDecoderState, decltype(&BrotliDecoderDestroyInstance)> m_stream{
        BrotliDecoderCreateInstance(nullptr, nullptr, nullptr), BrotliDecoderDestroyInstance};
};

} // namespace

std::string_view nameOf(Compression compression)
{
    switch (compression) {
    case Compression::Snappy: return "Snappy";
    case Compression::Gzip: return "gzip";
    case Compression::Zstandard: return "Zstandard";
    case Compression::Brotli: break;
    }
    return "Brotli";
}

Compression detectCompression(const InputFile& file)
{
    const std::string head = file.read(0, 4);
    if (head.starts_with(format::snappyMagic))
        return Compression::Snappy;
    if (head.starts_with("\x1f\x8b"))
        return Compression::Gzip;
    // A Zstandard file starts with an ordinary frame or, if pzstd wrote it, with a skippable frame, which has any of 16
    // magic numbers.
    if (head == "\x28\xb5\x2f\xfd" || (head.size() == 4 && head.ends_with("\x2a\x4d\x18") && (head[0] & 0xf0) == 0x50))
        return Compression::Zstandard;
    return Compression::Brotli;
}

std::unique_ptr<Container> Container::openZstandard(const InputFile& file, std::uint64_t fileOffset)
{
    return std::make_unique<ZstandardContainer>(file, fileOffset);
}

std::unique_ptr<Container> Container::open(const InputFile& file, std::uint64_t fileOffset)
{
    switch (detectCompression(file)) {
    case Compression::Snappy: return std::make_unique<SnappyContainer>(file, fileOffset);
    case Compression::Gzip: return std::make_unique<GzipContainer>(file);
    case Compression::Zstandard: return openZstandard(file, 0);
    case Compression::Brotli: break;
    }
    return std::make_unique<BrotliContainer>(file);
}

} // namespace framelane
