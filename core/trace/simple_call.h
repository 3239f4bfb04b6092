#pragma once

#include "core/trace/definitions.h"
#include "core/trace/format.h"

#include <array>
#include <cstring>

namespace framelane {

/// The decoder's fast path, which parses simple calls. A simple call has only scalars or short arrays of scalars as
/// arguments, defines no new signature, and is followed at once by its leave event, with no result. Nearly every call
/// of a long trace is simple.
///
/// Each step returns null or false if the call is not simple. The parser changes nothing in the decoder, so the general
/// parser can then read the same call from its start. The steps are inlined by force, which keeps the cursor in a
/// register. Used only on the thread that calls the Decoder.
class SimpleCallParser {
public:
    /// The longest array that a simple call may have: enough for a 4x4 matrix.
    static constexpr std::size_t mostItems = 16;
    using Items = std::array<Value, mostItems>;

    SimpleCallParser(const std::uint8_t* next, const std::uint8_t* end, const Definitions& definitions, Items& items)
        : m_next(next), m_end(end), m_definitions(definitions), m_items(items)
    {
    }

    const std::uint8_t* cursor() const { return m_next; }

    /// Reads the start of an enter event, sets `thread`, and returns the function.
    [[gnu::always_inline]] const FunctionSignature* enter(ThreadId& thread)
    {
        if (!hasRoom() || *m_next++ != format::Enter)
            return nullptr;
        thread = static_cast<ThreadId>(number());
        return m_definitions.functions.find(number());
    }

    /// Reads the rest of the enter event, and passes each argument to `take(index, value)`, which can return false to
    /// give up. An array's items are valid only until the next argument is read.
    [[gnu::always_inline]] bool arguments(std::size_t count, const auto& take)
    {
        for (std::size_t index = 0; index < count; ++index) {
            if (!hasRoom() || m_next[0] != format::Argument || m_next[1] != index || index > 0x7f)
                return false;
            m_next += 2;
            Value value;
            // Floats get a separate branch, so that the compiler can specialise the inlined `take` for them.
            if (*m_next == format::Float
                    ? !(scalar(value) && take(index, value))
                    : !((*m_next == format::Array ? array(value) : scalar(value)) && take(index, value)))
                return false;
        }
        return hasRoom() && *m_next++ == format::EndOfDetails;
    }

    /// Reads the leave event of `call`, which must have no details. The call is simple only if this returns true.
    [[gnu::always_inline]] bool leave(CallNumber call)
    {
        // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): && puts the reads in order
        return *m_next++ == format::Leave && number() == call && *m_next++ == format::EndOfDetails && !m_overlong;
    }

private:
    /// No step reads more bytes than this between two calls of hasRoom(), so single reads need no bounds check.
    static constexpr std::ptrdiff_t longestStep = 32;

    bool hasRoom() const { return m_end - m_next >= longestStep; }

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
    bool m_overlong = false; ///< A number had more than the nine bytes that number() reads
};

} // namespace framelane
