#pragma once

#include "core/base/error.h"
#include "core/run/column.h"

#include <cstring>
#include <optional>
#include <string>

// Copies values between Framelane's structs and the classes that protoc generates, which are called records here.
// Each struct's members are listed once, each with the record's field for it, and the list serves both directions:
//
//     FRAMELANE_RECORD(RowRange)
//     {
//         FRAMELANE_FIELD(first, first);
//         FRAMELANE_FIELD(end, end);
//     }

namespace framelane {

static_assert(std::endian::native == std::endian::little);

template <typename T, template <typename...> typename Template>
constexpr bool isInstanceOf = false;
template <template <typename...> typename Template, typename... Arguments>
constexpr bool isInstanceOf<Template<Arguments...>, Template> = true;

template <typename T, typename Wanted>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Wanted>;

/// Copies a value into a field or a record. A list is appended to what the field holds.
template <typename T, typename Field>
void store(const T& value, Field& field)
{
    if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string>) {
        field = static_cast<Field>(value);
    } else if constexpr (isInstanceOf<T, std::shared_ptr>) {
        store(*value, field);
    } else if constexpr (std::is_same_v<Field, std::string>) {
        // A vector that goes into a `bytes` field is copied as raw memory. This is for long arrays, where speed matters
        // more than size.
        field.assign(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(typename T::value_type));
    } else if constexpr (requires { field.Add(); }) {
        for (const auto& item : value)
            store(item, *field.Add());
    } else if constexpr (isInstanceOf<T, std::vector>) {
        store(value, *field.mutable_items()); // Protocol Buffers needs a record around a list within a list.
    } else if constexpr (!std::is_empty_v<T>) {
        transfer(value, field);
    }
}

/// Copies a field or a record into a value. A list is appended to what the value holds.
template <typename T, typename Field>
void load(T& value, const Field& field)
{
    if constexpr (isInstanceOf<T, std::optional>) {
        value = typename T::value_type();
        load(*value, field);
    } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, std::string>) {
        value = static_cast<T>(field);
    } else if constexpr (isInstanceOf<T, std::shared_ptr>) {
        auto loaded = std::make_shared<std::remove_const_t<typename T::element_type>>();
        load(*loaded, field);
        value = std::move(loaded);
    } else if constexpr (std::is_same_v<Field, std::string>) {
        if (field.size() % sizeof(typename T::value_type) != 0)
            throw Error("an array ends within an element");
        value.resize(field.size() / sizeof(typename T::value_type));
        field.copy(reinterpret_cast<char*>(value.data()), field.size());
    } else if constexpr (isInstanceOf<T, Column>) {
        value.appendMany(field.size(), [&](std::size_t index) {
            std::remove_cvref_t<decltype(value[0])> item{};
            load(item, field[static_cast<int>(index)]);
            return item;
        });
    } else if constexpr (requires { field.begin(); }) {
        for (const auto& item : field)
            load(value.emplace_back(), item);
    } else if constexpr (isInstanceOf<T, std::vector>) {
        load(value, field.items());
    } else if constexpr (!std::is_empty_v<T>) {
        transfer(value, field);
    }
}

/// Points to the value, or to the contents of an optional. It is null for an empty optional, whose field is left out.
template <typename T>
const auto* presentValue(const T& value)
{
    if constexpr (isInstanceOf<T, std::optional>)
        return value ? &*value : nullptr;
    else
        return &value;
}

} // namespace framelane

/// Begins the list of a struct's members, by defining transfer() for it. Constness picks the direction: a const record
/// is loaded into the struct, and otherwise the struct is stored into the record.
#define FRAMELANE_RECORD(Struct)                                                                                       \
    template <typename Record>                                                                                         \
    void transfer(MaybeConst<Struct> auto& value, Record& record)

/// Copies one member to or from its field. On loading, a member whose field is absent keeps its value.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define FRAMELANE_FIELD(member, field)                                                                                 \
    if constexpr (std::is_const_v<Record>) {                                                                           \
        if constexpr (!requires { record.has_##field(); })                                                             \
            load(value.member, record.field());                                                                        \
        else if (record.has_##field())                                                                                 \
            load(value.member, record.field());                                                                        \
    } else if (const auto* present = presentValue(value.member)) {                                                     \
        if constexpr (requires { record.mutable_##field(); })                                                          \
            store(*present, *record.mutable_##field());                                                                \
        else                                                                                                           \
            record.set_##field(static_cast<decltype(record.field())>(*present));                                       \
    }                                                                                                                  \
    static_assert(true)
// NOLINTEND(bugprone-macro-parentheses)
