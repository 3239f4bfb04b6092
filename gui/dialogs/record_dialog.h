#pragma once

#include "core/session/recording.h"
#include "gui/dialogs/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace framelane {

class RecordDialog : public FormDialog {
    Q_OBJECT

public:
    explicit RecordDialog(QWidget* parent);

    Recording recording() const;

protected:
    void check() override;

private:
    QLineEdit* addFileRow(const QString& label, const std::function<QString()>& browse);

    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_output;
    QComboBox* m_api;
    QCheckBox* m_backtraces;
    QString m_mayReplace;
};

} // namespace framelane
