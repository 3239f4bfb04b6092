#pragma once

#include "gui/draw/inspect_controller.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace framelane {

/// Lists the calls that cover the pixel that the user has clicked; choosing one selects it. It is hidden while no pixel
/// is wanted. Used only on the window's thread.
class PixelList : public QWidget {
    Q_OBJECT

public:
    PixelList(Document& document, InspectController& controller);

private:
    void refresh();
    void followSelection();
    static QString outcomeOf(const PixelEvent& event);

    Document& m_document;
    InspectController& m_controller;
    QLabel* m_title;
    QTreeWidget* m_list;
    std::shared_ptr<const Inspected> m_shown;
};

} // namespace framelane
