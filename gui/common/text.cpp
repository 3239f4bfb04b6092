#include "gui/common/text.h"

#include "core/base/text.h"
#include "core/gl/constants.h"
#include "gui/common/engine_text.h"

#include <QLocale>

#include <cmath>

namespace framelane {
namespace {

/// A byte of a file name that is not UTF-8 is kept in a QString as a lone low surrogate: this code plus the byte.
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
        QString sentence = tr("Waited %1 for the GPU");
        if (wait.kind == Wait::Kind::ReplayOnly)
            sentence = tr("Waited %1 only in replay, which runs ahead of where the program was");
        else if (wait.kind == Wait::Kind::FramesInFlight)
            sentence = tr("Waited %1 for the GPU to finish an earlier frame");
        else if (wait.kind == Wait::Kind::ForDisplay)
            sentence = tr("Waited %1 for the display");
        lines << sentence.arg(duration(wait.time));
    });
    const auto callIn = [&](const QString& pattern, Row other) {
        return pattern.arg(QString::number(profile.calls[other].number),
                           context(profile, profile.calls[other].context));
    };
    if (const auto fence = profile.fenceAwaitedAt(row))
        lines << callIn(tr("It waits for the fence of call %1 (%2)"), *fence);
    if (const Draw* draw = profile.drawAwaitedAt(row))
        lines << callIn(tr("The work that it waits for ends with call %1 (%2)"), draw->row);
    return lines;
}

QString Text::pixelsOf(const Draw& draw)
{
    if (draw.pixels < 0)
        return tr("Its pixels were not counted");
    const QString each =
        shownEstimate(draw.duration, draw.margin).isUpperBound ? QString() : perPixel(draw.duration, draw.pixels);
    return tr("%1 pixels").arg(count(draw.pixels)) + (each.isEmpty() ? "" : " · " + tr("%1 per pixel").arg(each));
}

QString Text::bytes(std::int64_t size)
{
    return size < 0 ? tr("unknown") : toQt(formatBytes(size));
}

QString Text::count(std::int64_t number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return number < 0 ? tr("unknown") : locale.toString(static_cast<qlonglong>(number));
}

QString Text::percent(double share)
{
    // A share below this would have only one digit, so it gets a decimal.
    constexpr double leastWithTwoDigits = 0.1;
    return tr("%1%").arg(QLocale().toString(100 * share, 'f', std::abs(share) < leastWithTwoDigits ? 1 : 0));
}

QString Text::perPixel(Nanoseconds time, std::int64_t pixels)
{
    if (time < 0 || pixels <= 0)
        return {};
    const double each = static_cast<double>(time) / static_cast<double>(pixels);
    // The time of a pixel is often a fraction of a nanosecond, so the smaller it is, the more decimals it gets.
    if (each >= 100)
        return duration(std::llround(each));
    const auto withDecimals = [&](int decimals) { return QLocale().toString(each, 'f', decimals) + " ns"; };
    if (each >= 10)
        return withDecimals(1);
    return withDecimals(each >= 0.1 ? 2 : 4);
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
    switch (type) {
    case GL_VERTEX_SHADER:
    case GL_VERTEX_PROGRAM_ARB: return tr("Vertex");
    case GL_TESS_CONTROL_SHADER: return tr("Tessellation control");
    case GL_TESS_EVALUATION_SHADER: return tr("Tessellation evaluation");
    case GL_GEOMETRY_SHADER: return tr("Geometry");
    case GL_FRAGMENT_SHADER:
    case GL_FRAGMENT_PROGRAM_ARB: return tr("Fragment");
    case GL_COMPUTE_SHADER: return tr("Compute");
    default: return tr("unknown");
    }
}

QString Text::context(const Profile& profile, ContextId context)
{
    const GpuLane* lane = profile.context(context);
    if (!lane)
        return tr("No context");
    return lane->info.name.empty() ? tr("Context %1").arg(context) : toQt(lane->info.name);
}

QString Text::role(const Profile& profile, ContextId context)
{
    const GpuLane* lane = profile.context(context);
    if (!lane)
        return {};
    if (!lane->swaps.empty())
        return lane->info.width > 0 ? tr("window %1×%2").arg(lane->info.width).arg(lane->info.height) : tr("window");
    return lane->draws.empty() ? tr("draws nothing") : tr("off screen");
}

QString Text::aboutContext(const Profile& profile, ContextId context)
{
    const ContextInfo& info = profile.context(context)->info;
    QStringList partners;
    for (const GpuLane& other : profile.contexts) {
        if (other.info.id != context && other.info.shareGroup == info.shareGroup)
            partners << Text::context(profile, other.info.id);
    }
    return Text::context(profile, context) + " · " + role(profile, context) + " · " + toQt(info.api) + '\n' +
           (partners.empty() ? tr("It shares no objects.") : tr("It shares objects with: %1").arg(partners.join(", ")));
}

QString Text::method(TimingMethod method)
{
    switch (method) {
    case TimingMethod::Queries: return tr("GPU times from the driver");
    case TimingMethod::Tiled: return tr("GPU durations from the driver");
    case TimingMethod::Isolated: return tr("GPU times estimated");
    case TimingMethod::Auto: break;
    }
    return tr("chosen by a self-test");
}

QString Text::aboutMethod(TimingMethod method)
{
    switch (method) {
    case TimingMethod::Queries: return tr("The driver's timers say when each draw began, and how long it took.");
    case TimingMethod::Tiled:
        return tr(
            "The driver's timers say how long each draw took, but not when. The draws are placed one after the other.");
    case TimingMethod::Isolated:
        return tr("The driver cannot time single draws. A second replay waits for each, and its times are fitted into "
                  "those of the undisturbed frames.");
    case TimingMethod::Auto: break;
    }
    return {};
}

QString Text::basis(const Draw& draw)
{
    switch (draw.basis) {
    case Basis::Measured: return tr("Measured by the driver");
    case Basis::Reconstructed: return tr("Its duration was measured, and its start inferred");
    case Basis::Estimated:
        return tr("Estimated from a second replay, where it took %1 by itself").arg(duration(draw.rawDuration));
    case Basis::Discarded: return tr("Discarded: the driver's result was void or impossible");
    case Basis::Unmeasured: break;
    }
    return tr("Not measured");
}

QString Text::bound(const Profile& profile, Bound bound)
{
    switch (bound) {
    case Bound::Cpu: return profile.timing.isRecorded ? tr("driver") : tr("CPU");
    case Bound::Gpu: return tr("GPU");
    case Bound::Application: return tr("application");
    case Bound::Display: return tr("display");
    case Bound::Unknown: break;
    }
    return tr("unknown");
}

QString Text::limit(Limit limit)
{
    switch (limit) {
    case Limit::FragmentShader: return tr("Shading");
    case Limit::Textures: return tr("Textures");
    case Limit::Fill: return tr("Fill");
    case Limit::Vertices: return tr("Vertices");
    case Limit::DrawCalls: return tr("Calls");
    case Limit::Unknown: break;
    }
    return tr("unknown");
}

QString Text::change(Experiment::Kind kind)
{
    switch (kind) {
    case Experiment::Kind::Disable: return tr("Disable");
    case Experiment::Kind::OnePixel: return tr("Scissor to one pixel");
    case Experiment::Kind::TrivialShader: return tr("Trivial fragment shader");
    case Experiment::Kind::TinyTextures: return tr("2×2 textures");
    case Experiment::Kind::EditedShader: return tr("Edited shader");
    case Experiment::Kind::Unchanged: break;
    }
    return {};
}

std::vector<Advice> Text::advice(const Explanation& explanation)
{
    return adviceOf(explanation, translateFinding);
}

QString Text::outcome(const Trial& trial)
{
    const Nanoseconds size = std::abs(trial.difference);
    const QString margin = "±" + roundDuration(trial.margin);
    QString picture;
    if (trial.pictureChange)
        picture =
            ' ' + (trial.pictureChange == 0.0 ? tr("The picture stays the same.")
                                              : tr("It changes %1 of the pixels.").arg(percent(*trial.pictureChange)));
    if (size <= trial.margin)
        return tr("The change makes no difference beyond the noise of %1.").arg(margin) + picture;
    return (trial.difference < 0 ? tr("The change saves %1 (%2) a turn: %3.")
                                 : tr("The change costs %1 (%2) a turn: %3."))
               .arg(duration(size), margin,
                    percent(static_cast<double>(size) / static_cast<double>(std::max<Nanoseconds>(trial.time, 1)))) +
           picture;
}

QString Text::cause(const Finding& finding)
{
    if (finding.isStall())
        return tr("Probable stall");
    switch (finding.cause) {
    case Finding::Cause::ShaderCompile: return tr("Shader compile");
    case Finding::Cause::Upload: return tr("Upload");
    case Finding::Cause::Readback: return tr("Readback");
    case Finding::Cause::SyncWait: return tr("Wait");
    case Finding::Cause::MoreWork: return tr("More work");
    case Finding::Cause::Application: return tr("Application");
    case Finding::Cause::Unexplained: break;
    }
    return tr("Unexplained");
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
    switch (phase) {
    case Progress::Phase::Sending: return tr("Sending the trace");
    case Progress::Phase::Reading: return tr("Reading the trace");
    case Progress::Phase::Isolating: return tr("Timing each draw");
    case Progress::Phase::Seeking: return tr("Replaying to the frame");
    case Progress::Phase::Checking: return tr("Checking the pictures");
    case Progress::Phase::Explaining: return tr("Explaining the frame");
    case Progress::Phase::Inspecting: return tr("Going through the draws");
    case Progress::Phase::Replaying: break;
    }
    return tr("Replaying");
}

QString Text::conditions(const Profile& profile)
{
    const QString clocks =
        profile.clockError == unknown ? QString() : " · " + tr("clocks ±%1").arg(duration(profile.clockError));
    QString how = method(profile.timing.method);
    if (profile.timing.isRecorded)
        how = profile.timing.method == TimingMethod::Isolated ? tr("recorded") : tr("recorded") + ", " + how;
    return toQt(profile.device.renderer) + " · " + how + clocks;
}

QString Text::message(std::string_view text)
{
    return translatedMessage(toQt(text));
}

QString Text::sentence(std::string_view error)
{
    QString text = message(error).trimmed();
    const QString firstWord = text.section(' ', 0, 0);
    // A first word that is not all lower-case letters may be the name of a file or a function, so its case is kept.
    const bool isOrdinaryWord = std::ranges::all_of(firstWord, [](QChar c) { return c.isLower(); });
    if (!text.isEmpty() && isOrdinaryWord)
        text[0] = text[0].toUpper();
    return text.endsWith('.') || text.endsWith(u'。') || text.contains('\n') ? text : text + '.';
}

QString Text::asLiteralTip(const QString& text)
{
    // A single line of this many characters or more is wrapped, so that the tool tip does not span the screen.
    constexpr qsizetype shortestWrapped = 80;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.contains('\n') || text.size() < shortestWrapped ? "pre" : "pre-wrap", text.toHtmlEscaped());
}

} // namespace framelane
