#include "gui/dialogs/secret_dialog.h"

#include "gui/common/widgets.h"

#include <QLabel>
#include <QLineEdit>

namespace framelane {

SecretDialog::SecretDialog(const QString& prompt)
    : FormDialog(nullptr, tr("Remote Replay"), tr("Connect")), m_answer(makeField({}))
{
    addRow(tr("ssh asks"), makeLabel(prompt.trimmed(), true));
    addRow(tr("Answer"), m_answer);
    m_answer->setEchoMode(prompt.contains("(yes/no") ? QLineEdit::Normal : QLineEdit::Password);
    m_answer->setFocus();
}

QString SecretDialog::answer() const
{
    return m_answer->text();
}

} // namespace framelane
