#include "core/base/output_file.h"
#include "core/base/scope_exit.h"
#include "core/session/address.h"
#include "core/session/profile_collector.h"
#include "tests/support/recorded.h"

#include <unistd.h>

#include <csignal>
#include <fstream>

using namespace framelane;
using namespace framelane::testing;

namespace {

std::vector<std::pair<Row, std::int64_t>> pixelsOf(const Profile& profile)
{
    std::vector<std::pair<Row, std::int64_t>> pixels;
    profile.forEachDraw(profile.allRows(),
                        [&](const GpuLane&, const Draw& draw) { pixels.emplace_back(draw.row, draw.pixels); });
    return pixels;
}

std::vector<int> childrenOf(int process)
{
    std::ifstream list(fmt::format("/proc/{0}/task/{0}/children", process));
    return {std::istream_iterator<int>(list), {}};
}

/// Sends messages to an engine as a client of that protocol version would. Returns the text of the engine's first
/// Failure, or "closed" if the engine hangs up without one.
std::string failureAfter(const RemoteAddress& address, const std::vector<Message>& messages,
                         std::uint32_t version = protocolVersion)
{
    const Descriptor socket = connectTo(address);
    Channel channel(Descriptor(dup(socket.number())), Descriptor(dup(socket.number())));
    channel.announce(version);
    channel.awaitAnnouncement(0);
    std::ranges::for_each(messages, [&](const Message& message) { channel.send(message); });
    std::optional<Message> answer;
    while ((answer = channel.receive()) && !std::holds_alternative<Failure>(*answer))
        continue;
    return answer ? std::get<Failure>(*answer).text : "closed";
}

} // namespace

/// Tests replay on a remote engine, over TCP and ssh. The test starts every server itself, on a loopback port. Runs on
/// the main thread.
class TestRemote : public QObject {
    Q_OBJECT

    Server m_server{"framelane-cli", {"serve", "--listen", "127.0.0.1:0"}};
    std::unique_ptr<Server> m_sshd;
    std::string m_tcp = m_server.printed("tcp://\\S+");
    std::string m_ssh;
    Path m_keys = scratchFile("").parent_path();

    void startSshd()
    {
        const Path& folder = m_keys;
        writeFile(folder / "banner", std::string(5000, '*') + "\nWelcome\n");
        writeFile(folder / "ssh_config", "RemoteCommand tmux\n");
        for (const char* key : {"host", "user"})
            QCOMPARE(run("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", folder / key}).status, 0);
        RemoteAddress free{.host = "127.0.0.1"};
        listenOn(free);
        // Like some real logins, this one prints a banner, a blank line and half a line before the engine starts.
        writeFile(folder / "sshd_config",
                  fmt::format("ListenAddress 127.0.0.1:{0}\nHostKey {1}/host\nAuthorizedKeysFile "
                              "{1}/user.pub\nStrictModes no\nPidFile none\nBanner {1}/banner\n"
                              "PasswordAuthentication no\nKbdInteractiveAuthentication no\nForceCommand echo; printf "
                              "'no mail'; $SSH_ORIGINAL_COMMAND\n"
                              "SetEnv PATH={2}:/usr/bin:/bin XDG_CACHE_HOME={1} LIBGL_ALWAYS_SOFTWARE=1 "
                              "ASAN_OPTIONS=detect_leaks=0\n",
                              free.port, folder.string(), executableFolder().string()));
        writeFile(folder / "known_hosts", fmt::format("[127.0.0.1]:{} {}", free.port, contentsOf(folder / "host.pub")));
        // This script comes first on the PATH. It runs the system's ssh with this test's key and configuration, in
        // place of the user's.
        writeFile(folder / "ssh", fmt::format("#!/bin/sh\nexec /usr/bin/ssh -F {0}/ssh_config -i {0}/user -o "
                                              "IdentitiesOnly=yes -o IdentityAgent=none -o  "
                                              "UserKnownHostsFile={0}/known_hosts \"$@\"\n",
                                              folder.string()));
        std::filesystem::permissions(folder / "ssh", std::filesystem::perms::owner_all);
        qputenv("PATH", QByteArray(folder.c_str()) + ':' + qgetenv("PATH"));
        if (geteuid() == 0)
            std::filesystem::create_directories("/run/sshd");
        m_sshd = std::make_unique<Server>("/usr/sbin/sshd",
                                          std::vector<std::string>{"-D", "-e", "-f", folder / "sshd_config"});
        m_ssh = fmt::format("ssh://127.0.0.1:{}", free.port);
    }

private Q_SLOTS:
    void initTestCase() { startSshd(); }

    void saysWhatToCopyToAHostThatLacksThisVersion()
    {
        const Path folder = scratchFile("there");
        const std::string address = fmt::format("{}/{}", m_ssh, folder.string());
        const auto errorThere = [&] { return errorOf([&] { replay(plantedCosts({1}, 1, 32), {.remote = address}); }); };
        const std::string advice =
            fmt::format("ssh {0} 'mkdir -p {1} && tar -xz -C {1}' < framelane-cli-" FRAMELANE_VERSION
                        "-$(ssh {0} uname -m).tar.gz; then use the address {2}",
                        m_ssh, folder.string(), address);
        VERIFY_CONTAINS(errorThere(), "127.0.0.1 has no Framelane");
        VERIFY_CONTAINS(errorThere(), advice);

        const Path engine = folder / "bin/framelane-cli";
        std::filesystem::create_directories(engine.parent_path());
        writeFile(engine, "#!/bin/sh\necho Framelane protocol 1\n");
        std::filesystem::permissions(engine, std::filesystem::perms::owner_all);
        VERIFY_CONTAINS(errorThere(), "127.0.0.1 has another version");
        VERIFY_CONTAINS(errorThere(), advice);

        std::filesystem::remove(engine);
        std::filesystem::create_symlink(executableFolder() / "framelane-cli", engine);
        QCOMPARE(errorThere().c_str(), "");
    }

    void recordsOverSsh()
    {
        const Recorded recorded(subject("think", 5), {"--remote", m_ssh});
        QCOMPARE(std::ranges::count(recorded.outcome.output, '\n'), 40);
        QCOMPARE(summarize(recorded.trace).frames, 40U);
        QVERIFY(recorded.profile().frames[5].split.application >= 150'000'000);
    }

    void explainsAFrameRemotely()
    {
        VERIFY_CONTAINS(cli({"explain", plantedCosts({200}, 2, 64), "--frame", "1", "--remote", m_tcp}).output,
                        "With a trivial fragment shader the frame takes");
    }

    void aTokenDoesNotLetAClientRunPrograms()
    {
        const Path mark = scratchFile("ran");
        EngineClient engine({}, {.remote = m_tcp});
        VERIFY_CONTAINS(errorOf([&] { engine.run(RecordJob{{"touch", mark}}, [](const Message&) {}); }), "ssh");
        QVERIFY(!std::filesystem::exists(mark));
    }

    void remoteProfilesReplaysAndLoopsEqualLocalOnes()
    {
        const ProfileJob job{NumberSet::of(0, 2)};
        const ReplayJob pictures{NumberSet::of(2, 2), {}, true};
        const Profile local = profileOf(demoTrace(), job);
        const auto frames = replay(demoTrace(), {}, pictures).frames;
        for (const std::string& address : {m_tcp, m_ssh}) {
            const EngineOptions remote{.remote = address};
            const Profile profile = profileOf(demoTrace(), job, remote);
            QCOMPARE(profile.calls.size(), local.calls.size());
            QVERIFY(pixelsOf(profile) == pixelsOf(local));
            QVERIFY(replay(demoTrace(), remote, pictures).frames == frames);
            EngineClient engine(demoTrace(), remote);
            const Looped looped = loop(engine, {.target = {.frame = 2},
                                                .turns = 1,
                                                .experiment = {{Experiment::Kind::Disable, NumberSet::of(0, 9999)}}});
            QVERIFY(looped.pictures.at(0) == frames.at(2) && looped.changedPictures.at(0) != frames.at(2));
        }
    }

    void saysWhyALoginFailed()
    {
        const std::string error = errorOf([&] { replay(demoTrace(), {.remote = "ssh://no@body@" + m_ssh.substr(6)}); });
        VERIFY_CONTAINS(error, "no@body@127.0.0.1: Permission denied");
        QVERIFY(error.size() < 200);
    }

    void asksForAPassphraseThroughAProgram()
    {
        const auto changePassphrase = [&](const char* from, const char* to) {
            run("ssh-keygen", {"-p", "-P", from, "-N", to, "-f", m_keys / "user"});
        };
        changePassphrase("", "open sesame");
        const ScopeExit restore([&] {
            changePassphrase("open sesame", "");
            setSshAskpass({});
        });
        writeFile(m_keys / "ask",
                  fmt::format("#!/bin/sh\necho \"${} $1\" > \"$0.asked\"; echo open sesame\n", askpassVariable));
        std::filesystem::permissions(m_keys / "ask", std::filesystem::perms::owner_all);
        qunsetenv("SSH_ASKPASS");
        setSshAskpass(m_keys / "ask");
        QCOMPARE(replay(plantedCosts({1}, 1, 32), {.remote = m_ssh}).frames.size(), 1U);
        VERIFY_CONTAINS(contentsOf(m_keys / "ask.asked"), "1 Enter passphrase");
    }

    void aTraceInUseSurvivesBeingDeletedFromTheServersCache()
    {
        EngineClient engine(plantedCosts({8}, 2, 32), {.remote = m_tcp});
        engine.run(ReplayJob(), [](const Message&) {});
        QVERIFY(std::filesystem::remove_all(Path(qgetenv("XDG_CACHE_HOME").toStdString()) / "framelane/received") > 1);
        QCOMPARE(loop(engine, {.target = {.frame = 1}, .turns = 1}).pictures.size(), 1U);
    }

    void tellsSlowWorkFromADeadLink()
    {
        QTRY_VERIFY(childrenOf(m_server.id()).empty());
        // The trace's one draw takes the driver minutes. After two heartbeats, the engine is suspended and falls
        // silent.
        std::vector<int> stopped;
        const ScopeExit end([&] { std::ranges::for_each(stopped, [](int engine) { kill(engine, SIGKILL); }); });
        int heartbeats = 0;
        const std::string error = errorOf([&] {
            EngineClient(plantedCosts({60'000}, 1, 2048), {.remote = m_tcp, .longestSilence = std::chrono::seconds(4)})
                .run(ReplayJob(), [&](const Message& message) {
                    if (std::holds_alternative<Heartbeat>(message) && ++heartbeats == 2)
                        std::ranges::for_each(stopped = childrenOf(m_server.id()),
                                              [](int engine) { kill(engine, SIGSTOP); });
                });
        });
        QCOMPARE(heartbeats, 2);
        VERIFY_CONTAINS(error, "has stalled");
    }

    void aTraceIsSentOnlyOnce()
    {
        const Path trace = plantedCosts({7}, 1, 32);
        for (const bool sends : {true, false}) {
            bool sent = false;
            EngineClient(trace, {.remote = m_tcp}).run(ReplayJob(), [&](const Message& message) {
                sent |= std::holds_alternative<Progress>(message) &&
                        std::get<Progress>(message).phase == Progress::Phase::Sending;
            });
            QCOMPARE(sent, sends);
        }
    }

    void keepsWhatArrivedWhenTheServerIsKilled()
    {
        QTRY_VERIFY(childrenOf(m_server.id()).empty());
        const Path trace = plantedCosts({300}, 20'000, 256);
        ProfileCollector collector(identify(trace));
        const std::string error = errorOf([&] {
            EngineClient(trace, {.remote = m_tcp}).run(ProfileJob(), [&](Message message) {
                collector.take(std::move(message));
                if (collector.profile() && collector.profile()->frames.size() > 3)
                    std::ranges::for_each(childrenOf(m_server.id()), [](int engine) { kill(engine, SIGKILL); });
            });
        });
        VERIFY_CONTAINS(error, "connection to the engine was lost");
        QVERIFY(collector.profile()->frames.size() > 3 && collector.profile()->frames.size() < 20'000);
    }

    void theEngineEndsWhenItsClientIsKilled()
    {
        QTRY_VERIFY(childrenOf(m_server.id()).empty());
        const Path pictures = scratchFile("turns");
        Process client({executableFolder() / "framelane-cli", "loop", demoTrace(), "--frame", "1", "--iterations",
                        "100000", "--snapshots", pictures, "--remote", m_tcp},
                       {});
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(pictures / "iteration-0.png"), 120'000);
        client.signal(SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(childrenOf(m_server.id()).empty(), 20'000);
        QCOMPARE(replay(plantedCosts({1}, 1, 32), {.remote = m_tcp}).frames.size(), 1U);
    }

    void refusesAMissingOrWrongToken()
    {
        const Path trace = plantedCosts({1}, 1, 32);
        const RemoteAddress address = RemoteAddress::parse(m_tcp);
        for (const char* token : {"", "0123@"})
            VERIFY_CONTAINS(
                errorOf([&] { replay(trace, {.remote = fmt::format("tcp://{}127.0.0.1:{}", token, address.port)}); }),
                "refused the token");
    }

    void refusesAVariableThatWouldLoadAnotherDriver()
    {
        const Path trace = plantedCosts({1}, 1, 32);
        VERIFY_CONTAINS(errorOf([&] { replay(trace, {{.environment = {"LIBGL_DRIVERS_PATH=."}}, m_tcp}); }),
                        "may not set LIBGL_DRIVERS_PATH");
    }

    void refusesATraceThatIsMisnamedUnaskedForOrTooLarge()
    {
        const RemoteAddress address = RemoteAddress::parse(m_tcp);
        const Hello hello{.token = address.user};
        VERIFY_CONTAINS(failureAfter(address, {hello, OfferTrace{"../../a.trace", 1}}), "hash of its contents");
        VERIFY_CONTAINS(failureAfter(address, {hello, TracePart{"unasked"}}), "more of a trace than it asked for");
        VERIFY_CONTAINS(failureAfter(address, {hello, OfferTrace{std::string(32, 'a'), std::uint64_t{1} << 50}}),
                        "larger than the engine's cache");
    }

    void hangsUpOnAnotherProtocolVersion()
    {
        const RemoteAddress address = RemoteAddress::parse(m_tcp);
        QCOMPARE(failureAfter(address, {Hello{.token = address.user}}, protocolVersion + 1), "closed");
    }

    void hangsUpOnAnOversizedFirstMessage()
    {
        QCOMPARE(failureAfter(RemoteAddress::parse(m_tcp), {Hello{.token = std::string(5000, 'x')}}), "closed");
    }

    // The tests below only parse their addresses, and connect to nothing.

    void buildsTheSshCommandFromAnAddress()
    {
        const std::vector<std::string> command = RemoteAddress::parse("ssh://pi@board.test:2222").sshCommand();
        QCOMPARE(std::vector(command.end() - 8, command.end()),
                 (std::vector<std::string>{"-l", "pi", "-p", "2222", "--", "board.test", "framelane-cli", "serve"}));
    }

    void refusesMalformedAddresses()
    {
        for (const char* url :
             {"ssh://-oOption=x", "ssh://-u@board.test", "ssh://a b", "ssh://", "board.test", "tcp://127.0.0.1",
              "ssh://board.test:99999", "ssh://board.test/a;b", "ssh://board.test/$HOME", "ssh://board.test/-x"})
            VERIFY_CONTAINS(errorOf([&] { RemoteAddress::parse(url); }), "is neither");
    }

    void refusesTcpToAnyHostButLoopback()
    {
        VERIFY_CONTAINS(errorOf([] { RemoteAddress::parse("tcp://board.test:1"); }), "not a loopback address");
    }
};

QTEST_GUILESS_MAIN(TestRemote)
#include "test_remote.moc"
