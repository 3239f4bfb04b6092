#pragma once

#include "gui/common/text.h"
#include "gui/tables/table_panel.h"
#include "gui/window/main_window.h"
#include "tests/support/harness.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace framelane::testing {

/// Shows Framelane's real main window, and operates it with simulated mouse and key events. A wait that times out, or a
/// widget that is not found, throws an Error. Used only on the GUI thread.
class WindowDriver {
public:
    WindowDriver()
    {
        window.resize(1280, 720);
        window.show();
        require(QTest::qWaitForWindowActive(&window), "the window to show");
    }
    ~WindowDriver() { QSettings().clear(); }

    /// Processes events until the condition holds. `what` names the awaited thing in the error.
    static void waitUntil(const std::function<bool()>& holds, std::string_view what)
    {
        require(QTest::qWaitFor(holds, timeoutMs), what);
    }

    Document& document() { return window.workspace().document(); }
    const Profile& profile() { return *document().profile(); }
    QWidget* canvas() { return window.timeline().viewport(); }

    /// Opens a trace or a run, and waits until its profile is analysed and shown.
    void open(const Path& file)
    {
        window.open(fromPath(file));
        waitUntil([&] { return window.workspace().file() == file && document().isAnalysed(); }, "the profile");
        settle();
    }

    /// Waits until the timeline has stopped moving and no file is being written.
    void settle()
    {
        QCoreApplication::processEvents();
        waitUntil([&] { return !window.view().isMoving() && !window.workspace().isWriting(); }, "the view to rest");
    }

    /// Finds a widget by its accessible name, or a button also by its text.
    template <typename Widget>
    Widget& find(const QString& name)
    {
        for (Widget* widget : window.findChildren<Widget*>()) {
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            if (widget->accessibleName() == name || (button && button->text() == name))
                return *widget;
        }
        throw Error("the window has no {}", name.toStdString());
    }

    std::string textOf(const QString& label) { return find<QLabel>(label).text().toStdString(); }

    /// Presses keys with the focus on the timeline.
    void press(const QKeySequence& keys)
    {
        window.activateWindow();
        require(QTest::qWaitForWindowActive(&window), "the window to be active");
        window.timeline().setFocus();
        QTest::keySequence(&window.timeline(), keys);
        settle();
    }

    /// Triggers the first action whose text starts with `menuEntry`.
    void choose(const QString& menuEntry)
    {
        const auto actions = window.findChildren<QAction*>();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->iconText().startsWith(menuEntry); });
        require(found != actions.end(), "the menu's entry");
        (*found)->trigger();
        settle();
    }

    void click(QPointF point) { QTest::mouseClick(canvas(), Qt::LeftButton, {}, point.toPoint()); }

    void clickTab(const QString& tabs, const QString& title)
    {
        QTabBar* bar = find<QTabWidget>(tabs).tabBar();
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->tabText(index).startsWith(title)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
                return;
            }
        }
        throw Error("the window has no tab {}", title.toStdString());
    }

    /// Shows a table, and waits until the table is filled.
    TablePanel& table(const QString& name)
    {
        clickTab("Activities", name == "Findings" ? name : "Tables");
        auto& list = find<QListWidget>("Tables");
        if (name != "Findings")
            list.setCurrentItem(list.findItems(name, Qt::MatchStartsWith).at(0));
        auto& panel = *qobject_cast<TablePanel*>(find<QTableView>(name).parent());
        waitUntil([&] { return !panel.isBusy(); }, "the table");
        return panel;
    }

    /// Answers the next dialog of that type once it shows.
    template <typename Dialog>
    void answer(const std::function<void(Dialog&)>& reply)
    {
        QTimer::singleShot(5, &window, [this, reply] {
            if (auto* dialog = dynamic_cast<Dialog*>(QApplication::activeModalWidget()))
                reply(*dialog);
            else
                answer(reply);
        });
    }

    /// Answers the next dialog of that type by putting the text into its first text field and pressing Return.
    template <typename Dialog>
    void answerWithText(const QString& text)
    {
        answer<Dialog>([text](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            field->setText(text);
            QTest::keyClick(field, Qt::Key_Return);
        });
    }

    MainWindow window;

private:
    /// Long enough for a profile on a busy machine or under a sanitizer. Only a test that fails waits this long.
    static constexpr int timeoutMs = 300'000;

    static void require(bool happened, std::string_view what)
    {
        if (!happened)
            throw Error("waited in vain for {}", what);
    }
};

} // namespace framelane::testing
