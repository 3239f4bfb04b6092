#pragma once

#include "core/gl/functions.h"
#include "core/gl/window_op.h"
#include "core/trace/call.h"

#include <optional>
#include <unordered_map>

namespace framelane {

/// The value after `key` in a window system's attribute list.
std::optional<std::int32_t> findAttribute(const Value& list, std::int32_t key);

/// Whether a call is a query that showed a format to be multisampled.
bool revealsMultisampling(const Call& call);

/// Learns what configs, visuals and pixel formats stand for, from how the program chose and queried them.
class PixelFormats {
public:
    /// Ignores calls that say nothing about formats.
    void learn(const Call& call, const Function& function);

    /// Of a GLX or EGL config, a WGL pixel format or a CGL pixel format object.
    PixelFormat ofConfig(const Value& config) const;
    PixelFormat ofVisual(const Value& visualInfo) const;

    /// CGL keeps the GL version in the pixel format. 0 is the legacy profile.
    std::int32_t coreVersionOf(const Value& cglFormat) const;

private:
    void request(std::span<const Value> configs, const Value& attributes);
    void describe(const Value& config, std::int32_t key, std::int32_t value);

    std::unordered_map<std::uint64_t, PixelFormat> m_configs;
    std::unordered_map<std::uint64_t, PixelFormat> m_visuals;
    std::unordered_map<std::uint64_t, std::int32_t> m_coreVersions;
};

} // namespace framelane
