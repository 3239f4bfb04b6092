#pragma once

#include <QTreeWidget>

namespace framelane {

/// A plain list of two columns that can be copied.
QTreeWidget* makePropertyTree(const QString& name, const QStringList& titles);

/// To a tree, or to one of its items.
QTreeWidgetItem* addProperty(QTreeWidgetItem* parent, const QString& name, const QString& value);

} // namespace framelane
