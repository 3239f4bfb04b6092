#pragma once

#include "core/gl/functions.h"
#include "core/gl/window_op.h"
#include "core/trace/call.h"

#include <optional>
#include <unordered_map>

namespace framelane {

/// The value after `key` in a window system's attribute list.
std::optional<std::int32_t> findAttribute(const Value& list, std::int32_t key);

/// Whether a window system's call asks about a pixel format, and its answer shows that the format is multisampled.
bool revealsMultisampling(const Call& call);

/// Learns the PixelFormat behind each recorded config, visual and pixel format, from how the traced program chose and
/// queried them. Not synchronised: it is used on the thread of its Tracker.
class PixelFormats {
public:
    /// Ignores calls that say nothing about formats.
    void learn(const Call& call, const Function& function);

    /// `config` is a GLX or EGL config, a WGL pixel format or a CGL pixel format object. An unknown config or visual
    /// gets the default PixelFormat.
    PixelFormat ofConfig(const Value& config) const;
    PixelFormat ofVisual(const Value& visualInfo) const;

    /// The core GL version that a CGL pixel format asks for, such as 0x32 for 3.2. It is 0 for the legacy profile.
    std::int32_t coreVersionOf(const Value& cglFormat) const;

private:
    /// Notes that `configs` were returned for a request with these `attributes`.
    void request(std::span<const Value> configs, const Value& attributes);
    /// Notes the answer to a query of one attribute of a config.
    void describe(const Value& config, std::int32_t key, std::int32_t value);

    std::unordered_map<std::uint64_t, PixelFormat> m_configs;
    std::unordered_map<std::uint64_t, PixelFormat> m_visuals;
    std::unordered_map<std::uint64_t, std::int32_t> m_coreVersions;
};

} // namespace framelane
