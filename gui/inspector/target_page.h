#pragma once

#include "gui/loop/loop_controller.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace framelane {

class PictureView;

/// Shows the selected draw's render target before and after the draw, with its uniforms, textures and state. To get
/// them, the engine must replay to the draw's frame. Used only on the window's thread.
class TargetPage : public QWidget {
    Q_OBJECT

public:
    TargetPage(Document& document, LoopController& loop);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showPicture();

    /// The latest inspection if it is of the selected call, or else null.
    std::shared_ptr<const Inspection> current() const;

    Document& m_document;
    LoopController& m_loop;
    QComboBox* m_mode;
    QLabel* m_hint;
    QPushButton* m_fetch;
    PictureView* m_picture;
    QTreeWidget* m_details;
    std::shared_ptr<const Inspection> m_shown;
};

} // namespace framelane
