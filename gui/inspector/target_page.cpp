#include "gui/inspector/target_page.h"

#include "core/gl/naming.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/inspector/property_tree.h"

#include <QComboBox>
#include <QPushButton>
#include <QSplitter>

namespace framelane {
namespace {

enum class TargetPicture { Touched, After, Before };

/// The render target after the draw, with the pixels that the draw wrote tinted magenta and all others dimmed.
Picture highlighted(const Inspection& inspection)
{
    constexpr unsigned tint[] = {255, 60, 200};
    Picture picture = inspection.after;
    for (std::size_t at = 0; at < std::min(picture.pixels.size(), inspection.touched.pixels.size()); ++at) {
        const unsigned value = static_cast<std::uint8_t>(picture.pixels[at]);
        picture.pixels[at] =
            static_cast<char>(inspection.touched.pixels[at] ? (3 * value + 2 * tint[at % 3]) / 5 : value / 2);
    }
    return picture;
}

QPixmap iconOf(const Picture& picture)
{
    // Twice the size at which the icons are listed, so that they stay sharp on a high-density screen.
    constexpr int side = 96;
    return picture.empty() ? QPixmap() : QPixmap::fromImage(toImage(picture).scaled(side, side, Qt::KeepAspectRatio));
}

} // namespace

TargetPage::TargetPage(Document& document, LoopController& loop)
    : m_document(document),
      m_loop(loop),
      m_mode(makeEnumChoice<TargetPicture>(tr("Picture"), {{tr("Pixels that it touched"), TargetPicture::Touched},
                                                           {tr("After the draw"), TargetPicture::After},
                                                           {tr("Before the draw"), TargetPicture::Before}})),
      m_hint(makeLabel({}, true)),
      m_fetch(makeButton(tr("Replay to this draw"), [this] { m_loop.inspect(*m_document.selection()); })),
      m_picture(new PictureView(tr("Render target"))),
      m_details(makePropertyTree(tr("State of the draw"), {tr("Name"), tr("Value")}))
{
    m_details->setRootIsDecorated(true);
    m_details->setHeaderHidden(true);
    m_details->setIconSize({48, 48});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_picture);
    splitter->addWidget(m_details);
    splitter->setSizes({1000, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->addWidget(m_hint);
    layout->addLayout(makeRow({m_fetch, m_mode, nullptr}));
    layout->addWidget(splitter, 1);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &TargetPage::showPicture);
    connect(&document, &Document::selectionChanged, this, &TargetPage::refresh);
    connect(&loop, &LoopController::changed, this, &TargetPage::refresh);
}

void TargetPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

std::shared_ptr<const Inspection> TargetPage::current() const
{
    const auto row = m_document.selection();
    const auto& inspection = m_loop.inspection();
    return row && inspection && inspection->call == m_document.profile()->calls[*row].number ? inspection : nullptr;
}

void TargetPage::refresh()
{
    if (!isVisible())
        return;
    const auto row = m_document.selection();
    const bool isDraw = row && m_document.profile()->drawAt(*row);
    const auto inspection = current();
    // If the engine has already reached this draw's frame, inspecting is quick, so it starts without being asked for.
    if (isDraw && !inspection && m_loop.hasReached(*row) && !m_loop.wasAskedToInspect(*row)) {
        m_loop.inspect(*row);
        return;
    }
    const bool waiting = isDraw && m_loop.isInspecting();
    if (!isDraw)
        m_hint->setText(tr("Click a draw to see what it rendered."));
    else if (!m_loop.canLoop())
        m_hint->setText(Text::needsTrace());
    else if (waiting)
        m_hint->setText(tr("Replaying…"));
    else
        m_hint->setText(tr("The replay must go to this draw's frame first."));
    m_hint->setVisible(!inspection);
    m_fetch->setVisible(isDraw && !inspection && !waiting && m_loop.canLoop());
    m_mode->setVisible(inspection != nullptr);
    if (std::exchange(m_shown, inspection) == inspection)
        return;
    showPicture();
    m_details->clear();
    if (!inspection)
        return;
    QTreeWidgetItem* textures = addProperty(m_details->invisibleRootItem(), tr("Textures"), {});
    for (const Inspection::Texture& texture : inspection->textures) {
        const QString storage =
            texture.format == 0
                ? tr("of unknown size")
                : QString("%1×%2, %3").arg(texture.width).arg(texture.height).arg(toQt(nameOfEnum(texture.format)));
        const QString description = QString("%1 %2, %3, %4")
                                        .arg(toQt(nameOfEnum(texture.target)), QString::number(texture.name), storage,
                                             toQt(nameOfEnum(texture.minFilter)));
        addProperty(textures, toQt(texture.use), description)->setIcon(0, iconOf(texture.picture));
    }
    for (const auto& [title, properties] :
         {std::pair{tr("Uniforms"), &inspection->uniforms}, {tr("State"), &inspection->state}}) {
        QTreeWidgetItem* group = addProperty(m_details->invisibleRootItem(), title, {});
        for (const Property& property : *properties)
            addProperty(group, toQt(property.name), toQt(property.value));
    }
    m_details->expandAll();
}

void TargetPage::showPicture()
{
    if (!m_shown) {
        m_picture->setImage({});
        return;
    }
    switch (chosenValue<TargetPicture>(*m_mode)) {
    case TargetPicture::Touched: m_picture->setImage(toImage(highlighted(*m_shown))); break;
    case TargetPicture::After: m_picture->setImage(toImage(m_shown->after)); break;
    case TargetPicture::Before: m_picture->setImage(toImage(m_shown->before)); break;
    }
}

} // namespace framelane
