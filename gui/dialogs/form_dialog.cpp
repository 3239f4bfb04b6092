#include "gui/dialogs/form_dialog.h"

#include "core/base/error.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/common/widgets.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace framelane {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& action)
    : QDialog(parent), m_problem(named(makeLabel({}, true), tr("Problem")))
{
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 76);
    QPalette colours = m_problem->palette();
    colours.setColor(QPalette::WindowText, Theme(palette()).warning);
    m_problem->setPalette(colours);
    m_problem->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(action);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addStretch();
    layout->addWidget(buttons);
}

QPlainTextEdit* FormDialog::addVariables(const QString& label, const std::vector<std::string>& variables)
{
    auto* box = addRow(label, new QPlainTextEdit);
    box->setPlaceholderText(tr("NAME=VALUE, one on each line"));
    box->setTabChangesFocus(true);
    box->setMaximumHeight(5 * fontMetrics().lineSpacing());
    for (const std::string& variable : variables)
        box->appendPlainText(toQt(variable));
    return box;
}

std::vector<std::string> FormDialog::variablesIn(const QPlainTextEdit& box)
{
    std::vector<std::string> variables;
    for (const QString& line : box.toPlainText().split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        if (line.trimmed().indexOf('=') < 1)
            throw Error("{}", tr("“%1” is not NAME=VALUE").arg(line).toStdString());
        variables.push_back(line.trimmed().toStdString());
    }
    return variables;
}

void FormDialog::showEvent(QShowEvent* event)
{
    // The fields are made after the buttons, and would otherwise come after them for the Tab key.
    std::vector<QWidget*> order;
    for (int row = 0; row < m_form->rowCount(); ++row) {
        QLayoutItem* field = m_form->itemAt(row, QFormLayout::FieldRole);
        for (int index = 0; field && index < (field->layout() ? field->layout()->count() : 1); ++index) {
            QWidget* widget = (field->layout() ? field->layout()->itemAt(index) : field)->widget();
            if (widget && widget->focusPolicy() & Qt::TabFocus)
                order.push_back(widget);
        }
    }
    for (std::size_t index = 1; index < order.size(); ++index)
        setTabOrder(order[index - 1], order[index]);
    QDialog::showEvent(event);
    if (!order.empty())
        order.front()->setFocus(Qt::TabFocusReason);
}

void FormDialog::accept()
{
    try {
        check();
        QDialog::accept();
    } catch (const Error& error) {
        m_problem->setText(Text::sentence(error.what()));
        m_problem->show();
    }
}

} // namespace framelane
