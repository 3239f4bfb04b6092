#include "gui/draw/resource_text.h"

#include "core/base/text.h"
#include "gui/common/text.h"

#include <QRegularExpression>

namespace framelane {

QString ResourceText::use(const Resource& resource)
{
    QString use = toQt(resource.use);
    if (use == "GL_BACK")
        return tr("Colour");
    if (use == "GL_DEPTH" || use == "GL_DEPTH_ATTACHMENT")
        return tr("Depth");
    if (use == "GL_STENCIL" || use == "GL_STENCIL_ATTACHMENT")
        return tr("Stencil");
    if (static const QRegularExpression ofUnit("^GL_TEXTURE(\\d+)"); ofUnit.match(use).hasMatch())
        return tr("Unit %1").arg(ofUnit.match(use).captured(1));
    const QString colour = "GL_COLOR_ATTACHMENT";
    return use.startsWith(colour) ? tr("Colour %1").arg(use.mid(colour.size())) : use;
}

QString ResourceText::object(const Resource& resource)
{
    if (!resource.label.empty())
        return toQt(resource.label);
    switch (resource.kind) {
    case ObjectKind::Texture: return tr("texture %1").arg(resource.name);
    case ObjectKind::Renderbuffer: return tr("renderbuffer %1").arg(resource.name);
    case ObjectKind::Buffer: return tr("buffer %1").arg(resource.name);
    default: return tr("window");
    }
}

QString ResourceText::storage(const Resource& resource)
{
    if (resource.kind == ObjectKind::Buffer)
        return Text::bytes(resource.bytes);
    if (resource.format == 0)
        return tr("no image");
    QString text = QString("%1×%2").arg(resource.width).arg(resource.height);
    if (resource.layers > 1)
        text += QString("×%1").arg(resource.layers);
    text += ' ' + toQt(shortNameOfFormat(resource.format));
    return resource.samples > 1 ? tr("%1, %2 samples").arg(text).arg(resource.samples) : text;
}

} // namespace framelane
