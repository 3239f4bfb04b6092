#pragma once

#include "gui/common/theme.h"
#include "gui/document/document.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>

namespace framelane {

/// The chart of frame times: a bar for each frame, split by where its time went, and a row for each window. Where
/// frames are narrower than a pixel, the slowest stands for them. It is a value, so any thread may lay out and paint
/// one.
class FrameBars {
    Q_DECLARE_TR_FUNCTIONS(FrameBars)

public:
    struct Bar {
        std::size_t frame; ///< An index into Profile::frames
        QRectF rect;
    };

    /// `budget` is the time that a frame may take.
    FrameBars(ProfilePtr profile, const QFont& font, Nanoseconds budget, QSizeF size);

    /// The height at which the chart reads well.
    double idealHeight() const;

    const std::vector<Bar>& bars() const { return m_bars; }

    /// The frame that the user most likely means by a point.
    std::size_t frameAt(QPointF point) const;

    void paint(QPainter& painter, const Theme& theme, const Analysis& analysis) const;

    /// Marks the frames from `first` to `last`, by index, as those in view.
    void paintView(QPainter& painter, const Theme& theme, std::size_t first, std::size_t last) const;

private:
    void assignRows();
    void chooseScale();
    double xOf(double frame) const;
    QRectF rectOfRow(std::size_t row) const;
    std::size_t rowOf(const Frame& frame) const;
    /// Empty if there is only one row.
    QString nameOfRow(std::size_t row) const;
    /// From 0 to 1. The scale is linear up to `m_knee`, and logarithmic above it.
    double shareOfHeight(Nanoseconds time) const;
    std::vector<std::tuple<QColor, QString, Nanoseconds>> partsOf(const Frame& frame, const Theme& theme) const;
    void paintScale(QPainter& painter, const Theme& theme, std::size_t row) const;
    void paintNumbers(QPainter& painter, const Theme& theme) const;

    ProfilePtr m_profile;
    QFont m_font;
    double m_line;
    Nanoseconds m_budget;
    QSizeF m_size;
    QRectF m_plot;
    double m_nameWidth = 0; ///< Of the widest nameOfRow()
    std::size_t m_count;
    std::vector<std::pair<SurfaceId, ContextId>> m_rows;
    Nanoseconds m_knee = 1, m_slowest = 1;
    std::vector<Bar> m_bars;
};

/// Null if the profile has no thumbnails.
const Thumbnail* thumbnailNear(const Profile& profile, FrameNumber frame);

/// The indices of the first and the last frame that have calls within a range of time.
std::pair<std::size_t, std::size_t> framesWithin(const Profile& profile, TimeRange time);

} // namespace framelane
