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
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace framelane::testing {

/// The real window, worked by the mouse and the keys.
class WindowDriver {
public:
    WindowDriver()
    {
        window.resize(1280, 720);
        window.show();
        require(QTest::qWaitForWindowActive(&window), "the window to show");
    }
    ~WindowDriver() { QSettings().clear(); }

    static void waitUntil(const std::function<bool()>& holds, std::string_view what)
    {
        require(QTest::qWaitFor(holds, 300'000), what);
    }

    Document& document() { return window.workspace().document(); }
    const Profile& profile() { return *document().profile(); }
    QWidget* canvas() { return window.timeline().viewport(); }

    void open(const Path& file)
    {
        window.open(fromPath(file));
        waitUntil([&] { return window.workspace().file() == file && document().isAnalysed(); }, "the profile");
        settle();
    }

    void settle()
    {
        QCoreApplication::processEvents();
        waitUntil([&] { return !window.view().isMoving() && !window.workspace().isWriting(); }, "the view to rest");
    }

    /// By accessible name, or a button by its text.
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

    void press(const QKeySequence& keys)
    {
        window.activateWindow();
        require(QTest::qWaitForWindowActive(&window), "the window to be active");
        window.timeline().setFocus();
        QTest::keySequence(&window.timeline(), keys);
        settle();
    }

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
            if (bar->tabText(index).startsWith(title))
                return QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
        }
        throw Error("the window has no tab {}", title.toStdString());
    }

    /// Shown, and filled.
    TablePanel& table(const QString& name)
    {
        clickTab("Tables", name);
        auto& panel = *qobject_cast<TablePanel*>(find<QTableView>(name).parent());
        waitUntil([&] { return !panel.isBusy(); }, "the table");
        return panel;
    }

    /// Answers the next dialog of that type once it shows.
    template <typename Dialog>
    void answer(const std::function<void(Dialog&)>& reply)
    {
        QTimer::singleShot(5, &window, [this, reply] {
            auto* dialog = dynamic_cast<Dialog*>(QApplication::activeModalWidget());
            dialog ? reply(*dialog) : answer(reply);
        });
    }

    /// Types into the field that has the focus, and presses Return.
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
    static void require(bool happened, std::string_view what)
    {
        if (!happened)
            throw Error("waited in vain for {}", what);
    }
};

} // namespace framelane::testing
