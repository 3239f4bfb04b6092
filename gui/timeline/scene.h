#pragma once

#include "gui/common/theme.h"
#include "gui/document/document.h"
#include "gui/timeline/bars.h"

#include <QFont>
#include <QRectF>

#include <set>

namespace framelane {

enum class ColourBy { Program, Kind, Cost };

/// What a lane of counts shows.
struct CountLane {
    const char* name; ///< To be translated in the context "Counts"
    std::int64_t FrameCounts::* member;
    bool isBytes = false;

    QString title() const;
    QString textOf(std::int64_t count) const;
};
extern const std::array<CountLane, 7> countLanes;

/// How the user has arranged the lanes. It is a value: the window's thread edits it, and each Scene has a copy.
struct LaneSettings {
    std::vector<ContextId> order; ///< The user's order. Contexts that are not listed follow these
    std::set<ContextId> hidden, pinned;
    std::map<ContextId, bool> collapsed; ///< The user's choices, which override the default of isCollapsed()
    ColourBy colourBy = ColourBy::Program;
    bool programLanes = false; ///< Adds a lane for each of the costliest shader programs
    bool counts = false;       ///< Adds a lane for each of countLanes
    bool rawTimes = false;     ///< Shows GPU times as the driver reported them

    /// All contexts of a profile from top to bottom, hidden ones included. 0 stands for calls made with no context.
    std::vector<ContextId> contextsInOrder(const Profile& profile) const;

    /// By default a context is collapsed if it neither draws nor spends much time in calls. So is context 0.
    bool isCollapsed(const Profile& profile, ContextId context) const;
    /// Whether a context is collapsed and draws nothing.
    bool isIdle(const Profile& profile, ContextId context) const;
};

/// One horizontal band of the timeline, which shows one lane of one context.
struct Strip {
    enum class Kind {
        Counts,    ///< One of countLanes, by frame; it belongs to no context
        Frames,    ///< The context's header, with its frames
        Gaps,      ///< The program's own time before each call of one thread, in a recorded run
        Cpu,       ///< The calls of one thread
        GpuFrames, ///< Which frame the GPU is at work on
        Group,     ///< The debug groups at one depth of nesting
        Passes,    ///< The render passes
        Gpu,       ///< The GPU work of all draws
        Program,   ///< The GPU work of one shader program's draws
    };

    Kind kind = Kind::Frames;
    ContextId context = 0;
    std::size_t index = 0; ///< Which CPU lane, program lane or count lane it shows; for debug groups, their depth
    double top = 0;
    double height = 0;
    bool pinned = false;
    bool raw = false; ///< Shows raw GPU times: the user asked for them, and few enough draws are near the view

    bool onGpuAxis() const
    {
        return kind == Kind::GpuFrames || kind == Kind::Group || kind == Kind::Passes || kind == Kind::Gpu ||
               kind == Kind::Program;
    }

    bool hasFrames() const { return kind == Kind::Frames || kind == Kind::GpuFrames || kind == Kind::Counts; }

    /// Whether each event belongs to one call, as opposed to being a frame, a pass or a debug group.
    bool hasCalls() const
    {
        return kind == Kind::Gaps || kind == Kind::Cpu || kind == Kind::Gpu || kind == Kind::Program;
    }
};

/// The bar that is under a point of the timeline.
struct Hit {
    Strip strip;
    Bar bar;
    RowRange rows; ///< The calls of the bar's longest event: one call, or a whole frame, pass or debug group
};

/// Everything that one picture of the timeline shows, and its geometry. It is a value that refers only to immutable
/// data, so any thread may lay out and paint its copy.
struct Scene {
    ProfilePtr profile;
    std::shared_ptr<const Analysis> analysis = std::make_shared<Analysis>();
    std::shared_ptr<const SearchResult> matches;
    std::vector<Bookmark> bookmarks;
    std::optional<Row> selection;
    std::optional<MeasuredRange> range;
    LaneSettings lanes;
    TimeRange cpuTime, gpuTime; ///< What the two axes show
    Theme theme;
    QFont font;
    std::shared_ptr<const Inventory> inventory; ///< Null until it has been taken
    std::optional<Part> part;
    QString caption;   ///< A line at the bottom, which only screenshots have
    double scroll = 0; ///< How far the strips that are not pinned are scrolled up

    // The remaining fields are set by layOut(). Lengths are in Qt's device-independent pixels.
    QSizeF size;
    double pixel = 1; ///< The width of one device pixel
    double line = 0;  ///< The height of a line of text
    TimeScale cpu, gpu;
    std::vector<Strip> strips;
    QRectF cpuAxis, markers, laneArea, gpuAxis, legend, captionArea;
    double scrollingTop = 0;  ///< The y below the pinned strips, where the scrolling ones begin
    double contentHeight = 0; ///< Of all strips together

    void layOut(QSizeF area, double devicePixelRatio);

    double idealHeight = 0; ///< Of the scene, for all lanes to have their usual heights

    /// The height that the scene needs to show every lane without scrolling.
    double fullHeight() const { return size.height() - laneArea.height() + contentHeight; }

    const TimeScale& scaleOf(const Strip& strip) const { return strip.onGpuAxis() ? gpu : cpu; }
    bool isVisible(const Strip& strip) const;
    const Strip* stripAt(double y) const;

    /// The passes or debug groups that a strip of those kinds shows.
    const Column<Span>& spansOf(const Strip& strip) const;

    std::vector<Bar> barsIn(const Strip& strip) const;
    QRectF rectOf(const Strip& strip, const Bar& bar) const;

    /// The calls that make up the strip's event with this index.
    RowRange rowsOf(const Strip& strip, std::size_t index) const;

    /// The draw with this index in a strip of kind Gpu or Program.
    const Draw& drawOf(const Strip& strip, std::size_t index) const;

    /// What a strip of kind Counts shows for the frame with this index.
    std::int64_t countOf(const Strip& strip, std::size_t index) const;

    std::optional<Hit> hitAt(QPointF point) const;

    /// The frame, pass or debug group that a hit on a strip without calls stands for.
    Part partOf(const Hit& hit) const;

    /// Whether a bar is that of the selected part.
    bool isSelected(const Strip& strip, const Bar& bar) const;

    /// Where a call is painted, or with `onGpu` its GPU work. Nothing if that lane is not shown, or the work has no
    /// time.
    std::optional<QRectF> rectOfCall(Row row, bool onGpu) const;
};

} // namespace framelane
