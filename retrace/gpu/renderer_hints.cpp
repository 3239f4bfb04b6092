#include "retrace/gpu/renderer_hints.h"

#include "core/base/text.h"

namespace framelane {

TimingMethod hintFor(std::string_view renderer)
{
    using enum TimingMethod;
    // zink and ANGLE include the device's name in theirs, so a match anywhere in the string counts. The first match
    // wins.
    static constexpr std::pair<std::string_view, TimingMethod> hints[] = {
        {"llvmpipe", Isolated}, {"softpipe", Queries},  {"SwiftShader", Isolated}, {"Adreno", Tiled},
        {"Apple M1", Isolated}, {"Apple M2", Isolated}, {"Apple", Tiled},          {"Panfrost", Isolated},
        {"Mali4", Isolated},    {"Mali", Tiled},        {"V3D", Isolated},         {"Vivante", Isolated},
        {"PowerVR", Tiled},     {"Intel", Queries},     {"NVIDIA", Queries},       {"GeForce", Queries},
        {"Radeon", Queries},    {"AMD", Queries},
    };
    for (const auto& [name, hint] : hints) {
        if (renderer.contains(name))
            return hint;
    }
    return renderer.starts_with("FD") ? Tiled : Auto; // freedreno
}

bool isSoftwareRenderer(std::string_view renderer)
{
    return renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("SwiftShader");
}

} // namespace framelane
