#include "retrace/jobs/driver_messages.h"

#include "core/base/text.h"
#include "retrace/jobs/experiment_set.h"
#include "retrace/replay/gl_errors.h"

namespace framelane {
namespace {

/// Takes over each context's debug output until the turn ends. The workers call it one at a time, and the driver may
/// call take() on any thread.
class MessageCollector : public Observer {
public:
    explicit MessageCollector(Loop& loop) : m_loop(loop) {}

    std::vector<DriverMessage> messages;

    bool before(const Step& step) override
    {
        {
            const std::lock_guard lock(m_mutex);
            const auto draw = m_loop.drawOf().find(step.command().number);
            m_command = draw == m_loop.drawOf().end() ? &step.command() : draw->second.command;
        }
        if (!step.context || step.context->isBusy() || !step.context->gl().has(Fn::glDebugMessageCallback) ||
            !m_contexts.insert(step.context->spec.id).second)
            return true;
        const Gl& gl = step.context->gl();
        gl.DebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
        gl.DebugMessageControl(GL_DONT_CARE, GL_DEBUG_TYPE_PERFORMANCE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
        gl.DebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DEBUG_TYPE_OTHER, GL_DONT_CARE, 0, nullptr, GL_TRUE);
        gl.DebugMessageCallback(take, this);
        return true;
    }

    void after(const Step& step) override
    {
        // A driver that queues calls has then said all that it has to say about this one.
        if (step.context && !step.context->isBusy() && m_contexts.contains(step.context->spec.id))
            step.context->gl().GetError();
    }

    void ending(ReplayContext& context) override
    {
        if (m_contexts.erase(context.spec.id) > 0)
            reportGlErrors(context.gl(), m_loop.notes());
    }

private:
    static void take(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                     const GLchar* given, const void* collector)
    {
        // The most distinct messages that are kept. A user would not read a longer list.
        constexpr std::size_t mostMessages = 200;
        auto& self = *static_cast<MessageCollector*>(const_cast<void*>(collector));
        const std::lock_guard lock(self.m_mutex);
        const ProgramInfo* program = self.m_loop.names().program(self.m_command->detail->program);
        const DriverMessage message{self.m_command->number, program ? program->title() : "",
                                    printableLine(trimmed(given)), 1};
        const auto known = std::ranges::find_if(self.messages, [&](const DriverMessage& each) {
            return each.text == message.text && each.program == message.program;
        });
        if (known != self.messages.end())
            ++known->count;
        else if (self.messages.size() < mostMessages)
            self.messages.push_back(message);
    }

    Loop& m_loop;
    std::set<ContextId> m_contexts;
    std::mutex m_mutex; ///< Guards `m_command` and `messages`
    const Command* m_command = nullptr;
};

} // namespace

std::vector<DriverMessage> collectDriverMessages(Loop& loop, std::span<const CallNumber> rebuilt)
{
    ExperimentSet experiments(loop);
    MessageCollector collector(loop);
    try {
        loop.replay({&collector, changing(experiments.add(Experiment::Kind::TrivialShader, rebuilt), false)});
    } catch (...) {
        loop.endWith(collector); // The driver must not keep its address.
        throw;
    }
    return std::move(collector.messages);
}

} // namespace framelane
