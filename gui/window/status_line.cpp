#include "gui/window/status_line.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"

#include <QLocale>
#include <QProgressBar>
#include <QPushButton>

namespace framelane {
namespace {

/// QProgressBar takes integers. This many steps are finer than the bar's pixels.
constexpr int progressSteps = 1000;

} // namespace

StatusLine::StatusLine(Workspace& workspace)
    : m_workspace(workspace),
      m_activity(named(makeLabel(), tr("Activity"))),
      m_progress(named(new QProgressBar, tr("Progress"))),
      m_cancel(makeButton(tr("Cancel"), [this] { m_workspace.cancel(); })),
      m_conditions(named(makeLabel(), tr("Device and timing")))
{
    m_progress->setFixedSize(140, fontMetrics().height());
    m_progress->setTextVisible(false);
    m_progress->setRange(0, progressSteps);
    setMinimumHeight(m_cancel->sizeHint().height() + 5);
    for (QWidget* part : std::initializer_list<QWidget*>{m_activity, m_progress, m_cancel, m_conditions})
        addPermanentWidget(part);
    // The button would flicker with each quick job, as while a key steps through the draws.
    m_cancelDelay.setInterval(std::chrono::milliseconds(200));
    m_cancelDelay.setSingleShot(true);
    connect(&m_cancelDelay, &QTimer::timeout, m_cancel, &QWidget::show);
    connect(&workspace, &Workspace::announced, this, &StatusLine::announce);
    connect(&workspace, &Workspace::busyChanged, this, &StatusLine::showActivity);
    connect(&workspace, &Workspace::progressed, this, [this](const QString& activity, double fraction) {
        m_activity->setText(activity);
        m_progress->setValue(qRound(progressSteps * std::max(fraction, 0.0)));
        // Unknown progress hides the bar. Qt's animated busy bar would take time from the replay being measured.
        m_progress->setVisible(fraction >= 0);
    });
    connect(&workspace.document(), &Document::profileChanged, this, &StatusLine::showConditions);
    connect(&workspace.document(), &Document::analysisChanged, this, &StatusLine::showConditions);
    showActivity();
}

void StatusLine::announce(const QString& message)
{
    // Long enough to read a path, without leaving stale news on screen.
    constexpr int millisecondsShown = 8000;
    showMessage(message, millisecondsShown);
}

void StatusLine::showActivity()
{
    m_cancel->setText(m_workspace.programIsRunning() ? tr("Stop") : tr("Cancel"));
    if (m_workspace.isBusy()) {
        if (!m_cancelDelay.isActive())
            m_cancelDelay.start();
        return;
    }
    m_cancelDelay.stop();
    m_cancel->hide();
    m_activity->clear();
    m_progress->hide();
}

void StatusLine::showConditions()
{
    const Document& document = m_workspace.document();
    if (!document.profile()) {
        m_conditions->clear();
        return;
    }
    const Profile& profile = *document.profile();
    const DrawAccount& account = document.analysis()->account;
    // The renderer's name comes from a driver or a file, and a very long one would force the window wider.
    constexpr qsizetype longestConditions = 160;
    QString text = Text::conditions(profile).left(longestConditions);
    QStringList details = {
        toQt(profile.device.version), Text::aboutMethod(profile.timing.method), Text::message(profile.timing.reason),
        profile.timing.isRecorded ? tr("These are the program's own times, as it ran.")
                                  : tr("CPU times are the driver's during replay, not the recorded program's.")};
    if (profile.timing.isRecorded && document.isAnalysed())
        text += " · " + tr("overhead %1").arg(Text::percent(document.analysis()->statistics.recordingShare()));
    if (!profile.device.threading.empty()) {
        text += " · " + tr("threaded driver");
        details << tr("The driver queues calls for threads of its own: %1.").arg(toQt(profile.device.threading));
    }
    if (profile.device.shaderCache == ShaderCache::Disabled)
        text += " · " + tr("cold shader cache");
    if (profile.device.shaderCache == ShaderCache::Enabled)
        details << tr("The driver's shader cache was on, which can hide the cost of compiling.");
    if (!profile.repeats.empty())
        text += " · " + tr("first of %1 replays").arg(profile.repeats.size());
    if (account.discarded > 0)
        text += " · " + tr("discarded: %1").arg(Text::count(static_cast<std::int64_t>(account.discarded)));
    m_conditions->setText(text);
    m_conditions->setToolTip(Text::asLiteralTip(details.join('\n').trimmed()));
}

} // namespace framelane
