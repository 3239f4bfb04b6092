#pragma once

#include <QTextBrowser>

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
};

} // namespace framelane
