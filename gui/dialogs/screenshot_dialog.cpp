#include "gui/dialogs/screenshot_dialog.h"

#include "gui/common/widgets.h"

#include <QComboBox>
#include <QSpinBox>

namespace framelane {

using Area = ScreenshotOptions::Area;

ScreenshotDialog::ScreenshotDialog(QWidget* parent, const Scene& scene)
    : FormDialog(parent, tr("Export Screenshot"), tr("Export")),
      m_area(addRow(tr("Show"), makeEnumChoice<Area>({}, {{tr("All lanes, over the time in view"), Area::AllLanes},
                                                          {tr("The view"), Area::View}}))),
      m_format(addRow(tr("As"), makeChoice({}, {}))),
      m_width(addRow(tr("Width"), new QSpinBox)),
      m_height(addRow(tr("Height"), new QSpinBox)),
      m_scale(addRow(tr("Scale"), new QSpinBox))
{
    for (const QString& extension : QStringList{"png", "svg", "pdf"})
        m_format->addItem(extension.toUpper(), extension);
    m_format->addItem(tr("A picture on the clipboard"), QString());
    if (scene.range) {
        m_area->addItem(tr("The measured range"), static_cast<int>(Area::Range));
        setChosenValue(*m_area, Area::Range);
    }
    // A smaller picture would have hardly any room for lanes besides the gutter, the axes and the legend.
    constexpr QSize smallest(300, 120);
    m_width->setRange(smallest.width(), ScreenshotOptions::longestSide);
    m_height->setRange(smallest.height(), ScreenshotOptions::longestSide);
    m_width->setValue(qRound(scene.size.width()));
    // A screenshot adds a caption, which is as high as the legend.
    m_height->setValue(qRound(scene.size.height() + scene.legend.height()));
    // The scale, in per cent, runs from a half-size preview to a resolution for print.
    constexpr int scaleStep = 50;
    constexpr int largestScale = 800;
    m_scale->setRange(scaleStep, largestScale);
    m_scale->setSingleStep(scaleStep);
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
    return {chosenValue<Area>(*m_area), {m_width->value(), m_height->value()}, m_scale->value() / 100.0};
}

QString ScreenshotDialog::format() const
{
    return m_format->currentData().toString();
}

} // namespace framelane
