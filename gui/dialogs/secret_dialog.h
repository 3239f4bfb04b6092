#pragma once

#include "gui/dialogs/form_dialog.h"

class QLineEdit;

namespace framelane {

/// Asks what ssh would on a terminal: a passphrase, a password, or whether to trust a host.
class SecretDialog : public FormDialog {
    Q_OBJECT

public:
    explicit SecretDialog(const QString& prompt);

    QString answer() const;

private:
    QLineEdit* m_answer;
};

} // namespace framelane
