// Whatever signal ends the program, the terminal is restored first.
#include "lair/term/terminal.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <cstdlib>
#include <functional>
#include <sys/resource.h>
#include <unistd.h>
#include <vector>

namespace lair::test {
namespace {

constexpr int status_before_signals = 128;

/// Takes over the terminal and does `work`, with `signal` as a new program finds it. The test
/// runner and the sanitizers have handlers of their own, which Lair would leave alone.
void on_full_screen(int signal, const std::function<void()>& work) {
    std::signal(signal, SIG_DFL);
    const rlimit no_core_dump{};
    ::setrlimit(RLIMIT_CORE, &no_core_dump);
    try {
        term::Terminal terminal;
        terminal.set_mouse(true);
        work();
        terminal.read();
    } catch (const term::Interrupted& interruption) {
        interruption.raise_again();
    }
}

void check_restored_after(Pty& pty, int signal) {
    CHECK(pty.status() == status_before_signals + signal);
    CHECK(pty.sees("\033[?1000h"));
    CHECK(pty.modes_restored());
    CHECK(pty.screen_restored());
}

/// Calls itself without end. It does so through a pointer, which the compiler cannot see through.
void overflow_the_stack() {
    static void (*volatile const again)() = overflow_the_stack;
    again();
    again();
}

constexpr int status_from_own_handler = 7;

extern "C" void exit_from_own_handler(int /*signal*/) {
    ::_exit(status_from_own_handler);
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "every signal that ends a program restores the terminal first") {
    std::vector<int> signals{SIGABRT, SIGALRM, SIGBUS,    SIGFPE,  SIGHUP, SIGILL,  SIGINT,
                             SIGPIPE, SIGPROF, SIGQUIT,   SIGSEGV, SIGSYS, SIGTERM, SIGTRAP,
                             SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ};
#ifdef __linux__
    signals.insert(signals.end(), {SIGPOLL, SIGPWR, SIGRTMIN, SIGRTMAX});
#endif
    for (const int signal : signals) {
        CAPTURE(signal);
        Pty pty(*this, [&] { on_full_screen(signal, [&] { std::raise(signal); }); });
        check_restored_after(pty, signal);
    }
}

TEST_CASE_FIXTURE(Sandbox, "abort() restores the terminal") {
    Pty pty(*this, [] { on_full_screen(SIGABRT, [] { std::abort(); }); });
    check_restored_after(pty, SIGABRT);
}

TEST_CASE_FIXTURE(Sandbox, "a stack overflow restores the terminal") {
    Pty pty(*this, [] {
        // The test runner has a stack for handlers, which a new program does not.
        stack_t none{};
        none.ss_flags = SS_DISABLE;
        ::sigaltstack(&none, nullptr);
        constexpr rlim_t megabyte = 1'000'000;
        const rlimit small_stack{.rlim_cur = megabyte, .rlim_max = megabyte};
        ::setrlimit(RLIMIT_STACK, &small_stack);
        on_full_screen(SIGSEGV, overflow_the_stack);
    });
    check_restored_after(pty, SIGSEGV);
}

TEST_CASE_FIXTURE(Sandbox, "a signal that has a handler, such as a sanitizer's, keeps it") {
    Pty pty(*this, [] {
        std::signal(SIGSEGV, exit_from_own_handler);
        const term::Terminal terminal;
        std::raise(SIGSEGV);
    });
    CHECK(pty.status() == status_from_own_handler);
}

} // namespace lair::test
