#pragma once

#include "core/analysis/comparison.h"
#include "gui/document/document.h"

#include <QWidget>

#include <filesystem>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace framelane {

class ChartView;
class TablePanel;
struct Table;

/// The open run against another: a table of differences set against their noise, and both runs' frames in a chart.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Document& document);

    /// The other run is "before", and stays so for each run that is opened afterwards.
    void compareWith(const std::filesystem::path& run);

    /// For a run whose replays alternated with those of the open one.
    void compareWithTurns(const ProfilePtr& before);

    void allowDrivers(bool allowed);

Q_SIGNALS:
    void runWanted();
    void driversWanted();
    void failed(const QString& message);

private:
    void compare();
    void present();
    QString summary() const;
    static Table tableOf(const std::shared_ptr<const Comparison>& comparison, const std::vector<Change>& changes);
    static QString verdictOf(const Change& change);

    Document& m_document;
    QComboBox* m_level;
    QLineEdit* m_frames;
    QPushButton* m_drivers;
    QLabel* m_summary;
    TablePanel* m_table;
    ChartView* m_chart;
    ProfilePtr m_before;
    QString m_beforeName;
    std::weak_ptr<const Profile> m_alternatedWith; ///< The run that `m_before` was measured in turns with
    std::shared_ptr<const Comparison> m_comparison;
    BackgroundJob m_loading, m_comparing;
};

} // namespace framelane
