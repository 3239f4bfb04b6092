#pragma once

#include "gui/document/document.h"

#include <QCoreApplication>

namespace framelane {

/// Sums up a run, a frame, a pass, a debug group or a measured range, as HTML. A link's target is the row of a call.
/// Any thread may make one.
class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    QString title, html;

    static Summary ofRun(const Profile& profile, const Analysis& analysis);
    static Summary ofPart(const Profile& profile, const Analysis& analysis, const Part& part);
    static Summary ofRange(const Profile& profile, const Analysis& analysis, const MeasuredRange& range);

private:
    using Lines = QList<std::pair<QString, QString>>;

    /// Adds a table of HTML names and plain values, unless it is empty.
    void add(const QString& heading, const Lines& lines);
    /// `frame` is what frameOfWindow() gives. `isAlone` says that its rows hold no other window's work.
    void addFrameTimes(const Profile& profile, const Frame& frame, bool isAlone);
    /// Adds the time of the replay's own work, if that makes a frame noticeably longer on the timeline than its time.
    void addOverhead(const Profile& profile, const Frame& frame);
    /// With `frame`, only the findings about that frame count.
    void addFindings(const Profile& profile, const Analysis& analysis, RowRange rows, const QString& heading,
                     std::optional<FrameNumber> frame = {});
    void addPasses(const Profile& profile, RowRange rows);
    /// `context`, unless 0, is the only one that counts.
    void addDraws(const Profile& profile, RowRange rows, ContextId context);
    /// `totals` must be those of `rows`.
    void addPrograms(const Profile& profile, RowRange rows, std::span<const Total> totals);
};

} // namespace framelane
