#include "gui/dialogs/drivers_dialog.h"

#include "core/base/error.h"
#include "gui/common/widgets.h"

#include <QLabel>
#include <QSpinBox>

namespace framelane {

DriversDialog::DriversDialog(QWidget* parent, const DriverPair& drivers)
    : FormDialog(parent, tr("Compare Drivers"), tr("Measure")),
      m_before(addVariables(tr("Before"), drivers.before)),
      m_after(addVariables(tr("After"), drivers.after)),
      m_rounds(addRow(tr("Replays of each"), new QSpinBox))
{
    m_form->insertRow(0, makeLabel(tr("The trace is profiled with both sets of variables in turns, on top of the "
                                      "settings of Replay › Profile."),
                                   true));
    // The minimum stands for "until the noise is small enough", which is 0 in a DriverPair.
    m_rounds->setRange(1, mostReplays);
    m_rounds->setSpecialValueText(tr("Until the noise is 2%"));
    m_rounds->setValue(static_cast<int>(drivers.rounds));
}

DriverPair DriversDialog::drivers() const
{
    DriverPair drivers{variablesIn(*m_before), variablesIn(*m_after),
                       m_rounds->value() == m_rounds->minimum() ? 0 : static_cast<std::uint32_t>(m_rounds->value())};
    if (drivers.before.empty() && drivers.after.empty())
        throw Error("{}", tr("Give a variable for at least one side").toStdString());
    return drivers;
}

} // namespace framelane
