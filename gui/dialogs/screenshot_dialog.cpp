#include "gui/dialogs/screenshot_dialog.h"

#include "gui/common/widgets.h"

#include <QComboBox>
#include <QSpinBox>

namespace framelane {

using Area = ScreenshotOptions::Area;

ScreenshotDialog::ScreenshotDialog(QWidget* parent, const Scene& scene)
    : FormDialog(parent, tr("Export Screenshot"), tr("Export")),
      m_area(addRow(tr("Show"), makeChoice({}, {}))),
      m_format(addRow(tr("As"), makeChoice({}, {"PNG", "SVG", "PDF", tr("A picture on the clipboard")}))),
      m_width(addRow(tr("Width"), new QSpinBox)),
      m_height(addRow(tr("Height"), new QSpinBox)),
      m_scale(addRow(tr("Scale"), new QSpinBox))
{
    m_area->addItem(tr("All lanes, over the time in view"), static_cast<int>(Area::AllLanes));
    m_area->addItem(tr("The view"), static_cast<int>(Area::View));
    if (scene.range) {
        m_area->addItem(tr("The measured range"), static_cast<int>(Area::Range));
        m_area->setCurrentIndex(2);
    }
    m_width->setRange(300, ScreenshotOptions::longestSide);
    m_height->setRange(120, ScreenshotOptions::longestSide);
    m_width->setValue(qRound(scene.size.width()));
    m_height->setValue(qRound(scene.size.height() + scene.legend.height()));
    m_scale->setRange(50, 800);
    m_scale->setSingleStep(50);
    m_scale->setSuffix("%");
    m_scale->setValue(qRound(100 / scene.pixel));
    const auto enableWhatApplies = [this] {
        m_height->setEnabled(options().area != Area::AllLanes);
        m_scale->setEnabled(format() == "png" || format().isEmpty());
    };
    connect(m_area, &QComboBox::currentIndexChanged, this, enableWhatApplies);
    connect(m_format, &QComboBox::currentIndexChanged, this, enableWhatApplies);
    enableWhatApplies();
}

ScreenshotOptions ScreenshotDialog::options() const
{
    return {static_cast<Area>(m_area->currentData().toInt()),
            {m_width->value(), m_height->value()},
            m_scale->value() / 100.0};
}

QString ScreenshotDialog::format() const
{
    return QStringList{"png", "svg", "pdf"}.value(m_format->currentIndex());
}

} // namespace framelane
