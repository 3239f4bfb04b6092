#pragma once

#include "gui/dialogs/form_dialog.h"

class QLineEdit;

namespace framelane {

/// Asks what ssh would ask on a terminal: a passphrase, a password, or whether to trust a host. Used only on the main
/// thread of a separate process, which ssh starts as its SSH_ASKPASS.
class SecretDialog : public FormDialog {
    Q_OBJECT

public:
    explicit SecretDialog(const QString& prompt);

    QString answer() const;

private:
    QLineEdit* m_answer;
};

} // namespace framelane
