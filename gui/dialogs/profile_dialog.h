#pragma once

#include "gui/dialogs/form_dialog.h"
#include "gui/document/workspace.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace framelane {

/// Asks which frames to profile, on which machine and GPU, and with which driver settings. Used only on the window's
/// thread.
class ProfileDialog : public FormDialog {
    Q_OBJECT

public:
    /// `mayTestDevices` enables the button that tests the GPUs. Such a test would disturb a replay that is running.
    ProfileDialog(QWidget* parent, const ProfileSettings& settings, const QString& action, bool mayTestDevices);

    /// Throws an Error for a faulty entry.
    ProfileSettings settings() const;

protected:
    void check() override { settings(); }

private:
    EngineOptions engine() const;
    void showMachine();
    void listDevices();

    ProfileSettings m_given; ///< Supplies the replay settings that the form has no field for
    QLineEdit* m_frames;
    QComboBox* m_machine;
    QLineEdit* m_address;
    QComboBox* m_device;
    QLabel* m_deviceNote;
    QComboBox* m_method;
    QComboBox* m_threads;
    QSpinBox* m_samples;
    QCheckBox* m_gpuClock;
    QCheckBox* m_coldCache;
    QSpinBox* m_repeats;
    QPlainTextEdit* m_environment;
    ReplayWorker m_doctor; ///< Runs the engine that lists and tests the GPUs
};

} // namespace framelane
