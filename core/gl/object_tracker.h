#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// Follows the making, binding, attaching, mapping and deleting of objects.
class ObjectTracker {
public:
    struct Address {
        Object* region = nullptr; ///< A mapped buffer, or an allocation of client memory
        std::uint64_t offset = 0;
    };

    explicit ObjectTracker(ObjectFactory& factory) : m_factory(factory) {}

    /// Fills in `facts.objects`, and applies the call to the context.
    void follow(const Call& call, CallFacts& facts);

    /// For the memcpy and malloc that the tracer makes up, which need no context.
    void followMemory(const Call& call, CallFacts& facts);

    /// The nearest region that starts at or below a recorded address. Only the driver knows where a mapping ends.
    Address locate(std::uint64_t address) const;

private:
    void resolveNames(const Call& call, CallFacts& facts);
    void resolveSubject(const Call& call, CallFacts& facts);
    ObjectPtr objectNamed(ContextModel& context, ObjectKind kind, std::uint64_t name, Role role);
    ObjectPtr defaultObject(ContextModel& context, ObjectKind kind, Slot slot);
    void bind(const Call& call, CallFacts& facts);
    void destroy(CallFacts& facts);
    void unmap(Object& buffer);
    void map(const ObjectPtr& region, std::uint64_t address);

    ObjectFactory& m_factory;
    std::map<std::uint64_t, ObjectPtr> m_regions;
};

/// Records what a call attaches to its subject: images, vertex buffers, shaders, stages or storage.
void followAttachment(const Call& call, const CallFacts& facts);

/// Tells the arrays of a vertex array apart, for a call that sets one's pointer.
Slot arraySlotOf(const Call& call, const CallFacts& facts);

} // namespace framelane
