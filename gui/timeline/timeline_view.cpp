#include "gui/timeline/timeline_view.h"

#include "core/analysis/frame_facts.h"

#include <numeric>

namespace framelane {
namespace {

/// The limit of zooming in. Times are whole nanoseconds, so a much shorter view could not pan or zoom smoothly.
constexpr Nanoseconds shortestView = 200;

/// How many views Back can return through. It only keeps the history from growing without bound.
constexpr std::size_t longestHistory = 200;

// The margins on each side of what the view is fitted to, as shares of its length. The smaller the subject, the more of
// its surroundings is worth seeing.
constexpr double marginOfRun = 0.01;
constexpr double marginOfFrame = 0.04; // Also for a measured range
constexpr double marginOfCall = 0.25;

TimeRange padded(TimeRange time, double share)
{
    const auto margin = static_cast<Nanoseconds>(share * static_cast<double>(time.length()));
    return {time.start - margin, time.end + margin};
}

TimeRange centredOn(Nanoseconds middle, Nanoseconds length)
{
    return {middle - length / 2, middle - length / 2 + length};
}

Nanoseconds middleOf(TimeRange time)
{
    return time.start + time.length() / 2;
}

/// The view at a `share` of the way through an animation from one view to another.
TimeRange between(TimeRange from, TimeRange to, double share)
{
    // The length changes geometrically, which looks like a steady zoom, and both edges move in step with it. The
    // formula divides by zero for equal lengths, so views of nearly equal length are interpolated linearly.
    constexpr double nearlyEqual = 1e-3;
    const auto ratio = static_cast<double>(to.length()) / static_cast<double>(from.length());
    const double progress = std::abs(ratio - 1) < nearlyEqual ? share : (std::pow(ratio, share) - 1) / (ratio - 1);
    const auto part = [&](Nanoseconds a, Nanoseconds b) {
        return a + std::llround(progress * static_cast<double>(b - a));
    };
    return {part(from.start, to.start), part(from.end, to.end)};
}

} // namespace

TimelineView::TimelineView(Document& document) : m_document(document)
{
    // Pans and zooms with shorter pauses than this count as one gesture, so that Back undoes them together.
    constexpr int gesturePauseMilliseconds = 700;
    // Long enough for the eye to follow a move, and short enough not to feel like lag.
    constexpr int animationMilliseconds = 130;
    m_gesture.setSingleShot(true);
    m_gesture.setInterval(gesturePauseMilliseconds);
    m_animation.setDuration(animationMilliseconds);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const double share = value.toDouble();
        m_shown = share >= 1
                      ? m_target
                      : Times{between(m_start.cpu, m_target.cpu, share), between(m_start.gpu, m_target.gpu, share)};
        Q_EMIT changed();
    });
    connect(&document, &Document::profileChanged, this, &TimelineView::follow);
    connect(&document, &Document::revealed, this, &TimelineView::reveal);
    connect(&document, &Document::partRevealed, this,
            [this] { showFrame(m_document.profile()->frameIndexAt(*m_document.focus())); });
    connect(&document, &Document::contextRenamed, this, &TimelineView::changed);
    connect(&document, &Document::selectionChanged, this, [this] { m_shownFrame.reset(); });
    connect(&document, &Document::cleared, this, [this] {
        m_animation.stop();
        m_past.clear();
        m_future.clear();
        m_follows = m_linked = true;
        m_lanes = {.colourBy = m_lanes.colourBy, .programLanes = m_lanes.programLanes, .counts = m_lanes.counts};
    });
    connect(&document, &Document::inventoryChanged, this, &TimelineView::changed);
}

void TimelineView::follow()
{
    const ProfilePtr& profile = m_document.profile();
    m_whole = profile ? profile->wholeTime(profile->allRows()) : TimeRange{0, 1};
    if (profile && m_follows) {
        const TimeRange all = confined(padded(m_whole, marginOfRun));
        m_shown = m_target = {all, all};
    }
    Q_EMIT changed();
}

TimeRange TimelineView::confined(TimeRange time) const
{
    // Zooming out stops a little beyond the whole run, so that both of its ends can be seen.
    const Nanoseconds longestView = std::max(shortestView, m_whole.length() * 5 / 4);
    const Nanoseconds length = std::clamp(time.length(), shortestView, longestView);
    if (length == time.length() && middleOf(time) >= m_whole.start && middleOf(time) <= m_whole.end)
        return time;
    return centredOn(
        length > m_whole.length() ? middleOf(m_whole) : std::clamp(middleOf(time), m_whole.start, m_whole.end), length);
}

void TimelineView::moveTo(Times times, bool smoothly)
{
    m_follows = false;
    m_target = {confined(times.cpu), confined(m_linked ? times.cpu : times.gpu)};
    m_animation.stop();
    m_start = m_shown = smoothly ? m_shown : m_target;
    if (smoothly)
        m_animation.start();
    Q_EMIT changed();
}

void TimelineView::remember(bool isJump)
{
    // The pans and zooms of one gesture make a single step of the history.
    if ((isJump || !m_gesture.isActive()) && (m_past.empty() || m_past.back() != m_target))
        m_past.push_back(m_target);
    if (m_past.size() > longestHistory)
        m_past.erase(m_past.begin());
    m_future.clear();
    if (isJump)
        m_gesture.stop();
    else
        m_gesture.start();
}

void TimelineView::travel(std::vector<Times>& from, std::vector<Times>& to)
{
    if (from.empty())
        return;
    to.push_back(m_target);
    const Times times = from.back();
    from.pop_back();
    m_gesture.stop();
    m_linked = m_linked && times.cpu == times.gpu;
    moveTo(times, true);
}

void TimelineView::change(Axis axis, const std::function<TimeRange(TimeRange)>& change, bool smoothly)
{
    if (!m_document.profile())
        return;
    remember(false);
    Times times = m_target;
    TimeRange& time = axis == Axis::Gpu && !m_linked ? times.gpu : times.cpu;
    time = change(time);
    moveTo(times, smoothly);
}

void TimelineView::zoom(Axis axis, double factor, double anchor)
{
    change(
        axis,
        [&](TimeRange time) {
            const double length =
                std::max(static_cast<double>(time.length()) / factor, static_cast<double>(shortestView));
            const Nanoseconds start = time.start + std::llround(anchor * (static_cast<double>(time.length()) - length));
            return TimeRange{start, start + std::llround(length)};
        },
        true);
}

void TimelineView::pan(Axis axis, double shareOfWidth, bool smoothly)
{
    change(
        axis,
        [&](TimeRange time) {
            const Nanoseconds shift = std::llround(shareOfWidth * static_cast<double>(time.length()));
            return TimeRange{time.start + shift, time.end + shift};
        },
        smoothly);
}

void TimelineView::show(TimeRange time, bool smoothly)
{
    remember(true);
    moveTo({time, time}, smoothly);
}

void TimelineView::showFrame(std::size_t index, bool smoothly)
{
    const Profile& profile = *m_document.profile();
    const Frame& frame = profile.frames[index];
    const TimeRange cpu = profile.cpuTime(frame.rows);
    remember(true);
    moveTo({padded(m_linked ? profile.wholeTime(frame.rows) : cpu, marginOfFrame),
            padded(profile.gpuTime(frame.rows).value_or(cpu), marginOfFrame)},
           smoothly);
    m_shownFrame = {index, m_target};
    Q_EMIT contextWanted(frame.complete ? frame.context : profile.calls[frame.rows.first].context);
    Q_EMIT changed();
}

void TimelineView::showAll()
{
    show(padded(m_whole, marginOfRun));
}

void TimelineView::showTypicalFrame()
{
    const Profile& profile = *m_document.profile();
    const Column<Frame>& frames = profile.frames;
    const std::size_t count = profile.countedFrames();
    std::vector<std::size_t> later((count + 1) / 2);
    std::iota(later.begin(), later.end(), count / 2);
    const auto median = later.begin() + std::ssize(later) / 2;
    std::ranges::nth_element(later, median, {}, [&](std::size_t index) { return frames[index].time(); });
    showFrame(*median, false);

    // With several windows at work, the view holds a frame of each.
    constexpr std::size_t mostFramesInView = 40;
    std::set<SurfaceId> seen = {frames[*median].window};
    std::size_t widest = *median;
    for (std::size_t index = *median + 1; index < std::min(count, *median + mostFramesInView); ++index) {
        if (seen.insert(frames[index].window).second &&
            rowsSinceLastSwap(profile, index).first <= frames[*median].rows.first)
            widest = index;
    }
    if (widest != *median)
        show(padded(profile.wholeTime(rowsSinceLastSwap(profile, widest)), marginOfFrame), false);
}

void TimelineView::setLinked(bool linked)
{
    m_linked = linked;
    moveTo(m_target, true);
}

void TimelineView::align()
{
    const Profile& profile = *m_document.profile();
    const RowRange rows = profile.frames[currentFrame()].rows;
    const auto gpu = profile.gpuTime(rows);
    if (!gpu)
        return;
    const Nanoseconds lag = gpu->start - profile.cpuTime(rows).start;
    remember(true);
    m_linked = false;
    moveTo({m_target.cpu, {m_target.cpu.start + lag, m_target.cpu.end + lag}}, true);
}

void TimelineView::fit()
{
    const Profile& profile = *m_document.profile();
    if (m_document.range()) {
        show(padded(m_document.range()->time, marginOfFrame));
        return;
    }
    if (m_document.part()) {
        const RowRange rows = m_document.part()->rows;
        const bool isFrame = m_document.part()->kind == Part::Kind::Frame;
        show(padded(isFrame ? profile.wholeTime(rowsSinceLastSwap(profile, profile.frameIndexAt(rows.end - 1)))
                            : profile.gpuTime(rows).value_or(profile.cpuTime(rows)),
                    marginOfFrame));
        return;
    }
    if (!m_document.selection()) {
        showAll();
        return;
    }
    const RowRange rows{*m_document.selection(), *m_document.selection() + 1};
    const TimeRange cpu = profile.cpuTime(rows);
    remember(true);
    moveTo({padded(m_linked ? profile.wholeTime(rows) : cpu, marginOfCall),
            padded(profile.gpuTime(rows).value_or(cpu), marginOfCall)},
           true);
}

void TimelineView::reveal(Row row)
{
    const Profile& profile = *m_document.profile();
    const auto gpu = profile.gpuTime({row, row + 1});
    const TimeRange cpu = profile.cpuTime({row, row + 1});
    const auto isIn = [](TimeRange time, TimeRange view) { return time.end >= view.start && time.start <= view.end; };
    const Nanoseconds frameLength = profile.wholeTime(profile.frameAt(row).rows).length();
    // In a view of more frames than this a single call is hard to make out, so the view zooms to the call's frame. It
    // does so too if the call is longer than the view.
    constexpr Nanoseconds mostFramesInView = 8;
    if (m_target.cpu.length() > mostFramesInView * frameLength || m_target.cpu.length() < gpu.value_or(cpu).length()) {
        showFrame(profile.frameIndexAt(row));
    } else if (gpu ? !isIn(*gpu, m_target.gpu) : !isIn(cpu, m_target.cpu)) {
        // The call is out of view. If the user has zoomed in to half a frame or less, that zoom is kept.
        if (m_target.cpu.length() * 2 > frameLength) {
            showFrame(profile.frameIndexAt(row));
        } else {
            remember(false);
            const TimeRange onGpu = centredOn(middleOf(gpu.value_or(cpu)), m_target.gpu.length());
            moveTo({m_linked ? onGpu : centredOn(middleOf(cpu), m_target.cpu.length()), onGpu}, true);
        }
    }
    const ContextId context = profile.calls[row].context;
    if (m_lanes.hidden.contains(context) || m_lanes.isCollapsed(profile, context)) {
        changeLanes([&](LaneSettings& lanes) {
            lanes.hidden.erase(context);
            lanes.collapsed[context] = false;
        });
    }
    Q_EMIT contextWanted(context);
}

std::size_t TimelineView::currentFrame() const
{
    const Profile& profile = *m_document.profile();
    const auto row = m_document.focus();
    const bool justShown =
        m_shownFrame && m_shownFrame->second == m_target && m_shownFrame->first < profile.frames.size();
    if (const TimeRange time = row ? profile.wholeTime({*row, *row + 1}) : TimeRange();
        row && !justShown && time.end >= m_target.cpu.start && time.start <= m_target.cpu.end)
        return profile.frameIndexAt(*row);
    if (justShown)
        return m_shownFrame->first;
    // Here a frame lasts until its GPU work is done, because that work is what fills the view when the GPU lags.
    const Nanoseconds middle = middleOf(m_target.gpu);
    return std::min(
        profile.frames.partitionPoint([&](const Frame& frame) { return profile.wholeTime(frame.rows).end < middle; }),
        profile.frames.size() - 1);
}

void TimelineView::stepFrame(int direction)
{
    const std::size_t next = currentFrame() + direction;
    if (next >= m_document.profile()->frames.size())
        return;
    if (m_document.part())
        m_document.selectPart({.rows = m_document.profile()->frames[next].rows});
    showFrame(next);
}

void TimelineView::stepContext(int direction)
{
    const Profile& profile = *m_document.profile();
    std::vector<ContextId> order = m_lanes.contextsInOrder(profile);
    std::erase_if(order, [&](ContextId context) { return context == 0 || m_lanes.hidden.contains(context); });
    if (order.empty())
        return;
    const std::optional<Row> from = m_document.focus();
    const std::size_t place = std::ranges::find(order, from ? profile.calls[*from].context : 0) - order.begin();
    const ContextId wanted = order[place == order.size() ? 0 : (place + order.size() + direction) % order.size()];

    // Of that context's calls, the one that was under way at the same moment, or else the nearest.
    const Nanoseconds moment = from ? profile.calls[*from].start : middleOf(m_target.cpu);
    std::map<Nanoseconds, Row> byDistance;
    for (const CpuLane& lane : profile.calls.lanes()) {
        const std::size_t next =
            partitionPoint(0, lane.size(), [&](std::size_t index) { return lane.start(index) <= moment; });
        if (lane.context == wanted && next > 0)
            byDistance[moment - lane.start(next - 1) - lane.duration(next - 1)] = lane.row(next - 1);
        if (lane.context == wanted && next < lane.size())
            byDistance[lane.start(next) - moment] = lane.row(next);
    }
    if (!byDistance.empty())
        m_document.reveal(byDistance.begin()->second);
}

void TimelineView::stepDraw(int direction)
{
    const Profile& profile = *m_document.profile();
    const auto selection = m_document.selection();
    const Row from = selection.value_or(profile.frames[currentFrame()].rows.first);
    const bool staysInContext = selection && profile.drawAt(from);
    std::optional<Row> best;
    for (const GpuLane& lane : profile.contexts) {
        const std::size_t index = direction > 0 ? lane.indexFrom(from + (selection ? 1 : 0)) : lane.indexFrom(from) - 1;
        if (index >= lane.size() || (staysInContext && lane.info.id != profile.calls[from].context))
            continue;
        const Row row = lane.draws[index].row;
        if (!best || (direction > 0 ? row < *best : row > *best))
            best = row;
    }
    if (best)
        m_document.reveal(*best);
}

void TimelineView::changeLanes(const std::function<void(LaneSettings&)>& change)
{
    change(m_lanes);
    Q_EMIT changed();
}

void TimelineView::moveContext(ContextId context, int steps)
{
    changeLanes([&](LaneSettings& lanes) {
        lanes.order = lanes.contextsInOrder(*m_document.profile());
        const auto from = std::ranges::find(lanes.order, context) - lanes.order.begin();
        std::erase(lanes.order, context);
        lanes.order.insert(lanes.order.begin() + std::clamp<std::ptrdiff_t>(from + steps, 0, std::ssize(lanes.order)),
                           context);
    });
}

Scene TimelineView::scene(const QPalette& palette, const QFont& font) const
{
    return {m_document.profile(),
            m_document.analysis(),
            m_document.matches(),
            m_document.bookmarks(),
            m_document.selection(),
            m_document.range(),
            m_lanes,
            m_shown.cpu,
            m_shown.gpu,
            Theme(palette),
            font,
            m_document.inventory(),
            m_document.part()};
}

} // namespace framelane
