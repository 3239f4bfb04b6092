#pragma once

#include "core/base/picture.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QImage>
#include <QLabel>

class QLineEdit;
class QPushButton;
class QToolButton;

/// Builders of widgets, for the window's thread. Each `name` is the widget's accessible name, by which tests find it.
namespace framelane {

/// A label whose text can be copied, and is never interpreted as HTML.
QLabel* makeLabel(const QString& text = {}, bool wraps = false);

/// Likewise, in bold and a little larger.
QLabel* makeHeading();

QPushButton* makeButton(const QString& text, const std::function<void()>& action);
/// A small, flat button.
QToolButton* makeToolButton(const QString& text, const QString& tip, const std::function<void()>& action);
QComboBox* makeChoice(const QString& name, const QStringList& items);
QLineEdit* makeField(const QString& name, const QString& hint = {});

/// A combo box whose items stand for the values of an enum. Read it with chosenValue().
template <typename Enum>
QComboBox* makeEnumChoice(const QString& name, std::initializer_list<std::pair<QString, Enum>> items)
{
    QComboBox* choice = makeChoice(name, {});
    for (const auto& [text, value] : items)
        choice->addItem(text, static_cast<int>(value));
    return choice;
}

/// The value of the current item of a combo box from makeEnumChoice().
template <typename Enum>
Enum chosenValue(const QComboBox& choice)
{
    return static_cast<Enum>(choice.currentData().toInt());
}

template <typename Enum>
void setChosenValue(QComboBox& choice, Enum value)
{
    choice.setCurrentIndex(choice.findData(static_cast<int>(value)));
}

/// Lays widgets out side by side. A null item becomes a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> items);

/// Sets a widget's accessible name, and returns the widget.
template <typename Widget>
Widget* named(Widget* widget, const QString& name)
{
    widget->setAccessibleName(name);
    return widget;
}

/// One of resources/icons, in a colour.
QIcon themedIcon(const QString& name, const QColor& colour);

/// A menu entry's text without its mnemonic, which Chinese appends in brackets.
QString withoutMnemonic(QString text);

/// Null if the picture is empty or lacks some of its pixels. Any thread may call it.
QImage toImage(const Picture& picture);

/// Shows an image as large as fits, keeping its aspect ratio. Used only on the window's thread.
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
