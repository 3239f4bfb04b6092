#pragma once

#include "core/gl/naming.h"
#include "retrace/capture/records.h"

#include <tsl/robin_map.h>

namespace framelane {

/// The data that one pointer of a recorded call reached.
struct PointerPiece {
    std::uint8_t parameter = 0; ///< One past the last for the result
    capture::DataRecord::Part part = capture::DataRecord::Part::Whole;
    std::string_view bytes;
};

/// Turns the words and data of a recorded call into a Call, with the kinds of value that apitrace's tracer would give
/// it. Not synchronised: one thread at a time.
class CallAssembler {
public:
    /// `words` is empty if the arguments were not kept. The Call is valid until the next one, while the pieces' bytes
    /// live; its signatures live as long as this object.
    Call& assemble(const Function& function, std::span<const Word> words, std::span<const PointerPiece> pieces,
                   std::optional<Word> result);

    const FunctionSignature& signatureOf(const Function& function)
    {
        const auto& signature = m_signatures[static_cast<std::size_t>(function.id)];
        if (!signature) [[unlikely]]
            makeSignature(function);
        return *signature;
    }

private:
    void makeSignature(const Function& function);
    Value scalar(Scalar type, const ParameterName& name, Word word);
    Value named(const ParameterName& name, std::uint32_t bits);
    Value pointer(const Function& function, std::size_t index, Word word, std::span<const PointerPiece> pieces);
    Value array(const Parameter& parameter, const ParameterName& name, std::string_view bytes,
                std::vector<Value>& items);
    Value visual(std::string_view bytes, std::vector<Value>& items);

    Call m_call;
    std::array<Value, maxParameters> m_arguments;
    std::array<std::vector<Value>, maxParameters + 1> m_items; ///< The children of each argument, and of the result

    std::vector<std::unique_ptr<FunctionSignature>> m_signatures{functionCount};
    /// Each value of an enum has a signature with only its name, which keeps traces small.
    tsl::robin_map<std::uint64_t, std::unique_ptr<NamedValues>> m_enums;
    std::map<EnumGroup, NamedValues> m_bitmasks;
    StructSignature m_visual{{},
                             "XVisualInfo",
                             {"visual", "visualid", "screen", "depth", "c_class", "red_mask", "green_mask", "blue_mask",
                              "colormap_size", "bits_per_rgb"}};
};

} // namespace framelane
