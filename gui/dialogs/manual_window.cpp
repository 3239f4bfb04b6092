#include "gui/dialogs/manual_window.h"

#include "core/base/process.h"
#include "gui/common/text.h"

#include <QAbstractTextDocumentLayout>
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
    bar->addAction(tr("Close"), this, &QWidget::close);
    bar->adjustSize();
    setViewportMargins(0, bar->height(), 0, 0);
    setSource(contents.resolved(QUrl("docs/window.md")));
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
