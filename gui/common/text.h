#pragma once

#include "core/analysis/explanation.h"
#include "core/analysis/findings.h"
#include "core/analysis/statistics.h"
#include "core/session/messages.h"

#include <QCoreApplication>
#include <QString>

#include <filesystem>

namespace framelane {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// These convert file names in both directions without loss, even where a name is not valid UTF-8.
std::filesystem::path toPath(const QString& name);
QString fromPath(const std::filesystem::path& path);

/// Formats the words and numbers that the panels share, in the user's language. Any thread may call it.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    /// A negative time reads "unknown".
    static QString duration(Nanoseconds time);

    /// A duration with its margin of error, or an upper bound such as "under 1 µs" if no more is known. With an unknown
    /// margin it is just the duration.
    static QString estimate(Nanoseconds time, Nanoseconds margin);

    /// Like estimate(), but leaves out the "±" part, for places that have no room for it.
    static QString withoutMargin(Nanoseconds time, Nanoseconds margin);

    /// One line for each wait that is recorded for a call.
    static QStringList waitsOf(const Profile& profile, Row row);

    /// With the locale's group separators. A negative number reads "unknown".
    static QString count(std::int64_t number);
    static QString bytes(std::int64_t size);

    /// A title with a count in brackets, unless that is 0.
    static QString withCount(const QString& title, std::size_t count)
    {
        return count ? QString("%1 (%2)").arg(title).arg(count) : title;
    }

    /// A `share` of 1 reads "100%".
    static QString percent(double share);

    /// The time per pixel. Empty if the time is unknown or there are no pixels.
    static QString perPixel(Nanoseconds time, std::int64_t pixels);

    /// The margin of the median's 95% interval, as in "±20 µs".
    static QString margin(const Distribution& times);

    /// The shader program's debug label, or else its kind and GL name. Empty for null.
    static QString program(const ProgramInfo* program);

    /// `type` is a GL enum such as GL_VERTEX_SHADER.
    static QString stage(std::uint32_t type);

    static QString context(const Profile& profile, ContextId context);
    /// What a context is for, in a word or two.
    static QString role(const Profile& profile, ContextId context);
    /// Its role, its API and the contexts that it shares objects with. It must be one of the profile's.
    static QString aboutContext(const Profile& profile, ContextId context);

    static QString method(TimingMethod method);
    /// A sentence or two that explain a method.
    static QString aboutMethod(TimingMethod method);

    /// How many pixels a draw has, and what each costs.
    static QString pixelsOf(const Draw& draw);

    /// Says how the draw's GPU time was obtained.
    static QString basis(const Draw& draw);

    static QString bound(const Profile& profile, Bound bound);

    static QString limit(Limit limit);
    static QString change(Experiment::Kind kind);
    static std::vector<Advice> advice(const Explanation& explanation);

    /// What an experiment saves or costs, in a sentence.
    static QString outcome(const Trial& trial);

    /// The cause in a word or two.
    static QString cause(const Finding& finding);

    /// The finding in full sentences.
    static QString finding(const Finding& finding, const Profile& profile);

    /// Like finding(), but without the first sentence, which says how slow the frame was.
    static QString findingDetail(const Finding& finding, const Profile& profile);

    static QString needsTrace() { return tr("This needs the trace. Use File › Locate Trace."); }
    static QString phase(Progress::Phase phase);

    /// The device, the timing method and the clocks' error, in a line.
    static QString conditions(const Profile& profile);

    /// An Error's message, or other text of the engine's, in the user's language.
    static QString message(std::string_view text);

    /// Turns such a message into a sentence, with a capital and a full stop.
    static QString sentence(std::string_view error);

    /// Wraps text for a tool tip so that it is shown literally. Qt would otherwise guess whether it is HTML.
    static QString asLiteralTip(const QString& text);
};

} // namespace framelane
