#pragma once

#include "gui/common/theme.h"
#include "gui/document/document.h"
#include "gui/timeline/bars.h"

#include <QFont>
#include <QRectF>

#include <set>

namespace framelane {

enum class ColourBy { Program, Kind, Cost };

/// How the user has arranged the lanes.
struct LaneSettings {
    std::vector<ContextId> order; ///< Those that are not listed follow, those that draw first
    std::set<ContextId> hidden, pinned;
    std::map<ContextId, bool> collapsed; ///< Otherwise one that neither draws nor is busy is
    ColourBy colourBy = ColourBy::Program;
    bool programLanes = false;
    bool rawTimes = false;

    /// All of a profile's, hidden ones included; 0 stands for the calls made with no context.
    std::vector<ContextId> contextsInOrder(const Profile& profile) const;
    bool isCollapsed(const Profile& profile, ContextId context) const;
};

/// One strip of the timeline.
struct Strip {
    enum class Kind { Frames, Cpu, Group, Passes, Gpu, Program };

    Kind kind = Kind::Frames;
    ContextId context = 0;
    std::size_t index = 0; ///< Of the CPU lane or the program lane, or the depth of the groups
    double top = 0;
    double height = 0;
    bool pinned = false;
    bool raw = false; ///< Raw times are wanted, and few enough draws are near the view to show each

    bool onGpuAxis() const { return kind > Kind::Cpu; }
    bool hasCalls() const { return kind == Kind::Cpu || kind == Kind::Gpu || kind == Kind::Program; }
};

/// What is under a point.
struct Hit {
    Strip strip;
    Bar bar;
    RowRange rows; ///< One call, or those of a frame, pass or group
};

/// All that one picture of the timeline shows, with its geometry. It is a value: any thread can paint it.
struct Scene {
    ProfilePtr profile;
    std::shared_ptr<const Analysis> analysis = std::make_shared<Analysis>();
    std::shared_ptr<const SearchResult> matches;
    std::vector<Bookmark> bookmarks;
    std::optional<Row> selection;
    std::optional<MeasuredRange> range;
    LaneSettings lanes;
    TimeRange cpuTime, gpuTime;
    Theme theme;
    QFont font;
    QString caption; ///< An export has one
    double scroll = 0;

    /// Set by layOut().
    QSizeF size;
    double pixel = 1; ///< The width of one of the device's
    double line = 0;  ///< The height of a line of text
    TimeScale cpu, gpu;
    std::vector<Strip> strips;
    QRectF cpuAxis, markers, laneArea, gpuAxis, legend, captionArea;
    double scrollingTop = 0; ///< Below the pinned strips
    double contentHeight = 0;

    void layOut(QSizeF area, double devicePixelRatio);

    /// The height at which no lane is out of sight.
    double fullHeight() const { return size.height() - laneArea.height() + contentHeight; }

    const TimeScale& scaleOf(const Strip& strip) const { return strip.onGpuAxis() ? gpu : cpu; }
    bool isVisible(const Strip& strip) const;
    const Strip* stripAt(double y) const;
    const Column<Span>& spansOf(const Strip& strip) const;

    std::vector<Bar> barsIn(const Strip& strip) const;
    QRectF rectOf(const Strip& strip, const Bar& bar) const;

    /// Of the strip's event at an index.
    RowRange rowsOf(const Strip& strip, std::size_t index) const;
    const Draw& drawOf(const Strip& strip, std::size_t index) const;
    std::optional<Hit> hitAt(QPointF point) const;

    /// Where a call, and its GPU work, are painted; nothing if the lane is not shown.
    std::optional<QRectF> rectOfCall(Row row, bool onGpu) const;
};

} // namespace framelane
