#include "tests/support/harness.h"

#include <QLibraryInfo>

using namespace framelane;
using namespace framelane::testing;

/// Tests that the translations are complete and are loaded. Runs on the main thread.
class TestTranslations : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStringIsTranslated()
    {
        const Path root = Path(FRAMELANE_TEST_DATA) / "../..";
        for (const std::string language : {"de", "zh_CN"}) {
            const Path file = scratchFile("updated.ts");
            std::filesystem::copy(root / "translations" / ("framelane_" + language + ".ts"), file);
            const Outcome updated = run(QLibraryInfo::path(QLibraryInfo::BinariesPath).toStdString() + "/lupdate",
                                        {"-I", root, root / "gui", root / "core/analysis",
                                         executableFolder() / "../generated/engine_messages.h", "-ts", file});
            VERIFY_CONTAINS(updated.output, "(0 new and");
            // lupdate gives a type only to translations that are unfinished or no longer used.
            QVERIFY(contentsOf(file).find("type=") == std::string::npos);
        }
    }

    void theProgramUsesTheLanguageOfItsEnvironment()
    {
        qputenv("LANGUAGE", "de");
        VERIFY_CONTAINS(run("framelane", {"--help"}).output, "Zu diesem Frame gehen.");
        qunsetenv("LANGUAGE");
    }

    void aMessageOfTheEngineIsTranslatedWithItsParts()
    {
        const Path folder = scratchFile("picture.png").parent_path();
        qputenv("LANGUAGE", "de");
        VERIFY_CONTAINS(run("framelane", {folder, "--screenshot", folder / "picture.png"}).errors,
                        folder.string() + " kann nicht geöffnet werden: es ist ein Ordner");
        qunsetenv("LANGUAGE");
    }
};

QTEST_GUILESS_MAIN(TestTranslations)
#include "test_translations.moc"
