#include "gui/dialogs/record_dialog.h"

#include "core/base/error.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

namespace framelane {
namespace {

enum class RecordedApi { Glx, Egl };

} // namespace

RecordDialog::RecordDialog(QWidget* parent)
    : FormDialog(parent, tr("Record a Program"), tr("Record")),
      m_program(addFileRow(tr("Program"), [this] { return QFileDialog::getOpenFileName(this, tr("Program")); })),
      m_arguments(addRow(tr("Arguments"), makeField({}))),
      m_output(addFileRow(tr("Save the trace as"),
                          [this] {
                              return m_mayReplace =
                                         QFileDialog::getSaveFileName(this, tr("Save the trace as"), m_output->text());
                          })),
      m_api(addRow(tr("It draws through"),
                   makeEnumChoice<RecordedApi>({}, {{tr("GLX (most programs on X11)"), RecordedApi::Glx},
                                                    {tr("EGL (Wayland, OpenGL ES)"), RecordedApi::Egl}}))),
      m_backtraces(new QCheckBox(tr("Record a backtrace for each draw")))
{
    m_form->addRow(QString(), m_backtraces);
    connect(m_program, &QLineEdit::textChanged, this, [this](const QString& program) {
        if (!m_output->isModified() && m_mayReplace.isEmpty())
            m_output->setText(QDir::home().filePath(QFileInfo(program).fileName() + ".trace"));
    });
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

Recording RecordDialog::recording() const
{
    Recording recording{{toPath(m_program->text())},
                        toPath(m_output->text()),
                        chosenValue<RecordedApi>(*m_api) == RecordedApi::Egl,
                        m_backtraces->isChecked()};
    for (const QString& argument : QProcess::splitCommand(m_arguments->text()))
        recording.command.push_back(toPath(argument));
    return recording;
}

void RecordDialog::check()
{
    if (m_program->text().isEmpty() || m_output->text().isEmpty())
        throw Error("{}", tr("Name a program, and a file for its trace").toStdString());
    if (QFileInfo::exists(m_output->text()) && std::exchange(m_mayReplace, m_output->text()) != m_output->text())
        throw Error("{}", tr("%1 exists. Press Record again to replace it").arg(m_output->text()).toStdString());
}

} // namespace framelane
