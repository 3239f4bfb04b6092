#include "gui/dialogs/screenshot_dialog.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/timeline/frame_bars.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace framelane {

using Area = ScreenshotOptions::Area;

namespace {

/// The frame whose picture goes into the screenshot: the first that the selected call's context swaps from that call
/// on, or else the frame in view. They differ only if the program has several windows.
FrameNumber frameToPicture(const Scene& scene, FrameNumber inView)
{
    const Profile& profile = *scene.profile;
    if (!scene.selection || profile.frameAt(*scene.selection).number != inView)
        return inView;
    const ContextId context = profile.calls[*scene.selection].context;
    for (std::size_t index = profile.frameIndexAt(*scene.selection); index < profile.frames.size(); ++index) {
        if (profile.frames[index].complete && profile.frames[index].context == context)
            return profile.frames[index].number;
    }
    return inView;
}

/// A default caption, which explains what a reader of the screenshot could otherwise misread.
QString suggestedCaption(const Profile& profile)
{
    std::set<ThreadId> drawing;
    for (const CpuLane& lane : profile.calls.lanes()) {
        if (lane.context != 0 && !profile.context(lane.context)->draws.empty())
            drawing.insert(lane.thread);
    }
    QStringList sentences;
    if (!profile.waits.empty())
        sentences << ScreenshotDialog::tr("A red call waits for the GPU work that its arrow points to.");
    if (!profile.timing.isRecorded && drawing.size() > 1)
        sentences << ScreenshotDialog::tr(
            "This is a replay, which takes the threads in turn, so a gap in one thread's calls is not a wait.");
    return sentences.join(' ');
}

} // namespace

ScreenshotDialog::ScreenshotDialog(QWidget* parent, Scene scene, Nanoseconds budget, InspectController& inspecting)
    : FormDialog(parent, tr("Export Screenshot"), tr("Export")),
      m_scene(std::move(scene)),
      m_budget(budget),
      m_inspecting(inspecting),
      m_frame(frameToPicture(m_scene, inspecting.subject().frame)),
      m_area(addRow(tr("Show"), makeEnumChoice<Area>({}, {{tr("All lanes, over the time in view"), Area::AllLanes},
                                                          {tr("The view"), Area::View}}))),
      m_format(addRow(tr("As"), makeChoice({}, {}))),
      m_width(addRow(tr("Width"), new QSpinBox)),
      m_height(addRow(tr("Height"), new QSpinBox)),
      m_scale(addRow(tr("Scale"), new QSpinBox)),
      m_chart(new QCheckBox(tr("The chart of frames"))),
      m_finding(new QCheckBox(tr("The finding"))),
      m_picture(new QCheckBox(tr("The frame's picture"))),
      m_caption(new QLineEdit(suggestedCaption(*m_scene.profile))),
      m_preview(new PictureView(tr("Preview")))
{
    for (const QString& extension : QStringList{"png", "svg", "pdf"})
        m_format->addItem(extension.toUpper(), extension);
    m_format->addItem(tr("A picture on the clipboard"), QString());
    if (m_scene.range) {
        m_area->addItem(tr("The measured range"), static_cast<int>(Area::Range));
        setChosenValue(*m_area, Area::Range);
    }
    // A smaller picture would have hardly any room for lanes besides the gutter, the axes and the legend.
    constexpr QSize smallest(300, 120);
    m_width->setRange(smallest.width(), ScreenshotOptions::longestSide);
    m_height->setRange(smallest.height(), ScreenshotOptions::longestSide);
    m_width->setValue(qRound(m_scene.size.width()));
    // A screenshot adds a caption, which is as high as the legend.
    m_height->setValue(qRound(m_scene.size.height() + m_scene.legend.height()));
    // The scale, in per cent, runs from a half-size preview to a resolution for print.
    constexpr int scaleStep = 50;
    constexpr int largestScale = 800;
    m_scale->setRange(scaleStep, largestScale);
    m_scale->setSingleStep(scaleStep);
    m_scale->setSuffix("%");
    m_scale->setValue(qRound(100 / m_scene.pixel));
    m_chart->setChecked(true);
    m_finding->setEnabled(finding() != nullptr);
    m_finding->setChecked(finding() != nullptr);
    m_picture->setEnabled(inspecting.canInspect() || !m_scene.profile->thumbnails.empty());
    m_form->addRow(tr("With"), makeRow({m_chart, m_finding, m_picture, nullptr}));
    addRow(tr("Caption"), m_caption)->setCursorPosition(0);
    connect(m_caption, &QLineEdit::textChanged, this, &ScreenshotDialog::refresh);
    m_preview->setMinimumSize(QSize(44, 20) * fontMetrics().height());
    m_form->addRow(m_preview);
    for (QComboBox* choice : {m_area, m_format})
        connect(choice, &QComboBox::currentIndexChanged, this, &ScreenshotDialog::refresh);
    for (QSpinBox* box : {m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this, &ScreenshotDialog::refresh);
    for (QCheckBox* box : {m_chart, m_finding, m_picture})
        connect(box, &QCheckBox::toggled, this, &ScreenshotDialog::refresh);
    connect(m_picture, &QCheckBox::toggled, this,
            [this](bool isOn) { m_inspecting.wantWindow(isOn ? std::optional(m_frame) : std::nullopt); });
    connect(&inspecting, &InspectController::changed, this, &ScreenshotDialog::refresh);
    refresh();
}

ScreenshotDialog::~ScreenshotDialog()
{
    m_inspecting.disconnect(this);
    m_inspecting.wantWindow({});
}

const Finding* ScreenshotDialog::finding() const
{
    const std::vector<Finding>& findings = m_scene.analysis->findings;
    auto found = std::ranges::find_if(findings, [&](const Finding& each) { return each.row == m_scene.selection; });
    if (found == findings.end())
        found = std::ranges::find(findings, m_frame, &Finding::frame);
    return found == findings.end() ? nullptr : &*found;
}

void ScreenshotDialog::refresh()
{
    ScreenshotOptions shown = options();
    m_form->setRowVisible(m_height, shown.area != Area::AllLanes);
    m_scale->setEnabled(format() == "png" || format().isEmpty());
    shown.scale = std::min(1.0, 2.0 * m_preview->minimumWidth() / std::max(shown.size.width(), shown.size.height()));
    m_previewing.start([this, scene = m_scene, shown](const BackgroundJob::Control& control) {
        control.post([this, image = renderScreenshot(scene, shown)] { m_preview->setImage(image); });
    });
}

ScreenshotOptions ScreenshotDialog::options() const
{
    ScreenshotOptions options{
        chosenValue<Area>(*m_area), {m_width->value(), m_height->value()}, m_scale->value() / 100.0};
    if (m_chart->isChecked())
        options.chartBudget = m_budget;
    options.caption = m_caption->text();
    if (m_finding->isChecked())
        options.finding = Text::finding(*finding(), *m_scene.profile);
    if (!m_picture->isChecked())
        return options;
    // A thumbnail stands in until the engine has replayed the frame.
    const auto& request = m_inspecting.window();
    const ImagePart* window =
        request.answer && !request.isPending() ? request.answer->find(ImagePart::Of::After) : nullptr;
    if (window && !window->image.empty())
        std::tie(options.picture, options.pictureFrame) =
            std::pair(toImage(pictureOf(window->image, usualLookOf(window->image))), m_frame);
    else if (const Thumbnail* thumbnail = thumbnailNear(*m_scene.profile, m_frame))
        std::tie(options.picture, options.pictureFrame) = std::pair(toImage(thumbnail->picture), thumbnail->frame);
    return options;
}

QString ScreenshotDialog::format() const
{
    return m_format->currentData().toString();
}

} // namespace framelane
