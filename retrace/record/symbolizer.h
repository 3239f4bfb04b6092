#pragma once

#include "retrace/capture/records.h"

#include <deque>
#include <map>
#include <memory>

struct Dwfl;

namespace framelane {

/// Names the function, file and line of each address in one recorded process's backtraces, from the symbols and the
/// debugging information on this machine. Not synchronised: one thread at a time.
class Symbolizer {
public:
    void addModule(const capture::ModuleRecord& extent, std::string_view path);

    /// Appends the frames for a return address: more than one where functions were inlined. They live as long as this
    /// object.
    void describe(Word address, std::vector<const StackFrame*>& frames);

private:
    struct Module {
        capture::ModuleRecord extent;
        std::string path;
        std::shared_ptr<Dwfl> session; ///< Opened at the first address in the file
    };

    std::vector<StackFrame> lookUp(Word address);

    std::map<std::uint64_t, Module> m_modules; ///< By their ends
    std::map<Word, const std::vector<StackFrame>*> m_framesAt;
    std::deque<std::vector<StackFrame>> m_frames;
};

} // namespace framelane
