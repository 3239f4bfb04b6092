#include "gui/common/text.h"

#include "core/base/text.h"

#include <QLocale>

#include <cmath>

namespace framelane {
namespace {

/// A byte of a file's name that is not UTF-8 stands in a QString as half a surrogate pair, from this one on.
constexpr int escapedBytes = 0xdc00;

QString roundDuration(Nanoseconds time)
{
    return toQt(formatRoundDuration(time)).replace('.', QLocale().decimalPoint());
}

std::string translateFinding(const char* text)
{
    return QCoreApplication::translate("Findings", text).toStdString();
}

} // namespace

std::filesystem::path toPath(const QString& name)
{
    std::string path;
    for (const QChar* at = name.begin(); at != name.end(); ++at) {
        const bool isPair = at->isHighSurrogate() && at + 1 != name.end();
        if (at->isLowSurrogate())
            path += static_cast<char>(at->unicode() - escapedBytes);
        else
            path += QStringView(std::exchange(at, at + (isPair ? 1 : 0)), isPair ? 2 : 1).toUtf8().toStdString();
    }
    return path;
}

QString fromPath(const std::filesystem::path& path)
{
    QString name;
    for (std::string_view rest = path.native(); !rest.empty();) {
        const std::size_t valid = validUtf8Length(rest);
        name += valid > 0 ? toQt(rest.substr(0, valid))
                          : QString(QChar(escapedBytes + static_cast<unsigned char>(rest[0])));
        rest.remove_prefix(std::max<std::size_t>(valid, 1));
    }
    return name;
}

QString Text::duration(Nanoseconds time)
{
    return time < 0 ? tr("unknown") : toQt(formatDuration(time)).replace('.', QLocale().decimalPoint());
}

QString Text::estimate(Nanoseconds time, Nanoseconds margin)
{
    const ShownEstimate shown = shownEstimate(time, margin);
    if (shown.isUpperBound)
        return tr("under %1").arg(roundDuration(shown.value));
    return duration(time) + (shown.margin == unknown ? QString() : " ±" + roundDuration(shown.margin));
}

QString Text::withoutMargin(Nanoseconds time, Nanoseconds margin)
{
    return shownEstimate(time, margin).isUpperBound ? estimate(time, margin) : duration(time);
}

QStringList Text::waitsOf(const Profile& profile, Row row)
{
    QStringList lines;
    profile.forEachWait({row, row + 1}, [&](const Wait& wait) {
        const QString sentence = wait.kind == Wait::Kind::ReplayOnly
                                     ? tr("Waited %1 only in replay, which runs ahead of where the program was")
                                 : wait.kind == Wait::Kind::FramesInFlight
                                     ? tr("Waited %1 for the GPU to finish an earlier frame")
                                     : tr("Waited %1 for the GPU");
        lines << sentence.arg(duration(wait.time));
    });
    return lines;
}

QString Text::count(std::int64_t number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return number < 0 ? tr("unknown") : locale.toString(static_cast<qlonglong>(number));
}

QString Text::percent(double share)
{
    return tr("%1%").arg(QLocale().toString(100 * share, 'f', std::abs(share) < 0.1 ? 1 : 0));
}

QString Text::perPixel(Nanoseconds time, std::int64_t pixels)
{
    if (time < 0 || pixels <= 0)
        return {};
    const double each = static_cast<double>(time) / static_cast<double>(pixels);
    return each >= 100 ? duration(std::llround(each))
                       : QLocale().toString(each, 'f',
                                            each >= 10    ? 1
                                            : each >= 0.1 ? 2
                                                          : 4) +
                             " ns";
}

QString Text::margin(const Distribution& times)
{
    return times.hasInterval() ? "±" + roundDuration(times.margin()) : tr("unknown");
}

QString Text::program(const ProgramInfo* program)
{
    if (!program || !program->label.empty())
        return program ? toQt(program->label) : QString();
    switch (program->kind) {
    case ProgramInfo::Kind::Linked: return tr("program %1").arg(program->name);
    case ProgramInfo::Kind::Pipeline: return tr("pipeline %1").arg(program->name);
    case ProgramInfo::Kind::Assembly: return tr("assembly program %1").arg(program->name);
    case ProgramInfo::Kind::FixedFunction: break;
    }
    return tr("fixed function %1").arg(program->name);
}

QString Text::stage(std::uint32_t type)
{
    const QString names[] = {tr("Vertex"),
                             tr("Vertex"),
                             tr("Tessellation control"),
                             tr("Tessellation evaluation"),
                             tr("Geometry"),
                             tr("Fragment"),
                             tr("Fragment"),
                             tr("Compute"),
                             tr("unknown")};
    return names[orderOfStage(type)];
}

QString Text::context(const Profile& profile, ContextId context)
{
    return profile.context(context) ? tr("Context %1").arg(context) : tr("No context");
}

QString Text::method(TimingMethod method)
{
    switch (method) {
    case TimingMethod::Queries: return tr("timed by queries");
    case TimingMethod::Tiled: return tr("timed by queries, starts rebuilt");
    case TimingMethod::Isolated: return tr("timed by isolation");
    case TimingMethod::Auto: break;
    }
    return tr("chosen by a self-test");
}

QString Text::basis(const Draw& draw)
{
    switch (draw.basis) {
    case Basis::Measured: return tr("Measured by the driver's queries");
    case Basis::Reconstructed: return tr("Duration measured, start rebuilt");
    case Basis::Estimated:
        return tr("Estimated from a second replay, where it took %1").arg(duration(draw.rawDuration));
    case Basis::Discarded: return tr("Discarded: the driver's result was void or impossible");
    case Basis::Unmeasured: break;
    }
    return tr("Not measured");
}

QString Text::bound(Bound bound)
{
    return bound == Bound::Unknown ? tr("unknown") : toQt(nameOf(bound));
}

QString Text::cause(const Finding& finding)
{
    const QString names[] = {tr("Shader compile"), tr("Upload"),    tr("Readback"),
                             tr("Wait"),           tr("More work"), tr("Unexplained")};
    return finding.isStall() ? tr("Probable stall") : names[static_cast<std::size_t>(finding.cause)];
}

QString Text::finding(const Finding& finding, const Profile& profile)
{
    return toQt(describe(finding, profile, translateFinding));
}

QString Text::findingDetail(const Finding& finding, const Profile& profile)
{
    return toQt(describeCause(finding, profile, translateFinding));
}

QString Text::phase(Progress::Phase phase)
{
    const QString names[] = {tr("Sending the trace"), tr("Reading the trace"),      tr("Replaying"),
                             tr("Timing each draw"),  tr("Replaying to the frame"), tr("Checking the pictures")};
    return names[static_cast<std::size_t>(phase) % std::size(names)];
}

QString Text::conditions(const Profile& profile)
{
    const QString clocks =
        profile.clockError == unknown ? QString() : " · " + tr("clocks ±%1").arg(duration(profile.clockError));
    return toQt(profile.device.renderer) + " · " + method(profile.timing.method) + clocks;
}

QString Text::sentence(std::string_view error)
{
    QString text = toQt(error).trimmed();
    const QString firstWord = text.section(' ', 0, 0);
    const bool needsNoQuotes = std::ranges::all_of(firstWord, [](QChar c) { return c.isLower(); });
    if (!text.isEmpty() && needsNoQuotes)
        text[0] = text[0].toUpper();
    return text.endsWith('.') || text.contains('\n') ? text : text + '.';
}

QString Text::asPlainTip(const QString& text)
{
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.contains('\n') || text.size() < 80 ? "pre" : "pre-wrap", text.toHtmlEscaped());
}

} // namespace framelane
