#include "gui/inspector/target_page.h"

#include "core/gl/enum_names.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/inspector/property_tree.h"

#include <QComboBox>
#include <QPushButton>
#include <QSplitter>

namespace framelane {
namespace {

enum Mode { Touched, After, Before };

/// What the draw wrote is tinted, and the rest is dimmed.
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
    return picture.empty() ? QPixmap() : QPixmap::fromImage(toImage(picture).scaled(96, 96, Qt::KeepAspectRatio));
}

} // namespace

TargetPage::TargetPage(Document& document, LoopController& loop)
    : m_document(document),
      m_loop(loop),
      m_mode(makeChoice(tr("Picture"), {tr("Pixels that it touched"), tr("After the draw"), tr("Before the draw")})),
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
    if (isDraw && !inspection && m_loop.standsAt(*row) && !m_loop.wasAskedToInspect(*row))
        return m_loop.inspect(*row);
    const bool waiting = isDraw && m_loop.isInspecting();
    m_hint->setText(!isDraw             ? tr("Click a draw to see what it rendered.")
                    : !m_loop.canLoop() ? Text::needsTrace()
                    : waiting           ? tr("Replaying…")
                                        : tr("The replay must go to this draw's frame first."));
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
    const int mode = m_mode->currentIndex();
    m_picture->setImage(!m_shown ? QImage()
                                 : toImage(mode == Touched ? highlighted(*m_shown)
                                           : mode == After ? m_shown->after
                                                           : m_shown->before));
}

} // namespace framelane
