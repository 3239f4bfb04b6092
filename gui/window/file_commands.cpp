#include "gui/window/file_commands.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/dialogs/drivers_dialog.h"
#include "gui/dialogs/profile_dialog.h"
#include "gui/dialogs/record_dialog.h"
#include "gui/dialogs/screenshot_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace framelane {
namespace {

// Keys in QSettings
constexpr auto recentKey = "recentFiles";
constexpr auto folderKey = "folder";

QString extensionOf(ExportFormat format)
{
    switch (format) {
    case ExportFormat::Csv: return "csv";
    case ExportFormat::Perfetto: return "json";
    case ExportFormat::ApitraceText: return "txt";
    case ExportFormat::TimedTrace: break;
    }
    return "trace";
}

/// Asks for a set of frames, such as "1,5,9-12". Used only on the window's thread.
class FramesDialog : public FormDialog {
public:
    FramesDialog(QWidget* parent, const QString& title, const QString& action, const QString& label,
                 const NumberSet& frames)
        : FormDialog(parent, title, action), m_frames(addRow(label, makeField({})))
    {
        m_frames->setText(toQt(frames.toText()));
    }

    NumberSet frames() const { return NumberSet::parse(m_frames->text().toStdString()); }

private:
    void check() override { frames(); }

    QLineEdit* m_frames;
};

} // namespace

FileCommands::FileCommands(QWidget& window, Workspace& workspace, TimelineView& view, TimelineWidget& timeline)
    : m_window(window), m_workspace(workspace), m_view(view), m_timeline(timeline)
{
    connect(&workspace, &Workspace::opened, this, [this] { remember(m_workspace.file()); });
    connect(&workspace, &Workspace::busyChanged, this, [this] {
        if (!m_workspace.isWriting())
            m_afterSaving = {}; // The save failed, or was cancelled.
    });
    connect(&workspace, &Workspace::saved, this, [this] {
        remember(m_workspace.savedRun());
        if (const auto action = std::exchange(m_afterSaving, {}))
            action();
    });
    connect(&m_copying, &BackgroundJob::failed, this, &FileCommands::failed);
}

Path FileCommands::demoPath()
{
    return (executableFolder() / "../share/framelane/demo.framelane").lexically_normal();
}

QStringList FileCommands::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void FileCommands::remember(const Path& file)
{
    if (file == demoPath())
        return;
    QStringList files = recentFiles();
    files.removeAll(fromPath(file));
    files.prepend(fromPath(file));
    // Few enough to take in at a glance, in the menu and on the welcome page.
    constexpr qsizetype mostRecentFiles = 10;
    QSettings().setValue(recentKey, files.mid(0, mostRecentFiles));
    Q_EMIT recentFilesChanged();
}

void FileCommands::unlessWorkIsLost(const std::function<void()>& action)
{
    if (m_workspace.document().hasEditedShader &&
        QMessageBox::question(&m_window, tr("Edited Shader"),
                              tr("Your changes to a shader are not saved anywhere. Discard them?"),
                              QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Discard)
        return;
    if (!m_workspace.document().hasUnsavedWork()) {
        action();
        return;
    }
    const auto answer =
        QMessageBox::question(&m_window, tr("Unsaved Notes"),
                              tr("Your bookmarks, experiments or names are not saved. Save them with this run?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Discard)
        action();
    else if (answer == QMessageBox::Save && save(false))
        m_afterSaving = action;
}

QString FileCommands::askForInput(const QString& title, const QString& filter)
{
    QString file = QFileDialog::getOpenFileName(&m_window, title, QSettings().value(folderKey).toString(),
                                                filter + ";;" + tr("All files (*)"));
    if (!file.isEmpty())
        QSettings().setValue(folderKey, QFileInfo(file).path());
    return file;
}

Path FileCommands::askForOutput(const QString& title, const QString& ending, const QString& nameSuffix)
{
    // A saved run looks for its trace in the same folder, so the open file's folder is offered, unless it is read-only
    // or holds the demo.
    const QFileInfo source(fromPath(m_workspace.file()));
    const bool besideSource = QFileInfo(source.path()).isWritable() && m_workspace.file() != demoPath();
    const QDir folder(besideSource ? source.path() : QSettings().value(folderKey, QDir::homePath()).toString());
    QFileDialog dialog(&m_window, title, folder.filePath(source.baseName() + nameSuffix + '.' + ending), "*." + ending);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    const Document& document = m_workspace.document();
    const std::uint64_t generation = document.generation();
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(folderKey, dialog.directory().path());
    if (!document.profile() || document.generation() != generation) {
        Q_EMIT failed(tr("Nothing was written, because a new replay has replaced the run."));
        return {};
    }
    return toPath(dialog.selectedFiles().front());
}

void FileCommands::open(const QString& file)
{
    unlessWorkIsLost([this, file] { m_workspace.open(toPath(file)); });
}

void FileCommands::askToOpen()
{
    if (const QString file = askForInput(tr("Open"), tr("Traces and runs (*.trace *.trace.* *.framelane *.txt)"));
        !file.isEmpty())
        open(file);
}

void FileCommands::askToRecord()
{
    if (RecordDialog dialog(&m_window, m_workspace.programLog()); dialog.exec() == QDialog::Accepted)
        unlessWorkIsLost([this, recording = dialog.recording()] { m_workspace.record(recording); });
}

void FileCommands::askToProfile()
{
    const bool hasTrace = !m_workspace.trace().isNull();
    ProfileDialog dialog(&m_window, m_workspace.settings(), hasTrace ? tr("Profile") : tr("Keep for the next trace"),
                         !m_workspace.isReplaying());
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_workspace.setSettings(dialog.settings());
    if (hasTrace)
        unlessWorkIsLost([this] { m_workspace.profile(); });
}

void FileCommands::askToCompareDrivers()
{
    DriversDialog dialog(&m_window, m_drivers);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_drivers = dialog.drivers();
    unlessWorkIsLost([this] { m_workspace.compareDrivers(m_drivers); });
}

void FileCommands::askForTrace()
{
    const QString title = tr("Locate %1").arg(toQt(m_workspace.document().profile()->trace.fileName()));
    if (const QString file = askForInput(title, tr("Traces (*.trace *.trace.*)")); !file.isEmpty())
        m_workspace.locateTrace(toPath(file));
}

QString FileCommands::askForRun()
{
    return askForInput(tr("Compare With"), tr("Runs (*.framelane *.txt)"));
}

bool FileCommands::save(bool asksForName)
{
    const bool hasName = !m_workspace.savedRun().empty() && m_workspace.savedRun() != demoPath();
    const Path path = asksForName || !hasName ? askForOutput(tr("Save Run"), "framelane") : m_workspace.savedRun();
    if (!path.empty())
        m_workspace.save(path);
    return !path.empty();
}

void FileCommands::exportScreenshot(Nanoseconds budget, InspectController& inspecting)
{
    ScreenshotDialog dialog(&m_window, m_timeline.scene(), budget, inspecting);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.format().isEmpty()) {
        copyScreenshot(dialog.options());
        return;
    }
    if (const Path path = askForOutput(tr("Export Screenshot"), dialog.format()); !path.empty())
        m_workspace.write(path, [path, scene = m_timeline.scene(), options = dialog.options()](const auto&) {
            saveScreenshot(scene, options, path);
        });
}

void FileCommands::copyScreenshot(const ScreenshotOptions& options)
{
    m_copying.start([this, options, scene = m_timeline.scene()](const BackgroundJob::Control& control) {
        control.post([this, image = renderScreenshot(scene, options)] {
            QGuiApplication::clipboard()->setImage(image);
            Q_EMIT announced(tr("The picture is on the clipboard"));
        });
    });
}

void FileCommands::exportAs(ExportFormat format)
{
    const Path path =
        askForOutput(tr("Export"), extensionOf(format), format == ExportFormat::TimedTrace ? "-timed" : "");
    if (!path.empty())
        m_workspace.exportAs(format, path);
}

void FileCommands::exportFrames()
{
    const Document& document = m_workspace.document();
    const Profile& profile = *document.profile();
    const bool hasRange = document.range() && document.rows().first < document.rows().end;
    const RowRange rows = hasRange ? document.rows() : profile.frames[m_view.currentFrame()].rows;
    FramesDialog dialog(&m_window, tr("Export Frames"), tr("Export"), tr("Frames"),
                        NumberSet::of(profile.frameAt(rows.first).number, profile.frameAt(rows.end - 1).number));
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const Path path = askForOutput(tr("Export Frames"), "trace", '-' + toQt(dialog.frames().toText()));
        !path.empty())
        m_workspace.extract(dialog.frames(), path);
}

} // namespace framelane
