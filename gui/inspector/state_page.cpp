#include "gui/inspector/state_page.h"

#include "core/base/text.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/draw/resource_text.h"
#include "gui/inspector/property_tree.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace framelane {
namespace {

enum class StateExtent { NotDefault, Changed, All };

constexpr int callRole = Qt::UserRole;
constexpr int imageRole = Qt::UserRole + 1;

/// Leaves "GL_" off names and values, which the panel is too narrow for. Searching, copying and tool tips have it. Used
/// only on the window's thread.
class ShortEnums : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& locale) const override
    {
        static const QRegularExpression prefix(R"(\bGL_)");
        return QStyledItemDelegate::displayText(value, locale).remove(prefix);
    }
};

/// A matrix gets aligned columns, and four digits so that it fits the panel. Its tool tip has them all.
QString shownTextOf(const StateValue& state)
{
    if (state.values.empty())
        return Text::count(unknown);
    if (state.columns == 0)
        return toQt(textOf(state, state.values));
    const std::size_t rows = state.values.size() / state.columns;
    QStringList lines(static_cast<qsizetype>(rows));
    for (std::size_t column = 0; column < state.columns; ++column) {
        QStringList cells;
        for (const double value : std::span(state.values).subspan(column * rows, rows))
            cells << QString::number(std::abs(value) < 1e-6 ? 0 : value, 'g', 4);
        for (qsizetype row = 0; row < cells.size(); ++row)
            lines[row] +=
                cells[row].rightJustified(std::ranges::max(cells, {}, &QString::size).size() + (column > 0 ? 1 : 0));
    }
    return lines.join('\n');
}

/// Puts a matrix below its name, where it has the width of both columns. The item must be in a tree.
void spanIfMatrix(QTreeWidgetItem& item)
{
    if (!item.text(1).contains('\n'))
        return;
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setBold(item.font(0).bold());
    item.setFont(0, font);
    item.setText(0, item.text(0) + '\n' + item.text(1));
    item.setText(1, {});
    item.setToolTip(0, item.toolTip(1));
    item.setFirstColumnSpanned(true);
}

QString pathOf(const QTreeWidgetItem* item)
{
    return item ? pathOf(item->parent()) + '/' + item->text(0).section('\n', 0, 0) : QString();
}

/// Deletes the lines below `item` that neither hold the text nor lead to one that does. Returns whether any is left.
bool keepMatches(QTreeWidgetItem* item, const QString& text)
{
    for (int index = item->childCount(); index-- > 0;) {
        QTreeWidgetItem* child = item->child(index);
        const bool matches =
            child->text(0).contains(text, Qt::CaseInsensitive) || child->text(1).contains(text, Qt::CaseInsensitive);
        if (!matches && !keepMatches(child, text))
            delete child;
    }
    return item->childCount() > 0;
}

} // namespace

StatePage::StatePage(Document& document, InspectController& controller)
    : m_document(document),
      m_controller(controller),
      m_filter(makeField(tr("Search the state"), tr("Search all state"))),
      m_extent(makeEnumChoice<StateExtent>(tr("Which state"), {{tr("Not at its default"), StateExtent::NotDefault},
                                                               {tr("Changed for this draw"), StateExtent::Changed},
                                                               {tr("All"), StateExtent::All}})),
      m_hint(named(makeLabel({}, true), tr("About the state"))),
      m_tree(makePropertyTree(tr("State"), {tr("Name"), tr("Value")}))
{
    m_tree->setRootIsDecorated(true);
    m_tree->setIndentation(fontMetrics().height() * 3 / 4);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->header()->setSectionResizeMode(QHeaderView::Interactive);
    m_tree->setColumnWidth(0, fontMetrics().horizontalAdvance("TEXTURE_COORD_ARRAY[0]") + 3 * m_tree->indentation());
    m_tree->setItemDelegate(new ShortEnums(this));
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(makeRow({m_filter, m_extent}));
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_hint);
    connect(&document, &Document::selectionChanged, this, &StatePage::ask);
    connect(&controller, &InspectController::changed, this, &StatePage::refresh);
    connect(m_filter, &QLineEdit::textChanged, this, &StatePage::fill);
    connect(m_extent, &QComboBox::currentIndexChanged, this, &StatePage::fill);
    connect(m_tree, &QTreeWidget::itemActivated, this, &StatePage::activate);
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(m_tree, signal, this, [this](const QTreeWidgetItem* item) {
            if (item->isExpanded() == (item->parent() != nullptr))
                m_toggled.insert(pathOf(item));
            else
                m_toggled.remove(pathOf(item));
        });
    }
}

void StatePage::showEvent(QShowEvent* /*event*/)
{
    ask();
}

void StatePage::hideEvent(QHideEvent* /*event*/)
{
    ask();
}

void StatePage::ask()
{
    m_controller.wantState(isVisible() && m_document.selection());
}

void StatePage::refresh()
{
    const auto& request = m_controller.call();
    const auto answer =
        request.answer && request.answer->inspection.hasState && m_document.selection() ? request.answer : nullptr;
    QString hint = request.problem;
    if (!m_controller.canInspect())
        hint = Text::needsTrace();
    else if (request.isPending())
        hint = m_controller.isWaitingForEngine() ? tr("The state follows when the running replay has ended.")
                                                 : tr("Replaying…");
    else if (answer && answer->inspection.previousDraw)
        hint = tr("Bold: changed since the draw at call %1.").arg(*answer->inspection.previousDraw);
    else if (answer)
        hint = tr("Bold: changed since the frame began.");
    m_hint->setText(hint);
    m_tree->setEnabled(!request.isPending() || (request.answered && request.answered->frame == request.wanted->frame));
    if (isVisible() && std::exchange(m_shown, answer) != answer)
        fill();
}

void StatePage::fill()
{
    const QSignalBlocker quiet(m_tree);
    const int scroll = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    if (!m_shown)
        return;
    const QString filter = m_filter->text().trimmed();
    for (QTreeWidgetItem* group : groupsOf(m_shown->inspection)) {
        if (filter.isEmpty() ? group->childCount() > 0 : keepMatches(group, filter))
            m_tree->addTopLevelItem(group);
        else
            delete group;
    }
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::HasChildren); *item; ++item)
        (*item)->setExpanded(!filter.isEmpty() || m_toggled.contains(pathOf(*item)) == ((*item)->parent() != nullptr));
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item)
        spanIfMatrix(**item);
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scroll);
}

QList<QTreeWidgetItem*> StatePage::groupsOf(const Inspection& inspection) const
{
    QList<QTreeWidgetItem*> groups;
    const auto group = [&](const QString& title) {
        QTreeWidgetItem* item = groups.emplace_back(new QTreeWidgetItem({title}));
        item->setForeground(0, palette().link());
        return item;
    };
    const bool showsObjects =
        chosenValue<StateExtent>(*m_extent) != StateExtent::Changed || !m_filter->text().isEmpty();
    if (showsObjects) {
        addResources(group(tr("Framebuffer")), inspection.attachments);
        addResources(group(tr("Textures")), inspection.textures);
        addResources(group(tr("Buffers")), inspection.buffers);
        addInputs(group(tr("Vertices")), inspection);
    }
    addValues(group(tr("Uniforms")), inspection.uniforms, false);
    addValues(group(tr("State")), inspection.state, true);
    return groups;
}

void StatePage::addValues(QTreeWidgetItem* parent, std::span<const StateValue> values, bool hasDefaults) const
{
    const auto extent = m_filter->text().isEmpty() ? chosenValue<StateExtent>(*m_extent) : StateExtent::All;
    QMap<QString, QTreeWidgetItem*> blocks = {{{}, parent}};
    for (const StateValue& value : values) {
        const bool isUsual = extent == StateExtent::Changed ||
                             (extent == StateExtent::NotDefault && hasDefaults && value.initial.empty());
        if (isUsual && value.previous.empty())
            continue;
        QTreeWidgetItem*& block = blocks[toQt(value.block)];
        if (!block)
            block = addProperty(parent, toQt(value.block), tr("uniform block"));
        QTreeWidgetItem* item = addProperty(block, toQt(value.name), shownTextOf(value));
        item->setToolTip(1, Text::asLiteralTip(toQt(textOf(value, value.values))));
        if (!value.initial.empty())
            item->setToolTip(1, Text::asLiteralTip(toQt(textOf(value, value.values)) + '\n' +
                                                   tr("The default is %1").arg(toQt(textOf(value, value.initial)))));
        if (value.previous.empty())
            continue;
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
        addProperty(item, tr("Before"),
                    shownTextOf({.type = value.type,
                                 .values = value.previous,
                                 .enumGroup = value.enumGroup,
                                 .columns = value.columns}));
        if (value.setBy)
            addCalls(item, tr("Set by"), {&*value.setBy, 1});
    }
}

void StatePage::addResources(QTreeWidgetItem* parent, std::span<const Resource> resources) const
{
    for (const Resource& each : resources) {
        QTreeWidgetItem* item = addProperty(parent, ResourceText::use(each) + " · " + ResourceText::object(each),
                                            each.isIdle ? tr("%1, not used").arg(ResourceText::storage(each))
                                                        : ResourceText::storage(each));
        if (each.kind != ObjectKind::Buffer) {
            item->setData(0, imageRole, QByteArray::fromStdString(each.use));
            addProperty(item, tr("Memory"), Text::bytes(each.bytes));
        }
        if (each.kind == ObjectKind::Texture)
            addProperty(item, toQt(nameOfEnum(each.target)), tr("levels: %1").arg(each.lastLevel + 1));
        if (each.kind != ObjectKind::None) {
            addCalls(item, tr("Written in this frame by"), each.writers);
            addCalls(item, tr("Read in this frame by"), each.readers);
        }
        addValues(item, each.parameters, false);
    }
}

void StatePage::addCalls(QTreeWidgetItem* parent, const QString& title, std::span<const CallNumber> calls) const
{
    // More would make stepping through the draws slow. The last are listed too, since the last writer matters most.
    constexpr std::size_t mostAtEachEnd = 25;
    const auto addCall = [&](QTreeWidgetItem* under, const QString& name, CallNumber call) {
        const auto row = m_document.profile()->calls.rowOf(call);
        QTreeWidgetItem* item =
            addProperty(under, name,
                        QString::number(call) + ' ' + (row ? toQt(m_document.profile()->functionAt(*row)) : QString()));
        item->setData(0, callRole, QVariant::fromValue(call));
        item->setForeground(1, palette().link());
    };
    if (calls.size() == 1) {
        addCall(parent, title, calls.front());
        return;
    }
    QTreeWidgetItem* list =
        addProperty(parent, title, calls.empty() ? tr("no call") : tr("%1 calls").arg(Text::count(std::ssize(calls))));
    for (std::size_t index = 0; index < calls.size(); ++index) {
        if (index < mostAtEachEnd || index + mostAtEachEnd >= calls.size())
            addCall(list, {}, calls[index]);
        else if (index == mostAtEachEnd)
            addProperty(list, {}, "…");
    }
}

void StatePage::addInputs(QTreeWidgetItem* parent, const Inspection& inspection)
{
    const StateValue real{.type = StateVariable::Type::Real};
    QStringList indices;
    for (const std::uint32_t index : inspection.indices)
        indices << (index == UINT32_MAX ? tr("restart") : QString::number(index));
    if (!indices.empty())
        addProperty(parent, tr("First indices"), indices.join(", "));
    for (const VertexInput& input : inspection.inputs) {
        if (!input.isArray) {
            addProperty(parent, toQt(input.name), tr("always %1").arg(toQt(textOf(real, input.values))));
            continue;
        }
        QTreeWidgetItem* item = addProperty(parent, toQt(input.name),
                                            QString("%1 × %2").arg(input.size).arg(toQt(nameOfEnum(input.type))) +
                                                (input.isNormalized ? ", " + tr("normalised") : ""));
        addProperty(item, input.buffer ? tr("Buffer %1").arg(input.buffer) : tr("Client memory"),
                    tr("offset %1, stride %2").arg(input.offset).arg(input.stride));
        for (qsizetype at = 0; input.size > 0 && (at + 1) * input.size <= std::ssize(input.values); ++at)
            addProperty(item, input.divisor ? tr("Instance %1").arg(at) : tr("Vertex %1").arg(indices.value(at)),
                        toQt(textOf(real, std::span(input.values).subspan(at * input.size, input.size))));
    }
}

void StatePage::activate(const QTreeWidgetItem* item)
{
    if (const QVariant use = item->data(0, imageRole); use.isValid())
        Q_EMIT m_controller.imageChosen(use.toByteArray().toStdString());
    const QVariant call = item->data(0, callRole);
    if (const auto row = call.isValid() ? m_document.profile()->calls.rowOf(call.toULongLong()) : std::nullopt)
        m_document.reveal(*row);
}

} // namespace framelane
