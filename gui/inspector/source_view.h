#pragma once

#include <QPlainTextEdit>

#include <map>

class QSyntaxHighlighter;

namespace framelane {

/// An editor for a shader's source, with syntax colours, line numbers, and marks for search matches and compiler
/// errors. Used only on the window's thread.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceView();

    void setSource(const QString& source);

    /// Highlights the matches of `text`, and selects the first one from the cursor on. With `next`, it skips the
    /// current selection. It wraps round at the end.
    void findText(const QString& text, bool next);

    /// Marks the lines that a driver's log names, and goes to the first.
    void markErrors(const QString& log);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeGutter();
    void paintGutter();
    void updateMarks();

    QWidget* m_gutter;
    QSyntaxHighlighter* m_highlighter;
    QString m_search;
    std::map<int, QString> m_errors; ///< The compiler's messages by line number, which starts at 1
};

} // namespace framelane
