#pragma once

#include "core/session/profiling.h"
#include "gui/dialogs/form_dialog.h"

class QSpinBox;

namespace framelane {

/// Asks for two sets of driver settings, to be compared on the open trace. Used only on the window's thread.
class DriversDialog : public FormDialog {
    Q_OBJECT

public:
    DriversDialog(QWidget* parent, const DriverPair& drivers);

    /// Throws an Error for a faulty entry.
    DriverPair drivers() const;

protected:
    void check() override { drivers(); }

private:
    QPlainTextEdit* m_before;
    QPlainTextEdit* m_after;
    QSpinBox* m_rounds;
};

} // namespace framelane
