#pragma once

#include "core/session/recording.h"
#include "gui/dialogs/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace framelane {

/// Asks which program to record with apitrace, and where to save its trace. Used only on the window's thread.
class RecordDialog : public FormDialog {
    Q_OBJECT

public:
    explicit RecordDialog(QWidget* parent);

    Recording recording() const;

protected:
    void check() override;

private:
    /// Adds a field for a file name with a Browse button. `browse` returns the chosen name, or an empty one.
    QLineEdit* addFileRow(const QString& label, const std::function<QString()>& browse);

    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_output;
    QComboBox* m_api;
    QCheckBox* m_backtraces;
    QString m_mayReplace; ///< The output file that the user has chosen by browsing, or has been warned about
};

} // namespace framelane
