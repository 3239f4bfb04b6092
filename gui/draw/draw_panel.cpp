#include "gui/draw/draw_panel.h"

#include "core/base/output_file.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/draw/image_view.h"
#include "gui/draw/look_bar.h"
#include "gui/draw/pixel_list.h"
#include "gui/draw/resource_text.h"

#include <QBuffer>
#include <QCheckBox>
#include <QFileDialog>
#include <QListWidget>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>

namespace framelane {
namespace {

const Resource* resourceUsedAs(std::span<const Resource> resources, const std::string& use)
{
    const auto found = std::ranges::find(resources, use, &Resource::use);
    return found == resources.end() ? nullptr : &*found;
}

} // namespace

DrawPanel::DrawPanel(Workspace& workspace, InspectController& controller)
    : m_workspace(workspace),
      m_document(workspace.document()),
      m_controller(controller),
      m_showing(makeEnumChoice<Showing>(tr("Picture"), {{tr("Pixels that it touched"), Showing::Touched},
                                                        {tr("After the draw"), Showing::After},
                                                        {tr("Before the draw"), Showing::Before},
                                                        {tr("The difference"), Showing::Difference},
                                                        {tr("Its wireframe"), Showing::Wireframe},
                                                        {tr("Overdraw"), Showing::Overdraw},
                                                        {tr("Where the time goes"), Showing::Cost}})),
      m_onlyPass(new QCheckBox(tr("Only this pass"))),
      m_level(named(new QSpinBox, tr("Level"))),
      m_layer(named(new QSpinBox, tr("Layer"))),
      m_images(named(new QListWidget, tr("Attachments and textures"))),
      m_view(new ImageView),
      m_lookBar(new LookBar),
      m_summary(named(makeLabel(), tr("About the picture"))),
      m_value(named(makeLabel(), tr("Value under the cursor")))
{
    layOut();
    connect(m_showing, &QComboBox::currentIndexChanged, this, &DrawPanel::chooseShowing);
    connect(m_onlyPass, &QCheckBox::toggled, this, &DrawPanel::ask);
    for (const auto& [box, chosen] : {std::pair(m_level, &m_chosenLevel), {m_layer, &m_chosenLayer}}) {
        connect(box, &QSpinBox::valueChanged, this, [this, chosen = chosen](int value) {
            *chosen = value;
            ask();
        });
    }
    connect(m_images, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            chooseImage(item->data(Qt::UserRole).toByteArray().toStdString());
    });
    // A click on the empty part of the list would leave no image marked, though one is shown.
    connect(
        m_images, &QListWidget::itemSelectionChanged, this,
        [this] {
            if (QListWidgetItem* item = m_images->currentItem(); item && m_images->selectedItems().isEmpty())
                item->setSelected(true);
        },
        Qt::QueuedConnection);
    connect(m_lookBar, &LookBar::edited, this, [this](const ImageLook& look) {
        if (look != m_shown->look)
            m_look = look;
        render();
    });
    connect(m_lookBar, &LookBar::fitWanted, this, [this] {
        m_look = fitted(m_shown->values, m_shown->look);
        render();
    });
    connect(m_view, &ImageView::pointed, this, &DrawPanel::showValue);
    connect(m_view, &ImageView::clicked, this, [this](QPoint pixel) {
        if (m_listed && !resourceUsedAs(m_listed->inspection.textures, m_shown->use))
            m_controller.wantPixel(PixelJob{targetDraws(false), static_cast<std::uint32_t>(pixel.x()),
                                            static_cast<std::uint32_t>(pixel.y())});
    });
    connect(&controller, &InspectController::imageChosen, this, &DrawPanel::chooseImage);
    connect(&controller, &InspectController::subjectChanged, this, &DrawPanel::ask);
    connect(&controller, &InspectController::changed, this, &DrawPanel::refresh);
    connect(&m_document, &Document::analysisChanged, this, &DrawPanel::ask);
    connect(&m_rendering, &BackgroundJob::idle, this, [this] {
        if (m_isRenditionStale)
            render();
    });
}

void DrawPanel::layOut()
{
    m_level->setPrefix(tr("Level") + ' ');
    m_images->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_images->setSpacing(1);
    for (QLabel* label : {m_summary, m_value})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* flip =
        makeToolButton(tr("Flip"), tr("Turn the picture upside down, as many textures are stored"), [] {});
    flip->setCheckable(true);
    connect(flip, &QToolButton::toggled, m_view, &ImageView::setFlipped);
    QHBoxLayout* top =
        makeRow({m_showing, m_onlyPass, m_level, m_layer, m_summary, flip,
                 makeToolButton(tr("Fit"), tr("Show the whole picture. The wheel zooms, and dragging pans."),
                                [this] { m_view->fit(); }),
                 makeToolButton(tr("Save…"), tr("Save the picture, or its values"), [this] { save(); })});
    top->setStretchFactor(m_summary, 1);
    QHBoxLayout* bottom = makeRow({m_value, m_lookBar});
    bottom->setStretch(0, 1);
    auto* splitter = new QSplitter;
    for (QWidget* part : std::initializer_list<QWidget*>{m_images, m_view, new PixelList(m_document, m_controller)})
        splitter->addWidget(part);
    splitter->setSizes({1000, 3500, 1800});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(splitter, 1);
    layout->addLayout(bottom);
}

void DrawPanel::showEvent(QShowEvent* /*event*/)
{
    ask();
}

void DrawPanel::hideEvent(QHideEvent* /*event*/)
{
    ask();
}

Showing DrawPanel::showing() const
{
    // Only a call that draws has a before and an after.
    const auto chosen = chosenValue<Showing>(*m_showing);
    return isOfWholeTarget(chosen) || (m_controller.canInspect() && targetDraws(false).call) ? chosen : Showing::After;
}

void DrawPanel::chooseImage(const std::string& use)
{
    m_use = use;
    m_chosenLevel.reset();
    m_chosenLayer.reset();
    const bool isTexture =
        m_controller.call().answer && resourceUsedAs(m_controller.call().answer->inspection.textures, use);
    const auto chosen = chosenValue<Showing>(*m_showing);
    if (isOfWholeTarget(chosen) || (isTexture && (chosen == Showing::Touched || chosen == Showing::Wireframe)))
        setChosenValue(*m_showing, Showing::After);
    ask();
}

void DrawPanel::chooseShowing()
{
    const auto chosen = chosenValue<Showing>(*m_showing);
    if (m_listed && resourceUsedAs(m_listed->inspection.textures, m_use) &&
        (chosen == Showing::Touched || chosen == Showing::Wireframe || isOfWholeTarget(chosen)))
        m_use.clear();
    m_source.reset();
    ask();
}

TargetDraws DrawPanel::targetDraws(bool onlyOfPass) const
{
    const Profile& profile = *m_document.profile();
    TargetDraws draws = m_controller.subject();
    const Draw* draw = draws.call ? profile.drawAt(*m_document.focus()) : nullptr;
    if (!draw)
        return {draws.frame};
    const GpuLane& lane = *profile.context(profile.calls[draw->row].context);
    if (const auto index = onlyOfPass ? lane.passOf(lane.indexFrom(draw->row)) : std::nullopt) {
        const Span& pass = lane.passes[*index];
        draws.within = NumberSet::of(profile.calls[lane.draws[pass.firstDraw].row].number,
                                     profile.calls[lane.draws[pass.endDraw - 1].row].number);
    }
    return draws;
}

std::vector<OverdrawJob::Cost> DrawPanel::costsOf(const TargetDraws& draws) const
{
    const Profile& profile = *m_document.profile();
    std::vector<OverdrawJob::Cost> costs;
    profile.forEachDraw(profile.frameNumbered(draws.frame)->rows, [&](const GpuLane&, const Draw& draw) {
        if (draw.duration > 0)
            costs.push_back({profile.calls[draw.row].number, draw.duration});
    });
    std::ranges::sort(costs, {}, &OverdrawJob::Cost::call);
    return costs;
}

void DrawPanel::ask()
{
    const auto& pixel = m_controller.pixel().wanted;
    if (pixel && (!m_controller.canInspect() || pixel->draws.frame != m_controller.subject().frame))
        m_controller.wantPixel({});
    if (!isVisible() || !m_controller.canInspect()) {
        m_controller.wantOverdraw({});
        m_controller.wantImages({});
        return;
    }
    const Showing now = showing();
    std::optional<OverdrawJob> overdraw;
    if (isOfWholeTarget(now)) {
        // All draws of a pass have the same target, so stepping through them asks for nothing new.
        const TargetDraws pass = targetDraws(true);
        TargetDraws draws = m_onlyPass->isChecked() ? pass : targetDraws(false);
        draws.call = pass.within.empty() ? draws.call : pass.within.first();
        overdraw = {draws, costsOf(draws)};
    }
    m_controller.wantImages(InspectJob{.image = m_use,
                                       .level = m_chosenLevel,
                                       .layer = m_chosenLayer,
                                       .wantsBefore = now == Showing::Before || now == Showing::Difference,
                                       .wantsTouched = now == Showing::Touched,
                                       .wantsWireframe = now == Showing::Wireframe});
    m_controller.wantOverdraw(overdraw);
}

void DrawPanel::refresh()
{
    const auto& call = m_controller.call();
    const auto& pixel = m_controller.pixel().wanted;
    if (call.answer && std::exchange(m_listed, call.answer) != call.answer)
        listImages(call.answer->inspection);
    if (!call.answer) {
        m_listed.reset();
        m_images->clear();
        m_level->hide();
        m_layer->hide();
    }
    const bool isOfTarget = isOfWholeTarget(showing());
    m_onlyPass->setVisible(isOfTarget);
    m_view->setMarkedPixel(pixel ? std::optional(QPoint(static_cast<int>(pixel->x), static_cast<int>(pixel->y)))
                                 : std::nullopt);

    // An earlier call's picture stays until the next comes, but not one of another frame.
    const auto& overdraw = m_controller.overdraw();
    const bool isPending = isOfTarget ? overdraw.isPending() : call.isPending();
    std::shared_ptr<const Inspected> source = isOfTarget ? overdraw.answer : call.answer;
    if (isPending && (isOfTarget || !call.answered || call.answered->frame != call.wanted->frame))
        source.reset();
    QString placeholder = isOfTarget ? overdraw.problem : call.problem;
    if (!m_controller.canInspect())
        placeholder = m_document.profile() ? Text::needsTrace() : QString();
    else if (isPending)
        placeholder = m_controller.isWaitingForEngine() ? tr("The picture follows when the running replay has ended.")
                                                        : tr("Replaying frame %1…").arg(m_controller.subject().frame);
    if (!source)
        m_view->setPlaceholder(placeholder);
    if (isVisible() && std::exchange(m_source, source) != source)
        render();
    else if (!source && !m_view->picture().isNull())
        present(std::make_shared<Rendition>());
}

void DrawPanel::listImages(const Inspection& inspection)
{
    const ImagePart* part = m_listed->find(ImagePart::Of::After);
    const QSignalBlocker quietList(m_images), quietLevel(m_level), quietLayer(m_layer);
    m_images->clear();
    m_level->hide();
    m_layer->hide();
    QString group;
    for (const auto* resources : {&inspection.attachments, &inspection.textures}) {
        for (const Resource& each : *resources) {
            const QString ofTexture = each.isIdle ? tr("Bound, but not used") : tr("Textures");
            const QString title = resources == &inspection.textures ? ofTexture : tr("Framebuffer");
            if (std::exchange(group, title) != title) {
                auto* heading = new QListWidgetItem(title, m_images);
                heading->setFlags(Qt::NoItemFlags);
                heading->setForeground(palette().link());
            }
            const QString text =
                ResourceText::use(each) + " · " + ResourceText::object(each) + '\n' + ResourceText::storage(each);
            auto* item = new QListWidgetItem(text, m_images);
            item->setToolTip(Text::asLiteralTip(text));
            item->setData(Qt::UserRole, QByteArray::fromStdString(each.use));
            if (!part || part->use != each.use)
                continue;
            m_images->setCurrentItem(item);
            m_level->setRange(0, static_cast<int>(each.lastLevel));
            m_level->setValue(static_cast<int>(part->level));
            m_level->setVisible(each.lastLevel > 0);
            m_layer->setPrefix((each.target == GL_TEXTURE_CUBE_MAP ? tr("Face") : tr("Layer")) + ' ');
            m_layer->setRange(0, static_cast<int>(each.layers) - 1);
            m_layer->setValue(static_cast<int>(part->layer));
            m_layer->setVisible(each.layers > 1);
        }
    }
}

void DrawPanel::render()
{
    // A rendition under way is finished and shown, so that a held key cannot starve the picture.
    m_isRenditionStale = m_rendering.isBusy();
    if (m_isRenditionStale)
        return;
    m_rendering.start([this, source = m_source, showing = showing(), look = m_look,
                       last = m_shown](const BackgroundJob::Control& control) {
        const ImagePart* part = source ? source->find(ImagePart::Of::After) : nullptr;
        const bool isAlike =
            last->showing == showing && (!part || (part->use == last->use && part->image.type == last->values.type &&
                                                   part->image.channels == last->values.channels));
        const auto rendition = std::make_shared<const Rendition>(
            source ? Rendition::of(*source, showing, isAlike ? look : std::nullopt) : Rendition());
        control.post([=, this] {
            if (!isAlike)
                m_look.reset();
            present(rendition);
        });
    });
}

void DrawPanel::present(const std::shared_ptr<const Rendition>& rendition)
{
    m_shown = rendition;
    m_view->setPicture(rendition->picture);
    if (m_source && rendition->picture.isNull()) {
        const QString none = rendition->showing == Showing::Cost ? tr("No draw of this frame has been timed.")
                                                                 : tr("This call has no such image.");
        m_view->setPlaceholder(rendition->problem.empty() ? none : Text::sentence(rendition->problem));
    }
    const auto inKey = [&](double value) {
        return rendition->showing == Showing::Cost ? Text::perPixel(std::llround(value * 1000), 1000)
                                                   : locale().toString(value);
    };
    m_view->setKey(rendition->key, "0", inKey(rendition->look.white));
    m_lookBar->setEnabled(!rendition->picture.isNull());
    m_lookBar->showLook(rendition->values.channels, rendition->look);
    m_summary->setText(summary());
    m_summary->setToolTip(m_summary->text().isEmpty() ? QString() : Text::asLiteralTip(m_summary->text()));
    showValue();
}

QString DrawPanel::summary() const
{
    if (m_shown->picture.isNull() || !m_source)
        return {};
    if (!m_shown->problem.empty())
        return Text::sentence(m_shown->problem);
    const auto [sum, most] = m_shown->totals;
    if (m_shown->showing == Showing::Overdraw)
        return tr("Fragments for each pixel: %1 on average, %2 at most")
            .arg(locale().toString(sum / static_cast<double>(m_shown->values.area()), 'f', 2))
            .arg(most);
    if (m_shown->showing == Showing::Cost)
        return tr("The draws that reach this target's pixels take %1").arg(Text::duration(std::llround(sum)));
    const QString call =
        m_controller.call().answered && !m_controller.call().answered->call
            ? tr("The window at the end of frame %1").arg(m_controller.call().answered->frame.value_or(0))
            : tr("Call %1").arg(m_source->inspection.call);
    return m_shown->showing == Showing::Touched ? call + " · " + tr("fragments: %1").arg(Text::count(std::llround(sum)))
                                                : call;
}

void DrawPanel::showValue()
{
    const Image& values = m_shown->values;
    const auto pixel = m_view->pointedPixel();
    if (!pixel || values.empty()) {
        m_value->setText(values.empty() ? QString() : tr("Click a pixel of a target for the draws that cover it."));
        return;
    }
    const std::size_t texel = std::size_t{values.width} * pixel->y() + pixel->x();
    QString text = toQt(textOfTexel(values, texel));
    if (m_shown->showing == Showing::Overdraw)
        text = tr("fragments: %1").arg(values.at(texel));
    else if (m_shown->showing == Showing::Cost)
        text = Text::perPixel(std::llround(values.at(texel) * 1000), 1000);
    m_value->setText(QString("%1, %2:  %3").arg(pixel->x()).arg(pixel->y()).arg(text));
}

void DrawPanel::save()
{
    const auto shown = m_shown;
    if (shown->picture.isNull())
        return;
    const QString ofValues = tr("Its values, for NumPy (*.npy)");
    QFileDialog dialog(this, tr("Save the Image"), "image", tr("The picture (*.png)") + ";;" + ofValues);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter == ofValues ? "npy" : "png"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Path path = toPath(dialog.selectedFiles().front());
    m_workspace.write(path, [shown, path](const BackgroundJob::Control&) {
        QBuffer png;
        const bool wantsValues = path.extension() == ".npy";
        if (!wantsValues)
            shown->picture.save(&png, "PNG");
        writeFile(path, wantsValues ? encodeNpy(shown->values) : png.data().toStdString());
    });
}

} // namespace framelane
