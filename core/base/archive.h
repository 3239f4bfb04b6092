#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

#include <bit>
#include <cstring>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// The encoding of messages and of saved runs. A struct lists its members once, in `fields(archive)`, for both
/// directions. Integers are LEB128, zigzagged if signed; strings and vectors start with their length.
namespace framelane {

static_assert(std::endian::native == std::endian::little);

class ArchiveWriter {
public:
    static constexpr bool reads = false;

    /// If there is a `drain`, it gets the bytes whenever a good many have gathered.
    explicit ArchiveWriter(std::function<void(std::string_view)> drain = {}) : m_drain(std::move(drain)) {}

    template <typename... Values>
    void operator()(const Values&... values)
    {
        (write(values), ...);
    }

    /// Those that have not been drained.
    std::span<char> bytes() { return {m_buffer.chars(), m_size}; }

    /// For long arrays of plain values, where speed matters more than size.
    template <typename T>
    void raw(const std::vector<T>& values)
    {
        write(std::string_view(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)));
    }

private:
    void number(std::uint64_t value)
    {
        constexpr std::size_t longest = 10;
        std::uint8_t* next = room(longest);
        const std::uint8_t* first = m_buffer.data();
        for (; value > 0x7f; value >>= 7)
            *next++ = static_cast<std::uint8_t>(value | 0x80);
        *next++ = static_cast<std::uint8_t>(value);
        m_size = next - first;
    }

    std::uint8_t* room(std::size_t size)
    {
        if (m_size + size > m_buffer.capacity()) [[unlikely]]
            makeRoom(size);
        return m_buffer.data() + m_size;
    }

    [[gnu::noinline]] void makeRoom(std::size_t size)
    {
        if (m_drain && m_size >= 1U << 18)
            m_drain({m_buffer.chars(), std::exchange(m_size, 0)});
        if (m_size + size > m_buffer.capacity())
            m_buffer.reserve(2 * m_size + size + 256);
    }

    template <typename T>
    void write(const T& value)
    {
        if constexpr (std::is_same_v<T, double>) {
            number(std::bit_cast<std::uint64_t>(value));
        } else if constexpr (std::is_signed_v<T>) {
            number(static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(std::int64_t{value} >> 63));
        } else if constexpr (std::is_unsigned_v<T> || std::is_enum_v<T>) {
            number(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            number(value.size());
            std::string_view(value).copy(reinterpret_cast<char*>(room(value.size())), value.size());
            m_size += value.size();
        } else {
            const_cast<T&>(value).fields(*this); // One `fields` serves both directions; writing changes nothing.
        }
    }

    template <typename T>
    void write(const std::vector<T>& values)
    {
        number(values.size());
        for (const T& value : values)
            write(value);
    }

    template <typename T>
    void write(const std::optional<T>& value)
    {
        number(value.has_value());
        if (value)
            write(*value);
    }

    std::function<void(std::string_view)> m_drain;
    Buffer m_buffer;
    std::size_t m_size = 0;
};

/// Throws an Error if the bytes run out. It allocates for what has arrived, never for a claimed length.
class ArchiveReader {
public:
    static constexpr bool reads = true;

    /// `refill` gives the next bytes, or none at the end.
    explicit ArchiveReader(std::string_view bytes, std::function<std::string_view()> refill = {})
        : m_bytes(bytes), m_refill(std::move(refill))
    {
    }

    template <typename... Values>
    void operator()(Values&... values)
    {
        (read(values), ...);
    }

    bool atEnd() { return m_bytes.empty() && (!m_refill || (m_bytes = m_refill()).empty()); }

    template <typename T>
    void raw(std::vector<T>& values)
    {
        const std::uint64_t size = number();
        if (size > m_bytes.size() || size % sizeof(T) != 0)
            fail();
        values.resize(size / sizeof(T));
        std::copy_n(m_bytes.data(), size, reinterpret_cast<char*>(values.data()));
        m_bytes.remove_prefix(size);
    }

private:
    [[noreturn]] static void fail() { throw Error("the data ends too early"); }

    std::uint64_t number()
    {
        if (m_bytes.empty() || m_bytes.front() & 0x80)
            return longNumber();
        const std::uint64_t value = static_cast<std::uint8_t>(m_bytes.front());
        m_bytes.remove_prefix(1);
        return value;
    }

    std::uint64_t longNumber()
    {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            if (atEnd() || shift > 63) [[unlikely]]
                fail();
            const std::uint64_t part = static_cast<std::uint8_t>(m_bytes.front());
            m_bytes.remove_prefix(1);
            value |= (part & 0x7f) << shift;
            if (part < 0x80)
                return value;
        }
    }

    template <typename T>
    void read(T& value)
    {
        if constexpr (std::is_same_v<T, double>) {
            value = std::bit_cast<double>(number());
        } else if constexpr (std::is_signed_v<T>) {
            const std::uint64_t zigzag = number();
            value = static_cast<T>(zigzag >> 1 ^ -(zigzag & 1));
        } else if constexpr (std::is_unsigned_v<T> || std::is_enum_v<T>) {
            value = static_cast<T>(number());
        } else {
            value.fields(*this);
        }
    }

    void read(std::string& text)
    {
        text.clear();
        for (const std::uint64_t size = number(); text.size() < size;) {
            if (atEnd())
                fail();
            const std::string_view part = m_bytes.substr(0, size - text.size());
            text += part;
            m_bytes.remove_prefix(part.size());
        }
    }

    template <typename T>
    void read(std::vector<T>& values)
    {
        values.clear();
        for (const std::uint64_t size = number(); values.size() < size;)
            read(values.emplace_back());
    }

    template <typename T>
    void read(std::optional<T>& value)
    {
        value.reset();
        if (number())
            read(*(value = T()));
    }

    std::string_view m_bytes;
    std::function<std::string_view()> m_refill;
};

} // namespace framelane
