#pragma once

#include <QTreeWidget>

namespace framelane {

/// Creates a list with two columns, for names and values, whose selected lines can be copied.
QTreeWidget* makePropertyTree(const QString& name, const QStringList& titles);

/// Adds a line under `parent`. For a line at the top level, that is the tree's invisibleRootItem().
QTreeWidgetItem* addProperty(QTreeWidgetItem* parent, const QString& name, const QString& value);

} // namespace framelane
