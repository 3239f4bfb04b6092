#pragma once

#include "core/gl/effects.h"
#include "retrace/replay/notes.h"
#include "retrace/state/upload_log.h"

namespace framelane {

/// A copy of one GL object as it was at a checkpoint. Saving, restoring and discarding all run on a worker with the
/// object's context current, and may change any binding. Saving and restoring also need that context to be neutral: see
/// ContextState::makeNeutral().
class SavedObject {
public:
    virtual ~SavedObject() = default;

    /// Puts the object back as it was, and returns the driver's name for it. The name is new if the object had to be
    /// replaced, because a turn did what GL cannot undo, such as giving it immutable storage.
    virtual GLuint restore() = 0;

    /// Deletes the GL objects that hold the copy.
    virtual void discard() {}
};

/// What the functions that save an object need from the replay.
struct SaveScope {
    const Gl& gl;
    Memory& memory;
    UploadLog& uploads;
    NoteLog& notes;

    /// Tells the user that the driver cannot copy an object. `what` names the object, as in "texture 3".
    void noteNotRestored(std::string_view what) const;
};

/// Saves an object of any kind. `name` is the driver's name for it. Returns null if there is nothing to save.
std::unique_ptr<SavedObject> saveObject(const SaveScope& scope, const ChangedObject& object, GLuint name);

std::unique_ptr<SavedObject> saveTexture(const SaveScope& scope, const ChangedObject& object, GLuint name);
std::unique_ptr<SavedObject> saveRenderbuffer(const SaveScope& scope, const ChangedObject& object, GLuint name);
std::unique_ptr<SavedObject> saveBuffer(const SaveScope& scope, ObjectId id, GLuint name);

/// Saves the pixels of the current surface, on which a helper context must be current. Returns null, and tells the
/// user, if the driver cannot copy them.
std::unique_ptr<SavedObject> saveSurface(const SaveScope& scope, const SurfaceSpec& surface);

/// The parameters that sampler objects and textures have in common.
const std::vector<GLenum>& samplingParameters();

} // namespace framelane
