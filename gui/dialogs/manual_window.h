#pragma once

#include <QTextBrowser>

class QLabel;

namespace framelane {

/// Shows the manual that is installed with the window. It deletes itself when closed. Used only on the window's thread.
class ManualWindow : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    QVariant loadResource(int type, const QUrl& name) override;

private:
    /// Spaces a page out, and scrolls to the heading that its address names. Qt does neither for Markdown.
    void arrange(const QUrl& page);

    /// Selects the next place that has `text`, on this page or else on the following ones.
    void findNext(const QString& text, const QUrl& contents);

    QLabel* m_outcome = nullptr;
};

} // namespace framelane
