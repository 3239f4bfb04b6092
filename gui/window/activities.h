#pragma once

#include <QTabWidget>

#include <functional>

class QDockWidget;
class QMainWindow;

namespace framelane {

/// The tabs below the timeline, such as Findings, Tables and Loop; each is an "activity". Each has its own height,
/// which is automatic until the user drags the divider. Used only on the window's thread.
class Activities : public QTabWidget {
    Q_OBJECT

public:
    /// An activity takes the height that the timeline does not need, within these shares of the window's height.
    struct Room {
        double least, most;
    };

    /// `heightAbove` is what the chart and the timeline need.
    Activities(QMainWindow& window, std::function<int()> heightAbove);

    void add(QWidget* panel, const QString& name, Room room);

    /// Gives the current activity its height.
    void fit();

private:
    QDockWidget* dock() const;

    QMainWindow& m_window;
    std::function<int()> m_heightAbove;
    std::vector<Room> m_rooms;
    int m_fitted = -1;      ///< The activity that fit() was last called for
    QSize m_sizeWhenFitted; ///< Of the window
    int m_fittedHeight = 0; ///< Of the dock
};

} // namespace framelane
