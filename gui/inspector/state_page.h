#pragma once

#include "gui/draw/inspect_controller.h"

#include <QSet>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace framelane {

/// Shows all that holds after the selected call: its framebuffer, textures, uniforms, vertices, buffers and state.
/// Activating an image opens it, and activating a call selects it. Used only on the window's thread.
class StatePage : public QWidget {
    Q_OBJECT

public:
    StatePage(Document& document, InspectController& controller);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void ask();
    void refresh();
    void fill();
    /// The groups are built apart from the tree, which is far quicker than adding to it line by line.
    QList<QTreeWidgetItem*> groupsOf(const Inspection& inspection) const;
    void addValues(QTreeWidgetItem* parent, std::span<const StateValue> values, bool hasDefaults) const;
    void addResources(QTreeWidgetItem* parent, std::span<const Resource> resources) const;
    void addCalls(QTreeWidgetItem* parent, const QString& title, std::span<const CallNumber> calls) const;
    static void addInputs(QTreeWidgetItem* parent, const Inspection& inspection);
    void activate(const QTreeWidgetItem* item);

    Document& m_document;
    InspectController& m_controller;
    QLineEdit* m_filter;
    QComboBox* m_extent;
    QLabel* m_hint;
    QTreeWidget* m_tree;
    std::shared_ptr<const Inspected> m_shown;
    QSet<QString>
        m_toggled; ///< The paths of the lines that the user has opened, or of the groups that they have closed
};

} // namespace framelane
