#pragma once

#include "core/gl/effects.h"
#include "retrace/replay/notes.h"
#include "retrace/state/upload_log.h"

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

/// What saving an object has to work with.
struct SaveScope {
    const Gl& gl;
    Memory& memory;
    UploadLog& uploads;
    NoteLog& notes;

    /// `what` is like "texture 3".
    void noteNotRestored(std::string_view what) const;
};

/// Null for kinds with nothing to save.
std::unique_ptr<SavedObject> saveObject(const SaveScope& scope, const ChangedObject& object, GLuint name);

std::unique_ptr<SavedObject> saveTexture(const SaveScope& scope, const ChangedObject& object, GLuint name);
std::unique_ptr<SavedObject> saveRenderbuffer(const SaveScope& scope, const ChangedObject& object, GLuint name);
std::unique_ptr<SavedObject> saveBuffer(const SaveScope& scope, ObjectId id, GLuint name);

/// The window that is current, through a context of our own.
std::unique_ptr<SavedObject> saveWindow(const SaveScope& scope, const SurfaceSpec& window);

/// What samplers and textures have in common.
const std::vector<GLenum>& samplingParameters();

} // namespace framelane
