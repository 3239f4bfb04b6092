#include "retrace/state/call_list.h"

#include <algorithm>
#include <cstring>

namespace framelane {
namespace {

/// The most values that one glGet call returns here: those of a 4x4 matrix.
constexpr std::size_t mostValues = 16;

Word wordOf(Scalar type, double value)
{
    switch (type) {
    case Scalar::Float: return toWord(static_cast<float>(value));
    case Scalar::Double: return toWord(value);
    default: return toWord(static_cast<std::int64_t>(value));
    }
}

double valueOf(Scalar type, Word word)
{
    switch (type) {
    case Scalar::Float: return fromWord<float>(word);
    case Scalar::Double: return fromWord<double>(word);
    case Scalar::Int32: return fromWord<std::int32_t>(word);
    default: return static_cast<double>(fromWord<std::int64_t>(word));
    }
}

} // namespace

void CallList::add(Fn function, Words words)
{
    if (m_gl->has(function))
        m_entries.push_back({function, std::move(words)});
}

void CallList::select(Fn function, Words words)
{
    add(function, std::move(words));
    if (m_gl->has(function))
        run(m_entries.back());
}

void CallList::save(Fn setter, Words leading, const std::vector<GLenum>& names)
{
    const Scalar type = functionOf(setter).parameters.back().type;
    const bool real = type == Scalar::Float || type == Scalar::Double;
    save(setter, std::move(leading), names, {real ? Fn::glGetFloatv : Fn::glGetIntegerv});
}

void CallList::save(Fn setter, Words leading, const std::vector<GLenum>& names, const Getter& getter)
{
    if (!m_gl->has(setter))
        return;
    std::vector<double> values;
    for (const GLenum name : names) {
        const std::vector<double> got = get(getter, name);
        if (got.empty())
            return;
        values.insert(values.end(), got.begin(), names.size() == 1 ? got.end() : got.begin() + 1);
    }
    const auto parameters = functionOf(setter).parameters;
    if (parameters.back().extent != Extent::Scalar) {
        addWithValues(setter, std::move(leading), values);
        return;
    }
    for (std::size_t i = 0; leading.size() < parameters.size(); ++i)
        leading.push_back(wordOf(parameters[leading.size()].type, values[i]));
    add(setter, std::move(leading));
}

void CallList::saveEach(Fn setter, const Words& leading, const std::vector<GLenum>& names, std::optional<Getter> getter)
{
    for (const GLenum name : names) {
        Words words = leading;
        words.push_back(name);
        if (getter)
            save(setter, words, {name}, *getter);
        else
            save(setter, words, {name});
    }
}

void CallList::saveSwitch(GLenum capability, Fn enable, Fn disable)
{
    m_gl->clearErrors();
    const bool on = m_gl->IsEnabled(capability);
    if (m_gl->GetError() == GL_NO_ERROR)
        add(on ? enable : disable, {capability});
}

void CallList::addWithValues(Fn setter, Words leading, std::span<const double> values)
{
    const Scalar type = functionOf(setter).parameters.back().type;
    std::vector<std::uint8_t> array(values.size() * sizeOf(type));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Word word = wordOf(type, values[i]);
        std::memcpy(&array[i * sizeOf(type)], &word, sizeOf(type));
    }
    if (m_gl->has(setter))
        m_entries.push_back({setter, std::move(leading), std::move(array)});
}

std::vector<double> CallList::get(const Getter& getter, GLenum name) const
{
    if (!m_gl->has(getter.function))
        return {};
    const Function& function = functionOf(getter.function);
    std::uint64_t memory[mostValues] = {};
    Words words = getter.arguments;
    if (words.size() + 1 < function.parameters.size())
        words.insert(getter.indexed ? words.begin() : words.end(), name);
    words.push_back(toWord(&memory[0]));
    m_gl->clearErrors();
    thunks[function.thunk]((*m_gl)[getter.function], words.data());
    if (m_gl->GetError() != GL_NO_ERROR)
        return {};

    const Scalar type = function.parameters.back().type;
    std::vector<double> values(mostValues);
    for (std::size_t i = 0; i < values.size(); ++i) {
        Word word = 0;
        std::memcpy(&word, reinterpret_cast<const char*>(memory) + i * sizeOf(type), sizeOf(type));
        values[i] = valueOf(type, word);
    }
    return values;
}

void CallList::run() const
{
    for (const Entry& entry : m_entries)
        run(entry);
}

void CallList::run(const Entry& entry) const
{
    Word words[maxParameters] = {};
    *std::ranges::copy(entry.words, words).out = toWord(entry.array.data());
    thunks[functionOf(entry.function).thunk]((*m_gl)[entry.function], words);
}

} // namespace framelane
