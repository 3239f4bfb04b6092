#include "gui/window/welcome_page.h"

#include "gui/common/widgets.h"

#include <QAction>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace framelane {

WelcomePage::WelcomePage(const QList<QAction*>& actions)
    : m_recentTitle(makeLabel(tr("Recent files"))), m_recent(named(new QListWidget, tr("Recent files")))
{
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/framelane.svg").pixmap(QSize(64, 64), 2));
    QLabel* title = makeLabel("Framelane");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.6);
    title->setFont(large);
    QHBoxLayout* heading = makeRow({logo, title, nullptr});
    heading->setSpacing(16);

    auto* buttons = new QHBoxLayout;
    for (QAction* action : actions) {
        QPushButton* button = makeButton(withoutMnemonic(action->text()), [action] { action->trigger(); });
        button->setMinimumHeight(fontMetrics().height() * 5 / 2);
        button->setAutoDefault(true); // Enter then presses it.
        buttons->addWidget(button);
        if (!focusProxy())
            setFocusProxy(button);
    }
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    m_recent->setMaximumHeight(fontMetrics().height() * 14);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_recent, signal, this,
                [this](const QListWidgetItem* item) { Q_EMIT fileChosen(item->data(Qt::UserRole).toString()); });

    auto* column = new QWidget;
    column->setFixedWidth(fontMetrics().averageCharWidth() * 88);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(12);
    layout->addStretch(2);
    layout->addLayout(heading);
    layout->addWidget(makeLabel(
        tr("Find out why a frame is slow. Record an OpenGL program, or open or drop a run or an apitrace trace."),
        true));
    layout->addLayout(buttons);
    layout->addSpacing(8);
    layout->addWidget(m_recentTitle);
    layout->addWidget(m_recent);
    layout->addStretch(3);
    setLayout(makeRow({nullptr, column, nullptr}));
}

void WelcomePage::setRecentFiles(const QStringList& files)
{
    m_recent->clear();
    for (const QString& file : files) {
        const QFileInfo info(file);
        (new QListWidgetItem(info.fileName() + "  —  " + info.path(), m_recent))->setData(Qt::UserRole, file);
    }
    m_recentTitle->setVisible(!files.isEmpty());
    m_recent->setVisible(!files.isEmpty());
}

} // namespace framelane
