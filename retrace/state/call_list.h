#pragma once

#include "core/gl/words.h"
#include "retrace/gpu/gl.h"

#include <optional>
#include <vector>

namespace framelane {

/// GL calls that put state back as it was when they were recorded. State that the context lacks is passed over, so
/// one table serves every version and profile.
class CallList {
public:
    using Words = std::vector<Word>;

    /// A glGet function, and its arguments before the name of the state, or after it if it is `indexed`.
    struct Getter {
        Fn function;
        Words arguments = {};
        bool indexed = false;
    };

    explicit CallList(const Gl& gl) : m_gl(&gl) {}

    void add(Fn function, Words words);

    void append(const CallList& other)
    {
        m_entries.insert(m_entries.end(), other.m_entries.begin(), other.m_entries.end());
    }

    /// Also makes the call now: for those that select what the next ones act on.
    void select(Fn function, Words words);

    /// Records a call of `setter` with `leading`, then the values of `names`: one each, or all from a single name.
    void save(Fn setter, Words leading, const std::vector<GLenum>& names);
    void save(Fn setter, Words leading, const std::vector<GLenum>& names, const Getter& getter);

    /// For setters that take the name of the state, such as glFogfv.
    void saveEach(Fn setter, const Words& leading, const std::vector<GLenum>& names, std::optional<Getter> getter = {});
    void saveSwitch(GLenum capability, Fn enable = Fn::glEnable, Fn disable = Fn::glDisable);

    /// The last parameter of `setter` is an array.
    void addWithValues(Fn setter, Words leading, std::span<const double> values);

    /// Empty if the context has no such state.
    std::vector<double> get(const Getter& getter, GLenum name) const;

    void run() const;

private:
    struct Entry {
        Fn function;
        Words words;
        std::vector<std::uint8_t> array;
    };

    void run(const Entry& entry) const;

    const Gl* m_gl;
    std::vector<Entry> m_entries;
};

} // namespace framelane
