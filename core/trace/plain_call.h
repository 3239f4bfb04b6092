#pragma once

#include "core/trace/definitions.h"
#include "core/trace/format.h"

#include <cstring>

namespace framelane {

/// The decoder's fast path, for nearly every call of a long trace: scalar arguments, nothing newly defined, and a
/// leave that follows at once. It changes nothing, so that the general parser can start over where it gives up.
class PlainCallParser {
public:
    PlainCallParser(const std::uint8_t* next, const std::uint8_t* end, const Definitions& definitions)
        : m_next(next), m_end(end), m_definitions(definitions)
    {
    }

    const std::uint8_t* cursor() const { return m_next; }

    const FunctionSignature* enter(ThreadId& thread)
    {
        if (!hasRoom() || m_definitions.version < 4 || *m_next++ != format::Enter)
            return nullptr;
        thread = static_cast<ThreadId>(number());
        return m_definitions.functions.find(number());
    }

    template <bool keep>
    bool arguments(std::span<Value> values)
    {
        while (hasRoom() && *m_next == format::Argument) {
            const std::size_t index = m_next[1];
            m_next += 2;
            Value skipped;
            if (index > 0x7f || (keep && index >= values.size()) || !scalar(keep ? values[index] : skipped))
                return false;
        }
        return hasRoom() && *m_next++ == format::EndOfDetails;
    }

    bool leave(CallNumber call)
    {
        return *m_next++ == format::Leave && number() == call && *m_next++ == format::EndOfDetails && !m_overlong;
    }

private:
    /// No step reads more than this between two checks.
    bool hasRoom() const { return m_end - m_next >= 32; }

    std::uint64_t number()
    {
        std::uint64_t value = 0;
#pragma GCC unroll 9
        for (unsigned shift = 0; shift < 63; shift += 7) {
            const std::uint64_t part = *m_next++;
            value |= (part & 0x7f) << shift;
            if (part < 0x80)
                return value;
        }
        m_overlong = true;
        return value;
    }

    template <typename Real>
    Real real()
    {
        Real value;
        std::memcpy(&value, m_next, sizeof value);
        m_next += sizeof value;
        return value;
    }

    bool scalar(Value& value)
    {
        const std::uint8_t tag = *m_next++;
        if (tag == format::Float) {
            value.kind = ValueKind::Float;
            value.real = real<float>();
        } else if (tag == format::Unsigned || tag == format::Pointer) {
            value.kind = tag == format::Pointer ? ValueKind::Pointer : ValueKind::Unsigned;
            value.bits = number();
        } else if (tag == format::Enum) {
            value.kind = ValueKind::Enum;
            value.signature = m_definitions.enums.find(number());
            if (!value.signature || *m_next++ != format::Unsigned)
                return false;
            value.bits = number();
        } else if (tag == format::Double) {
            value.kind = ValueKind::Double;
            value.real = real<double>();
        } else if (tag == format::Negative) {
            value.kind = ValueKind::Negative;
            value.bits = -number();
        } else if (tag == format::Null) {
            value.kind = ValueKind::Null;
        } else {
            return false;
        }
        return true;
    }

    const std::uint8_t* m_next;
    const std::uint8_t* m_end;
    const Definitions& m_definitions;
    bool m_overlong = false;
};

} // namespace framelane
