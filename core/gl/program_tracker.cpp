#include "core/gl/program_tracker.h"

#include "core/gl/stages.h"

#include <algorithm>

namespace framelane {
namespace {

std::string joined(const Value& strings, const Value& lengths)
{
    std::string source;
    for (std::size_t i = 0; i < strings.items().size(); ++i)
        source += textOf(strings[i], lengths[i]);
    return source;
}

void link(Object& program, const Call& call, ProgramInfo::Kind kind, std::vector<ShaderStage> stages)
{
    std::ranges::stable_sort(stages, {}, [](const ShaderStage& stage) { return orderOfStage(stage.type); });
    program.program->linked = std::make_shared<ProgramInfo>(ProgramInfo{
        .kind = kind, .name = static_cast<GLuint>(program.name), .linkCall = call.number, .stages = std::move(stages)});
}

} // namespace

std::string_view textOf(const Value& text, const Value& length)
{
    const std::string_view bytes = text.bytes();
    return length.isInteger() && length.toInt32() >= 0 ? bytes.substr(0, length.toInt32()) : bytes;
}

void ProgramTracker::follow(const Call& call, const CallFacts& facts)
{
    using Kind = ProgramInfo::Kind;
    const auto& named = facts.objects.named;
    Object* subject = facts.objects.subject;
    if (!subject && !named.empty())
        subject = named.back().get(); // glCreateShaderProgramv returns the program that it works on.
    if (!subject || !subject->program)
        return;
    switch (facts.function->canonical) {
    case Fn::glShaderSource: subject->program->source = joined(call[2], call[3]); break;
    case Fn::glCompileShader:
    case Fn::glCompileShaderIncludeARB: subject->program->compiledSource = subject->program->source; break;
    case Fn::glSpecializeShader: subject->program->compiledSource = "// A SPIR-V binary, with no source\n"; break;
    case Fn::glProgramBinary: link(*subject, call, Kind::Linked, {}); break;
    case Fn::glLinkProgram: {
        std::vector<ShaderStage> stages;
        for (const Link& shader : subject->links)
            stages.push_back({shader.object->type, shader.object->program->compiledSource});
        link(*subject, call, Kind::Linked, std::move(stages));
        break;
    }
    case Fn::glCreateShaderProgramv:
        link(*subject, call, Kind::Linked, {{call[0].toUint32(), joined(call[2], missingValue)}});
        break;
    case Fn::glProgramStringARB:
    case Fn::glNamedProgramStringEXT: {
        const std::size_t last = facts.function->parameters.size() - 1;
        link(*subject, call, Kind::Assembly, {{subject->type, std::string(textOf(call[last], call[last - 1]))}});
        break;
    }
    default: break;
    }
}

ProgramInfoPtr ProgramTracker::programOf(const CallFacts& facts)
{
    if (facts.work != GpuWork::Draw && facts.work != GpuWork::Dispatch)
        return nullptr;
    const ContextModel& context = *facts.context;
    const Object* program = context.bindings[slots::program];
    if (!program || !program->program || !program->program->linked)
        return combine(context, context.bindings[slots::pipeline]);
    if (program->program->linked->id == 0)
        program->program->linked->label = program->label;
    return withId(program->program->linked);
}

ProgramInfoPtr ProgramTracker::combine(const ContextModel& context, const Object* pipeline)
{
    constexpr PipelineStage assemblyStages[] = {{GL_VERTEX_PROGRAM_ARB}, {GL_FRAGMENT_PROGRAM_ARB}};
    const auto stages = pipeline ? std::span<const PipelineStage>(glslStages) : assemblyStages;

    Parts parts;
    if (pipeline || context.switches.usesAssemblyPrograms()) {
        for (const auto [type, bit] : stages) {
            const Object* part = pipeline ? pipeline->links[{type}] : context.bindings[{type}];
            const bool runs = part && part->program && (pipeline || context.switches[type]);
            parts.push_back(runs ? part->program->linked : nullptr);
        }
    }
    auto& info = m_combinations[{parts, pipeline ? 0 : context.switches.featureKey()}];
    if (info)
        return info;

    info = std::make_shared<ProgramInfo>();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!parts[i])
            continue;
        info->kind = pipeline ? ProgramInfo::Kind::Pipeline : ProgramInfo::Kind::Assembly;
        info->name = pipeline ? static_cast<GLuint>(pipeline->name) : parts[i]->name;
        info->linkCall = parts[i]->linkCall;
        std::ranges::copy_if(parts[i]->stages, std::back_inserter(info->stages),
                             [&](const ShaderStage& stage) { return stage.type == stages[i].type; });
    }
    if (info->kind == ProgramInfo::Kind::FixedFunction)
        info->name = ++m_fixedFunctionCount;
    if (pipeline)
        info->label = pipeline->label;
    else
        info->features = context.switches.features();
    return withId(info);
}

ProgramInfoPtr ProgramTracker::withId(const std::shared_ptr<ProgramInfo>& info)
{
    if (info->id == 0)
        info->id = ++m_count;
    return info;
}

} // namespace framelane
