#include "core/base/text.h"
#include "gui/draw/image_view.h"
#include "tests/gui/window_driver.h"

#include <QComboBox>
#include <QListWidget>
#include <QToolButton>
#include <QTreeWidget>

using namespace framelane;
using namespace framelane::testing;

namespace {

/// Opens a frame that clears to blue, and then draws a green texture on the left half and red on the top half. The
/// first of those draws is selected and shown.
ImageView& openTwoDraws(WindowDriver& driver)
{
    TraceBuilder t;
    t.openWindow(32, 33);
    t.makeTexture(8, 0x8000ff00);
    t.clear(0, 0, 1);
    t.useProgram(fragments::textured);
    t.call("glViewport", {0, 0, 16, 32});
    const CallNumber first = t.drawScreen();
    t.useProgram(fragments::red);
    t.call("glViewport", {0, 16, 32, 16});
    t.drawScreen();
    t.swap();
    driver.open(t.save());
    driver.document().reveal(driver.profile().calls.rowOf(first).value());
    driver.press(Qt::Key_I);
    driver.waitUntil([&] { return driver.textOf("About the picture").contains("fragments: 512"); }, "the picture");
    return driver.find<ImageView>("Image");
}

void show(WindowDriver& driver, const QString& picture)
{
    driver.find<QComboBox>("Picture").setCurrentText(picture);
}

} // namespace

/// Tests looking at a draw in the real window. Runs on the GUI thread.
class TestWindowInspecting : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNextDrawsPictureComesWithNoButtonToPress()
    {
        WindowDriver driver;
        const ImageView& view = openTwoDraws(driver);
        show(driver, "After the draw");
        QTRY_COMPARE(view.picture().pixel(4, 4), qRgb(0, 255, 0));
        driver.press(Qt::Key_Period);
        QTRY_COMPARE(view.picture().pixel(4, 4), qRgb(255, 0, 0));
    }

    void aTextureOpensWithItsValuesAndChannels()
    {
        WindowDriver driver;
        ImageView& view = openTwoDraws(driver);
        auto& images = driver.find<QListWidget>("Attachments and textures");
        images.setCurrentRow(images.count() - 1);
        QTRY_COMPARE(view.picture().size(), QSize(8, 8));
        QMouseEvent move(QEvent::MouseMove, view.rectOf({2, 5}).center(), QPointF(), Qt::NoButton, {}, {});
        QApplication::sendEvent(&view, &move);
        QCOMPARE(driver.textOf("Value under the cursor"), "2, 5:  R 0  G 255  B 0  A 128");
        for (const char* channel : {"A", "R", "G", "B"})
            driver.find<QToolButton>(channel).click();
        QTRY_COMPARE(view.picture().pixel(0, 0), qRgb(128, 128, 128));
    }

    void clickingAPixelLeadsToTheDrawsThatCoverIt()
    {
        WindowDriver driver;
        ImageView& view = openTwoDraws(driver);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.rectOf({24, 4}).center().toPoint());
        auto& history = driver.find<QTreeWidget>("History of the pixel");
        QTRY_COMPARE(history.topLevelItemCount(), 2);
        history.setCurrentItem(history.topLevelItem(1));
        QCOMPARE(driver.document().selection(), drawsOf(driver.profile(), "glDrawArrays").back().row);
        QCOMPARE(history.topLevelItemCount(), 2);
    }

    void overdrawIsSummedUp()
    {
        WindowDriver driver;
        openTwoDraws(driver);
        show(driver, "Overdraw");
        QTRY_VERIFY(driver.textOf("About the picture").contains("1.00 on average, 2 at most"));
    }

    void searchingTheStateLeadsToTheCallThatSetIt()
    {
        WindowDriver driver;
        openTwoDraws(driver);
        driver.clickTab("Inspector", "State");
        QTest::keyClicks(&driver.find<QLineEdit>("Search the state"), "viewport");
        auto& tree = driver.find<QTreeWidget>("State");
        QTRY_COMPARE(tree.topLevelItemCount(), 1);
        QTreeWidgetItem* viewport = tree.topLevelItem(0)->child(0);
        QCOMPARE(viewport->text(1), "0, 0, 16, 32");
        tree.setCurrentItem(viewport->child(1));
        QTest::keyClick(&tree, Qt::Key_Return);
        VERIFY_CONTAINS(driver.textOf("Selected call"), "glViewport");
    }

    void savesTheValuesOfAnImage()
    {
        WindowDriver driver;
        openTwoDraws(driver);
        const Path file = scratchFile("target.npy");
        driver.answerWithText<QFileDialog>(fromPath(file));
        driver.find<QToolButton>("Save…").click();
        driver.settle();
        QCOMPARE(contentsOf(file).substr(128, 4), std::string("\0\xff\0\x80", 4));
    }

    void aLoopGoesOnAfterAnInspection()
    {
        WindowDriver driver;
        openTwoDraws(driver);
        driver.press(Qt::Key_L);
        const LoopController& loop = driver.window.loop();
        driver.waitUntil([&] { return loop.progress() != nullptr; }, "the loop");
        driver.clickTab("Inspector", "State");
        QTRY_VERIFY(driver.find<QTreeWidget>("State").topLevelItemCount() > 0);
        const std::uint32_t turns = loop.progress()->frame.count;
        QTRY_VERIFY(loop.isRunning() && loop.progress()->frame.count > turns);
    }
};

QTEST_MAIN(TestWindowInspecting)
#include "test_window_inspecting.moc"
