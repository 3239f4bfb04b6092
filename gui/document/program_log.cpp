#include "gui/document/program_log.h"

#include "gui/common/widgets.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTimer>

namespace framelane {
namespace {

// A program may print without pause for hours, and showing that must take neither much time nor much memory.
constexpr int millisecondsBetweenUpdates = 100;
constexpr std::size_t mostBytesInUpdate = 32 << 10;
constexpr int mostLines = 5000;
constexpr int longestLine = 2000;

} // namespace

ProgramLog::ProgramLog()
{
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    m_text.setMaximumBlockCount(mostLines);
}

void ProgramLog::add(const ProgramOutput& output)
{
    const std::lock_guard lock(m_mutex);
    if (m_pending.empty())
        QMetaObject::invokeMethod(
            this, [this] { QTimer::singleShot(millisecondsBetweenUpdates, this, &ProgramLog::showPending); },
            Qt::QueuedConnection);
    m_pending += output.text;
    if (m_pending.size() > mostBytesInUpdate)
        m_pending.replace(0, m_pending.size() - mostBytesInUpdate, "\n…");
}

void ProgramLog::showPending()
{
    std::unique_lock lock(m_mutex);
    const std::string bytes = std::exchange(m_pending, {});
    lock.unlock();
    QTextCursor end(&m_text);
    end.movePosition(QTextCursor::End);
    if (end.positionInBlock() > longestLine)
        end.insertBlock();
    end.insertText(m_decoder(QByteArrayView(bytes)));
}

void ProgramLog::clear()
{
    m_text.clear();
}

QPlainTextEdit* ProgramLog::makeView()
{
    auto* view = named(new QPlainTextEdit, tr("The program's output"));
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setDocument(&m_text);
    m_text.setDefaultFont(view->font());
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setPlaceholderText(tr("The program has printed nothing."));
    // A cursor at the end stays there as text is added, and the view follows it.
    view->moveCursor(QTextCursor::End);
    connect(&m_text, &QTextDocument::contentsChanged, view, [view] {
        if (view->textCursor().atEnd())
            view->ensureCursorVisible();
    });
    return view;
}

} // namespace framelane
