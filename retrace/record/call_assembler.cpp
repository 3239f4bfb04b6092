#include "retrace/record/call_assembler.h"

#include "core/gl/constants.h"

#include <cstring>

namespace framelane {
namespace {

using Part = capture::DataRecord::Part;

Value valueOfKind(ValueKind kind, std::uint64_t bits)
{
    Value value{kind};
    value.bits = bits;
    return value;
}

Value signedValue(std::int64_t number)
{
    return valueOfKind(number < 0 ? ValueKind::Negative : ValueKind::Unsigned, number);
}

Value realValue(ValueKind kind, double number)
{
    Value value{kind};
    value.real = number;
    return value;
}

Value addressValue(Word address)
{
    return valueOfKind(address ? ValueKind::Pointer : ValueKind::Null, address);
}

Value bytesValue(const ParameterName& name, std::string_view bytes)
{
    Value value{name.notation == Notation::Text ? ValueKind::String : ValueKind::Blob,
                static_cast<std::uint32_t>(bytes.size())};
    value.data = bytes.data();
    return value;
}

Value parentOf(ValueKind kind, std::span<const Value> children)
{
    Value value{kind, static_cast<std::uint32_t>(children.size())};
    value.children = children.data();
    return value;
}

/// Whether glTexParameteri and its like take an enum for this parameter, although the C type is a number.
bool takesEnum(GLenum name)
{
    switch (name) {
    case GL_TEXTURE_MIN_FILTER:
    case GL_TEXTURE_MAG_FILTER:
    case GL_TEXTURE_WRAP_S:
    case GL_TEXTURE_WRAP_T:
    case GL_TEXTURE_WRAP_R:
    case GL_TEXTURE_COMPARE_MODE:
    case GL_TEXTURE_COMPARE_FUNC:
    case GL_TEXTURE_SWIZZLE_R:
    case GL_TEXTURE_SWIZZLE_G:
    case GL_TEXTURE_SWIZZLE_B:
    case GL_TEXTURE_SWIZZLE_A:
    case GL_TEXTURE_ENV_MODE:
    case GL_TEXTURE_GEN_MODE:
    case GL_COMBINE_RGB:
    case GL_COMBINE_ALPHA:
    case GL_SRC0_RGB:
    case GL_SRC1_RGB:
    case GL_SRC2_RGB:
    case GL_SRC0_ALPHA:
    case GL_SRC1_ALPHA:
    case GL_SRC2_ALPHA:
    case GL_FOG_MODE: return true;
    default: return false;
    }
}

} // namespace

[[gnu::always_inline]] inline Value CallAssembler::scalar(Scalar type, const ParameterName& name, Word word)
{
    if (type == Scalar::Float)
        return realValue(ValueKind::Float, fromWord<float>(word));
    if (name.notation == Notation::Enum || name.notation == Notation::Bitmask) {
        if (const Value value = named(name, type == Scalar::Uint8 ? fromWord<std::uint8_t>(word) : word);
            value.signature)
            return value;
    }
    switch (type) {
    case Scalar::Int8: return signedValue(fromWord<std::int8_t>(word));
    case Scalar::Int16: return signedValue(fromWord<std::int16_t>(word));
    case Scalar::Int32: return signedValue(fromWord<std::int32_t>(word));
    case Scalar::Int64:
    case Scalar::Size: return signedValue(fromWord<std::int64_t>(word));
    case Scalar::Double: return realValue(ValueKind::Double, fromWord<double>(word));
    case Scalar::Address: return addressValue(word);
    default: return valueOfKind(ValueKind::Unsigned, word);
    }
}

Call& CallAssembler::assemble(const Function& function, std::span<const Word> words,
                              std::span<const PointerPiece> pieces, std::optional<Word> result)
{
    const std::span<const ParameterName> names = parameterNamesOf(function);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Parameter& parameter = function.parameters[index];
        m_arguments[index] = parameter.extent == Extent::Scalar ? scalar(parameter.type, names[index], words[index])
                                                                : pointer(function, index, words[index], pieces);
    }
    if (function.has(Arg::Name) && !words.empty() && m_arguments[words.size() - 1].kind == ValueKind::Unsigned &&
        takesEnum(fromWord<GLenum>(words[function.indexOf(Arg::Name)])))
        m_arguments[words.size() - 1] = scalar(Scalar::Int32, {"", Notation::Enum}, words.back());

    m_call = {.signature = &signatureOf(function), .arguments = std::span(m_arguments).first(words.size())};
    if (result && function.result.extent != Extent::Scalar)
        m_call.result = pointer(function, function.parameters.size(), *result, pieces);
    else if (result && function.result.type != Scalar::Void)
        m_call.result = scalar(function.result.type, names.back(), *result);
    return m_call;
}

void CallAssembler::makeSignature(const Function& function)
{
    const auto ordinal = static_cast<std::uint32_t>(function.id);
    auto& signature = m_signatures[ordinal] =
        std::make_unique<FunctionSignature>(FunctionSignature{{}, std::string(function.name), {}, ordinal});
    for (const ParameterName& name : parameterNamesOf(function).first(function.parameters.size()))
        signature->argumentNames.emplace_back(name.name);
}

Value CallAssembler::named(const ParameterName& name, std::uint32_t bits)
{
    Value value = valueOfKind(name.notation == Notation::Enum ? ValueKind::Enum : ValueKind::Bitmask, bits);
    if (name.notation == Notation::Bitmask) {
        if (name.group == 0)
            return value;
        const auto [entry, isNew] = m_bitmasks.try_emplace(name.group);
        for (const EnumName& flag : isNew ? enumsOf(name.group) : std::span<const EnumName>())
            entry->second.values.emplace_back(flag.name, flag.value);
        value.signature = &entry->second;
        return value;
    }
    // The value goes in the low bits, which are what the map hashes by.
    const std::uint64_t key = std::uint64_t{name.group} << 32 | bits;
    if (const auto known = m_enums.find(key); known != m_enums.end())
        value.signature = known->second.get();
    else if (const EnumName* found = findEnum(name.group, bits))
        value.signature = (m_enums[key] = std::make_unique<NamedValues>(NamedValues{{}, {{found->name, bits}}})).get();
    return value;
}

Value CallAssembler::pointer(const Function& function, std::size_t index, Word word,
                             std::span<const PointerPiece> pieces)
{
    const Parameter& parameter = index < function.parameters.size() ? function.parameters[index] : function.result;
    const ParameterName& name = parameterNamesOf(function)[index];
    std::vector<Value>& items = m_items[index];
    items.clear();
    for (const PointerPiece& piece : pieces) {
        if (piece.parameter != index)
            continue;
        if (piece.part == Part::Item) {
            items.push_back(bytesValue(name, piece.bytes));
        } else if (piece.part == Part::Withheld && parameter.extent == Extent::ClientArray) {
            // People see the address. Replay gets none, since fake calls bring the data before each draw.
            items = {addressValue(word), addressValue(0)};
            return parentOf(ValueKind::Pair, items);
        } else if (piece.part == Part::Whole && parameter.extent == Extent::Visual) {
            return visual(piece.bytes, items);
        } else if (piece.part == Part::Whole) {
            return array(parameter, name, piece.bytes, items);
        }
    }
    return items.empty() ? addressValue(word) : parentOf(ValueKind::Array, items);
}

Value CallAssembler::array(const Parameter& parameter, const ParameterName& name, std::string_view bytes,
                           std::vector<Value>& items)
{
    const bool isBytes = name.notation == Notation::Text || name.notation == Notation::Bytes;
    if ((isBytes && parameter.type != Scalar::Address) || parameter.extent == Extent::ClientArray)
        return bytesValue(name, bytes);
    const std::size_t size = sizeOf(parameter.type);
    const ParameterName number{name.name, Notation::Number};
    for (std::size_t at = 0; at + size <= bytes.size(); at += size) {
        Word word = 0;
        if (size == sizeof(float)) // The usual size is spelled out, to spare a call of memcpy.
            std::memcpy(&word, &bytes[at], sizeof(float));
        else
            std::memcpy(&word, &bytes[at], size);
        // In a list of attributes, small values are numbers, except for the keys.
        const bool isNumber = parameter.extent == Extent::Attributes && items.size() % 2 == 1 && word < 0x2000;
        items.push_back(scalar(parameter.type, isNumber ? number : name, word));
    }
    return parentOf(ValueKind::Array, items);
}

Value CallAssembler::visual(std::string_view bytes, std::vector<Value>& items)
{
    capture::VisualInfo info = {};
    bytes.copy(reinterpret_cast<char*>(&info), sizeof info);
    const auto whole = [](unsigned long number) { return valueOfKind(ValueKind::Unsigned, number); };
    items = {Value(),
             addressValue(toWord(info.visual)),
             whole(info.id),
             signedValue(info.screen),
             signedValue(info.depth),
             signedValue(info.visualClass),
             whole(info.redMask),
             whole(info.greenMask),
             whole(info.blueMask),
             signedValue(info.colormapSize),
             signedValue(info.bitsPerRgb)};
    items[0] = parentOf(ValueKind::Struct, std::span(items).subspan(1));
    items[0].signature = &m_visual;
    return parentOf(ValueKind::Array, std::span(items).first(1));
}

} // namespace framelane
