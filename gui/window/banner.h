#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace framelane {

/// A message across the top of the window, which blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    /// `action`, if there is one, is what to do next.
    void announce(const QString& text, QAction* action = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QPushButton* m_button;
    QAction* m_action = nullptr;
};

} // namespace framelane
