#include "gui/window/banner.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>

namespace framelane {

Banner::Banner()
    : m_text(named(makeLabel({}, true), tr("Message"))), m_button(makeButton({}, [this] {
          hide();
          m_action->trigger();
      }))
{
    QHBoxLayout* row = makeRow({m_text, m_button, makeButton(tr("Dismiss"), [this] { hide(); })});
    row->setStretch(0, 1);
    row->setContentsMargins(12, 5, 6, 5);
    setLayout(row);
    hide();
}

void Banner::announce(const QString& text, QAction* action)
{
    // The banner grows with its text, so a long message is cut before it pushes the timeline aside.
    constexpr qsizetype longestMessage = 600;
    m_text->setText(text.left(longestMessage));
    m_action = action;
    m_button->setText(action ? withoutMnemonic(action->text()) : QString());
    m_button->setVisible(action != nullptr);
    show();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), mixed(theme.background, theme.warning, 0.16));
    painter.fillRect(0, 0, 4, height(), theme.warning);
}

} // namespace framelane
