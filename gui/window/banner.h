#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace framelane {

/// Shows a message across the top of the window without blocking input. Used only on the window's thread.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    /// Replaces the message. If `action` is given, a button offers it as the next step.
    void announce(const QString& text, QAction* action = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QPushButton* m_button;
    QAction* m_action = nullptr;
};

} // namespace framelane
