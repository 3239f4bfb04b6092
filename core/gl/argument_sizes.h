#pragma once

#include "core/gl/data_sizes.h"
#include "core/gl/functions.h"
#include "core/gl/words.h"

#include <algorithm>

namespace framelane {

/// Works out from a call's scalar arguments how much the driver reads through its pointers. Recording copies that much,
/// and replay checks that the trace holds it. It only refers to the arguments, and lives within one call.
class ArgumentSizes {
public:
    ArgumentSizes(const Function& function, const Word* words) : m_function(function), m_words(words) {}

    /// An argument that is a count or a size. A negative one, and one that the function lacks, reads as 0.
    std::uint64_t amount(int index) const
    {
        if (index < 0)
            return 0;
        const bool isWide = m_function.parameters[index].type == Scalar::Size;
        return std::max(isWide ? fromWord<std::int64_t>(m_words[index]) : fromWord<std::int32_t>(m_words[index]), 0L);
    }
    std::uint64_t amount(Arg argument) const { return amount(m_function.indexOf(argument)); }

    /// 0 if the function lacks the argument.
    GLenum enumAt(Arg argument) const
    {
        return m_function.has(argument) ? fromWord<GLenum>(m_words[m_function.indexOf(argument)]) : 0;
    }

    /// The number of elements of a parameter whose extent is Counted or Strings.
    std::uint64_t countOf(const Parameter& parameter) const
    {
        return parameter.counter < 0 ? parameter.factor : amount(parameter.counter) * parameter.factor;
    }

    /// For an Image or a ReadbackImage. 0 for a format or type that is unknown here.
    std::uint64_t imageBytes(const PixelStore& store) const;
    std::uint64_t indexBytes() const { return amount(Arg::Count) * bytesOfType(enumAt(Arg::Type)); }
    std::uint64_t listNameBytes() const { return amount(0) * bytesOfType(enumAt(Arg::Type)); }
    /// For the parameter at `index`, whose extent is Indirect.
    std::uint64_t indirectBytes(std::size_t index) const;
    /// How many elements a glMap1 or glMap2 reads.
    std::uint64_t controlPoints() const;

private:
    const Function& m_function;
    const Word* m_words;
};

} // namespace framelane
