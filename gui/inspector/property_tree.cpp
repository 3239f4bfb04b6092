#include "gui/inspector/property_tree.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace framelane {

QTreeWidget* makePropertyTree(const QString& name, const QStringList& titles)
{
    auto* tree = named(new QTreeWidget, name);
    tree->setHeaderLabels(titles);
    tree->setRootIsDecorated(false);
    tree->setAlternatingRowColors(true);
    tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree->addAction(QCoreApplication::translate("framelane::TablePanel", "Copy"), QKeySequence::Copy, tree,
                    [tree] {
                        QString text;
                        for (const QTreeWidgetItem* item : tree->selectedItems())
                            text += item->text(0) + '\t' + item->text(1) + '\n';
                        QGuiApplication::clipboard()->setText(text);
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    return tree;
}

QTreeWidgetItem* addProperty(QTreeWidgetItem* parent, const QString& name, const QString& value)
{
    auto* item = new QTreeWidgetItem(parent, {name, value});
    item->setToolTip(0, Text::asLiteralTip(name));
    item->setToolTip(1, value.isEmpty() ? value : Text::asLiteralTip(value));
    return item;
}

} // namespace framelane
