#include "gui/inspector/shader_page.h"

#include "core/gl/constants.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace framelane {

ShaderPage::ShaderPage(Document& document, LoopController& loop)
    : m_loop(loop),
      m_stages(makeChoice(tr("Stage"), {})),
      m_find(makeField(tr("Find in the source"), tr("Find"))),
      m_edit(makeButton(tr("Edit"), [this] { showStage(); })),
      m_apply(makeButton(tr("Apply"), [this] { apply(); })),
      m_source(new SourceView),
      m_log(named(makeLabel({}, true), tr("Compiler's messages")))
{
    m_edit->setCheckable(true);
    m_edit->setToolTip(tr("Change the source, to measure what that would gain. The trace is never changed."));
    m_apply->setToolTip(tr("Loop the frame with and without the change (Ctrl+Return)"));
    m_stages->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_log->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(makeRow({m_stages, m_find, m_edit, m_apply}));
    layout->addWidget(m_source, 1);
    layout->addWidget(m_log);

    connect(m_stages, &QComboBox::activated, this, &ShaderPage::showStage);
    connect(m_find, &QLineEdit::textChanged, this, [this](const QString& text) { m_source->findText(text, false); });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { m_source->findText(m_find->text(), true); });
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, m_apply, &QPushButton::click);
    connect(m_source, &QPlainTextEdit::textChanged, this, [this, &document] {
        // The editor has its own line ends, so those of the source are left out of the comparison.
        if (!m_source->isReadOnly() && stage() && document.profile())
            document.hasEditedShader |= m_source->toPlainText().simplified() != toQt(stage()->source).simplified() &&
                                        !m_source->document()->isEmpty();
    });
    connect(&document, &Document::cleared, this, [this] {
        m_source->setReadOnly(true);
        m_edits.clear();
    });
    connect(&loop, &LoopController::changed, this, &ShaderPage::updateButtons);
    connect(&loop, &LoopController::editRefused, this, [this](const QString& log) {
        // The label shows only the start of the log, to leave room for the source. The gutter's tool tips have the
        // errors of each line.
        constexpr qsizetype mostLogLines = 6;
        m_source->markErrors(log);
        m_log->setText(QStringList(log.split('\n').mid(0, mostLogLines)).join('\n'));
        m_log->show();
    });
    setProgram(nullptr, 0);
}

const ShaderStage* ShaderPage::stage() const
{
    const int index = m_stages->currentIndex();
    return m_program && index >= 0 && index < std::ssize(m_program->stages) ? &m_program->stages[index] : nullptr;
}

void ShaderPage::setProgram(const ProgramInfoPtr& program, FrameNumber frame)
{
    m_frame = frame;
    if (program && program == m_program)
        return;
    const QString chosen = m_stages->currentText();
    m_program = program;
    m_stages->clear();
    for (const ShaderStage& each : program ? program->stages : std::vector<ShaderStage>())
        m_stages->addItem(Text::stage(each.type));
    if (program && (program->kind == ProgramInfo::Kind::FixedFunction || !program->features.empty()))
        m_stages->addItem(tr("Fixed function"));
    // Keep the stage that was shown. Failing that, show the fragment stage, which usually takes the most time.
    const int same = m_stages->findText(chosen);
    m_stages->setCurrentIndex(same >= 0 ? same : std::max(m_stages->findText(Text::stage(GL_FRAGMENT_SHADER)), 0));
    m_edit->setChecked(false);
    showStage();
}

void ShaderPage::lookFor(const QString& text)
{
    const auto holds = [&](const ShaderStage& each) { return toQt(each.source).contains(text, Qt::CaseInsensitive); };
    if (text.isEmpty() || !m_program || !m_source->isReadOnly() || std::ranges::none_of(m_program->stages, holds))
        return;
    if (!stage() || !holds(*stage())) {
        m_stages->setCurrentIndex(
            static_cast<int>(std::ranges::find_if(m_program->stages, holds) - m_program->stages.begin()));
        showStage();
    }
    m_source->findText(text, false);
}

void ShaderPage::showStage()
{
    if (!m_source->isReadOnly())
        m_edits[m_shown] = m_source->toPlainText();
    m_shown = {m_program, m_stages->currentIndex()};
    const bool editing = m_edit->isChecked() && stage();
    QString text;
    if (editing && m_edits.contains(m_shown)) {
        text = m_edits[m_shown];
    } else if (stage()) {
        text = toQt(stage()->source);
    } else if (m_stages->count() > 0) {
        text = "// " +
               (m_program->features.empty() ? tr("Plain colours, with nothing enabled") : tr("Enabled for this draw:"));
        for (const std::string& feature : m_program->features)
            text += '\n' + toQt(feature);
    }
    m_source->setPlaceholderText(m_program ? tr("The trace holds no source for this program.")
                                           : tr("Click a draw to see its shader."));
    m_source->setReadOnly(!editing);
    m_source->setTextInteractionFlags(m_source->textInteractionFlags() | Qt::TextSelectableByKeyboard);
    m_source->setSource(text);
    m_log->hide();
    if (editing)
        m_source->setFocus();
    updateButtons();
}

void ShaderPage::updateButtons()
{
    m_stages->setVisible(m_stages->count() > 0);
    m_edit->setEnabled(stage() && m_program->kind != ProgramInfo::Kind::Assembly && m_loop.canLoop());
    m_apply->setVisible(!m_source->isReadOnly());
    m_apply->setEnabled(!m_source->isReadOnly());
}

void ShaderPage::apply()
{
    m_log->hide();
    m_source->markErrors({});
    m_loop.experiment({.kind = Experiment::Kind::EditedShader,
                       .program = m_program->id,
                       .edited = {stage()->type, m_source->toPlainText().toStdString()}},
                      m_frame, Text::program(m_program.get()));
}

} // namespace framelane
