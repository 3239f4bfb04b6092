#include "gui/timeline/scene.h"
#include "core/base/text.h"
#include "core/run/gap_lane.h"
#include "gui/common/text.h"

#include <QFontMetricsF>

namespace framelane {
namespace {

using Kind = Strip::Kind;

/// A lane for barsOf() made from functions that give each event's start and end. It serves frames, passes and debug
/// groups, where a crowd is simply represented by its first event. Lives within one call, on any thread.
template <typename Start, typename End>
struct SimpleLane {
    std::size_t count;
    Start start;
    End end;

    std::size_t size() const { return count; }
    Nanoseconds duration(std::size_t index) const
    {
        return start(index) < Draw::unplaced ? std::max<Nanoseconds>(end(index) - start(index), 0) : unknown;
    }
    Load load(std::size_t first, std::size_t last) const
    {
        return {end(last - 1) - start(first), duration(first), first};
    }
};

/// Wraps a costly function of an index, such as a binary search, in a small cache of its recent results.
auto remembering(auto function)
{
    constexpr std::size_t slots = 64;
    using Entry = std::optional<std::pair<std::size_t, decltype(function(0))>>;
    return [function, recent = std::make_shared<std::array<Entry, slots>>()](std::size_t index) {
        Entry& entry = (*recent)[index % slots];
        if (!entry || entry->first != index)
            entry.emplace(index, function(index));
        return entry->second;
    };
}

template <typename Start, typename End>
SimpleLane<Start, End> laneOf(std::size_t count, Start start, End end)
{
    return {count, start, end};
}

/// A lane for barsOf() of one shader program's draws in one context. Lives within one call, on any thread.
struct ProgramDraws {
    const GpuLane& all;
    const ProgramLane& program;

    std::size_t size() const { return program.draws.size(); }
    Nanoseconds start(std::size_t index) const { return all.start(program.draws[index]); }
    Nanoseconds duration(std::size_t index) const { return all.duration(program.draws[index]); }
    Load load(std::size_t first, std::size_t end) const
    {
        return program.pyramid.load(first, end, [this](std::size_t index) { return duration(index); });
    }
};

/// The indices [first, end) of the draws within `time`, or within its length on either side.
std::pair<std::size_t, std::size_t> drawsNear(const GpuLane& lane, TimeRange time)
{
    return {lane.draws.partitionPoint([&](const Draw& draw) { return draw.end() < time.start - time.length(); }),
            lane.draws.partitionPoint([&](const Draw& draw) { return draw.start < time.end + time.length(); })};
}

/// The bars for raw GPU times. These may overlap and be out of order, which barsOf() cannot handle, so every draw near
/// the view is checked and gets a separate bar.
std::vector<Bar> rawBars(const GpuLane& lane, const TimeScale& scale, double pixel)
{
    const auto [first, end] = drawsNear(lane, scale.time);
    std::vector<Bar> bars;
    for (std::size_t index = first; index < end; ++index) {
        const Draw& draw = lane.draws[index];
        const Nanoseconds start = draw.rawStart == unknown ? draw.start : draw.rawStart;
        const double left = scale.clampedXOf(start);
        if (draw.rawDuration != unknown && start <= scale.time.end && start + draw.rawDuration >= scale.time.start)
            bars.push_back({left, std::max(scale.clampedXOf(start + draw.rawDuration), left + pixel), index, index + 1,
                            index, draw.rawDuration});
    }
    return bars;
}

/// Whether a strip is one of the main lanes of calls and draws, which grow when there is room to spare.
bool isMainLane(const Strip& strip)
{
    return strip.kind == Kind::Cpu || strip.kind == Kind::Gpu;
}

/// Fits the strips' heights to the room that there is. With room to spare, the headers get a line for the context's
/// role, and then the main lanes grow, which makes their load easier to read. With too little, all shrink to a line of
/// text.
void fitHeights(std::span<Strip> strips, double room, double line, const std::function<bool(ContextId)>& hasRole)
{
    // The limit keeps a profile with few lanes from getting huge bars.
    constexpr double mostGrowth = 2.2;
    const auto spend = [&](double mostShare, const auto& changeOf) {
        double spare = room;
        double wanted = 0;
        for (const Strip& strip : strips) {
            spare -= strip.height;
            wanted += changeOf(strip);
        }
        const double share = wanted == 0 ? 0 : std::clamp(spare / wanted, 0.0, mostShare);
        for (Strip& strip : strips)
            strip.height = std::floor(strip.height + share * changeOf(strip));
    };
    spend(1, [&](const Strip& strip) { return std::min(line + (isMainLane(strip) ? 6 : 2) - strip.height, 0.0); });
    spend(1, [&](const Strip& strip) { return strip.kind == Kind::Frames && hasRole(strip.context) ? line : 0; });
    spend(mostGrowth, [&](const Strip& strip) {
        return isMainLane(strip) ? strip.height : strip.hasFrames() ? 0 : strip.height / 5;
    });
}

/// Appends the strips of one context, with their heights but not yet their positions.
void addStrips(Scene& scene, ContextId context)
{
    const Profile& profile = *scene.profile;
    const GpuLane* gpuLane = profile.context(context);
    // Heights in lines of text. The main lanes are taller, because the height of their bars shows load.
    constexpr double headerLines = 1.45;
    constexpr double cpuLines = 1.8;
    constexpr double gpuLines = 2.5;
    constexpr double otherLines = 1.35;
    const auto add = [&](Kind kind, std::size_t index, double lines) {
        scene.strips.push_back(
            {kind, context, index, 0, std::round(lines * scene.line), scene.lanes.pinned.contains(context)});
    };
    add(Kind::Frames, 0, headerLines);
    if (scene.lanes.isCollapsed(profile, context))
        return;
    for (std::size_t index = 0; profile.hasCpuTimes && index < profile.calls.lanes().size(); ++index) {
        if (profile.calls.lanes()[index].context != context)
            continue;
        if (profile.timing.isRecorded)
            add(Kind::Gaps, index, otherLines);
        add(Kind::Cpu, index, cpuLines);
    }
    if (!gpuLane || gpuLane->draws.empty())
        return;
    if (!gpuLane->frameEnds().empty())
        add(Kind::GpuFrames, 0, 1.15);
    for (std::size_t depth = 0; depth < gpuLane->groups.size(); ++depth)
        add(Kind::Group, depth, otherLines);
    add(Kind::Passes, 0, otherLines);
    add(Kind::Gpu, 0, gpuLines);
    if (scene.lanes.rawTimes) {
        // Raw bars are not merged by pixel, so the cost of a paint grows with their number.
        constexpr std::size_t mostRawDraws = 6000;
        const auto [first, end] = drawsNear(*gpuLane, scene.gpuTime);
        scene.strips.back().raw = end - first <= mostRawDraws;
    }
    for (std::size_t index = 0; scene.lanes.programLanes && index < scene.analysis->programLanes.size(); ++index) {
        if (scene.analysis->programLanes[index].context == context)
            add(Kind::Program, index, otherLines);
    }
}

} // namespace

const std::array<CountLane, 7> countLanes = {
    {{QT_TRANSLATE_NOOP("Counts", "Draws"), &FrameCounts::draws},
     {QT_TRANSLATE_NOOP("Counts", "Vertices"), &FrameCounts::vertices},
     {QT_TRANSLATE_NOOP("Counts", "State changes"), &FrameCounts::stateChanges},
     {QT_TRANSLATE_NOOP("Counts", "Uploaded"), &FrameCounts::uploadedBytes, true},
     {QT_TRANSLATE_NOOP("Counts", "Textures"), &FrameCounts::textureBytes, true},
     {QT_TRANSLATE_NOOP("Counts", "Buffers"), &FrameCounts::bufferBytes, true},
     {QT_TRANSLATE_NOOP("Counts", "Renderbuffers"), &FrameCounts::renderbufferBytes, true}}};

QString CountLane::title() const
{
    return QCoreApplication::translate("Counts", name);
}

QString CountLane::textOf(std::int64_t count) const
{
    return isBytes ? Text::bytes(count) : Text::count(count);
}

std::vector<ContextId> LaneSettings::contextsInOrder(const Profile& profile) const
{
    std::set<ContextId> unlisted;
    for (const CpuLane& lane : profile.calls.lanes())
        unlisted.insert(lane.context);
    std::vector<ContextId> all;
    std::ranges::copy_if(order, std::back_inserter(all),
                         [&](ContextId context) { return unlisted.erase(context) > 0; });
    // Contexts that draw come first, since toolkits create others just to query the driver. Calls made with no context
    // come last.
    const auto firstUnlisted = all.insert(all.end(), unlisted.begin(), unlisted.end());
    std::ranges::stable_sort(firstUnlisted, all.end(), {}, [&](ContextId context) {
        if (context == 0)
            return 2;
        return profile.context(context)->draws.empty() ? 1 : 0;
    });
    std::ranges::stable_partition(all, [this](ContextId context) { return pinned.contains(context); });
    return all;
}

bool LaneSettings::isCollapsed(const Profile& profile, ContextId context) const
{
    if (const auto chosen = collapsed.find(context); chosen != collapsed.end())
        return chosen->second;
    if (!context || !profile.context(context)->draws.empty())
        return !context;
    // A context that never draws, such as one that only uploads, is still worth seeing if a thread spends this long in
    // its calls, which is more than a frame at 60 Hz. The first frame does not count, since making a context alone can
    // take as long.
    constexpr Nanoseconds noticeable = 20'000'000;
    const Row from = profile.frames.empty() ? 0 : profile.frames[0].rows.end;
    return std::ranges::none_of(profile.calls.lanes(), [&](const CpuLane& lane) {
        return lane.context == context && lane.load(lane.indexFrom(from), lane.size()).busy > noticeable;
    });
}

bool LaneSettings::isIdle(const Profile& profile, ContextId context) const
{
    return isCollapsed(profile, context) && (context == 0 || profile.context(context)->draws.empty());
}

void Scene::layOut(QSizeF area, double devicePixelRatio)
{
    size = area;
    pixel = 1 / devicePixelRatio;
    line = std::ceil(QFontMetricsF(font).height());
    // The gutter holds the names of the lanes. Its width is this many line heights, but at most a third of the scene.
    constexpr double gutterLines = 10.5;
    const double gutter = std::round(std::min(gutterLines * line, size.width() / 3));
    cpu = {cpuTime, gutter, std::max(size.width() - gutter, 1.0)};
    gpu = {gpuTime, cpu.left, cpu.width};

    strips.clear();
    for (std::size_t index = 0; lanes.counts && inventory && index < countLanes.size(); ++index)
        strips.push_back({.kind = Kind::Counts, .index = index, .height = line + 3, .pinned = true});
    for (const ContextId context : lanes.contextsInOrder(*profile)) {
        if (!lanes.hidden.contains(context))
            addStrips(*this, context);
    }
    const double band = std::round(1.5 * line);
    idealHeight = 3 * band + line + 2;
    for (const Strip& strip : strips)
        idealHeight +=
            strip.height + (strip.kind == Kind::Frames && !lanes.isCollapsed(*profile, strip.context) ? line : 0);

    // A scene of little height needs the room for its lanes. It leaves out the markers and the legend, and also the
    // GPU's axis if that shows the same times as the CPU's.
    constexpr double fewestLinesWithAll = 15;
    const bool isLow = caption.isEmpty() && size.height() < fewestLinesWithAll * line;
    const auto bandAt = [&](double top, double height) { return QRectF(0, top, size.width(), height); };
    const auto bandAbove = [&](double bottom, bool isShown) {
        return bandAt(bottom - (isShown ? band : 0), isShown ? band : 0);
    };
    cpuAxis = bandAt(0, band);
    markers = bandAt(band, isLow ? 0 : line + 2);
    captionArea = bandAbove(size.height(), !caption.isEmpty());
    legend = bandAbove(captionArea.top(), !isLow);
    gpuAxis = bandAbove(legend.top(), !isLow || gpuTime != cpuTime);
    laneArea = bandAt(markers.bottom(), std::max(gpuAxis.top() - markers.bottom(), 0.0));
    // Where room is short, the collapsed contexts at the end that draw nothing get none of it, and are scrolled to.
    const auto isIdle = [&](const Strip& strip) {
        return strip.kind == Kind::Frames && lanes.isIdle(*profile, strip.context);
    };
    const auto end =
        size.height() < idealHeight ? std::find_if_not(strips.rbegin(), strips.rend(), isIdle).base() : strips.end();
    fitHeights({strips.begin(), end}, laneArea.height(), line,
               [&](ContextId context) { return !lanes.isCollapsed(*profile, context); });
    contentHeight = 0;
    scrollingTop = laneArea.top();
    for (Strip& strip : strips) {
        strip.top = laneArea.top() + contentHeight;
        contentHeight += strip.height;
        scrollingTop += strip.pinned ? strip.height : 0;
    }
    scroll = std::clamp(scroll, 0.0, std::max(contentHeight - laneArea.height(), 0.0));
    for (Strip& strip : strips)
        strip.top -= strip.pinned ? 0 : scroll;
}

bool Scene::isVisible(const Strip& strip) const
{
    return strip.top < laneArea.bottom() && (strip.pinned || strip.top + strip.height > scrollingTop);
}

const Strip* Scene::stripAt(double y) const
{
    const auto found = std::ranges::find_if(
        strips, [&](const Strip& strip) { return y >= strip.top && y < strip.top + strip.height; });
    return found == strips.end() || y < laneArea.top() || y >= laneArea.bottom() ? nullptr : &*found;
}

const Column<Span>& Scene::spansOf(const Strip& strip) const
{
    const GpuLane& lane = *profile->context(strip.context);
    return strip.kind == Kind::Passes ? lane.passes : lane.groups[strip.index];
}

std::vector<Bar> Scene::barsIn(const Strip& strip) const
{
    if (strip.kind == Kind::Cpu)
        return barsOf(profile->calls.lanes()[strip.index], cpu, pixel);
    if (strip.kind == Kind::Counts) {
        const auto timeOf = [&](std::size_t index) {
            return profile->calls[profile->frames[index].rows.end - 1].end();
        };
        const auto startOf = [&](std::size_t index) { return index > 0 ? timeOf(index - 1) : profile->calls[0].start; };
        return barsOf(laneOf(profile->frames.size(), startOf, timeOf), cpu, pixel);
    }
    if (strip.kind == Kind::Gaps)
        return barsOf(GapLane(*profile, strip.index), cpu, pixel);
    const GpuLane* lane = profile->context(strip.context);
    if (!lane)
        return {};
    switch (strip.kind) {
    case Kind::Frames: {
        const auto endOf =
            remembering([&](std::size_t index) { return profile->calls[lane->frameEnds()[index]].end(); });
        const auto startOf = [&](std::size_t index) {
            return index > 0 ? endOf(index - 1) : profile->calls[rowsOf(strip, 0).first].start;
        };
        return barsOf(laneOf(profile->hasCpuTimes ? lane->frameEnds().size() : 0, startOf, endOf), cpu, pixel);
    }
    case Kind::GpuFrames: {
        const auto firstDrawOf = remembering(
            [&](std::size_t index) { return index > 0 ? lane->indexFrom(lane->frameEnds()[index - 1] + 1) : 0; });
        const auto startOf = [&](std::size_t index) {
            return firstDrawOf(index) < lane->size() ? lane->start(firstDrawOf(index)) : Draw::unplaced;
        };
        const auto endOf = [&](std::size_t index) {
            const std::size_t end = firstDrawOf(index + 1);
            return end > firstDrawOf(index) && lane->start(end - 1) < Draw::unplaced ? lane->draws[end - 1].end()
                                                                                     : startOf(index);
        };
        return barsOf(laneOf(lane->frameEnds().size(), startOf, endOf), gpu, pixel);
    }
    case Kind::Program: return barsOf(ProgramDraws{*lane, analysis->programLanes[strip.index]}, gpu, pixel);
    case Kind::Gpu: return strip.raw ? rawBars(*lane, gpu, pixel) : barsOf(*lane, gpu, pixel);
    default: break;
    }
    const Column<Span>& spans = spansOf(strip);
    const auto startOf = [&](std::size_t index) { return lane->start(spans[index].firstDraw); };
    const auto endOf = [&](std::size_t index) {
        const Draw& last = lane->draws[spans[index].endDraw - 1];
        return last.start < Draw::unplaced ? last.end() : lane->timeOf(spans[index]).value_or(TimeRange()).end;
    };
    const std::size_t timed = partitionPoint(0, spans.size(), [&](std::size_t index) {
        return spans[index].firstDraw < spans[index].endDraw &&
               lane->load(spans[index].firstDraw, lane->size()).longest != unknown;
    });
    return barsOf(laneOf(timed, startOf, endOf), gpu, pixel);
}

QRectF Scene::rectOf(const Strip& strip, const Bar& bar) const
{
    double inset = 1;
    if (strip.kind == Kind::Frames)
        inset = 0;
    else if (isMainLane(strip))
        inset = 3;
    return {bar.left, strip.top + inset, bar.right - bar.left, strip.height - 2 * inset};
}

const Draw& Scene::drawOf(const Strip& strip, std::size_t index) const
{
    return profile->context(strip.context)
        ->draws[strip.kind == Kind::Program ? analysis->programLanes[strip.index].draws[index] : index];
}

RowRange Scene::rowsOf(const Strip& strip, std::size_t index) const
{
    if (strip.kind == Kind::Counts)
        return profile->frames[index].rows;
    if (strip.hasCalls()) {
        const Row row = strip.onGpuAxis() ? drawOf(strip, index).row : profile->calls.lanes()[strip.index].row(index);
        return {row, row + 1};
    }
    const GpuLane& lane = *profile->context(strip.context);
    if (!strip.hasFrames())
        return lane.rowsOf(spansOf(strip)[index]);
    const Row last = lane.frameEnds()[index];
    Row first = index > 0 ? lane.frameEnds()[index - 1] + 1 : last;
    for (const CpuLane& calls : profile->calls.lanes()) {
        if (index == 0 && calls.context == strip.context)
            first = std::min(first, calls.row(0));
    }
    return {first, last + 1};
}

std::int64_t Scene::countOf(const Strip& strip, std::size_t index) const
{
    const FrameNumber number = profile->frames[index].number;
    return number < inventory->frames.size() ? inventory->frames[number].*countLanes[strip.index].member : unknown;
}

std::optional<Hit> Scene::hitAt(QPointF point) const
{
    const Strip* strip = stripAt(point.y());
    if (!strip || point.x() < cpu.left)
        return std::nullopt;
    // A bar may be only one pixel wide, so a point this many pixels away still hits it.
    constexpr double reach = 3;
    double nearest = reach;
    std::optional<Hit> hit;
    for (const Bar& bar : barsIn(*strip)) {
        double distance = -1; // A bar that contains the point beats one that only touches it.
        if (point.x() < bar.left)
            distance = bar.left - point.x();
        else if (point.x() >= bar.right)
            distance = point.x() - bar.right;
        if (distance <= nearest) {
            nearest = distance;
            hit = Hit{*strip, bar};
        }
    }
    if (hit)
        hit->rows = rowsOf(*strip, hit->bar.longest);
    return hit;
}

Part Scene::partOf(const Hit& hit) const
{
    if (hit.strip.hasFrames())
        return {.rows = profile->frameAt(hit.rows.end - 1).rows};
    return Part::ofSpan(hit.strip.kind == Kind::Passes ? Part::Kind::Pass : Part::Kind::Group,
                        *profile->context(hit.strip.context), spansOf(hit.strip)[hit.bar.longest]);
}

bool Scene::isSelected(const Strip& strip, const Bar& bar) const
{
    if (!part || strip.hasCalls() || bar.isCrowd())
        return false;
    const Part other = partOf({strip, bar, rowsOf(strip, bar.longest)});
    return other.kind == part->kind && other.rows == part->rows && other.span.label == part->span.label;
}

std::optional<QRectF> Scene::rectOfCall(Row row, bool onGpu) const
{
    const CallRecord call = profile->calls[row];
    const Draw* draw = onGpu ? profile->drawAt(row) : nullptr;
    const auto strip = std::ranges::find_if(strips, [&](const Strip& each) {
        return onGpu ? each.kind == Kind::Gpu && each.context == call.context
                     : each.kind == Kind::Cpu && each.index == call.lane;
    });
    if (strip == strips.end() || (onGpu && (!draw || !draw->isTimed())))
        return std::nullopt;
    const TimeScale& scale = scaleOf(*strip);
    Nanoseconds start = call.start;
    Nanoseconds duration = call.duration;
    if (onGpu) {
        start = strip->raw && draw->rawStart != unknown ? draw->rawStart : draw->start;
        duration = strip->raw ? draw->rawDuration : draw->duration;
    }
    const double left = std::floor(scale.clampedXOf(start) / pixel) * pixel;
    return rectOf(*strip, {left, std::max(scale.clampedXOf(start + duration), left + pixel)});
}

} // namespace framelane
