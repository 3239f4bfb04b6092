#pragma once

#include "core/gl/effects.h"
#include "retrace/replay/memory.h"

namespace framelane {

/// One object as it was. All three steps take its context current and neutral, and may change any binding.
class SavedObject {
public:
    virtual ~SavedObject() = default;

    /// The object's real name afterwards: another one, if a turn did what GL cannot undo.
    virtual GLuint restore() = 0;

    /// Frees the copies.
    virtual void discard() {}
};

/// Null for kinds with nothing to save.
std::unique_ptr<SavedObject> saveObject(const Gl& gl, const ChangedObject& object, GLuint name, Memory& memory);

std::unique_ptr<SavedObject> saveTexture(const Gl& gl, const ChangedObject& object, GLuint name);
std::unique_ptr<SavedObject> saveRenderbuffer(const Gl& gl, GLuint name);
std::unique_ptr<SavedObject> saveBuffer(const Gl& gl, ObjectId id, GLuint name, Memory& memory);

/// The window that is current, through a context of our own.
std::unique_ptr<SavedObject> saveWindow(const Gl& gl, const SurfaceSpec& window);

/// What samplers and textures have in common.
const std::vector<GLenum>& samplingParameters();

} // namespace framelane
