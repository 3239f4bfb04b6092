#pragma once

#include "gui/loop/loop_controller.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace framelane {

class PictureView;

/// A draw's render target before and after it, with its uniforms, textures and state. It needs the replay to stand
/// at the draw's frame.
class TargetPage : public QWidget {
    Q_OBJECT

public:
    TargetPage(Document& document, LoopController& loop);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showPicture();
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
