#include "retrace/capture/recorded_context.h"

#include <map>

namespace framelane::capture {
namespace {

struct ContextList {
    std::mutex mutex;
    std::map<Word, std::shared_ptr<RecordedContext>> byHandle;
};

/// It is never destroyed, since programs make GL calls while they exit.
ContextList& contextList()
{
    static auto* list = new ContextList;
    return *list;
}

std::shared_ptr<RecordedContext> makeContext(const std::shared_ptr<RecordedContext>& partner)
{
    auto context = std::make_shared<RecordedContext>();
    context->mappings = partner ? partner->mappings : std::make_shared<Mappings>();
    return context;
}

} // namespace

void addContext(Word handle, Word sharesWith)
{
    auto context = makeContext(contextOf(sharesWith));
    const std::lock_guard lock(contextList().mutex);
    contextList().byHandle[handle] = std::move(context);
}

void removeContext(Word handle)
{
    const std::lock_guard lock(contextList().mutex);
    contextList().byHandle.erase(handle);
}

std::shared_ptr<RecordedContext> contextOf(Word handle)
{
    if (handle == 0)
        return nullptr;
    const std::lock_guard lock(contextList().mutex);
    auto& context = contextList().byHandle[handle];
    if (!context)
        context = makeContext(nullptr);
    return context;
}

} // namespace framelane::capture
