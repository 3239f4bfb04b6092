#pragma once

#include "core/analysis/inspection.h"

#include <QCoreApplication>

namespace framelane {

/// Words for the textures, attachments and buffers of an Inspection. Any thread may call it.
class ResourceText {
    Q_DECLARE_TR_FUNCTIONS(ResourceText)

public:
    /// What the call uses it for, as in "Depth" or the name of a uniform.
    static QString use(const Resource& resource);

    /// Its label, or else its kind and name.
    static QString object(const Resource& resource);

    /// The size and format of an image, or the size of a buffer.
    static QString storage(const Resource& resource);
};

} // namespace framelane
