#pragma once

#include "core/run/samples.h"
#include "retrace/cli/terminal.h"

#include <nlohmann/json.hpp>

namespace framelane {

using Json = nlohmann::ordered_json;

/// A number, or null if it is unknown. What was not measured must never read as 0.
inline Json measured(std::int64_t value)
{
    return value == unknown ? Json() : Json(value);
}

inline Json toJson(ShaderCache cache)
{
    if (cache == ShaderCache::Unknown)
        return nullptr;
    return cache == ShaderCache::Enabled ? "on" : "off";
}

inline Json toJson(const DeviceInfo& device)
{
    return {{"renderer", device.renderer},
            {"version", device.version},
            {"threading", device.threading.empty() ? Json() : Json(device.threading)},
            {"shader_cache", toJson(device.shaderCache)}};
}

inline Json toJson(const Timing& timing)
{
    return {{"method", nameOf(timing.method)}, {"reason", timing.reason}};
}

inline void printJson(const Json& json)
{
    writeOutput(json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace framelane
