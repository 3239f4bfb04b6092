#include "gui/dialogs/manual_window.h"

#include "core/base/process.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>
#include <QToolBar>

namespace framelane {
namespace {

constexpr int pageMargin = 24;

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QTextBrowser(parent)
{
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    setAccessibleName(tr("Manual"));
    setOpenExternalLinks(true);
    resize(QSize(1000, 900).boundedTo(parent->size()));
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &QWidget::close);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualWindow::arrange, Qt::QueuedConnection);
    QUrl contents =
        QUrl::fromLocalFile(fromPath((executableFolder() / "../share/doc/framelane/README.md").lexically_normal()));
    contents.setFragment("manual");
    auto* bar = new QToolBar(this);
    QAction* back = bar->addAction(tr("Back"), this, &QTextBrowser::backward);
    connect(this, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    bar->addAction(tr("Contents"), this, [this, contents] { setSource(contents); });
    auto* query = named(new QLineEdit, tr("Search the manual"));
    query->setPlaceholderText(query->accessibleName());
    query->setFixedWidth(16 * fontMetrics().height());
    bar->addWidget(query);
    connect(query, &QLineEdit::returnPressed, this, [this, query, contents] { findNext(query->text(), contents); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, query, [query] {
        query->setFocus();
        query->selectAll();
    });
    m_outcome = named(new QLabel(this), tr("Outcome of the search"));
    bar->addAction(tr("Close"), this, &QWidget::close);
    bar->adjustSize();
    m_outcome->setGeometry(bar->width() + pageMargin, 0, width() / 3, bar->height());
    setViewportMargins(0, bar->height(), 0, 0);
    setSource(contents.resolved(QUrl("docs/window.md")));
}

void ManualWindow::findNext(const QString& text, const QUrl& contents)
{
    m_outcome->clear();
    if (text.isEmpty() || find(text))
        return;
    const QDir folder(contents.resolved(QUrl("docs")).toLocalFile());
    QStringList pages = folder.entryList({"*.md"}, QDir::Files, QDir::Name);
    // The pages after this one come first, and this one last, for a match above the cursor.
    std::ranges::rotate(pages, pages.begin() + pages.indexOf(source().fileName()) + 1);
    for (const QString& page : pages) {
        QFile file(folder.filePath(page));
        QTextDocument read;
        if (file.open(QFile::ReadOnly))
            read.setMarkdown(QString::fromUtf8(file.readAll()));
        if (read.find(text).isNull())
            continue;
        setSource(QUrl::fromLocalFile(file.fileName()));
        arrange(source());
        moveCursor(QTextCursor::Start);
        find(text);
        return;
    }
    m_outcome->setText(tr("No page has that."));
}

QVariant ManualWindow::loadResource(int type, const QUrl& name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    const QImage image = QImage::fromData(resource.toByteArray());
    return image.scaledToWidth(std::min(image.width(), width() - 4 * pageMargin), Qt::SmoothTransformation);
}

void ManualWindow::arrange(const QUrl& page)
{
    document()->setDocumentMargin(pageMargin);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setCellPadding(4);
            format.setTopMargin(pageMargin / 3.0);
            format.setBottomMargin(pageMargin / 3.0);
            table->setFormat(format);
        }
    }
    QTextBlock wanted;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0)
            continue;
        format.setTopMargin(fontMetrics().height());
        QTextCursor(block).setBlockFormat(format);
        if (block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-') == page.fragment())
            wanted = block;
    }
    if (wanted.isValid())
        verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(wanted).top()));
}

} // namespace framelane
