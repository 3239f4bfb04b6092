#include "gui/dialogs/record_dialog.h"

#include "core/base/error.h"
#include "core/session/address.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/document/program_log.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace framelane {
namespace {

enum class Contents { CallsAndTimings, Timings };

constexpr auto runFolderKey = "record/runFolder";

/// The property that holds what the user has entered in a widget. A combo box's text would change with the language.
QMetaProperty entryOf(const QWidget& field)
{
    const QMetaObject& type = *field.metaObject();
    return qobject_cast<const QComboBox*>(&field) ? type.property(type.indexOfProperty("currentIndex"))
                                                  : type.userProperty();
}

Path traceBeside(Path run)
{
    return run.replace_extension(".trace");
}

} // namespace

RecordDialog::RecordDialog(QWidget* parent, ProgramLog& lastOutput)
    : FormDialog(parent, tr("Record a Program"), tr("Record")),
      m_program(addFileRow(tr("Program"), [this] { return QFileDialog::getOpenFileName(this, tr("Program")); })),
      m_arguments(addRow(tr("Arguments"), makeField({}))),
      m_folder(addFileRow(tr("Working folder"),
                          [this] { return QFileDialog::getExistingDirectory(this, tr("Working folder")); })),
      m_variables(addVariables(tr("Variables"), {})),
      m_host(addRow(tr("Run it on"), makeField({}, tr("This machine; or user@host:port, over ssh")))),
      m_contents(addRow(tr("Keep"), makeEnumChoice<Contents>(
                                        {}, {{tr("Calls and timings, to replay any frame"), Contents::CallsAndTimings},
                                             {tr("Timings alone, for a long time of play"), Contents::Timings}}))),
      m_frames(addRow(tr("Stop after"), new QSpinBox)),
      m_backtraces(new QCheckBox(tr("Record a backtrace for each draw, and not only for slow calls")))
{
    m_frames->setRange(0, INT_MAX);
    m_frames->setSpecialValueText(tr("No limit"));
    m_frames->setSuffix(tr(" frames"));
    m_form->addRow(QString(), m_backtraces);
    m_run = addFileRow(tr("Save the run as"), [this] {
        return QFileDialog::getSaveFileName(this, tr("Save the run as"), m_run->text(), "*.framelane", nullptr,
                                            QFileDialog::DontConfirmOverwrite);
    });
    m_run->setToolTip(tr("The calls go into a trace of the same name, beside the run"));
    if (!lastOutput.isEmpty())
        m_form->addRow(tr("Last output"), lastOutput.makeView());

    const QSettings settings;
    for (const auto& [key, field] : rememberedFields()) {
        if (settings.contains(key))
            entryOf(*field).write(field, settings.value(key));
    }
    connect(m_program, &QLineEdit::textChanged, this, &RecordDialog::suggestRun);
    suggestRun();
    m_program->setFocus();
}

std::vector<std::pair<QString, QWidget*>> RecordDialog::rememberedFields() const
{
    return {{"record/program", m_program}, {"record/arguments", m_arguments},
            {"record/folder", m_folder},   {"record/variables", m_variables},
            {"record/host", m_host},       {"record/contents", m_contents},
            {"record/frames", m_frames},   {"record/backtraces", m_backtraces}};
}

QLineEdit* RecordDialog::addFileRow(const QString& label, const std::function<QString()>& browse)
{
    QLineEdit* field = makeField(label);
    m_form->addRow(label, makeRow({field, makeButton(tr("Browse…"), [field, browse] {
                                       if (const QString name = browse(); !name.isEmpty())
                                           field->setText(name);
                                   })}));
    return field;
}

void RecordDialog::suggestRun()
{
    if (m_run->text() != m_suggested || m_program->text().isEmpty())
        return;
    const QDir folder(QSettings().value(runFolderKey, QDir::homePath()).toString());
    const QString name = QFileInfo(m_program->text()).fileName();
    int number = 1;
    do {
        m_suggested = folder.filePath(name + (number > 1 ? QString("-%1").arg(number) : QString()) + ".framelane");
        ++number;
    } while (QFileInfo::exists(m_suggested) || QFileInfo::exists(fromPath(traceBeside(toPath(m_suggested)))));
    m_run->setText(m_suggested);
}

Recording RecordDialog::recording() const
{
    Recording recording{.job = {.command = {toPath(m_program->text())},
                                .folder = toPath(m_folder->text()),
                                .backtraces = m_backtraces->isChecked(),
                                .endsProgram = true},
                        .run = toPath(m_run->text())};
    for (const QString& argument : QProcess::splitCommand(m_arguments->text()))
        recording.job.command.push_back(toPath(argument));
    if (m_frames->value() > 0)
        recording.job.frames = NumberSet::of(0, m_frames->value() - 1);
    recording.engine.settings.environment = variablesIn(*m_variables);
    if (const QString host = m_host->text().trimmed(); !host.isEmpty()) {
        recording.engine.remote = ("ssh://" + host.section("://", -1)).toStdString();
        RemoteAddress::parse(recording.engine.remote); // Throws if the address is malformed.
    }
    if (recording.run.extension() != ".framelane")
        recording.run += ".framelane";
    if (chosenValue<Contents>(*m_contents) == Contents::CallsAndTimings)
        recording.trace = traceBeside(recording.run);
    return recording;
}

void RecordDialog::check()
{
    if (m_program->text().isEmpty() || m_run->text().isEmpty())
        throw Error("{}", tr("Name a program, and a file for its run").toStdString());
    const Recording asked = recording();
    for (const QString& file : {fromPath(asked.run), fromPath(asked.trace)}) {
        if (QFileInfo::exists(file) && std::exchange(m_mayReplace, m_run->text()) != m_run->text())
            throw Error("{}", tr("%1 exists. Press Record again to replace it").arg(file).toStdString());
    }
    QSettings settings;
    for (const auto& [key, field] : rememberedFields())
        settings.setValue(key, entryOf(*field).read(field));
    settings.setValue(runFolderKey, QFileInfo(m_run->text()).absolutePath());
}

} // namespace framelane
