#pragma once

#include "core/base/image.h"
#include "core/base/types.h"
#include "core/gl/naming.h"
#include "core/gl/state_table.h"

/// What the engine finds out about one call, and about one pixel. Objects have the names that the trace gives them.
namespace framelane {

/// A piece of GL's state, a parameter of a texture, or a uniform.
struct StateValue {
    std::string name;
    StateVariable::Type type = StateVariable::Type::Integer;
    std::vector<double> values;
    EnumGroup enumGroup = 0;
    std::uint32_t columns = 0; ///< Not 0 for a matrix, whose `values` are its columns one after the other
    std::string block;         ///< The uniform block that it is a member of

    std::vector<double> initial;     ///< Its value in a new context; empty if that is the same, or not known
    std::vector<double> previous;    ///< Its value at the draw before; empty if that is the same, or not known
    std::optional<CallNumber> setBy; ///< With `previous`: the last call that changed it
};

/// One of a StateValue's numbers, as GL would write it.
std::string textOf(const StateValue& state, double value);

/// Values of a StateValue with commas between them. A matrix has a line for each row.
std::string textOf(const StateValue& state, std::span<const double> values);

/// A texture, a renderbuffer, a buffer or an image of a window, as one call uses it.
struct Resource {
    std::string use;                    ///< An attachment point, a uniform, a texture unit or a binding
    ObjectKind kind = ObjectKind::None; ///< None for a window
    std::uint64_t name = 0;
    std::string label;
    std::int64_t bytes = unknown; ///< For images, by their formats and with all levels

    // The rest describes images. The sizes are those of `level`.
    std::uint32_t target = 0;
    std::uint32_t format = 0; ///< 0 if there is no image
    std::int32_t width = 0, height = 0;
    std::uint32_t layers = 1; ///< Or faces, or slices
    std::uint32_t samples = 0;
    std::uint32_t level = 0, layer = 0; ///< Those that are attached; for a texture that is sampled, its base level
    std::uint32_t lastLevel = 0;
    std::vector<StateValue> parameters; ///< With a sampler object bound, its sampling parameters
    bool isIdle = false;                ///< A texture that is bound, but that the call does not use

    std::vector<CallNumber> writers, readers; ///< The calls of this frame that write it, and that read it
};

/// An input of the vertex stage.
struct VertexInput {
    std::string name;
    std::int32_t location = -1; ///< -1 for a fixed-function array
    bool isArray = false;       ///< Otherwise it has one value for all vertices, and no layout
    std::uint32_t size = 4;
    std::uint32_t type = 0;
    bool isNormalized = false;
    std::uint32_t stride = 0;
    std::uint64_t offset = 0;
    std::uint32_t divisor = 0;
    std::uint64_t buffer = 0; ///< 0 for an array in client memory
    /// `size` values for each of Inspection::indices, or with a divisor for each of the first instances. The list is
    /// shorter if the array ends before them.
    std::vector<double> values;
};

/// The state just after a call.
struct Inspection {
    CallNumber call = 0;
    std::string function;
    std::vector<Resource> attachments, textures;

    // The rest is there only if it was asked for.
    bool hasState = false;
    std::optional<CallNumber> previousDraw; ///< In the same context and frame; otherwise changes count from its start
    std::vector<StateValue> state, uniforms;
    std::vector<Resource> buffers;
    std::vector<VertexInput> inputs;
    std::vector<std::uint32_t> indices; ///< Of the draw's first vertices
};

/// A draw, clear or blit that covers a pixel.
struct PixelEvent {
    /// What rejected all of its fragments there. The engine's protocol uses these numbers.
    enum class Rejection : std::uint8_t { None = 0, Scissor = 1, Culling = 2, AlphaTest = 3, Stencil = 4, Depth = 5 };

    CallNumber call = 0;
    std::string function;
    Rejection rejection = Rejection::None;
    std::uint32_t fragments = 0; ///< How many of its fragments there passed their tests
    Image colour, depth;         ///< The pixel after the call; empty if the target has no such image
};

/// The word for a rejection in reports, such as "depth-test".
std::string_view nameOf(PixelEvent::Rejection rejection);

struct PixelHistory {
    std::vector<PixelEvent> events;
};

/// A texel's values in the image's own type, as in "R 255  G 128  B 0".
std::string textOfTexel(const Image& image, std::size_t texel);

} // namespace framelane
