#include "retrace/jobs/state_describer.h"

#include "retrace/inspect/resource_reader.h"
#include "retrace/inspect/state_reader.h"
#include "retrace/inspect/vertex_reader.h"
#include "retrace/replay/names.h"

#include <fmt/core.h>

#include <cstring>
#include <ranges>

namespace framelane {
namespace {

/// Leaves out the work that changes no state, and notes which textures each draw uses. Any worker may call it.
class DryRun : public Observer {
public:
    /// `sampled` may be null.
    explicit DryRun(LoopKeeper::InspectionMemory::Sampled* sampled) : m_sampled(sampled) {}

    bool before(const Step& step) override
    {
        const Function& function = step.function();
        const bool isShaded = function.role == Role::Draw || function.role == Role::Dispatch;
        if (m_sampled && (isShaded || function.role == Role::Begin) && step.context && !step.context->isBusy())
            noteTextures(step);
        if (m_sampled && function.role == Role::End && step.context) {
            const std::lock_guard lock(m_mutex);
            (*m_sampled)[step.command().number] = m_ofBlock[step.context->spec.id];
        }
        // Draws that take an image are kept, since one of them, glBitmap, moves the raster position.
        return step.detail().compiledOnly || function.indexOf(Extent::Image) >= 0 ||
               !(isShaded || function.role == Role::Clear || function.role == Role::Blit);
    }

private:
    void noteTextures(const Step& step)
    {
        const Gl& gl = step.context->gl();
        const std::lock_guard lock(m_mutex);
        const auto [uniforms, isNew] = m_uniforms.try_emplace(step.detailOfDraw().program);
        if (isNew)
            uniforms->second = textureUniformsOf(gl);
        std::set<std::uint64_t>& names =
            step.detail().opensBlock ? m_ofBlock[step.context->spec.id] : (*m_sampled)[step.command().number];
        names.clear();
        for (const TextureBinding& texture : texturesInUse(gl, uniforms->second))
            names.insert(recordedNameOf(*step.context, ObjectKind::Texture, texture.name));
    }

    LoopKeeper::InspectionMemory::Sampled* m_sampled;
    std::mutex m_mutex;
    std::map<ProgramId, TextureUniforms> m_uniforms;
    std::map<ContextId, std::set<std::uint64_t>> m_ofBlock;
};

/// Unlike ==, this takes a value that is not a number to equal itself.
bool haveSameBits(const std::vector<double>& a, const std::vector<double>& b)
{
    return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(double)) == 0);
}

/// Appends a shader program's uniforms. In a pipeline, two programs can each have a uniform of one name. The later one
/// then gets its program's name in the trace, `recorded`, added.
void addUniforms(std::vector<StateValue>& all, const InspectScope& scope, GLuint program, std::uint64_t recorded)
{
    const auto taken = all | std::views::transform(&StateValue::name) | std::ranges::to<std::set>();
    for (StateValue& uniform : readUniforms(scope, program)) {
        if (taken.contains(uniform.name))
            uniform.name += fmt::format(" (program {})", recorded);
        all.push_back(std::move(uniform));
    }
}

/// Follows the values of a context's state and of some shader programs' uniforms from one call to the next. Used by the
/// engine's main thread, and by the tasks that it waits for.
class ChangeTracer {
public:
    ChangeTracer(std::span<const StateSource> sources, std::vector<std::uint64_t> programs, Inspection& inspection)
        : m_sources(sources), m_programs(std::move(programs)), m_inspection(inspection)
    {
    }

    /// Notes which values differ now from those in the Inspection.
    void begin(const InspectScope& scope)
    {
        for (std::size_t index = 0; index < m_sources.size(); ++index)
            watch(m_inspection.state[index], valuesOf(scope, m_sources[index]), &m_sources[index]);
        const auto uniforms = uniformsNow(scope);
        for (StateValue& uniform : m_inspection.uniforms) {
            if (const auto found = uniforms.find({uniform.block, uniform.name}); found != uniforms.end())
                watch(uniform, found->second, nullptr);
        }
    }

    bool isWatching() const { return !m_watched.empty(); }

    /// Blames the scope's call for each of those values that has changed since the last look.
    void look(const InspectScope& scope)
    {
        const Role role = functionOf(scope.command.function).role;
        const bool maySetUniforms = role != Role::State && role != Role::TextureState && !isUntracked(role);
        std::optional<UniformValues> uniforms;
        for (Watched& watched : m_watched) {
            if (!watched.source && !maySetUniforms)
                continue;
            if (!watched.source && !uniforms)
                uniforms = uniformsNow(scope);
            std::vector<double> now = watched.source ? valuesOf(scope, *watched.source)
                                                     : (*uniforms)[{watched.value->block, watched.value->name}];
            if (!haveSameBits(now, watched.last))
                watched.value->setBy = scope.command.number;
            watched.last = std::move(now);
        }
    }

private:
    using UniformValues = std::map<std::pair<std::string, std::string>, std::vector<double>>; ///< By block and name

    struct Watched {
        StateValue* value;
        const StateSource* source; ///< Null for a uniform
        std::vector<double> last;
    };

    void watch(StateValue& value, const std::vector<double>& now, const StateSource* source)
    {
        if (haveSameBits(now, value.values))
            return;
        value.previous = now;
        m_watched.push_back({&value, source, now});
    }

    UniformValues uniformsNow(const InspectScope& scope) const
    {
        std::vector<StateValue> uniforms;
        for (const std::uint64_t recorded : m_programs) {
            const auto program = static_cast<GLuint>(realName(scope.context, ObjectKind::Program, recorded, false));
            if (scope.gl().IsProgram(program))
                addUniforms(uniforms, scope, program, recorded);
        }
        UniformValues values;
        for (StateValue& uniform : uniforms)
            values[{uniform.block, uniform.name}] = std::move(uniform.values);
        return values;
    }

    std::span<const StateSource> m_sources;
    std::vector<std::uint64_t> m_programs; ///< By the trace's names, since a turn may make them anew
    Inspection& m_inspection;
    std::vector<Watched> m_watched;
};

void traceChanges(TurnStepper& stepper, const TurnStepper::Calls& call, ChangeTracer& tracer, Inspection& inspection)
{
    std::size_t position = 0;
    for (const TurnStepper::Calls& draw : stepper.draws()) {
        if (draw.context == call.context && draw.end <= call.first) {
            position = draw.end;
            inspection.previousDraw = draw.command->number;
        }
    }
    stepper.runTo(position);
    bool hasBegun = false;
    for (; position < call.end && (!hasBegun || tracer.isWatching()); ++position) {
        const TurnStepper::Calls next = stepper.at(position);
        const Role role = functionOf(next.command->function).role;
        if (next.context != call.context || role == Role::Get || role == Role::LookUp || role == Role::Vertex ||
            (position >= call.first && position + 1 < call.end && hasBegun))
            continue;
        if (!hasBegun) {
            stepper.runTo(position);
            hasBegun = stepper.tryInContext(next, std::bind_front(&ChangeTracer::begin, &tracer));
        }
        stepper.runTo(position + 1);
        stepper.tryInContext(next, std::bind_front(&ChangeTracer::look, &tracer));
    }
}

} // namespace

void describeState(TurnStepper& stepper, const TurnStepper::Calls& call, Inspection& inspection)
{
    LoopKeeper::InspectionMemory& memory = stepper.memory();
    auto& [sources, initial] = memory.state[call.context];
    if (initial.empty())
        stepper.inNewContext(call, [&sources = sources, &initial = initial](const Gl& gl) {
            sources = listState(gl);
            std::ranges::transform(sources, std::back_inserter(initial), std::bind_front(readSource, std::cref(gl)));
        });

    std::vector<std::uint64_t> programs;
    std::vector<bool> isListed;
    stepper.inContext(call, [&, &sources = sources, &initial = initial](const InspectScope& scope) {
        for (std::size_t index = 0; index < sources.size(); ++index) {
            StateValue& value = inspection.state.emplace_back(describeSource(sources[index]));
            value.values = valuesOf(scope, sources[index]);
            if (!haveSameBits(value.values, initial[index]))
                value.initial = initial[index];
            isListed.push_back(!value.values.empty() && !isIdle(scope.gl(), sources[index]));
        }
        for (const GLuint program : currentPrograms(scope.gl())) {
            programs.push_back(recordedNameOf(scope.context, ObjectKind::Program, program));
            addUniforms(inspection.uniforms, scope, program, programs.back());
        }
        describeVertices(scope, inspection);
        std::ranges::move(findBlockBuffers(scope), std::back_inserter(inspection.buffers));
    });

    LoopKeeper::InspectionMemory::Sampled sampled;
    DryRun dryRun(memory.sampled ? nullptr : &sampled);
    stepper.rewind(&dryRun);
    ChangeTracer tracer(sources, programs, inspection);
    traceChanges(stepper, call, tracer, inspection);
    if (!memory.sampled) {
        stepper.runTo(stepper.end());
        memory.sampled = std::move(sampled);
    }

    // State that isIdle() is left out, except for a unit or binding that a call has changed since the previous draw.
    std::vector<StateValue> listed;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const bool isLikeFirst =
            sources[index].section == StateSection::Viewport || sources[index].section == StateSection::DrawBuffer;
        if (isListed[index] || (inspection.state[index].setBy && !isLikeFirst))
            listed.push_back(std::move(inspection.state[index]));
    }
    inspection.state = std::move(listed);
    for (auto* images : {&inspection.attachments, &inspection.textures}) {
        for (Resource& image : *images) {
            std::erase_if(image.readers, [&](CallNumber reader) {
                const auto draw = memory.sampled->find(reader);
                return image.kind == ObjectKind::Texture && draw != memory.sampled->end() &&
                       !draw->second.contains(image.name);
            });
        }
    }
    inspection.hasState = true;
}

} // namespace framelane
