#include "core/base/output_file.h"
#include "core/gl/survey.h"
#include "core/trace/call_text.h"
#include "core/trace/copy.h"
#include "core/trace/index.h"
#include "tests/support/harness.h"

#include <random>

using namespace framelane;
using namespace framelane::testing;
using namespace std::string_literals;

namespace {

/// Each call of a trace as text, in the order in which the decoder delivers them.
std::vector<std::string> linesOf(const Path& trace, std::string* warning = nullptr)
{
    Decoder decoder(trace);
    CallFormatter formatter;
    std::vector<std::string> lines;
    while (const Call* call = decoder.next())
        formatter.appendCall(lines.emplace_back(fmt::format("{} @{} ", call->number, call->thread)), *call);
    if (warning)
        *warning = decoder.warning();
    return lines;
}

/// Writes a trace file that holds these uncompressed bytes in a Snappy container.
Path traceOfStream(const std::string& stream)
{
    Path path = scratchFile("stream.trace");
    OutputFile file(path);
    SnappyWriter writer(file);
    writer.write(stream);
    writer.flush();
    file.commit();
    return path;
}

/// The uncompressed bytes of a trace file.
std::string streamOf(const Path& trace)
{
    const InputFile file(trace);
    BlockReader blocks(Container::open(file));
    std::string stream;
    for (bool last = false; !last;) {
        const Block& block = blocks.next();
        stream.append(block.bytes.chars(), block.size);
        last = block.last;
    }
    return stream;
}

/// A copy of the trace that `command`, such as gzip, has compressed in place of Snappy.
Path packedWith(const std::string& command, const Path& trace)
{
    const Outcome packed = run(command, {"-c", "-1", fileOf(streamOf(trace))});
    return fileOf(packed.output);
}

Given randomValue(std::mt19937_64& random, int depth)
{
    const std::uint64_t bits = random() >> random() % 64;
    switch (random() % (depth < 3 ? 9 : 7)) {
    case 0: return nullptr;
    case 1: return bits;
    case 2: return -static_cast<std::int64_t>(bits >> 1) - 1;
    case 3: return static_cast<float>(bits) / 7;
    case 4: return static_cast<double>(bits) / 7;
    case 5: return pointer(bits);
    case 6:
        return blob(
            std::vector<char>(random() % 100 == 0 ? random() % 1'500'000 : random() % 40, static_cast<char>(bits)));
    default: break;
    }
    std::vector<Given> items(random() % 200 == 0 ? 3000 : random() % 5);
    std::ranges::generate(items, [&] { return randomValue(random, items.size() > 5 ? 3 : depth + 1); });
    return array(std::move(items));
}

bool isSame(const Value& value, const Given& given)
{
    if (value.kind != given.kind)
        return false;
    if (value.kind == ValueKind::Array)
        return std::ranges::equal(value.items(), given.items, isSame);
    if (value.hasBytes())
        return value.bytes() == given.bytes;
    return value.isReal() ? value.real == given.real : value.bits == given.bits;
}

/// The start of a stream of format version 6, with no properties.
const std::string header = "\6\6\0"s;

/// The bytes of a trace's first call, `f(a)`, whose argument is the given encoded value.
std::string callWith(const std::string& value)
{
    return "\0\0\0\1f\1\1a\1\0"s + value + "\0\1\0\0"s;
}

/// Three calls begin on three threads. The third returns first, then the first, and the second never does.
Path traceOfOverlappingCalls()
{
    return traceOfStream(header + "\0\1\0\1f\0\0"s + "\0\2\0\0"s + "\0\3\0\0"s + "\1\2\0"s + "\1\0\2\4\11\0"s);
}

const std::vector<std::string> overlappingCalls = {"2 @3 f()", "0 @1 f() = 9", "1 @2 f() // incomplete"};

} // namespace

/// Tests the reading and writing of apitrace's format, also of damaged files. Runs on the main thread.
class TestTrace : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryKindOfValue()
    {
        const std::pair<std::string, std::string> cases[] = {
            {"\0"s, "NULL"},
            {"\2", "true"},
            {"\3\5", "-5"},
            {"\4\xac\2", "300"},
            {"\5\0\0\xc0\x3f"s, "1.5"},
            {"\6\0\0\0\0\0\0\4\x40"s, "2.5"},
            {"\7\3a\n\x1b", R"("a\n\x1b")"},
            {"\10\2xy", "blob(2)"},
            {"\11\0\2\1A\4\1\1B\3\1\3\1"s, "B"},
            {"\12\0\2\1X\1\1Y\2\7"s, "X | Y | 0x4"},
            {"\13\2\4\1\4\2", "{1, 2}"},
            {"\14\0\1S\2\1p\1q\4\1\1"s, "{p = 1, q = false}"},
            {"\15\x10", "0x10"},
            {"\16\7\3foo\4\7", "\"foo\""},
            {"\17\2\x41\xac\x41", "L\"A\\u{20ac}\""},
        };
        for (const auto& [bytes, text] : cases)
            QCOMPARE(linesOf(traceOfStream(header + callWith(bytes))).at(0), "0 @0 f(a = " + text + ")");
    }

    void readsOldFormatVersions()
    {
        // Before version 3, an enum holds only one name and its value. Before version 4, the thread is stored among a
        // call's details. Before version 6, the header has no properties.
        for (const char version : {'\0', '\1', '\2'})
            QCOMPARE(linesOf(traceOfStream(version + "\0\0\1f\1\1a\3\7\1\0\11\0\1E\4\5\0\1\0\0"s)).at(0),
                     "0 @7 f(a = E)");
        QCOMPARE(linesOf(traceOfStream("\3\0\0\1f\1\1a\1\0\11\0\1\1E\4\5\4\5\0\1\0\0"s)).at(0), "0 @0 f(a = E)");
        for (const char version : {'\4', '\5'})
            QCOMPARE(linesOf(traceOfStream(version + callWith("\4\1"))).at(0), "0 @0 f(a = 1)");
    }

    void deliversCallsInTheOrderInWhichTheyReturn() { QCOMPARE(linesOf(traceOfOverlappingCalls()), overlappingCalls); }

    void aCopyKeepsTheNumbersAndOrderOfOverlappingCalls()
    {
        const Path copy = scratchFile("copy.trace");
        OutputFile file(copy);
        Decoder decoder(traceOfOverlappingCalls());
        TraceWriter writer(file);
        QCOMPARE(copyCalls(decoder, writer, {}, {}, {}), 3U);
        file.commit();
        QCOMPARE(linesOf(copy), overlappingCalls);
    }

    void readsWhatWasWritten()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937_64 random(seed);
            TraceBuilder builder;
            std::vector<std::vector<Given>> written;
            while (written.size() < 300) {
                std::vector<Given>& arguments = written.emplace_back(random() % 5);
                std::ranges::generate(arguments, [&] { return randomValue(random, 0); });
                builder.thread = written.size() % 3;
                builder.call(fmt::format("f{}", arguments.size()), arguments);
            }
            Decoder decoder(builder.save());
            for (const std::vector<Given>& arguments : written) {
                const Call* call = decoder.next();
                QVERIFY2(call && std::ranges::equal(call->arguments, arguments, isSame),
                         fmt::format("seed {}", seed).c_str());
                QCOMPARE(call->thread, (call->number + 1) % 3);
            }
            QVERIFY(!decoder.next() && decoder.warning().empty());
        }
    }

    void readsEveryContainerAlike()
    {
        const std::vector<std::string> wanted = linesOf(demoTrace());
        for (const char* command : {"gzip", "zstd", "brotli"}) {
            std::string warning;
            QVERIFY2(linesOf(packedWith(command, demoTrace()), &warning) == wanted, command);
            QCOMPARE(warning, "");
        }
    }

    void keepsAllCallsBeforeACut()
    {
        TraceBuilder builder;
        std::mt19937_64 random(1);
        for (int call = 0; call < 4000; ++call)
            builder.call("f", {random()});
        const Path snappy = builder.save();
        const std::vector<std::string> all = linesOf(snappy);
        for (const Path& whole : {snappy, packedWith("gzip", snappy), packedWith("brotli", snappy)}) {
            const std::string bytes = contentsOf(whole);
            std::string warning;
            const std::vector<std::string> lines = linesOf(fileOf(bytes.substr(0, bytes.size() * 2 / 3)), &warning);
            // Two thirds of the file hold only about two thirds of the calls, since compression is not even.
            VERIFY_NEAR(lines.size(), 2667, 150);
            QVERIFY(std::equal(lines.begin(), lines.end() - 1, all.begin()));
            VERIFY_CONTAINS(warning, "cut short");
        }
    }

    void keepsAllCallsBeforeDamage()
    {
        const std::string again = "\0\0\0\1\0"s; // A second call of `f`, up to the value of its argument
        std::string nested;
        for (int depth = 0; depth < 100; ++depth)
            nested += "\13\1";
        const std::pair<std::string, std::string> cases[] = {
            {"\x77", "unknown type"},
            {again + nested, "nest deeper than 64"},
            {again + "\13\xff\xff\xff\xff\x7f", "more than 16777216 values"},
            {again + "\10\xff\xff\xff\xff\xff\x7f", "over the limit"},
            {again + "\10\xff\xff\xff\xff\x0f", "cut short"}, // A blob that claims 4 GiB, which must not be allocated
            {"\1\x55\0"s, "without having begun"},
        };
        for (const auto& [bytes, cause] : cases) {
            std::string warning;
            QCOMPARE(linesOf(traceOfStream(header + callWith("\4\1") + bytes), &warning).size(), 1U);
            VERIFY_CONTAINS(warning, cause);
        }
    }

    void survivesRandomDamage()
    {
        const std::string stream = streamOf(plantedCosts({1, 2}, 3, 32));
        std::mt19937 random(7);
        int readInPart = 0;
        for (int round = 0; round < 300; ++round) {
            std::string damaged = stream;
            for (int hit = 0; hit < 3; ++hit)
                damaged[random() % damaged.size()] = static_cast<char>(random());
            const Path trace = traceOfStream(damaged);
            errorOf([&] { readInPart += !summarize(trace).warning.empty(); });
        }
        QVERIFY(readInPart > 100);
    }

    void limitsTheTotalMemoryOfSignatures()
    {
        // An array of eight enums with a million empty names each. One such enum alone is within the limits.
        std::string enums = "\x0b\x08";
        for (char id = 0; id < 8; ++id)
            enums += "\x09"s + id + "\x80\x80\x40" + [] {
                std::string names;
                for (int i = 0; i < 1 << 20; ++i)
                    names += "\0\4\0"s;
                return names;
            }() + "\4\0"s;
        VERIFY_CONTAINS(summarize(traceOfStream(header + callWith("\0"s) + "\0\0\0\1\0"s + enums)).warning,
                        "names and signatures are over the limit");
    }

    void limitsTheTotalValuesOfCallsInProgress()
    {
        // Nine calls that never return, with two million values each. One such call alone is within the limits.
        std::string calls = callWith("\0"s);
        for (int call = 0; call < 9; ++call)
            calls += "\0\0\0\1\0\x0b\x80\x80\x80\1"s + std::string(1 << 21, '\0') + '\0';
        VERIFY_CONTAINS(summarize(traceOfStream(header + calls)).warning, "the calls in progress have more than");
    }

    void saysWhyAFileIsNotAUsableTrace()
    {
        const std::pair<Path, std::string> cases[] = {
            {fileOf(""), "is empty"},
            {fileOf("Rar! and so on"), "RAR archive"},
            {fileOf("version https://git-lfs.github.com/spec/v1\n"), "Git LFS"},
            {fileOf("Dear reader, this is a letter."), "not an apitrace trace"},
            {fileOf(run("gzip", {"-c", fileOf("Dear reader")}).output), "compressed with gzip, but"},
            {traceOfStream("\x09"), "format version 9"},
            {traceOfStream(header), "holds no calls"},
            {scratchFile("missing"), "No such file"},
            {scratchFile(""), "a folder"},
        };
        for (const auto& [path, cause] : cases)
            VERIFY_CONTAINS(errorOf([&path = path] { linesOf(path); }), cause);
    }

    void findsAnyCallThroughTheIndex()
    {
        TraceBuilder builder;
        for (int call = 0; call < 600; ++call)
            builder.call(fmt::format("f{}", call / 50), {call, blob(std::vector<char>(10'000, 'x'))});
        const Path snappy = builder.save();
        for (const Path& trace : {snappy, packedWith("zstd", snappy)}) {
            const TraceIndex index(trace);
            QCOMPARE(index.callCount(), 600U);
            for (const CallNumber first : {598, 0, 104, 105, 350}) {
                std::vector<std::string> found;
                index.read(first, first + 1, [&](const Call& call) {
                    found.push_back(fmt::format("{} {}", call.name(), call[0].toUnsigned()));
                });
                QCOMPARE(found, (std::vector{fmt::format("f{} {}", first / 50, first),
                                             fmt::format("f{} {}", (first + 1) / 50, first + 1)}));
            }
        }
    }

    void aSnappyChunkThatExceedsItsStatedLengthIsCutThere()
    {
        // The chunk states an uncompressed length of 4, but holds a literal of 4 bytes and then a literal of 1 byte.
        const InputFile file(fileOf(std::string("at\x08\0\0\0\x04\x0cwxyz\0!", 14)));
        BlockReader blocks(Container::open(file));
        const Block& block = blocks.next();
        QCOMPARE(block.size, 4U);
        QCOMPARE(block.ending, Ending::Damaged);
    }

    void demanglesAStackFrame()
    {
        const StackFrame frame{{}, "/opt/game/libengine.so", "_ZN6Engine4drawEi", "engine.cpp", 12};
        QCOMPARE(functionOf(frame) + " " + placeOf(frame), "Engine::draw(int) engine.cpp:12");
    }

    void namesAStackFrameWithNoSymbolByModuleAndOffset()
    {
        const StackFrame frame{{}, "/opt/game/libengine.so", {}, {}, unknown, 0x40};
        QCOMPARE(functionOf(frame), "libengine.so+0x40");
    }
};

QTEST_GUILESS_MAIN(TestTrace)
#include "test_trace.moc"
