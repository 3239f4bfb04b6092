#pragma once

#include "core/session/recording.h"
#include "gui/dialogs/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace framelane {

class ProgramLog;

/// Asks which program to record, and where to save the recording. It starts with the entries of the last recording, and
/// shows what that one's program printed. Used only on the window's thread.
class RecordDialog : public FormDialog {
    Q_OBJECT

public:
    RecordDialog(QWidget* parent, ProgramLog& lastOutput);

    /// Throws an Error if an entry is wrong, which cannot be once the dialog has been accepted.
    Recording recording() const;

protected:
    void check() override;

private:
    /// Adds a field for a file name with a Browse button. `browse` returns the chosen name, or an empty one.
    QLineEdit* addFileRow(const QString& label, const std::function<QString()>& browse);

    /// Suggests a name for the run that no earlier recording has, unless the user has entered one.
    void suggestRun();

    /// Each field that is remembered, with its key in QSettings.
    std::vector<std::pair<QString, QWidget*>> rememberedFields() const;

    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_folder;
    QPlainTextEdit* m_variables;
    QLineEdit* m_host;
    QComboBox* m_contents;
    QSpinBox* m_frames;
    QCheckBox* m_backtraces;
    QLineEdit* m_run;
    QString m_suggested;  ///< What suggestRun() last put into `m_run`
    QString m_mayReplace; ///< The run whose files the user has been warned will be replaced
};

} // namespace framelane
