#pragma once

#include "core/analysis/inspection.h"
#include "core/gl/effects.h"
#include "retrace/replay/names.h"
#include "retrace/state/upload_log.h"

namespace framelane {

/// What is needed to describe a context at one call. Used only on the worker where that context is current. The
/// functions that take one leave the context's state as it was, but clear its GL errors.
struct InspectScope {
    ReplayContext& context;
    const Command& command;
    UploadLog& uploads; ///< Up to date at this call
    std::span<const ObjectUse> uses;

    const Gl& gl() const { return context.gl(); }

    /// How the frame uses one of the driver's objects; null if it does not.
    const ObjectUse* useOf(ObjectKind kind, GLuint name) const;

    /// A Resource with the object's name, label and calls.
    Resource resourceOf(std::string use, ObjectKind kind, GLuint name) const;

    /// Negative if the driver has no such buffer.
    std::int64_t sizeOfBuffer(GLuint buffer) const;

    /// As many of the wanted bytes as the buffer has.
    std::string readBuffer(GLuint buffer, std::uint64_t offset, std::uint64_t size) const;
};

/// The components of one vertex, or of one uniform, that start at `bytes`. Empty if there are too few bytes.
std::vector<double> decodeComponents(std::string_view bytes, GLenum type, std::uint32_t count, bool isNormalized);

} // namespace framelane
