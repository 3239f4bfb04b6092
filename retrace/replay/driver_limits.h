#pragma once

#include "retrace/decode/batch.h"
#include "retrace/gpu/gl.h"
#include "retrace/replay/notes.h"

#include <map>

namespace framelane {

/// The limits in which the replaying driver can differ from the recording's.
class DriverLimits {
public:
    /// Lowers a number of samples to what the driver has, and names any other limit that the call exceeds.
    /// The context must be current.
    void apply(const Gl& gl, const Command& command, Word* words, NoteLog& notes);

private:
    struct Subject;

    void fitSamples(const Subject& call, Word& samples);
    void checkImageSize(const Subject& call);
    void checkBufferBinding(const Subject& call);
    void checkAtMost(const Subject& call, std::int64_t value, GLenum limit, std::string_view name);
    void checkAligned(const Subject& call, Word offset, GLenum limit, std::string_view name);

    /// 0 if the context has no such limit. Each is asked for once, since asking stalls a threaded driver.
    GLint valueOf(const Gl& gl, GLenum limit);

    std::map<GLenum, GLint> m_values;
};

} // namespace framelane
