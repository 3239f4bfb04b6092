#include "core/base/arena.h"

#include <algorithm>

namespace framelane {

std::uint8_t* Arena::adopt(Buffer buffer)
{
    m_largeBytes += buffer.capacity();
    return m_large.emplace_back(std::move(buffer)).data();
}

bool Arena::adoptFrom(Arena& other, const void* data)
{
    const auto found = std::ranges::find(other.m_large, data, &Buffer::data);
    if (found == other.m_large.end())
        return false;
    adopt(std::move(*found));
    return true;
}

std::uint8_t* Arena::allocateElsewhere(std::size_t size)
{
    if (size > pageSize)
        return adopt(Buffer(size));
    if (m_pagesUsed == m_pages.size())
        m_pages.emplace_back(pageSize);
    std::uint8_t* page = m_pages[m_pagesUsed++].data();
    m_next = page + size;
    m_end = page + pageSize;
    return page;
}

void Arena::reclaim()
{
    for (std::size_t page = 0; page < m_pagesUsed; ++page)
        reclaimMemory(m_pages[page].data(), pageSize);
    clear();
}

void Arena::rewind()
{
    m_large.clear();
    m_largeBytes = 0;
    m_pagesUsed = 0;
    m_next = m_end = nullptr;
    allocateElsewhere(0);
}

} // namespace framelane
