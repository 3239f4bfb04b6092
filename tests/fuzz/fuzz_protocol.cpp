// A libFuzzer target. Its input is the answers of an engine, as pieces, and goes to each kind of client.

#include "core/base/error.h"
#include "core/session/encoding.h"
#include "core/session/inspecting.h"
#include "core/session/looping.h"
#include "core/session/profile_collector.h"
#include "tests/fuzz/fuzzing.h"

namespace framelane {
namespace {

void takeAsProfile(const SendJob& send)
{
    ProfileCollector collector({});
    send(ProfileJob(), [&](Message message) { collector.take(std::move(message)); });
    if (collector.profile())
        fuzzing::useRun(*collector.profile());
}

void takeAsLoop(const SendJob& send)
{
    LoopRunner runner({.warmUpTurns = 0});
    runner.run(send);
    runner.results().hasSettled();
}

void takeAsInspection(const SendJob& send)
{
    const Inspected answer = inspect(send, InspectJob());
    for (const ImagePart& part : answer.images) {
        if (!part.image.empty())
            textOfTexel(part.image, part.image.area() - 1);
    }
    for (const auto* values : {&answer.inspection.state, &answer.inspection.uniforms}) {
        for (const StateValue& value : *values)
            textOf(value, value.values);
    }
}

void takeAsExplanation(const SendJob& send)
{
    PicturedExplanation answer;
    explainFrame(send, {}, answer);
    adviceOf(answer.explanation);
}

} // namespace
} // namespace framelane

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace framelane;
    const auto send = [&](const Message& /*job*/, const MessageHandler& handle) {
        for (const std::string_view piece : fuzzing::piecesOf({data, size}))
            handle(decode(piece));
    };
    for (const auto take : {takeAsProfile, takeAsLoop, takeAsInspection, takeAsExplanation}) {
        try {
            take(send);
        } catch (const Error&) {
            continue; // Refusing a faulty message is correct.
        }
    }
    return 0;
}
