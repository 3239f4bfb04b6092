// A libFuzzer target. Its input becomes the records that a recorded process leaves in the shared memory.

#include "core/session/profile_collector.h"
#include "retrace/record/process_receiver.h"
#include "tests/fuzz/fuzzing.h"

#include <fuzzer/FuzzedDataProvider.h>
#include <sys/mman.h>

namespace framelane {
namespace {

using namespace capture;

/// Writes records whose headers are sound, since a mutated header ends the recording at once. Lives within one input.
class RingFiller {
public:
    explicit RingFiller(SharedMemory& memory) : m_memory(memory) { memory.ringsUsed = 2; }

    std::size_t ring = 0;

    void add(RecordKind kind, Fn function, std::string_view bytes, std::uint16_t duration = 0)
    {
        const std::size_t words = wordsFor(bytes.size());
        Word* at = m_memory.wordsOfRing(ring) + m_memory.rings[ring].written;
        *at = std::bit_cast<Word>(RecordHeader{static_cast<std::uint16_t>(1 + words), kind,
                                               static_cast<std::uint8_t>(words * sizeof(Word) - bytes.size()), function,
                                               duration});
        std::ranges::copy(bytes, reinterpret_cast<char*>(at + 1));
        m_memory.rings[ring].written += 1 + words;
    }

    void addWords(RecordKind kind, Fn function, std::span<const Word> words)
    {
        add(kind, function, {reinterpret_cast<const char*>(words.data()), words.size_bytes()});
    }

    void enter(Fn function, bool isFake, std::vector<Word> arguments)
    {
        arguments.insert(arguments.begin(), isFake);
        addWords(RecordKind::Enter, function, arguments);
    }

    void leave(Word duration, Word result, bool hasSample)
    {
        const Word start = std::exchange(m_now, m_now + duration);
        addWords(RecordKind::Leave, {}, std::array<Word, 4>{start, m_now, result, hasSample});
    }

private:
    SharedMemory& m_memory;
    Word m_now = 0;
};

void fill(SharedMemory& memory, FuzzedDataProvider& input)
{
    RingFiller filler(memory);
    filler.enter(Fn::glXCreateContext, false, {1, 0, 0, 1});
    filler.leave(1, 2, false);
    filler.enter(Fn::glXMakeCurrent, false, {1, 3, 2});
    filler.leave(1, 1, false);
    filler.add(RecordKind::Device, {}, std::string(sizeof(Word), '\1') + "renderer\nversion\nthreading");

    // Most arguments are names and enums, which are small.
    const auto anyWord = [&] {
        return input.ConsumeBool() ? input.ConsumeIntegral<Word>() : input.ConsumeIntegral<std::uint16_t>();
    };
    constexpr std::size_t longestRecord = 200;
    while (input.remaining_bytes() > 0) {
        const auto kind =
            static_cast<RecordKind>(input.ConsumeIntegralInRange(0, static_cast<int>(RecordKind::Problem) + 2));
        const auto function = static_cast<Fn>(input.ConsumeIntegralInRange<std::size_t>(0, functionCount - 1));
        if (kind <= RecordKind::Problem) {
            const auto duration = input.ConsumeIntegral<std::uint16_t>();
            filler.ring = duration % 2;
            filler.add(kind, function,
                       input.ConsumeBytesAsString(input.ConsumeIntegralInRange<std::size_t>(0, longestRecord)),
                       duration);
        } else if (input.ConsumeBool()) {
            std::vector<Word> arguments(functionOf(function).parameters.size());
            std::ranges::generate(arguments, anyWord);
            filler.enter(function, input.ConsumeBool(), arguments);
        } else {
            const Word duration = input.ConsumeIntegral<std::uint32_t>();
            const Word result = anyWord();
            filler.leave(duration, result, input.ConsumeBool());
        }
    }
}

} // namespace
} // namespace framelane

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace framelane;
    FuzzedDataProvider input(data, size);
    const RecordJob job{.keepsArguments = input.ConsumeBool()};
    ProfileCollector collector({});
    const ProcessReceiver::Setup setup{
        job, {}, {}, [&](const RecordedProcess&, Message message) { collector.take(std::move(message)); }};
    try {
        ProcessReceiver receiver(setup, {});
        void* memory = mmap(nullptr, SharedMemory::wholeSize, PROT_READ | PROT_WRITE, MAP_SHARED,
                            receiver.takeMemoryFile().number(), 0);
        fill(*static_cast<SharedMemory*>(memory), input);
        munmap(memory, SharedMemory::wholeSize);
        receiver.finish(true);
        if (collector.profile())
            fuzzing::useRun(*collector.profile());
    } catch (const Error&) {
        return 0; // Giving up on damaged records is correct.
    }
    return 0;
}
