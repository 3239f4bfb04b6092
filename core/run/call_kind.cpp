#include "core/run/call_kind.h"

namespace framelane {

CallKind kindOfCall(std::string_view function)
{
    const Function& entry = functionNamed(function);
    if (entry.is(Trait::GeneratesMipmaps))
        return CallKind::Upload; // To the user, generating mipmaps is part of loading a texture.
    switch (entry.role) {
    case Role::Begin:
    case Role::End:
    case Role::Vertex:
    case Role::CallList:
    case Role::Draw:
    case Role::Clear:
    case Role::Blit:
    case Role::Copy:
    case Role::Dispatch: return CallKind::Draw;
    case Role::TextureUpload:
    case Role::BufferUpload:
    case Role::MemoryWrite:
    case Role::Unmap: return CallKind::Upload;
    case Role::Readback: return CallKind::Readback;
    case Role::Wait:
    case Role::Map:
    case Role::QueryResult: return CallKind::Wait;
    case Role::Compile: return CallKind::Compile;
    case Role::WindowSystem:
    case Role::Swap:
    case Role::Flush: return CallKind::Window;
    case Role::Get:
    case Role::LookUp: return CallKind::Get;
    default: return CallKind::State;
    }
}

} // namespace framelane
