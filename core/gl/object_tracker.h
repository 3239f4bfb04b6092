#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// Follows how calls make, bind, attach, map and delete objects. Not synchronised: it is used on the thread of its
/// Tracker.
class ObjectTracker {
public:
    /// An address of the traced program, as a region of memory and an offset into it.
    struct Address {
        Object* region = nullptr; ///< A mapped buffer, or an allocation of client memory
        std::uint64_t offset = 0;
    };

    explicit ObjectTracker(ObjectFactory& factory) : m_factory(factory) {}

    /// Fills in `facts.objects`, and applies the call to the context.
    void follow(const Call& call, CallFacts& facts);

    /// As follow(), for the memcpy and malloc calls that the tracer makes up, which need no context.
    void followMemory(const Call& call, CallFacts& facts);

    /// Finds the nearest region that starts at or below a recorded address. The offset may lie past the region's end:
    /// only the driver knows where a mapping ends, so replay must check that.
    Address locate(std::uint64_t address) const;

private:
    void resolveNames(const Call& call, CallFacts& facts);
    void resolveSubject(const Call& call, CallFacts& facts);
    /// The object that a call of `role` means by a name. An unknown name makes a new object, unless the call only asks
    /// or deletes. Null for name 0.
    ObjectPtr objectNamed(ContextModel& context, ObjectKind kind, std::uint64_t name, Role role);
    ObjectPtr defaultObject(ContextModel& context, ObjectKind kind, Slot slot);
    void bind(const Call& call, CallFacts& facts);
    void destroy(CallFacts& facts);
    void unmap(Object& buffer);
    void map(const ObjectPtr& region, std::uint64_t address);

    ObjectFactory& m_factory;
    std::map<std::uint64_t, ObjectPtr> m_regions; ///< By the recorded address at which each starts
};

/// Records what a call attaches to its subject: images, vertex buffers, shaders, stages or storage. It also notes the
/// sizes of images, and a framebuffer's draw buffers.
void followAttachment(const Call& call, const CallFacts& facts);

/// The slot, within a vertex array object, of the array whose pointer or buffer a call sets.
Slot arraySlotOf(const Call& call, const CallFacts& facts);

} // namespace framelane
