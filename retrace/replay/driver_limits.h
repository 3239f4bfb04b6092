#pragma once

#include "retrace/decode/batch.h"
#include "retrace/gpu/gl.h"
#include "retrace/replay/notes.h"

#include <map>

namespace framelane {

/// Checks calls against the limits in which the replaying driver can differ from the recording one. One object serves
/// one context, on the thread where that is current.
class DriverLimits {
public:
    /// Lowers a number of samples in `words` to what the driver has, and adds a note for any other limit that the call
    /// exceeds.
    void apply(const Gl& gl, const Command& command, Word* words, NoteLog& notes);

private:
    struct CheckedCall;

    void fitSamples(const CheckedCall& call, Word& samples);
    void checkImageSize(const CheckedCall& call);
    /// Checks a call that binds buffers, textures, samplers or images to indexed binding points.
    void checkIndexedBinding(const CheckedCall& call);
    void checkAtMost(const CheckedCall& call, std::int64_t value, GLenum limit, std::string_view name);
    void checkAligned(const CheckedCall& call, Word offset, GLenum limit, std::string_view name);

    /// A limit's value, or 0 if the context has no such limit. Values are cached, since asking stalls a threaded
    /// driver.
    GLint valueOf(const Gl& gl, GLenum limit);

    std::map<GLenum, GLint> m_values;
};

} // namespace framelane
