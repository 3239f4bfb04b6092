#pragma once

#include "retrace/gpu/gl.h"

#include <vector>

/// Hardware counters, through AMD_performance_monitor and INTEL_performance_query. Use these only on the thread where
/// the context is current.
namespace framelane {

struct Counter {
    enum class Type : std::uint8_t { Uint32, Uint64, Float, Double };

    std::string name;
    bool isOfIntel = false;
    GLuint group = 0;     ///< AMD's group, or Intel's query
    GLuint id = 0;        ///< AMD's number of the counter, or its offset in the data of Intel's query
    GLuint groupSize = 0; ///< How many of AMD's group can count at once, or the size of the data of Intel's query
    Type type = Type::Uint32;
};

std::vector<Counter> countersOf(const Gl& gl);

/// The counters that one turn can read together, as indices into a list of them.
using CounterSet = std::vector<std::size_t>;

/// Spreads counters over as few turns as the hardware allows.
std::vector<CounterSet> schedule(std::span<const Counter> counters);

/// Counts from its construction until finish().
class CounterQuery {
public:
    CounterQuery(const Gl& gl, std::span<const Counter> counters, const CounterSet& set);

    /// Waits for the GPU, and stores each result at its counter's index. Leaves those that the driver does not give.
    void finish(std::span<double> values);

private:
    void finishAmd(std::span<double> values);

    const Gl& m_gl;
    std::span<const Counter> m_counters;
    const CounterSet& m_set;
    GLuint m_handle = 0;
};

} // namespace framelane
