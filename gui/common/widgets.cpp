#include "gui/common/widgets.h"

#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QToolButton>

namespace framelane {

QLabel* makeLabel(const QString& text, bool wraps)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(wraps);
    label->setText(text);
    return label;
}

QLabel* makeHeading()
{
    QLabel* label = makeLabel({}, true);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * 1.15);
    label->setFont(font);
    return label;
}

QPushButton* makeButton(const QString& text, const std::function<void()>& action)
{
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QToolButton* makeToolButton(const QString& text, const QString& tip, const std::function<void()>& action)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, action);
    return button;
}

QComboBox* makeChoice(const QString& name, const QStringList& items)
{
    auto* choice = named(new QComboBox, name);
    choice->setToolTip(name);
    choice->addItems(items);
    return choice;
}

QLineEdit* makeField(const QString& name, const QString& hint)
{
    auto* field = named(new QLineEdit, name);
    field->setPlaceholderText(hint);
    field->setClearButtonEnabled(true);
    return field;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> items)
{
    auto* row = new QHBoxLayout;
    for (QWidget* item : items) {
        if (item)
            row->addWidget(item);
        else
            row->addStretch();
    }
    return row;
}

QIcon themedIcon(const QString& name, const QColor& colour)
{
    // Three times the usual size of a toolbar's icon, so that it stays sharp on a high-density screen.
    constexpr int side = 60;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), colour);
    painter.end();
    return pixmap;
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    return text.remove(mnemonic);
}

QImage toImage(const Picture& picture)
{
    if (picture.empty() || !picture.isWhole())
        return {};
    return QImage(reinterpret_cast<const uchar*>(picture.pixels.data()), static_cast<int>(picture.width),
                  static_cast<int>(picture.height), qsizetype{picture.width} * 3, QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

PictureView::PictureView(const QString& name)
{
    setAccessibleName(name);
    setMinimumSize(80, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setImage(QImage image)
{
    m_image = std::move(image);
    update();
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QRect area({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
    area.moveCenter(rect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < m_image.width());
    painter.drawImage(area, m_image);
}

} // namespace framelane
