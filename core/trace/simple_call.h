#pragma once

#include "core/trace/definitions.h"
#include "core/trace/format.h"

#include <array>
#include <cstring>

namespace framelane {

/// The decoder's fast path, for nearly every call of a long trace: arguments that are numbers or short arrays of
/// them, nothing newly defined, and a leave that follows at once. It changes nothing, so that the general parser can
/// start over where it gives up. Its steps are inlined by force, which keeps the cursor in a register.
class SimpleCallParser {
public:
    /// Enough for a matrix.
    using Items = std::array<Value, 16>;

    SimpleCallParser(const std::uint8_t* next, const std::uint8_t* end, const Definitions& definitions, Items& items)
        : m_next(next), m_end(end), m_definitions(definitions), m_items(items)
    {
    }

    const std::uint8_t* cursor() const { return m_next; }

    [[gnu::always_inline]] const FunctionSignature* enter(ThreadId& thread)
    {
        if (!hasRoom() || *m_next++ != format::Enter)
            return nullptr;
        thread = static_cast<ThreadId>(number());
        return m_definitions.functions.find(number());
    }

    /// Gives up where `take(index, value)` returns false. An array's items last until the next argument.
    [[gnu::always_inline]] bool arguments(std::size_t count, const auto& take)
    {
        for (std::size_t index = 0; index < count; ++index) {
            if (!hasRoom() || m_next[0] != format::Argument || m_next[1] != index || index > 0x7f)
                return false;
            m_next += 2;
            Value value;
            // Floats have a branch of their own, in which the compiler knows what `take` is given.
            if (*m_next == format::Float
                    ? !(scalar(value) && take(index, value))
                    : !((*m_next == format::Array ? array(value) : scalar(value)) && take(index, value)))
                return false;
        }
        return hasRoom() && *m_next++ == format::EndOfDetails;
    }

    [[gnu::always_inline]] bool leave(CallNumber call)
    {
        return *m_next++ == format::Leave && number() == call && *m_next++ == format::EndOfDetails && !m_overlong;
    }

private:
    /// No step reads more than this between two checks.
    bool hasRoom() const { return m_end - m_next >= 32; }

    [[gnu::always_inline]] std::uint64_t number()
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
    [[gnu::always_inline]] Real real()
    {
        Real value;
        std::memcpy(&value, m_next, sizeof value);
        m_next += sizeof value;
        return value;
    }

    [[gnu::always_inline]] bool scalar(Value& value)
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

    [[gnu::always_inline]] bool array(Value& value)
    {
        const std::size_t size = m_next[1];
        m_next += 2;
        if (size > m_items.size())
            return false;
        for (Value& item : std::span(m_items).first(size)) {
            item = {};
            if (!hasRoom() || !scalar(item))
                return false;
        }
        value.kind = ValueKind::Array;
        value.size = size;
        value.children = m_items.data();
        return true;
    }

    const std::uint8_t* m_next;
    const std::uint8_t* m_end;
    const Definitions& m_definitions;
    Items& m_items;
    bool m_overlong = false;
};

} // namespace framelane
