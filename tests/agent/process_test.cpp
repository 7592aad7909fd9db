#include "lair/agent/process.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace lair::test {
namespace {

using agent::Process;

/// For the programs that are meant to time out.
constexpr Process::Duration little_patience{50};

std::string fault_of(const std::string& command,
                     Process::Duration patience = std::chrono::seconds(20)) {
    return error_of([&] { Process(command, patience).receive(); });
}

} // namespace

TEST_CASE("lines go to the program and come back, whole and in order") {
    Process program("cat");
    const std::string long_line(3000, 'x');
    program.send("one");
    program.send(long_line);
    program.send("left over");
    CHECK(program.receive() == "one");
    CHECK(program.receive() == long_line);
    CHECK(program.finish() == "left over\n");
}

TEST_CASE("a program that ends is reported with how it ended, and its last words") {
    CHECK(fault_of("exit 3") == "exited with status 3");
    CHECK(fault_of("printf 'u\\033p'") == "exited with status 0 after 'u\\x1bp' with no line end");
    CHECK(fault_of("kill -KILL $$").starts_with("was killed by signal 9 (SIGKILL, killed"));
    CHECK(fault_of("exec 2>&-; sh -c 'kill -KILL $$'; exit $?")
              .starts_with("was killed by signal 9 (SIGKILL, "));
    CHECK(fault_of("exit 255") == "exited with status 255");
    CHECK(fault_of("sleep 60 & exit 4") == "exited with status 4");
    CHECK(has(fault_of("exec 2>&-; ./no-such-program"), "could not start"));
}

TEST_CASE("signals that were ignored or blocked when Lair started change nothing") {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGUSR2);
    ::sigprocmask(SIG_BLOCK, &blocked, nullptr);
    std::signal(SIGUSR1, SIG_IGN);
    std::signal(SIGCHLD, SIG_IGN);

    CHECK(fault_of("exit 3") == "exited with status 3");
    CHECK(has(fault_of("kill -USR1 $$"), "SIGUSR1"));
    CHECK(has(fault_of("kill -USR2 $$"), "SIGUSR2"));

    std::signal(SIGUSR1, SIG_DFL);
    ::sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
}

TEST_CASE("an answer counts although the program then ends") {
    Process program("echo up");
    CHECK(program.receive() == "up");
    program.send("nobody reads this");
    CHECK_THROWS_AS(program.receive(), agent::Fault);
}

TEST_CASE("silence, a dribble and an endless line all end the wait") {
    CHECK(has(fault_of("sleep 60", little_patience), "was silent for 0.05 seconds"));
    CHECK(has(fault_of("while :; do printf x; sleep 0.01; done", little_patience), "was silent"));
    const std::string endless = fault_of("cat /dev/zero");
    CHECK(endless.starts_with("sent an endless line: '\\x00"));
    CHECK(endless.size() < 300);
}

TEST_CASE("a patience of 0 has no end, and a program that the terminal stops is not waited for") {
    CHECK(Process("sleep 0.1; echo up", {}).receive() == "up");
    CHECK(has(fault_of("kill -TTIN $$", {}), "stopped for using the terminal"));
}

TEST_CASE("a program that never reads cannot block Lair") {
    Process program("yes up", little_patience);
    const auto send_for_ever = [&] {
        while (true) {
            program.send(std::string(100, 'x'));
        }
    };
    CHECK(has(error_of(send_for_ever), "read nothing"));
    CHECK(program.finish().size() < 10'000);
}

} // namespace lair::test
