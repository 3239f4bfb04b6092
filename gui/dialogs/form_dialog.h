#pragma once

#include <QDialog>
#include <QFormLayout>

class QLabel;
class QPlainTextEdit;

namespace framelane {

/// A form with a button that acts and one that cancels. It stays open, and says why, while its entries are faulty.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& action);

    void accept() override;

protected:
    /// Throws an Error that names what is wrong.
    virtual void check() {}

    /// The label is also the accessible name.
    template <typename Widget>
    Widget* addRow(const QString& label, Widget* widget)
    {
        widget->setAccessibleName(label);
        m_form->addRow(label, widget);
        return widget;
    }

    /// A box for variables of the environment, one on each line.
    QPlainTextEdit* addVariables(const QString& label, const std::vector<std::string>& variables);

    /// Throws an Error for a line that is not NAME=VALUE.
    static std::vector<std::string> variablesIn(const QPlainTextEdit& box);

    QFormLayout* m_form = new QFormLayout;

private:
    QLabel* m_problem;
};

} // namespace framelane
