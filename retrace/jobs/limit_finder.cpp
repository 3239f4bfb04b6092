#include "retrace/jobs/limit_finder.h"

#include "retrace/gpu/overhead_probe.h"

#include <algorithm>
#include <numeric>

namespace framelane {
namespace {

/// A segment whose fragments take less than one part in this many of its time has all of that counted as fill.
constexpr Nanoseconds leastShareOfFragments = 10;

/// Measuring stops after this many rounds. A part whose shares are still too close to tell apart has no single limit.
constexpr std::size_t mostRoundsOfLimits = 20;

/// Times each segment of a turn, by waiting for the GPU at its end. With `probes`, it measures what such a wait costs
/// there instead. The workers call it one at a time.
struct SegmentTimer : Observer {
    SegmentTimer(Timebase& clock, const std::map<CallNumber, std::size_t>& segmentEndingAt)
        : timebase(clock), ends(segmentEndingAt), times(ends.size(), unknown)
    {
    }

    bool before(const Step& /*step*/) override
    {
        start = start.value_or(timebase.now());
        return true;
    }

    void after(const Step& step) override
    {
        const auto end = step.closesWork() ? ends.find(step.command().number) : ends.end();
        if (end == ends.end() || step.context->isBusy())
            return;
        step.context->gl().Finish();
        times[end->second] = probes ? probe(*step.context) : timebase.now() - *start;
        start = timebase.now();
    }

    void ending(ReplayContext& context) override
    {
        if (auto entry = probers.extract(context.spec.id))
            entry.mapped().probe.release();
    }

    Nanoseconds probe(const ReplayContext& context)
    {
        // The least of a few is the one that nothing disturbed.
        constexpr int samples = 3;
        const auto overheads =
            probers.try_emplace(context.spec.id, context.gl(), timebase).first->second.probe.measure(samples, false);
        return overheads.empty() ? unknown : std::ranges::min(overheads, {}, &IsolationOverhead::perRun).perRun;
    }

    struct Prober {
        Prober(const Gl& gl, Timebase& timebase) : timers(gl), probe(timers, timebase) {}
        Timers timers;
        OverheadProbe probe;
    };

    Timebase& timebase;
    const std::map<CallNumber, std::size_t>& ends;
    std::vector<Nanoseconds> times;
    bool probes = false;
    std::optional<Nanoseconds> start;
    std::map<ContextId, Prober> probers;
};

/// Cuts each draw down to a few vertices, so that only the cost of the call remains. A draw whose count is not a plain
/// argument is left out. The workers call it one at a time.
class DrawShrinker : public Observer {
public:
    explicit DrawShrinker(const LoopedDraws& draws) : m_draws(draws) {}

    bool before(const Step& step) override
    {
        // Enough for one primitive of any kind but large patches.
        constexpr std::int32_t fewVertices = 6;
        const auto draw = m_draws.find(step.command().number);
        if (draw == m_draws.end())
            return true;
        const Detail& detail = *draw->second.command->detail;
        if (detail.work != GpuWork::Draw || (detail.vertices >= 0 && detail.vertices <= fewVertices))
            return true;
        const Function& function = step.function();
        const int count = function.indexOf(Arg::Count);
        if (function.role != Role::Draw || count < 0 || function.parameters[count].extent != Extent::Scalar)
            return false;
        std::copy_n(step.command().words, function.parameters.size(), m_words.begin());
        m_words[count] = toWord(std::min(fromWord<std::int32_t>(m_words[count]), fewVertices));
        if (function.has(Arg::Instances))
            m_words[function.indexOf(Arg::Instances)] = 1;
        m_original = std::exchange(step.batch.commands[step.index].words, m_words.data());
        return true;
    }

    void after(const Step& step) override
    {
        if (m_original)
            step.batch.commands[step.index].words = std::exchange(m_original, nullptr);
    }

private:
    const LoopedDraws& m_draws;
    std::array<Word, maxParameters> m_words = {};
    const Word* m_original = nullptr;
};

std::vector<CallNumber> callsWhere(const FrameLayout& layout, const std::function<bool(const WeighedDraw&)>& holds)
{
    std::vector<CallNumber> calls;
    for (const WeighedDraw& draw : layout.draws) {
        if (holds(draw))
            calls.push_back(draw.call);
    }
    std::ranges::sort(calls);
    return calls;
}

/// How much of a Limit's time in its segment a draw stands for, up to a factor.
double claimOf(const WeighedDraw& draw, Limit limit)
{
    if (limit == Limit::DrawCalls)
        return 1;
    const std::int64_t amount = limit == Limit::Vertices ? draw.vertices : draw.pixels;
    return static_cast<double>(std::max<std::int64_t>(amount, 1));
}

} // namespace

LimitFinder::LimitFinder(Loop& loop, FrameLayout& layout, Nanoseconds latency)
    : m_loop(loop),
      m_layout(layout),
      m_experiments(loop),
      m_isDivided(layout.segmentCount()),
      m_scissor(
          &m_experiments.add(Experiment::Kind::OnePixel, callsWhere(layout, [](const WeighedDraw&) { return true; }))),
      m_withoutCompute(&m_experiments.add(
          Experiment::Kind::Disable,
          callsWhere(layout, [](const WeighedDraw& draw) { return draw.work == GpuWork::Dispatch; }))),
      m_withoutCopies(&m_experiments.add(Experiment::Kind::Disable, callsWhere(layout, [](const WeighedDraw& draw) {
                                             return draw.work == GpuWork::Copy;
                                         })))
{
    for (std::size_t index = 0; index < layout.draws.size(); ++index) {
        if (index + 1 == layout.draws.size() || layout.draws[index + 1].segment != layout.draws[index].segment)
            m_segmentEndingAt[layout.draws[index].call] = layout.draws[index].segment;
    }
    SegmentTimer prober(loop.replayer().timebase(), m_segmentEndingAt);
    prober.probes = true;
    loop.replay({&prober});
    m_overheads = prober.times;
    std::ranges::replace(m_overheads, unknown, latency);
    time(OnePrimitive); // The driver may compile shaders again for the scissor test.
}

std::vector<Nanoseconds> LimitFinder::time(Variant variant)
{
    SegmentTimer timer(m_loop.replayer().timebase(), m_segmentEndingAt);
    DrawShrinker shrinker(m_loop.drawOf());
    std::vector<Observer*> observers = {&timer};
    const bool hasNoPixels = variant == NoPixels || variant == OnePrimitive || variant == TrivialNoPixels;
    if (variant == Trivial || variant == TrivialNoPixels)
        observers.push_back(changing(*m_trivial, true));
    if (variant == SameTextures || variant == TinyTextures)
        observers.push_back(changing(*m_tiny, variant == TinyTextures));
    else if (variant != Plain)
        observers.insert(observers.end(), {changing(*m_scissor, hasNoPixels), changing(*m_withoutCopies, hasNoPixels),
                                           changing(*m_withoutCompute, variant != Whole)});
    if (variant == OnePrimitive)
        observers.push_back(&shrinker);
    m_loop.replay(observers);
    // A segment whose end could not be timed has gone into the next one's time.
    std::ranges::replace(timer.times, unknown, 0);
    return timer.times;
}

void LimitFinder::prepareFragmentVariants()
{
    const Round& first = m_rounds.front();
    for (std::size_t segment = 0; segment < m_isDivided.size(); ++segment)
        m_isDivided[segment] =
            (first[Whole][segment] - first[NoPixels][segment]) * leastShareOfFragments >= first[Plain][segment];
    const std::vector<CallNumber> calls =
        callsWhere(m_layout, [&](const WeighedDraw& draw) { return m_isDivided[draw.segment] && draw.pixels != 0; });
    m_trivial = &m_experiments.add(Experiment::Kind::TrivialShader, calls);
    m_tiny = &m_experiments.add(Experiment::Kind::TinyTextures, calls);
    time(Trivial);
    time(TinyTextures);
}

bool LimitFinder::needsFragmentVariants() const
{
    // Where the calls or the vertices take longer than all of the fragments, how those divide cannot change the answer.
    constexpr std::size_t roundsForShares = 3;
    return m_rounds.size() <= roundsForShares || std::ranges::any_of(m_layout.parts, [](const FramePart& part) {
               const Nanoseconds others = std::max(part.shares[static_cast<std::size_t>(Limit::Vertices)],
                                                   part.shares[static_cast<std::size_t>(Limit::DrawCalls)]);
               return part.limit == Limit::Unknown && part.time > 2 * others;
           });
}

void LimitFinder::measureRound()
{
    // The first round leaves out the variants that have to be compiled, so that there is an answer soon.
    if (m_rounds.size() == 1)
        prepareFragmentVariants();
    std::vector<Variant> order = {Plain, Whole, NoPixels, OnePrimitive};
    if (!m_rounds.empty() && needsFragmentVariants())
        order.insert(order.end(), {Trivial, TrivialNoPixels, SameTextures, TinyTextures});
    if (m_rounds.size() % 2 == 1)
        std::ranges::reverse(order);
    Round round;
    for (const Variant variant : order)
        round[variant] = time(variant);
    m_rounds.push_back(std::move(round));
    for (std::size_t part = 0; part < m_layout.parts.size(); ++part)
        conclude(part);
}

Shares LimitFinder::sharesOf(const Round& round, std::size_t segment) const
{
    const auto of = [&](Variant variant) { return round[variant][segment]; };
    const Nanoseconds fragments = of(Whole) - of(NoPixels);
    const Nanoseconds scissoring = of(Whole) - of(Plain);
    const bool isDivided = m_isDivided[segment] && !round[Trivial].empty();
    const Nanoseconds fill = isDivided ? of(Trivial) - of(TrivialNoPixels) : fragments;
    const Nanoseconds textures = isDivided ? of(SameTextures) - of(TinyTextures) : 0;
    // The scissor's calls cost little, but their measure is as noisy as the whole segment's time.
    const Nanoseconds calls = of(OnePrimitive) - m_overheads[segment];
    return {fragments - fill - textures, textures, fill, of(NoPixels) - of(OnePrimitive),
            calls - std::clamp<Nanoseconds>(scissoring, 0, std::max<Nanoseconds>(calls - fragments, 0))};
}

void LimitFinder::conclude(std::size_t index)
{
    using Claims = std::array<double, limitCount>;
    std::vector<Claims> ofAll(m_layout.segmentCount()), ofPart(m_layout.segmentCount());
    const auto addClaims = [](std::vector<Claims>& claims, const WeighedDraw& draw) {
        for (std::size_t limit = 0; limit < limitCount; ++limit)
            claims[draw.segment][limit] += claimOf(draw, static_cast<Limit>(limit));
    };
    for (const WeighedDraw& draw : m_layout.draws)
        addClaims(ofAll, draw);
    Nanoseconds weight = 0, opaqueWeight = 0;
    for (const std::size_t member : m_layout.drawsOfPart[index]) {
        const WeighedDraw& draw = m_layout.draws[member];
        addClaims(ofPart, draw);
        weight += draw.weight;
        if (draw.work == GpuWork::Dispatch || (m_trivial && m_trivial->failures().contains(draw.program)))
            opaqueWeight += draw.weight;
    }

    std::vector<Shares> all, divided;
    for (const Round& round : m_rounds) {
        Shares& sum = all.emplace_back();
        for (std::size_t segment = 0; segment < ofPart.size(); ++segment) {
            const Shares shares = sharesOf(round, segment);
            for (std::size_t limit = 0; limit < limitCount; ++limit)
                sum[limit] +=
                    std::llround(static_cast<double>(shares[limit]) * ofPart[segment][limit] / ofAll[segment][limit]);
        }
        if (!round[Trivial].empty())
            divided.push_back(sum);
    }
    // A compute shader, or a program that takes no other fragment shader, does not tell what its shading costs.
    const bool tellsShading = !divided.empty() && 2 * opaqueWeight < weight;
    const auto isOfFragments = [](Limit limit) { return limit != Limit::Vertices && limit != Limit::DrawCalls; };
    FramePart& part = m_layout.parts[index];
    const auto medianOver = [](const std::vector<Shares>& rounds, const auto& value) {
        std::vector<Nanoseconds> values;
        std::ranges::transform(rounds, std::back_inserter(values), value);
        return std::max<Nanoseconds>(medianOf(values), 0);
    };
    part.time = medianOver(all, [](const Shares& shares) { return std::reduce(shares.begin(), shares.end()); });
    part.shares.assign(limitCount, unknown);
    for (std::size_t limit = 0; limit < limitCount; ++limit) {
        if (const bool ofFragments = isOfFragments(static_cast<Limit>(limit)); tellsShading || !ofFragments)
            part.shares[limit] =
                medianOver(ofFragments ? divided : all, [&](const Shares& shares) { return shares[limit]; });
    }
    // Rounds in which the fragments' time is not divided can speak only for the other two limits.
    part.limit = limitOf(all);
    if (part.limit == Limit::Unknown || isOfFragments(part.limit))
        part.limit = tellsShading ? limitOf(divided) : Limit::Unknown;
}

bool LimitFinder::hasLikelyLimit() const
{
    constexpr Nanoseconds leastShareOfFrame = 12;
    return std::ranges::any_of(m_layout.parts, [&](const FramePart& part) {
        return part.limit == Limit::Unknown && part.time * leastShareOfFrame >= m_layout.parts.front().time &&
               2 * std::ranges::max(part.shares) > part.time;
    });
}

bool LimitFinder::isOpen() const
{
    return m_rounds.size() < mostRoundsOfLimits &&
           std::ranges::any_of(m_layout.parts, [](const FramePart& part) { return part.limit == Limit::Unknown; });
}

} // namespace framelane
