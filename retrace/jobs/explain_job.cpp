#include "core/base/error.h"
#include "core/base/process.h"
#include "retrace/jobs/driver_messages.h"
#include "retrace/jobs/gain_meter.h"
#include "retrace/jobs/jobs.h"
#include "retrace/jobs/limit_finder.h"
#include "retrace/jobs/minification.h"

#include <algorithm>
#include <future>

namespace framelane {
namespace {

// How long each stage may go on, counted from reaching the frame. Longer stages would settle closer calls, and narrow
// the intervals. A slow frame overruns them, since some turns are needed for any answer.
constexpr Nanoseconds endOfLimits = 7'000'000'000;
/// The search for limits may go on until this later time while LimitFinder::hasLikelyLimit(), since a large part's
/// limit decides which change is worth measuring.
constexpr Nanoseconds endOfLikelyLimits = 11'500'000'000;
constexpr Nanoseconds endOfGains = 13'500'000'000;
constexpr int fewestRoundsOfLimits = 4;

/// The most parts that get a line of advice.
constexpr std::size_t mostAdvisedParts = 4;
/// The most textures, largest first, that are tested for minification.
constexpr std::size_t mostTexturesTested = 6;
/// A gain is known well enough once its noise is one part in this many of the frame's time, or after so many pairs.
constexpr Nanoseconds settledShareOfFrame = 100;
constexpr std::uint32_t mostPairs = 200;
/// The longest side of the pictures of before and after.
constexpr std::uint32_t pictureSide = 960;

/// Whether advice about a part would say where to look. For a pass or group of several shader programs it would not if
/// that is nearly all of the frame, or if advice about one of those programs would be more to the point.
bool deservesAdvice(const FrameLayout& layout, std::size_t index)
{
    const FramePart& part = layout.parts[index];
    std::map<ProgramId, Nanoseconds> weights;
    Nanoseconds whole = 0;
    Nanoseconds largest = 0;
    for (const std::size_t member : layout.drawsOfPart[index]) {
        const WeighedDraw& draw = layout.draws[member];
        whole += draw.weight;
        if (draw.program != 0)
            largest = std::max(largest, weights[draw.program] += draw.weight);
    }
    if (part.kind == FramePart::Kind::Frame || part.kind == FramePart::Kind::Program)
        return part.kind == FramePart::Kind::Program;
    const bool isNearlyAll = part.time * 10 > layout.parts.front().time * 8;
    const bool isOfShaders = part.limit == Limit::FragmentShader || part.limit == Limit::Textures;
    return !isNearlyAll && (weights.size() <= 1 || (!isOfShaders && 2 * largest < whole));
}

/// Runs the stages of an ExplainJob, and sends the Explanation after each step. Only the engine's main thread uses it.
class Explainer {
public:
    Explainer(LoopKeeper& keeper, Loop& loop, const SelfTest& test, FrameNumber frame)
        : m_keeper(keeper), m_loop(loop), m_test(test), m_experiments(loop), m_answer{frame, test.device}
    {
    }

    void run(WasteSurvey survey)
    {
        measureDraws();
        for (Waste& waste : survey.waste)
            m_answer.waste.push_back({std::move(waste)});
        addInvisibleDraws(survey);
        if (!m_layout.draws.empty())
            findLimits();
        testTextures(survey);
        listenToDriver();
        measureGains();
        m_answer.isFinal = true;
        m_keeper.scope().sendNotes(m_loop.notes());
        publish();
    }

private:
    void timePlainTurns();
    void measureDraws();
    void addInvisibleDraws(const WasteSurvey& survey);
    void findLimits();
    void testTextures(const WasteSurvey& survey);
    void listenToDriver();
    void addMetersOfParts();
    void addMetersOfWaste();
    /// Compares and sends the picture with a change. Returns whether it is known to differ from the frame's.
    bool takePicture(GainMeter& meter, Gain& gain);
    void measureGains();
    void publish();
    Nanoseconds elapsed() { return m_loop.replayer().timebase().now() - m_start; }

    LoopKeeper& m_keeper;
    Loop& m_loop;
    const SelfTest& m_test;
    Nanoseconds m_start = m_loop.replayer().timebase().now();
    ExperimentSet m_experiments;
    Explanation m_answer;
    FrameLayout m_layout;
    std::vector<Nanoseconds> m_plainTimes;
    bool m_drawsAlike = false; ///< Two turns gave the same picture, so a change's effect on it can be told
    std::uint32_t m_pictures = 0;
    std::deque<GainMeter> m_meters; ///< The most promising first
};

void Explainer::publish()
{
    m_answer.parts = m_layout.parts;
    m_keeper.scope().send(m_answer);
    m_keeper.scope().report(Progress::Phase::Explaining, std::min(static_cast<double>(elapsed()) / endOfGains, 1.0));
}

void Explainer::timePlainTurns()
{
    // Several in a row, as a program draws its frames, unless they are slow.
    constexpr int mostTurns = 5;
    constexpr Nanoseconds mostTime = 30'000'000;
    const Nanoseconds end = elapsed() + mostTime;
    for (int turn = 0; turn == 0 || (turn < mostTurns && elapsed() < end); ++turn)
        m_plainTimes.push_back(m_loop.replay({}));
    m_answer.time = medianOf(m_plainTimes);
}

void Explainer::measureDraws()
{
    // The first turn of isolation only learns which draws are costly. A median of three needs a quick frame.
    constexpr Nanoseconds timeForThirdTurn = 500'000'000;
    m_keeper.takeFirstPicture();
    m_keeper.scope().send(Snapshot{Snapshot::Of::Turn, 0, shrunk(m_keeper.firstPicture(), pictureSide)});
    MeasuringPlan plan{m_test.device, m_test.timing, true, Loop::isolationBudget};
    std::vector<Profile> turns;
    const auto compare = [&](const Picture& picture) { m_drawsAlike = picture == m_keeper.firstPicture(); };
    while (turns.size() < (elapsed() < timeForThirdTurn ? 3 : 2))
        turns.push_back(m_loop.measure(plan, nullptr, compare, true).profile);
    timePlainTurns();
    m_layout = layOutFrame(m_loop, turns);
}

void Explainer::addInvisibleDraws(const WasteSurvey& survey)
{
    Waste invisible{Waste::Kind::InvisibleDraw};
    for (const WeighedDraw& draw : m_layout.draws) {
        if (draw.pixels == 0 && survey.drawsWithoutSideEffects.contains(draw.call))
            invisible.calls.push_back(draw.call);
    }
    std::ranges::sort(invisible.calls);
    if (!invisible.calls.empty())
        m_answer.waste.insert(m_answer.waste.begin(), {invisible});
}

void Explainer::findLimits()
{
    publish();
    LimitFinder finder(m_loop, m_layout, m_test.timing.latency);
    Nanoseconds lengthOfRound = 0;
    const auto hasTime = [&] {
        return elapsed() + lengthOfRound < (finder.hasLikelyLimit() ? endOfLikelyLimits : endOfLimits);
    };
    for (int round = 0; round < fewestRoundsOfLimits || (finder.isOpen() && hasTime()); ++round) {
        const Nanoseconds start = elapsed();
        finder.measureRound();
        lengthOfRound = elapsed() - start;
        publish();
    }
}

void Explainer::testTextures(const WasteSurvey& survey)
{
    for (std::size_t index = 0; m_drawsAlike && index < std::min(survey.withoutMipmaps.size(), mostTexturesTested);
         ++index) {
        const WasteSurvey::TextureWithoutMipmaps& texture = survey.withoutMipmaps[index];
        if (!isMinified(m_loop, texture))
            continue;
        Waste& waste =
            m_answer.waste.emplace_back(Waste{.kind = Waste::Kind::NoMipmaps, .subject = texture.name}).waste;
        for (const auto& [call, unit] : texture.unitAt)
            waste.calls.push_back(call);
    }
}

void Explainer::listenToDriver()
{
    std::set<CallNumber> firstDraws;
    for (const FramePart& part : m_layout.parts) {
        if (part.kind == FramePart::Kind::Program)
            firstDraws.insert(part.calls.front());
    }
    m_answer.messages = collectDriverMessages(m_loop, std::vector(firstDraws.begin(), firstDraws.end()));
}

bool Explainer::takePicture(GainMeter& meter, Gain& gain)
{
    const Picture picture = meter.picture();
    if (m_drawsAlike)
        gain.pictureChange = shareDiffering(m_keeper.firstPicture(), picture);
    if (gain.pictureChange != 0.0)
        m_keeper.scope().send(
            Snapshot{Snapshot::Of::ChangedTurn, gain.picture = ++m_pictures, shrunk(picture, pictureSide)});
    return gain.pictureChange > 0.0;
}

void Explainer::addMetersOfParts()
{
    std::vector<FramePart*> ranked;
    for (std::size_t index = 0; index < m_layout.parts.size(); ++index) {
        if (deservesAdvice(m_layout, index))
            ranked.push_back(&m_layout.parts[index]);
    }
    std::ranges::stable_sort(ranked, std::greater(), &FramePart::time);
    std::vector<const FramePart*> advised;
    for (FramePart* part : ranked) {
        const auto isNearlySame = [&](const FramePart* other) {
            return std::ranges::includes(other->calls, part->calls) && part->time * 10 > other->time * 9;
        };
        if (advised.size() == mostAdvisedParts || std::ranges::any_of(advised, isNearlySame))
            continue;
        advised.push_back(part);
        Gain& gain = part->gain.emplace();
        if (part->limit == Limit::FragmentShader || part->limit == Limit::Textures) {
            gain.change =
                part->limit == Limit::Textures ? Experiment::Kind::TinyTextures : Experiment::Kind::TrivialShader;
            m_meters.emplace_back(m_loop, m_experiments.add(gain.change, part->calls), gain);
        } else {
            m_meters.emplace_back(m_loop, part->calls, gain);
        }
        takePicture(m_meters.back(), gain);
    }
}

void Explainer::addMetersOfWaste()
{
    // Calls that turn out to matter to the picture are no waste.
    std::erase_if(m_answer.waste, [&](MeasuredWaste& item) {
        if (!isRemovable(item.waste.kind))
            return false;
        GainMeter meter(m_loop, item.waste.calls, item.gain.emplace());
        return takePicture(meter, *item.gain);
    });
    for (MeasuredWaste& item : m_answer.waste) {
        if (item.gain)
            m_meters.emplace_back(m_loop, item.waste.calls, *item.gain);
    }
}

void Explainer::measureGains()
{
    addMetersOfParts();
    addMetersOfWaste();
    timePlainTurns();
    publish();
    // Each gain is first measured until it has a confidence interval. After that, the next pair of turns goes to the
    // gain with the most noise for each pair so far, and a gain that is sure counts three times.
    const auto need = [&](const GainMeter& meter) -> Nanoseconds {
        const Gain& gain = meter.gain();
        if (!gain.isMeasured())
            return INT64_MAX;
        const bool isSettled = meter.noise() * settledShareOfFrame <= m_answer.time || gain.turns >= mostPairs;
        return isSettled ? 0 : meter.noise() * (gain.isSure() ? 3 : 1) / gain.turns + 1;
    };
    constexpr Nanoseconds timeBetweenAnswers = 500'000'000;
    for (Nanoseconds publishedAt = elapsed(); !m_meters.empty();) {
        GainMeter& meter = *std::ranges::max_element(m_meters, {}, need);
        if (need(meter) == 0 || (elapsed() > endOfGains && m_meters.front().gain().isMeasured()))
            return;
        meter.measurePair();
        if (elapsed() > publishedAt + timeBetweenAnswers) {
            timePlainTurns();
            publish();
            publishedAt = elapsed();
        }
    }
}

} // namespace

void runJob(LoopKeeper& keeper, const ExplainJob& job)
{
    if (keeper.scope().engine.settings.threads == ThreadMode::Parallel)
        throw Error("a frame is explained with its threads in their recorded order, and not in parallel");
    const auto survey = [&](FrameNumber first) {
        return surveyWaste(keeper.scope().trace, {first, job.frame}, [&](double) {
            if (keeper.scope().engine.cancelled)
                throw Cancelled();
        });
    };
    std::future<WasteSurvey> ofFrame = std::async(std::launch::async, [&] {
        yieldToReplay();
        return survey(job.frame);
    });
    Loop& loop = keeper.reachWindow(job.frame, [&] { keeper.selfTest(job.method); });
    WasteSurvey found = ofFrame.get();
    if (const FrameNumber before = loop.target().framesBefore; before > 0)
        found = survey(job.frame - before);
    Explainer(keeper, loop, keeper.selfTest(job.method), job.frame).run(std::move(found));
}

} // namespace framelane
