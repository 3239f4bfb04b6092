#include "gui/inspector/summary_page.h"

#include "gui/common/widgets.h"
#include "gui/inspector/summary.h"

#include <QTextBrowser>

namespace framelane {

SummaryPage::SummaryPage(Document& document)
    : m_document(document),
      m_title(named(makeHeading(), tr("Title of the summary"))),
      m_text(named(new QTextBrowser, tr("Summary")))
{
    m_text->setOpenLinks(false);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->viewport()->setAutoFillBackground(false);
    m_text->document()->setDocumentMargin(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 0);
    layout->addWidget(m_title);
    layout->addWidget(m_text, 1);
    connect(m_text, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { m_document.reveal(link.toString().toUInt()); });
    for (const auto signal :
         {&Document::selectionChanged, &Document::rangeChanged, &Document::analysisChanged, &Document::profileChanged})
        connect(&document, signal, this, &SummaryPage::refresh);
}

void SummaryPage::changeEvent(QEvent* event)
{
    // Links take their colour when the text is set.
    if (event->type() == QEvent::PaletteChange)
        refresh();
    QWidget::changeEvent(event);
}

void SummaryPage::refresh()
{
    if (!m_document.profile()) {
        m_job.discard();
        m_title->clear();
        m_text->clear();
    }
    if (!m_document.profile() || m_document.selection())
        return;
    m_job.start([this, profile = m_document.profile(), analysis = m_document.analysis(), part = m_document.part(),
                 range = m_document.range()](const BackgroundJob::Control& control) {
        Summary summary;
        if (part)
            summary = Summary::ofPart(*profile, *analysis, *part);
        else
            summary = range ? Summary::ofRange(*profile, *analysis, *range) : Summary::ofRun(*profile, *analysis);
        control.post([this, summary] {
            m_title->setText(summary.title);
            m_text->setHtml(summary.html);
        });
    });
}

} // namespace framelane
