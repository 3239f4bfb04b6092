#pragma once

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

std::filesystem::path toPath(const QString& name);
QString fromPath(const std::filesystem::path& path);

/// The words and numbers that every panel shows, in the user's language.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)

public:
    static QString duration(Nanoseconds time);
    /// With its margin, or as an upper bound, if it is an estimate.
    static QString estimate(Nanoseconds time, Nanoseconds margin);

    /// The same, less the margin, for where there is no room for it.
    static QString withoutMargin(Nanoseconds time, Nanoseconds margin);

    /// A line for each kind of waiting in a call.
    static QStringList waitsOf(const Profile& profile, Row row);

    static QString count(std::int64_t number);
    static QString percent(double share);
    static QString perPixel(Nanoseconds time, std::int64_t pixels);
    static QString margin(const Distribution& times);

    static QString program(const ProgramInfo* program);
    static QString stage(std::uint32_t type);
    static QString context(const Profile& profile, ContextId context);
    static QString method(TimingMethod method);
    static QString basis(const Draw& draw);
    static QString bound(Bound bound);
    static QString cause(const Finding& finding);
    static QString finding(const Finding& finding, const Profile& profile);

    /// Without the sentence on how slow the frame was.
    static QString findingDetail(const Finding& finding, const Profile& profile);
    static QString needsTrace() { return tr("This needs the trace. Use File › Locate Trace."); }
    static QString phase(Progress::Phase phase);

    /// The device, the timing method and the clocks' error, in a line.
    static QString conditions(const Profile& profile);

    /// An error from the core, as a sentence.
    static QString sentence(std::string_view error);

    /// For the places where Qt would guess that text is markup.
    static QString asPlainTip(const QString& text);
};

} // namespace framelane
