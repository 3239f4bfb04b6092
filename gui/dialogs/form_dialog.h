#pragma once

#include <QDialog>
#include <QFormLayout>

class QLabel;
class QPlainTextEdit;

namespace framelane {

/// The base of the dialogs: a form with a button that acts and one that cancels. If check() rejects the entries, it
/// stays open and shows why. Used only on the window's thread.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// `action` is the text of the button that accepts the form.
    FormDialog(QWidget* parent, const QString& title, const QString& action);

    void accept() override;

protected:
    /// Puts the focus in the first field.
    void showEvent(QShowEvent* event) override;

    /// The limit of the fields that ask for a number of replays. Each is a whole profile, so more would take very long.
    static constexpr int mostReplays = 100;

    /// Throws an Error that names what is wrong.
    virtual void check() {}

    /// Adds a labelled widget to the form, and returns it. The label is also its accessible name.
    template <typename Widget>
    Widget* addRow(const QString& label, Widget* widget)
    {
        widget->setAccessibleName(label);
        m_form->addRow(label, widget);
        return widget;
    }

    /// Adds a text box for environment variables, one on each line.
    QPlainTextEdit* addVariables(const QString& label, const std::vector<std::string>& variables);

    /// Throws an Error for a line that is not NAME=VALUE.
    static std::vector<std::string> variablesIn(const QPlainTextEdit& box);

    QFormLayout* m_form = new QFormLayout;

private:
    QLabel* m_problem;
};

} // namespace framelane
