#pragma once

#include "core/gl/argument_sizes.h"
#include "retrace/capture/record_writer.h"
#include "retrace/gpu/gl.h"

namespace framelane::capture {

/// Whether a pointer argument is an address, and not an offset into the buffer that `binding` names.
bool isClientMemory(const Gl& gl, Word pointer, GLenum binding);

/// Records the data that one call's pointers reach. It lives within that call.
class PointerData {
public:
    /// `gl` is null if GL cannot be asked. Unless it `keepsAll`, only what tells the meaning of calls is recorded.
    PointerData(RecordWriter& writer, const Function& function, const Word* words, const Gl* gl, bool keepsAll)
        : m_writer(writer),
          m_function(function),
          m_words(words),
          m_gl(gl),
          m_keepsAll(keepsAll),
          m_sizes(function, words)
    {
    }

    /// Before the call.
    void recordInputs() const
    {
        for (std::size_t index = 0; index < m_function.parameters.size(); ++index) {
            if (m_function.parameters[index].extent != Extent::Scalar)
                recordInput(index);
        }
    }

    /// After the call.
    void recordOutputs(Word result) const
    {
        for (std::size_t index = 0; index < m_function.parameters.size(); ++index) {
            if (m_function.parameters[index].output)
                recordOutput(index);
        }
        if (m_function.result.extent != Extent::Scalar && result != 0)
            recordResult(result);
    }

private:
    void recordInput(std::size_t index) const;
    void recordOutput(std::size_t index) const;
    void recordResult(Word result) const;

    void recordImage(std::size_t index) const;
    void recordStrings(std::size_t index) const;
    void recordIndexLists(std::size_t index) const;
    std::uint64_t stringBytes(std::size_t index) const;
    std::uint64_t smallBytes(std::size_t index) const;
    std::uint64_t attributeBytes(std::size_t index) const;
    std::uint64_t compressedBytes(const PixelStore& store) const;
    /// How many elements the driver says that it wrote, if it says so.
    std::optional<std::uint64_t> elementsWritten() const;

    void keep(std::size_t index, std::uint64_t bytes) const
    {
        m_writer.data(index, fromWord<const void*>(m_words[index]), bytes);
    }
    void withhold(std::size_t index, std::uint64_t bytes) const
    {
        m_writer.write(DataRecord{bytes, static_cast<std::uint8_t>(index), DataRecord::Part::Withheld});
    }
    bool isAddress(Word pointer, GLenum binding) const;

    RecordWriter& m_writer;
    const Function& m_function;
    const Word* m_words;
    const Gl* m_gl;
    bool m_keepsAll;
    ArgumentSizes m_sizes;
};

} // namespace framelane::capture
