#include "gui/explain/explain_panel.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/tables/table_panel.h"

#include <QPushButton>
#include <QSplitter>

namespace framelane {
namespace {

enum class Page { Advice, Parts, Messages };

} // namespace

ExplainPanel::ExplainPanel(Workspace& workspace, TimelineView& view)
    : m_document(workspace.document()),
      m_view(view),
      m_controller(workspace),
      m_start(makeButton(tr("Explain"), [this] { toggle(); })),
      m_page(makeEnumChoice<Page>(tr("What to show"), {{tr("Advice"), Page::Advice},
                                                       {tr("Limits of each part"), Page::Parts},
                                                       {tr("What the driver says"), Page::Messages}})),
      m_status(named(makeLabel({}, true), tr("State of the explanation"))),
      m_table(new TablePanel(tr("Explanation"), m_document)),
      m_before(new PictureView(tr("The frame as it is"))),
      m_after(new PictureView(tr("The frame with the change"))),
      m_afterTitle(makeLabel())
{
    m_table->hideControls();
    m_table->wrapRows();
    auto* pictures = new QWidget;
    auto* grid = new QGridLayout(pictures);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(makeLabel(tr("Before")), 0, 0, Qt::AlignHCenter);
    grid->addWidget(m_before, 1, 0);
    grid->addWidget(m_afterTitle, 2, 0, Qt::AlignHCenter);
    grid->addWidget(m_after, 3, 0);
    grid->setSpacing(2);
    for (const int row : {1, 3})
        grid->setRowStretch(row, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(pictures);
    splitter->setSizes({2000, 1000});
    QHBoxLayout* controls = makeRow({m_start, m_page, m_status});
    controls->setStretch(2, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addLayout(controls);
    layout->addWidget(splitter, 1);

    connect(&m_controller, &ExplainController::changed, this, &ExplainPanel::refresh);
    connect(&m_document, &Document::profileChanged, this, &ExplainPanel::refresh);
    connect(m_page, &QComboBox::currentIndexChanged, this, &ExplainPanel::showTable);
    connect(m_table, &TablePanel::entryChosen, this, [this](std::size_t entry) {
        if (!m_lines || entry >= m_lines->size())
            return;
        m_chosen = entry;
        const Advice& line = (*m_lines)[entry];
        m_document.highlight(line.calls);
        if (const auto& rows = m_document.matches()->rows; !rows.empty())
            m_document.reveal(
                m_document.profile()->calls.rowOf(line.costliest.value_or(noCall)).value_or(rows.front()));
        showPictures(line.gain);
    });
    refresh();
}

void ExplainPanel::toggle()
{
    if (m_controller.isRunning()) {
        m_controller.stop();
    } else if (m_controller.canExplain()) {
        Q_EMIT starting();
        m_controller.start(m_document.profile()->frames[m_view.currentFrame()].number);
    }
}

void ExplainPanel::refresh()
{
    m_start->setText(m_controller.isRunning() ? tr("Stop") : tr("Explain"));
    m_start->setEnabled(m_controller.canExplain());
    m_status->setText(status());
    if (std::exchange(m_shown, m_controller.answer()) != m_shown)
        showTable();
    m_before->parentWidget()->setVisible(m_shown != nullptr);
}

QString ExplainPanel::status() const
{
    if (!m_controller.canExplain())
        return m_document.profile() ? Text::needsTrace() : QString();
    if (m_controller.isWaiting())
        return tr("It starts when profiling has ended. Cancel that to start now.");
    if (!m_controller.answer())
        return m_controller.isRunning()
                   ? tr("Replaying to frame %1…").arg(m_controller.frame())
                   : tr("Pick a frame and press Explain (E), to learn what limits it and what it wastes.");
    const Explanation& explanation = m_controller.answer()->explanation;
    QString text = tr("Frame %1 takes %2 when it is replayed by itself.")
                       .arg(explanation.frame)
                       .arg(Text::duration(explanation.time));
    if (const Frame* frame = m_document.profile()->frameNumbered(explanation.frame);
        frame && m_document.profile()->timeOf(*frame) > 0)
        text += ' ' + tr("In the run it took %1.").arg(Text::duration(frame->time()));
    if (!explanation.isFinal)
        return text + ' ' + (m_controller.isRunning() ? tr("Still measuring…") : tr("Stopped early."));
    if (!explanation.parts.empty() && explanation.parts.front().limit == Limit::Unknown)
        text += ' ' + tr("No limit stands out from the noise. If the machine was busy, try again.");
    else if (!explanation.parts.empty())
        text += ' ' + tr("Its limit: %1.").arg(Text::limit(explanation.parts.front().limit));
    if (const Finding* finding = m_document.analysis()->hitchThatIsGone(explanation.frame, explanation.time))
        text += ' ' + tr("Its hitch of %1 does not recur when it is repeated, so the advice below will not cure that; "
                         "see Findings.")
                          .arg(Text::duration(finding->frameTime));
    return text;
}

void ExplainPanel::showTable()
{
    if (!m_shown) {
        m_lines.reset();
        m_table->setContents({});
        return;
    }
    const Explanation& explanation = m_shown->explanation;
    std::vector<Advice> lines;
    const auto page = chosenValue<Page>(*m_page);
    if (page == Page::Advice) {
        lines = Text::advice(explanation);
        m_table->setContents([all = std::make_shared<const std::vector<Advice>>(lines)] { return tableOfAdvice(all); });
    } else if (page == Page::Parts) {
        for (const FramePart& part : explanation.parts)
            lines.push_back({{}, part.calls, part.gain, part.costliest});
        m_table->setContents([answer = m_shown] { return tableOfParts(answer); });
    } else {
        for (const DriverMessage& message : explanation.messages)
            lines.push_back({{}, {message.call}});
        m_table->setContents([answer = m_shown] { return tableOfMessages(answer); });
    }
    // A table that keeps its length keeps its selection, and the pictures must stay with that.
    if (!m_lines || m_lines->size() != lines.size())
        m_chosen = 0;
    showPictures(lines.empty() ? std::nullopt : lines[m_chosen].gain);
    m_lines = std::make_shared<const std::vector<Advice>>(std::move(lines));
}

void ExplainPanel::showPictures(const std::optional<Gain>& gain)
{
    const auto image = [this](std::uint64_t number) {
        const auto found = m_shown->pictures.find(number);
        return found == m_shown->pictures.end() ? QImage() : toImage(*found->second);
    };
    m_before->setImage(image(0));
    m_after->setImage(gain ? image(gain->picture) : QImage());
    if (gain && gain->pictureChange == 0.0)
        m_afterTitle->setText(tr("After: the same"));
    else if (gain && gain->change == Experiment::Kind::TrivialShader)
        m_afterTitle->setText(tr("After: a trivial shader draws magenta"));
    else
        m_afterTitle->setText(tr("After"));
}

Table ExplainPanel::tableOfAdvice(const Lines& lines)
{
    Table table{lines->size()};
    table.addDuration(tr("Gain"), [=](std::size_t entry) {
        const std::optional<Gain>& gain = (*lines)[entry].gain;
        return gain && gain->isSure() ? gain->saved : Table::absent;
    });
    table.addText(tr("Advice"), 60, [=](std::size_t entry) { return toQt((*lines)[entry].text); });
    return table;
}

Table ExplainPanel::tableOfParts(const std::shared_ptr<const PicturedExplanation>& answer)
{
    const auto part = [=](std::size_t entry) -> const FramePart& { return answer->explanation.parts[entry]; };
    Table table{answer->explanation.parts.size()};
    table.addText(tr("Part"), 24, [=](std::size_t entry) {
        switch (part(entry).kind) {
        case FramePart::Kind::Group: return tr("Group %1").arg(toQt(part(entry).name));
        case FramePart::Kind::Pass: return tr("Pass %1").arg(toQt(part(entry).name));
        case FramePart::Kind::Program: return toQt(part(entry).name);
        default: return tr("The frame");
        }
    });
    table.addText(tr("Limit"), 10, [=](std::size_t entry) { return Text::limit(part(entry).limit); });
    table.addDuration(tr("Time"), [=](std::size_t entry) { return part(entry).time; });
    for (std::size_t limit = 0; limit < limitCount; ++limit) {
        table.addDuration(Text::limit(static_cast<Limit>(limit)), [=](std::size_t entry) {
            return limit < part(entry).shares.size() ? part(entry).shares[limit] : unknown;
        });
    }
    table.addCount(tr("Draws"), [=](std::size_t entry) { return std::ssize(part(entry).calls); });
    return table;
}

Table ExplainPanel::tableOfMessages(const std::shared_ptr<const PicturedExplanation>& answer)
{
    const auto message = [=](std::size_t entry) -> const DriverMessage& { return answer->explanation.messages[entry]; };
    Table table{answer->explanation.messages.size()};
    table.addId(tr("First call"), [=](std::size_t entry) { return message(entry).call; });
    table.addText(tr("Program"), 16, [=](std::size_t entry) { return toQt(message(entry).program); });
    table.addCount(tr("Times"), [=](std::size_t entry) { return message(entry).count; });
    table.addText(tr("Message"), 60, [=](std::size_t entry) { return toQt(message(entry).text); });
    return table;
}

} // namespace framelane
