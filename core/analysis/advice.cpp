// The sentences of an Explanation.

#include "core/analysis/explanation.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

// Qt's lupdate finds the sentences by this name.
#define QT_TRANSLATE_NOOP(context, text) text

namespace framelane {
namespace {

const char* subjectOf(FramePart::Kind kind)
{
    switch (kind) {
    case FramePart::Kind::Group: return QT_TRANSLATE_NOOP("Findings", "The debug group \"{name}\" takes {time}");
    case FramePart::Kind::Pass: return QT_TRANSLATE_NOOP("Findings", "The pass \"{name}\" takes {time}");
    case FramePart::Kind::Program: return QT_TRANSLATE_NOOP("Findings", "Drawing with \"{name}\" takes {time}");
    case FramePart::Kind::Frame: break;
    }
    return QT_TRANSLATE_NOOP("Findings", "The frame takes {time}");
}

const char* sentenceOf(Limit limit)
{
    switch (limit) {
    case Limit::FragmentShader: return QT_TRANSLATE_NOOP("Findings", "It is limited by its fragment shading.");
    case Limit::Textures: return QT_TRANSLATE_NOOP("Findings", "It is limited by its texture fetches.");
    case Limit::Fill: return QT_TRANSLATE_NOOP("Findings", "It is limited by filling and blending its pixels.");
    case Limit::Vertices: return QT_TRANSLATE_NOOP("Findings", "It is limited by its vertices.");
    case Limit::DrawCalls: return QT_TRANSLATE_NOOP("Findings", "It is limited by the cost of its calls.");
    case Limit::Unknown: break;
    }
    return QT_TRANSLATE_NOOP("Findings", "No single limit stands out from the noise.");
}

const char* sentenceOf(Experiment::Kind change)
{
    switch (change) {
    case Experiment::Kind::TrivialShader:
        return QT_TRANSLATE_NOOP("Findings", "With a trivial fragment shader the frame takes {gain} less.");
    case Experiment::Kind::TinyTextures:
        return QT_TRANSLATE_NOOP("Findings", "With tiny textures the frame takes {gain} less.");
    default: return QT_TRANSLATE_NOOP("Findings", "Without it the frame takes {gain} less.");
    }
}

const char* sentenceOf(Waste::Kind kind)
{
    using enum Waste::Kind;
    switch (kind) {
    case RedundantState: return QT_TRANSLATE_NOOP("Findings", "Calls that set state to what it already is: {count}.");
    case InvisibleDraw: return QT_TRANSLATE_NOOP("Findings", "Draws that touch no pixel: {count}.");
    case UnreadUpload:
        return QT_TRANSLATE_NOOP("Findings",
                                 "Uploads that are replaced before anything reads them: {count}, with {bytes}.");
    case RepeatedUpload:
        return QT_TRANSLATE_NOOP("Findings",
                                 "Uploads that repeat the bytes that are already there: {count}, with {bytes}.");
    case UnusedTarget:
        return QT_TRANSLATE_NOOP("Findings",
                                 "Draws and clears whose results are replaced before anything uses them: {count}.");
    case NoMipmaps:
        return QT_TRANSLATE_NOOP("Findings", "Texture {name} is drawn at less than half its size, and has no mipmaps.");
    case SmallDraws:
        return QT_TRANSLATE_NOOP(
            "Findings",
            "Small draws in runs that could each be one, since only uniforms and matrices change: {count}.");
    case Stall:
        return QT_TRANSLATE_NOOP("Findings", "Calls that wait for the GPU to finish work of this frame: {count}.");
    case Compile: return QT_TRANSLATE_NOOP("Findings", "Calls that compile or link shaders during play: {count}.");
    case ReenteredTarget:
        return QT_TRANSLATE_NOOP(
            "Findings", "Passes that return to a framebuffer, which a tiling GPU must store and load again: {count}.");
    case UnclearedTarget: break;
    }
    return QT_TRANSLATE_NOOP(
        "Findings", "Framebuffers that are neither cleared nor invalidated, so a tiling GPU must load them: {count}.");
}

/// Makes the lines of advice. Lives within adviceOf().
class Adviser {
public:
    explicit Adviser(const Translator& translate) : m_translate(translate) {}

    Advice of(const FramePart& part) const
    {
        const auto count = [this](std::int64_t number) {
            return number < 0 ? filled(QT_TRANSLATE_NOOP("Findings", "unknown")) : std::to_string(number);
        };
        std::string text =
            filled(subjectOf(part.kind), fmt::arg("name", part.name), fmt::arg("time", formatDuration(part.time))) +
            filled(QT_TRANSLATE_NOOP("Findings", " (draws: {draws}, vertices: {vertices}, pixels: {pixels})."),
                   fmt::arg("draws", part.calls.size()), fmt::arg("vertices", count(part.vertices)),
                   fmt::arg("pixels", count(part.pixels))) +
            ' ' + filled(sentenceOf(part.limit));
        if (part.gain && part.gain->isSure())
            text += ' ' + withGain(sentenceOf(part.gain->change), *part.gain);
        else if (part.gain && part.gain->isMeasured())
            text += ' ' + withGain(QT_TRANSLATE_NOOP("Findings",
                                                     "What a change would gain is lost in the noise of {margin}."),
                                   *part.gain);
        if (part.gain && part.gain->pictureChange == 0.0)
            text += ' ' + filled(QT_TRANSLATE_NOOP("Findings", "The picture stays the same."));
        return {text, part.calls, part.gain, part.costliest};
    }

    Advice of(const MeasuredWaste& item) const
    {
        const auto& [waste, gain] = item;
        std::string text = filled(sentenceOf(waste.kind), fmt::arg("count", waste.calls.size()),
                                  fmt::arg("bytes", formatBytes(waste.bytes)), fmt::arg("name", waste.subject));
        if (gain && gain->isSure())
            text += ' ' + withGain(QT_TRANSLATE_NOOP("Findings", "Without them the frame takes {gain} less."), *gain);
        else if (gain && gain->isMeasured())
            text += ' ' + withGain(QT_TRANSLATE_NOOP("Findings",
                                                     "Leaving them out gains nothing beyond the noise of {margin}."),
                                   *gain);
        if (gain && gain->pictureChange == 0.0)
            text += ' ' + filled(QT_TRANSLATE_NOOP("Findings", "The picture stays the same."));
        return {text, waste.calls, gain};
    }

private:
    std::string filled(const char* sentence, const auto&... fields) const
    {
        return fmt::format(fmt::runtime(m_translate ? m_translate(sentence) : sentence), fields...);
    }

    std::string withGain(const char* sentence, const Gain& gain) const
    {
        const std::string margin = "±" + formatRoundDuration(gain.margin);
        return filled(sentence, fmt::arg("gain", formatDuration(gain.saved) + ' ' + margin),
                      fmt::arg("margin", margin));
    }

    const Translator& m_translate;
};

} // namespace

std::vector<Advice> adviceOf(const Explanation& explanation, const Translator& translate)
{
    const Adviser adviser(translate);
    // Sure gains are ranked by their size. A part whose gain is not sure is ranked by half of the most that it could
    // gain, so that the noise of a busy machine cannot put trifles before the costliest part.
    std::vector<std::pair<Nanoseconds, Advice>> ranked;
    for (const FramePart& part : explanation.parts) {
        if (!part.gain)
            continue;
        const Gain& gain = *part.gain;
        const Nanoseconds atMost = gain.isMeasured() ? gain.saved + gain.margin : part.time;
        ranked.emplace_back(gain.isSure() ? gain.saved : std::min(atMost, part.time) / 2, adviser.of(part));
    }
    for (const MeasuredWaste& item : explanation.waste)
        ranked.emplace_back(item.gain && item.gain->isSure() ? item.gain->saved : 0, adviser.of(item));
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Nanoseconds, Advice>::first);
    std::vector<Advice> all;
    std::ranges::transform(ranked, std::back_inserter(all), &std::pair<Nanoseconds, Advice>::second);
    return all;
}

} // namespace framelane
