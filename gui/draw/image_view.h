#pragma once

#include <QImage>
#include <QWidget>

#include <optional>

namespace framelane {

/// Shows a picture that can be zoomed and panned, and tells which of its pixels the user points at. Used only on the
/// window's thread.
class ImageView : public QWidget {
    Q_OBJECT

public:
    ImageView();

    /// Keeps the zoom if the new picture has the size of the old one.
    void setPicture(QImage picture);
    const QImage& picture() const { return m_picture; }

    /// Shown in the middle while there is no picture.
    void setPlaceholder(const QString& text);

    /// A strip of colours in a corner, with the values at its ends. A null strip shows none.
    void setKey(QImage strip, const QString& low, const QString& high);

    void setFlipped(bool isFlipped);
    void setMarkedPixel(std::optional<QPoint> pixel);
    void fit();

    /// Where a pixel of the picture is in the widget.
    QRectF rectOf(QPoint pixel) const { return transform().mapRect(QRectF(pixel, QSizeF(1, 1))); }

    /// The pixel under the mouse, if there is one.
    std::optional<QPoint> pointedPixel() const { return m_mouse ? pixelAt(*m_mouse) : std::nullopt; }

Q_SIGNALS:
    void pointed();
    void clicked(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// How large a pixel is, and the point of the picture in the middle of the widget.
    struct Zoom {
        double scale = 1;
        QPointF centre;
    };

    Zoom zoom() const;
    /// From the picture to the widget.
    QTransform transform() const;
    std::optional<QPoint> pixelAt(QPointF point) const;
    void zoomAt(QPointF point, double factor);
    /// Moves the picture so that `inPicture` lies at `point`.
    void pin(QPointF inPicture, QPointF point);
    void paintKey(QPainter& painter) const;

    QImage m_picture, m_key;
    QString m_placeholder, m_low, m_high;
    std::optional<Zoom> m_zoom; ///< Empty while the picture fits the widget
    bool m_isFlipped = false;
    std::optional<QPoint> m_marked;
    std::optional<QPointF> m_mouse;
    QPointF m_pressedAt, m_grabbed; ///< In the widget, and in the picture
    bool m_isDragging = false;
};

} // namespace framelane
