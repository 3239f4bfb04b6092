#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "gui/common/text.h"
#include "gui/dialogs/secret_dialog.h"
#include "gui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QTranslator>

#include <csignal>

namespace framelane {
namespace {

/// Reads the command line, and then shows the window or writes a screenshot. Used only on the window's thread.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// Throws an Error for wrong usage.
    explicit CommandLine(const QStringList& arguments)
    {
        m_parser.setApplicationDescription(tr("Shows where the time of an OpenGL program or trace goes."));
        m_parser.addPositionalArgument("TRACE|RUN", tr("A trace to profile, or a saved run."));
        m_parser.addOptions({{"frame", tr("Go to this frame."), "N"},
                             {"call", tr("Select this call."), "N"},
                             {"screenshot", tr("Write the timeline as PNG, SVG or PDF, and exit."), "FILE"},
                             {"size", tr("Of the screenshot, or else of the window."), "WxH"},
                             {"theme", tr("light or dark."), "THEME"}});
        m_parser.addHelpOption();
        m_parser.addVersionOption();
        if (!m_parser.parse(arguments))
            throw Error("{}", m_parser.errorText().toStdString());
        m_parser.process(arguments);

        m_file = m_parser.positionalArguments().value(0);
        m_destination = {number<FrameNumber>("frame"), number<CallNumber>("call")};
        if (m_parser.positionalArguments().size() > 1 || (m_file.isEmpty() && m_parser.isSet("screenshot")))
            throw Error("name one trace or run");
        if (m_parser.isSet("screenshot"))
            checkScreenshotName(toPath(m_parser.value("screenshot")));
        const QStringList sides = m_parser.value("size").toLower().split('x');
        m_size = {sides.front().toInt(), sides.size() == 2 ? sides.back().toInt() : 0};
        if (m_parser.isSet("size") &&
            (m_size.isEmpty() || std::max(m_size.width(), m_size.height()) > ScreenshotOptions::longestSide))
            throw Error("--size takes WIDTHxHEIGHT, each from 1 to {}", ScreenshotOptions::longestSide);
        const QString theme = m_parser.value("theme");
        if (theme.isEmpty())
            applyTheme(MainWindow::savedTheme());
        else if (theme == "light")
            applyTheme(ThemeChoice::Light);
        else if (theme == "dark")
            applyTheme(ThemeChoice::Dark);
        else
            throw Error("--theme takes light or dark");
    }

    /// Returns the exit status.
    int run() { return m_parser.isSet("screenshot") ? takeScreenshot() : showWindow(); }

private:
    /// The value of a numeric option, or nothing if the option was not given.
    template <typename T>
    std::optional<T> number(const QString& option) const
    {
        const auto value = parseNumber<T>(m_parser.value(option).toStdString());
        if (m_parser.isSet(option) && !value)
            throw Error("--{} takes a whole number", option.toStdString());
        return value;
    }

    int showWindow()
    {
        MainWindow window;
        if (!m_size.isEmpty())
            window.resize(m_size);
        window.show();
        if (!m_file.isEmpty())
            window.open(m_file, m_destination);
        return QApplication::exec();
    }

    int takeScreenshot()
    {
        Workspace workspace;
        Document& document = workspace.document();
        TimelineView view(document);
        QString failure;
        for (const auto signal : {&Workspace::failed, &Workspace::replayFailed})
            QObject::connect(&workspace, signal, [&](const QString& message) { failure = message; });
        workspace.setSettings({.job = {.takesThumbnails = false}});
        workspace.open(toPath(m_file));
        while (failure.isEmpty() && (workspace.isBusy() || !document.isAnalysed()))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (!failure.isEmpty())
            throw Error("{}", failure.toStdString());
        if ((m_destination.frame || m_destination.call) && !m_destination.goThere(document, view))
            throw Error("the profile has no such {}", m_destination.call ? "call" : "frame");

        const Path path = toPath(m_parser.value("screenshot"));
        for (const Path& input : {workspace.file(), workspace.trace().path(), Path(document.profile()->trace.path)})
            refuseToOverwrite(input, path);
        const ScreenshotOptions options =
            m_size.isEmpty() ? ScreenshotOptions{ScreenshotOptions::Area::AllLanes} : ScreenshotOptions{.size = m_size};
        saveScreenshot(view.scene(QApplication::palette(), QApplication::font()), options, path);
        return 0;
    }

    QCommandLineParser m_parser;
    QString m_file;
    Destination m_destination;
    QSize m_size;
};

/// Handles the case in which ssh has started this executable as its SSH_ASKPASS: shows ssh's question, prints the
/// user's answer, and returns the exit status.
int answerSsh(const char* prompt)
{
    SecretDialog dialog(QString::fromUtf8(prompt));
    if (dialog.exec() != QDialog::Accepted)
        return 1;
    fmt::print("{}\n", dialog.answer().toStdString());
    return 0;
}

void loadTranslations(QApplication& application)
{
    for (const auto& [name, folder] :
         {std::pair<QString, QString>{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"framelane", ":/i18n"}}) {
        auto* translator = new QTranslator(&application);
        if (translator->load(QLocale(), name, "_", folder))
            QApplication::installTranslator(translator);
    }
}

} // namespace
} // namespace framelane

int main(int argc, char** argv)
{
    using namespace framelane;
    // Qt aborts if it finds no display, even for --help, so use its offscreen platform where no window is needed.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        const auto needsNoWindow = [](std::string_view word) {
            return word.starts_with("--screenshot") || word.starts_with("--help") || word == "-h" ||
                   word == "--version";
        };
        if (std::none_of(argv + 1, argv + argc, needsNoWindow)) {
            fmt::print(stderr, "error: there is no display; use --screenshot FILE, or framelane-cli\n");
            return 1;
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // A write beyond the limit on file size should fail with an error, not kill the process.
    std::signal(SIGXFSZ, SIG_IGN);
    QApplication application(argc, argv);
    QApplication::setApplicationName("framelane");
    QApplication::setOrganizationName("framelane");
    QApplication::setApplicationVersion(FRAMELANE_VERSION);
    QApplication::setDesktopFileName("framelane");
    loadTranslations(application);
    if (qEnvironmentVariableIsSet(askpassVariable))
        return answerSsh(argc > 1 ? argv[1] : "");
    int status = 2; // Wrong usage exits with 2, and any later failure with 1.
    try {
        // QApplication::arguments() would lose those bytes of a file name that are not UTF-8.
        QStringList arguments;
        std::transform(argv, argv + argc, std::back_inserter(arguments), fromPath);
        setSshAskpass(executableFolder() / "framelane");
        CommandLine commandLine(arguments);
        status = 1;
        return commandLine.run();
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", printable(error.what()));
        return status;
    }
}
