#pragma once

#include "gui/document/workspace.h"
#include "gui/draw/inspect_controller.h"

#include <QStackedWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace framelane {

class ShaderPage;

/// Shows the selected call's timing, shader, state, arguments and backtrace, or with no call selected a summary. Used
/// only on the window's thread.
class InspectorPanel : public QStackedWidget {
    Q_OBJECT

public:
    InspectorPanel(Workspace& workspace, LoopController& loop, InspectController& inspecting);

    QSize sizeHint() const override { return {400, 500}; }

private:
    void refresh();
    QStringList factsOf(const Profile& profile, Row row) const;
    void showArguments();
    void showBacktrace();

    Workspace& m_workspace;
    Document& m_document;
    LoopController& m_loop;
    QLabel* m_title;
    QLabel* m_facts;
    QToolButton* m_details; ///< Checked while the other GPU times of a draw are shown
    ShaderPage* m_shader;
    QTreeWidget* m_arguments;
    QTreeWidget* m_backtrace;
    std::optional<CallNumber> m_argumentsShown; ///< The call whose arguments are listed, once they have loaded
};

} // namespace framelane
