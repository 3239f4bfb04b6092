#pragma once

#include "core/gl/words.h"
#include "retrace/gpu/gl.h"

#include <optional>
#include <vector>

namespace framelane {

/// A list of GL calls that put state back as it was when the list was built. Functions and state that the context lacks
/// are left out, so the same code serves every version and profile. Not synchronised: use it on the thread where its
/// context is current.
class CallList {
public:
    using Words = std::vector<Word>;

    /// A glGet function and how to call it. The name of the state goes after `arguments`, or before them if `indexed`,
    /// as in glGetIntegeri_v. The name is left out if the function has no parameter for it.
    struct Getter {
        Fn function;
        Words arguments = {};
        bool indexed = false;
    };

    explicit CallList(const Gl& gl) : m_gl(&gl) {}

    /// Appends a call, unless the context lacks the function.
    void add(Fn function, Words words);

    void append(const CallList& other)
    {
        m_entries.insert(m_entries.end(), other.m_entries.begin(), other.m_entries.end());
    }

    /// Appends a call and also makes it now. It is for calls that select what later ones act on, as glActiveTexture
    /// does.
    void select(Fn function, Words words);

    /// Reads the state in `names` now, and appends a call of `setter` with the arguments `leading` followed by that
    /// state. Several names give one value each; a single name gives all its values. Nothing is appended if a name
    /// cannot be read. The default getter is glGetFloatv or glGetIntegerv, whichever suits the setter's last parameter.
    void save(Fn setter, Words leading, const std::vector<GLenum>& names);
    void save(Fn setter, Words leading, const std::vector<GLenum>& names, const Getter& getter);

    /// Does save() once for each of `names`, for a setter that takes the name of the state after `leading`, as glFogfv
    /// does.
    void saveEach(Fn setter, const Words& leading, const std::vector<GLenum>& names, std::optional<Getter> getter = {});

    /// Appends the call that turns `capability` on or off as it is now, unless the context lacks the capability.
    void saveSwitch(GLenum capability, Fn enable = Fn::glEnable, Fn disable = Fn::glDisable);

    /// Appends a call of `setter`, whose last parameter is an array. `values` are converted to the type of its
    /// elements.
    void addWithValues(Fn setter, Words leading, std::span<const double> values);

    /// Reads one piece of state, and appends nothing. The result has 16 values, padded with zeros, or is empty if the
    /// context has no such state. Clears the GL errors of the context.
    std::vector<double> get(const Getter& getter, GLenum name) const;

    /// Makes the calls, in the order in which they were appended.
    void run() const;

private:
    struct Entry {
        Fn function;
        Words words;
        std::vector<std::uint8_t> array; ///< What the last parameter points to, if the function takes an array
    };

    void run(const Entry& entry) const;

    const Gl* m_gl;
    std::vector<Entry> m_entries;
};

} // namespace framelane
