#pragma once

#include "core/base/picture.h"

#include <QBoxLayout>
#include <QImage>
#include <QLabel>

class QComboBox;
class QLineEdit;
class QPushButton;

/// Small builders that every panel uses. Each `name` is both the accessible one and what tests find the widget by.
namespace framelane {

/// Its text is never taken for markup, and can be copied.
QLabel* makeLabel(const QString& text = {}, bool wraps = false);
QPushButton* makeButton(const QString& text, const std::function<void()>& action);
QComboBox* makeChoice(const QString& name, const QStringList& items);
QLineEdit* makeField(const QString& name, const QString& hint = {});

/// A null item is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> items);

template <typename Widget>
Widget* named(Widget* widget, const QString& name)
{
    widget->setAccessibleName(name);
    return widget;
}

QImage toImage(const Picture& picture);

/// Shows a picture as large as fits.
class PictureView : public QWidget {
public:
    explicit PictureView(const QString& name);

    void setImage(QImage image);
    const QImage& image() const { return m_image; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_image;
};

} // namespace framelane
