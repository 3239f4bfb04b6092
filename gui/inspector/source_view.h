#pragma once

#include <QPlainTextEdit>

#include <map>

class QSyntaxHighlighter;

namespace framelane {

/// A shader's source, highlighted, with line numbers, the matches of a search, and a compiler's errors.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceView();

    void setSource(const QString& source);

    /// Lights every match, and moves to the first one from the cursor, or to the one after it.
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
    std::map<int, QString> m_errors; ///< By line, from 1
};

} // namespace framelane
