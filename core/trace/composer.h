#pragma once

#include "core/base/arena.h"
#include "core/base/output_file.h"
#include "core/trace/call.h"

#include <deque>
#include <map>

/// Builds traces in code, with no program to record. The planted scenes and the tests use it.
namespace framelane::composing {

/// An argument or result of a call that is written down in C++. Unlike a Value, it owns its bytes and items. It
/// converts implicitly from C++ values, so that calls read as they would in C. Not synchronised: one thread at a time.
struct Given {
    ValueKind kind = ValueKind::Missing;
    std::uint64_t bits = 0;
    double real = 0;
    std::string bytes;
    std::vector<Given> items;

    Given() = default;
    Given(std::nullptr_t) : kind(ValueKind::Null) {}
    Given(const char* text) : kind(ValueKind::String), bytes(text) {}
    Given(std::string text) : kind(ValueKind::String), bytes(std::move(text)) {}
    template <std::floating_point T>
    Given(T value) : kind(sizeof(T) == 4 ? ValueKind::Float : ValueKind::Double), real(value)
    {
    }
    template <std::integral T>
    Given(T value)
        : kind(std::cmp_less(value, 0) ? ValueKind::Negative : ValueKind::Unsigned),
          bits(static_cast<std::uint64_t>(value))
    {
    }

    /// Converts to a Value, which points into this object and into the arena.
    Value view(Arena& arena) const;
};

Given array(std::vector<Given> items);
Given pointer(std::uint64_t address);

template <typename T>
Given blob(const std::vector<T>& values)
{
    Given given(std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)));
    given.kind = ValueKind::Blob;
    return given;
}

/// Builds a trace call by call, as apitrace would have recorded it. Not synchronised: one thread at a time.
class TraceComposer {
public:
    using Arguments = std::vector<Given>;

    ThreadId thread = 0;    ///< The recorded thread of the calls that are added next
    std::string executable; ///< The traced program's path, for the trace's header

    CallNumber call(const std::string& name, Arguments arguments = {}, Given result = {});

    /// Adds a call that is marked as inserted by apitrace, and not made by the traced program.
    CallNumber fake(const std::string& name, Arguments arguments = {}, Given result = {});
    CallNumber nextCall() const { return m_calls.size(); }

    /// The calls from `repeatedFrom` to the end are written `times` times over. It does not commit the file.
    void write(OutputFile& file, CallNumber repeatedFrom = 0, std::uint32_t times = 1) const;

private:
    struct Recorded {
        const FunctionSignature* signature;
        Arguments arguments;
        Given result;
        ThreadId thread;
        bool fake;
    };

    std::map<std::string, FunctionSignature> m_signatures;
    std::deque<Recorded> m_calls;
};

} // namespace framelane::composing
