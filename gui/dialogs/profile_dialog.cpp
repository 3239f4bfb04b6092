#include "gui/dialogs/profile_dialog.h"

#include "core/base/error.h"
#include "core/session/address.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace framelane {
namespace {

/// Where the engine runs.
enum class Machine { Here, OverSsh, ThroughPort };

Machine machineOf(const QString& remote)
{
    if (remote.isEmpty())
        return Machine::Here;
    return remote.startsWith("ssh") ? Machine::OverSsh : Machine::ThroughPort;
}

} // namespace

ProfileDialog::ProfileDialog(QWidget* parent, const ProfileSettings& settings, const QString& action,
                             bool mayTestDevices)
    : FormDialog(parent, tr("Profile"), action),
      m_given(settings),
      m_frames(addRow(tr("Frames"), makeField({}, tr("All; or a set like 1,5,9-12")))),
      m_machine(
          addRow(tr("Replay on"), makeEnumChoice<Machine>({}, {{tr("This machine"), Machine::Here},
                                                               {tr("Another machine, over ssh"), Machine::OverSsh},
                                                               {tr("A forwarded port"), Machine::ThroughPort}}))),
      m_address(addRow(tr("Address"), makeField({}))),
      m_device(addRow(tr("GPU"), makeChoice({}, {tr("Default")}))),
      m_deviceNote(makeLabel({}, true))
{
    QWidget* test = makeButton(tr("List and test the GPUs"), [this] { listDevices(); });
    test->setEnabled(mayTestDevices);
    QHBoxLayout* testing = makeRow({test, m_deviceNote});
    testing->setStretch(1, 1);
    m_form->addRow(QString(), testing);
    m_method =
        addRow(tr("Timing"),
               makeEnumChoice<TimingMethod>({}, {{tr("Automatic: test the driver's timers first"), TimingMethod::Auto},
                                                 {tr("Queries, as measured"), TimingMethod::Queries},
                                                 {tr("Queries, with starts rebuilt for a tiler"), TimingMethod::Tiled},
                                                 {tr("Isolation: each draw alone"), TimingMethod::Isolated}}));
    m_threads =
        addRow(tr("Threads"),
               makeEnumChoice<ThreadMode>({}, {{tr("As recorded"), ThreadMode::Recorded},
                                               {tr("All on one"), ThreadMode::Single},
                                               {tr("In parallel where they share nothing"), ThreadMode::Parallel}}));
    m_samples = addRow(tr("Multisampling"), new QSpinBox);
    // This limit can be generous, since replay takes the nearest number of samples that the driver has.
    constexpr int mostSamples = 64;
    m_samples->setRange(0, mostSamples);
    m_samples->setSpecialValueText(tr("As recorded"));
    m_gpuClock = new QCheckBox(tr("Use GL_TIMESTAMP as the CPU's clock"));
    m_form->addRow(QString(), m_gpuClock);
    m_coldCache = new QCheckBox(tr("Start with a cold shader cache, as a player's first start does"));
    m_form->addRow(QString(), m_coldCache);
    m_repeats = addRow(tr("Replays"), new QSpinBox);
    m_repeats->setRange(1, mostReplays);
    m_repeats->setToolTip(tr("A run of several replays knows its own noise, so a comparison can tell smaller changes"));
    m_environment = addVariables(tr("Driver settings"), settings.engine.settings.environment);

    const ReplaySettings& replay = settings.engine.settings;
    const QString remote = toQt(settings.engine.remote);
    m_frames->setText(toQt(settings.job.frames.toText()));
    setChosenValue(*m_machine, machineOf(remote));
    m_address->setText(remote.section("://", 1));
    if (!replay.device.empty()) {
        m_device->addItem(toQt(replay.device), toQt(replay.device));
        m_device->setCurrentIndex(1);
    }
    setChosenValue(*m_method, settings.job.method);
    setChosenValue(*m_threads, replay.threads);
    m_samples->setValue(replay.samples);
    m_gpuClock->setChecked(settings.job.usesGpuClock);
    m_coldCache->setChecked(replay.coldCache);
    m_repeats->setValue(static_cast<int>(settings.repeats));

    connect(m_machine, &QComboBox::currentIndexChanged, this, &ProfileDialog::showMachine);
    connect(&m_doctor.job(), &BackgroundJob::failed, m_deviceNote, &QLabel::setText);
    showMachine();
}

void ProfileDialog::showMachine()
{
    const auto machine = chosenValue<Machine>(*m_machine);
    m_form->setRowVisible(m_address, machine != Machine::Here);
    m_address->setPlaceholderText(machine == Machine::OverSsh ? tr("user@host:port, with framelane-cli on its PATH")
                                                              : tr("What framelane-cli serve --listen printed"));
}

EngineOptions ProfileDialog::engine() const
{
    EngineOptions options{m_given.engine.settings};
    if (const auto machine = chosenValue<Machine>(*m_machine); machine != Machine::Here) {
        const QString address = m_address->text().trimmed().section("://", -1);
        options.remote = ((machine == Machine::OverSsh ? "ssh://" : "tcp://") + address).toStdString();
        RemoteAddress::parse(options.remote); // Throws if the address is malformed.
    }
    options.settings.device = m_device->currentData().toString().toStdString();
    options.settings.threads = chosenValue<ThreadMode>(*m_threads);
    options.settings.samples = m_samples->value();
    options.settings.coldCache = m_coldCache->isChecked();
    options.settings.environment = variablesIn(*m_environment);
    return options;
}

ProfileSettings ProfileDialog::settings() const
{
    const std::string frames = m_frames->text().trimmed().toStdString();
    return {engine(),
            {frames.empty() ? NumberSet() : NumberSet::parse(frames), chosenValue<TimingMethod>(*m_method),
             m_gpuClock->isChecked()},
            static_cast<std::uint32_t>(m_repeats->value())};
}

void ProfileDialog::listDevices()
{
    m_device->setCurrentIndex(0);
    while (m_device->count() > 1)
        m_device->removeItem(1);
    const auto add = [this](const DeviceReport& report) {
        if (!report.problem.empty())
            return;
        m_device->addItem(toQt(report.device.renderer) + " · " + Text::method(report.timing.method),
                          QString::number(report.index));
        if (report.isDefault)
            m_deviceNote->setText(Text::message(report.timing.reason));
    };
    try {
        m_deviceNote->setText(tr("Testing…"));
        m_doctor.start({}, engine(), [add](const BackgroundJob::Control& control, const SendJob& send) {
            send(DoctorJob(), [&](const Message& message) {
                if (const auto* report = std::get_if<DeviceReport>(&message))
                    control.post([add, report = *report] { add(report); });
            });
        });
    } catch (const Error& error) {
        m_deviceNote->setText(Text::sentence(error.what()));
    }
}

} // namespace framelane
