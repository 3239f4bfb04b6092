#pragma once

#include "core/gl/data_sizes.h"
#include "retrace/capture/record_writer.h"
#include "retrace/gpu/gl.h"

namespace framelane::capture {

/// Records the vertex arrays that one context has in client memory. Only a draw tells how much of an array matters, so
/// before each draw, fake calls set the arrays again with that much data. Used only on the context's thread.
class ClientArrayRecorder {
public:
    /// Takes a call of the role ArrayPointer.
    void notePointer(const Gl& gl, const Function& function, const Word* words);

    /// False as long as no array has ever been in client memory.
    bool mayBeInUse() const { return m_hasFixedArrays || m_attributes != 0; }

    /// Before a draw, a glLockArraysEXT, or a glArrayElement outside a block.
    void recordForDraw(RecordWriter& writer, const Gl& gl, const Function& function, const Word* words) const;

    /// A block's arrays must be set before its glBegin, but their length is known only at its glEnd. So if any client
    /// array is enabled, the block's records are held back until endBlock().
    void beginBlock(RecordWriter& writer, const Gl& gl);
    void noteElement(GLint index);
    void endBlock(RecordWriter& writer, const Gl& gl);

private:
    /// The elements that a draw reads.
    struct Reach {
        std::optional<IndexRange> vertices;
        std::uint64_t instances = 1;
        std::uint64_t baseInstance = 0;
    };

    /// An enabled array in client memory, and the call that sets it.
    struct Array {
        Fn setter;
        RecordWriter::FakeArguments arguments; ///< The setter's, without the pointer
        const void* pointer;
        std::uint64_t elementBytes;
        std::uint64_t stride;
        GLuint divisor = 0;
        GLenum unit = 0; ///< For texture coordinates
    };

    std::vector<Array> enabledArrays(const Gl& gl) const;
    void addFixedArrays(const Gl& gl, std::vector<Array>& arrays) const;
    void addAttributes(const Gl& gl, std::vector<Array>& arrays) const;
    static Reach reachOf(RecordWriter& writer, const Gl& gl, const Function& function, const Word* words);
    static void record(RecordWriter& writer, const Gl& gl, std::span<const Array> arrays, const Reach& reach);

    // Which arrays have ever been in client memory. Only those are asked about.
    bool m_hasFixedArrays = false;
    std::uint32_t m_coordinateUnits = 0; ///< A bit for each texture unit
    std::uint32_t m_attributes = 0;      ///< A bit for each generic attribute

    std::optional<IndexRange> m_elements; ///< Of the open block
};

} // namespace framelane::capture
