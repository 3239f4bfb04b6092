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

/// Compares the open run with another. It shows a table of the differences and their noise, and a chart of both runs'
/// frame times. Used only on the window's thread; loading and comparing run in the background.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Document& document);

    /// Loads a run as the "before" side. It stays so when the trace is profiled again.
    void compareWith(const std::filesystem::path& run);

    /// Like compareWith(), for a run whose replays alternated with those of the open run.
    void compareWithAlternated(const ProfilePtr& before);

    /// Drops the "before" side.
    void forget();

    /// Enables or disables the "Compare drivers" button.
    void allowDrivers(bool allowed);

Q_SIGNALS:
    // The user has pressed the "Compare with" or the "Compare drivers" button.
    void runWanted();
    void driversWanted();
    void failed(const QString& message);

private:
    void compare();
    void present();
    QString summary() const;

    /// `changes` must be one of the lists in `comparison`, which the table keeps alive.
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
    /// The Document::generation() of the run whose replays alternated with those of `m_before`.
    std::optional<std::uint64_t> m_alternatedWith;
    std::shared_ptr<const Comparison> m_comparison;
    BackgroundJob m_loading, m_comparing;
};

} // namespace framelane
