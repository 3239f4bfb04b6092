#include "gui/draw/look_bar.h"

#include "gui/common/widgets.h"

#include <QLineEdit>
#include <QToolButton>

namespace framelane {

LookBar::LookBar()
    : m_black(named(new QLineEdit, tr("The value shown as black"))),
      m_white(named(new QLineEdit, tr("The value shown as white")))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    for (QToolButton*& button : m_channels) {
        button = makeToolButton({}, tr("Show this channel"), [this] { readControls(); });
        button->setCheckable(true);
        layout->addWidget(button);
    }
    layout->addSpacing(6);
    for (QLineEdit* field : {m_black, m_white}) {
        field->setToolTip(field->accessibleName());
        field->setFixedWidth(fontMetrics().horizontalAdvance('0') * 9);
        connect(field, &QLineEdit::editingFinished, this, &LookBar::readControls);
        layout->addWidget(field);
    }
    layout->addWidget(makeToolButton(tr("Fit range"), tr("Show the least value as black, and the greatest as white"),
                                     [this] { Q_EMIT fitWanted(); }));
}

void LookBar::showLook(const std::string& channels, const ImageLook& look)
{
    m_look = look;
    for (std::size_t index = 0; index < m_channels.size(); ++index) {
        m_channels[index]->setVisible(channels.size() > 1 && index < channels.size());
        m_channels[index]->setText(index < channels.size() ? QString(QChar::fromLatin1(channels[index])) : QString());
        m_channels[index]->setChecked(look.channels[index]);
    }
    for (const auto& [field, value] : {std::pair(m_black, look.black), {m_white, look.white}}) {
        if (!field->isModified())
            field->setText(locale().toString(value));
    }
}

void LookBar::readControls()
{
    ImageLook look = m_look;
    for (std::size_t index = 0; index < m_channels.size(); ++index)
        look.channels[index] = m_channels[index]->isChecked();
    for (const auto& [field, value] : {std::pair(m_black, &look.black), {m_white, &look.white}}) {
        bool isNumber = false;
        const double typed = locale().toDouble(field->text(), &isNumber);
        *value = isNumber && field->isModified() ? typed : *value;
        field->setModified(false);
    }
    Q_EMIT edited(look);
}

} // namespace framelane
