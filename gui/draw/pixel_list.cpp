#include "gui/draw/pixel_list.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace framelane {

PixelList::PixelList(Document& document, InspectController& controller)
    : m_document(document),
      m_controller(controller),
      m_title(makeLabel({}, true)),
      m_list(named(new QTreeWidget, tr("History of the pixel")))
{
    m_list->setHeaderLabels({tr("Call"), tr("Outcome"), tr("GPU"), tr("Function"), tr("Value after it")});
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    QHBoxLayout* heading = makeRow(
        {m_title, makeToolButton(tr("Close"), tr("Close the history"), [this] { m_controller.wantPixel({}); })});
    heading->setStretch(0, 1);
    layout->addLayout(heading);
    layout->addWidget(m_list);
    connect(&controller, &InspectController::changed, this, &PixelList::refresh);
    connect(&document, &Document::selectionChanged, this, &PixelList::followSelection);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QTreeWidgetItem* item = m_list->selectedItems().value(0);
        if (const auto row = item ? m_document.profile()->calls.rowOf(item->text(0).toULongLong()) : std::nullopt)
            m_document.reveal(*row);
    });
    hide();
}

QString PixelList::outcomeOf(const PixelEvent& event)
{
    switch (event.rejection) {
    case PixelEvent::Rejection::Scissor: return tr("scissored");
    case PixelEvent::Rejection::Culling: return tr("culled");
    case PixelEvent::Rejection::AlphaTest: return tr("failed alpha");
    case PixelEvent::Rejection::Stencil: return tr("failed stencil");
    case PixelEvent::Rejection::Depth: return tr("failed depth");
    case PixelEvent::Rejection::None: break;
    }
    return event.fragments > 1 ? tr("passed ×%1").arg(event.fragments) : tr("passed");
}

void PixelList::refresh()
{
    const auto& request = m_controller.pixel();
    setVisible(request.wanted.has_value());
    const auto answer = request.wanted && !request.isPending() ? request.answer : nullptr;
    if (request.wanted) {
        QString note = request.isPending() ? tr("Replaying…") : request.problem;
        if (answer && answer->history.events.empty())
            note = tr("Nothing in this frame covers it.");
        m_title->setText(tr("Pixel %1, %2").arg(request.wanted->x).arg(request.wanted->y) +
                         (note.isEmpty() ? "" : " · " + note));
    }
    if (std::exchange(m_shown, answer) == answer)
        return;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const PixelEvent& event : answer ? answer->history.events : std::vector<PixelEvent>()) {
        const auto row = m_document.profile()->calls.rowOf(event.call);
        const Draw* draw = row ? m_document.profile()->drawAt(*row) : nullptr;
        const QString value = toQt(textOfTexel(event.colour, 0) + "  " + textOfTexel(event.depth, 0)).trimmed();
        auto* item = new QTreeWidgetItem(m_list, {QString::number(event.call), outcomeOf(event),
                                                  draw ? Text::withoutMargin(draw->duration, draw->margin) : QString(),
                                                  toQt(event.function), value});
        if (!event.colour.empty())
            item->setData(0, Qt::DecorationRole,
                          toImage(pictureOf(event.colour, usualLookOf(event.colour))).pixelColor(0, 0));
        for (int column = 0; column < m_list->columnCount(); ++column) {
            item->setToolTip(column, Text::asLiteralTip(toQt(event.function) + '\n' + value));
            if (event.fragments == 0)
                item->setForeground(column, palette().placeholderText());
        }
    }
    followSelection();
}

void PixelList::followSelection()
{
    const auto row = m_document.selection();
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentItem(
        row ? m_list->findItems(QString::number(m_document.profile()->calls[*row].number), Qt::MatchExactly).value(0)
            : nullptr);
}

} // namespace framelane
