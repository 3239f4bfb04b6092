#include "gui/inspector/source_view.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/inspector/glsl_highlighter.h"

#include <QFontDatabase>
#include <QHelpEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>

namespace framelane {

SourceView::SourceView() : m_gutter(new QWidget(this)), m_highlighter(new GlslHighlighter(document()))
{
    setAccessibleName(tr("Shader source"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setTabChangesFocus(true);
    setReadOnly(true);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void SourceView::setSource(const QString& source)
{
    m_errors.clear();
    setPlainText(source);
    // Generated shaders often have hundreds of lines of declarations, so a source that is longer than about a screenful
    // opens at main().
    constexpr int linesInScreenful = 60;
    if (const qsizetype main = source.lastIndexOf(QRegularExpression(R"(\bvoid\s+main\b)"));
        main >= 0 && blockCount() > linesInScreenful) {
        setTextCursor(
            QTextCursor(document()->findBlockByNumber(static_cast<int>(QStringView(source).left(main).count('\n')))));
        centerCursor();
    }
    updateMarks();
}

void SourceView::findText(const QString& text, bool next)
{
    m_search = text;
    QTextCursor from = textCursor();
    from.setPosition(next ? from.selectionEnd() : from.selectionStart());
    QTextCursor found = document()->find(text, from);
    if (found.isNull())
        found = document()->find(text);
    if (!found.isNull())
        setTextCursor(found);
    updateMarks();
}

void SourceView::markErrors(const QString& log)
{
    // Drivers name line 12 in different ways: Mesa as "0:12(5):", NVIDIA as "0(12) :", most others as "ERROR: 0:12:".
    static const QRegularExpression place(R"(\b\d+(?::(\d+)[(:]|\((\d+)\) ?:))");
    m_errors.clear();
    for (const QString& line : log.split('\n')) {
        if (const auto match = place.match(line); match.hasMatch())
            m_errors[match.captured(match.lastCapturedIndex()).toInt()] += line + '\n';
    }
    if (!m_errors.empty())
        setTextCursor(
            QTextCursor(document()->findBlockByNumber(std::clamp(m_errors.begin()->first, 1, blockCount()) - 1)));
    updateMarks();
}

void SourceView::updateMarks()
{
    // Highlights are rebuilt at each key typed in the search, so their number is limited to keep typing quick.
    constexpr qsizetype mostMatches = 500;
    const Theme theme(palette());
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& [line, message] : m_errors) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
        mark.format.setBackground(mixed(theme.background, theme.warning, 0.25));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    for (QTextCursor match = document()->find(m_search); !match.isNull() && marks.size() < mostMatches;
         match = document()->find(m_search, match)) {
        marks.emplace_back().cursor = match;
        marks.back().format.setBackground(mixed(theme.background, theme.gpu, 0.45));
    }
    setExtraSelections(marks);
}

void SourceView::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 12;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void SourceView::paintGutter()
{
    const Theme theme(palette());
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme.panel);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > m_gutter->height())
            break;
        painter.setPen(m_errors.contains(block.blockNumber() + 1) ? theme.warning : theme.faintText);
        painter.drawText(QRectF(0, area.top(), m_gutter->width() - 6, area.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void SourceView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->rehighlight();
        updateMarks();
    }
}

bool SourceView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
    } else if (watched == m_gutter && event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto error = m_errors.find(cursorForPosition({0, help->y()}).blockNumber() + 1);
        QToolTip::showText(help->globalPos(),
                           error == m_errors.end() ? QString() : Text::asLiteralTip(error->second.trimmed()));
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

} // namespace framelane
