#include "lair/term/signals.hpp"

#include <array>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace lair::term {
namespace {

constexpr std::array watched{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGTSTP, SIGCONT, SIGWINCH};

// A handler can reach nothing but globals.
volatile std::sig_atomic_t fatal_signal = 0;
volatile std::sig_atomic_t suspended = 0;
volatile std::sig_atomic_t continued = 0;
volatile std::sig_atomic_t resized = 0;
termios first_modes{};

void die_of(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

extern "C" void note_signal(int signal) {
    if (signal == SIGTSTP) {
        suspended = 1;
    } else if (signal == SIGCONT) {
        continued = 1;
    } else if (signal == SIGWINCH) {
        resized = 1;
    } else if (fatal_signal == 0) {
        fatal_signal = signal;
        ::alarm(2);
    } else if (signal == SIGALRM) {
        // The main loop is stuck writing to a terminal that nobody reads, so restore only modes.
        ::tcsetattr(STDIN_FILENO, TCSANOW, &first_modes);
        die_of(fatal_signal);
    }
}

bool take(volatile std::sig_atomic_t& flag) {
    const bool was_set = flag != 0;
    flag = 0;
    return was_set;
}

std::optional<Signals::Wake> pending_wake() {
    if (take(suspended)) {
        return Signals::Wake::Suspended;
    }
    if (take(continued)) {
        return Signals::Wake::Continued;
    }
    return take(resized) ? std::optional(Signals::Wake::Resized) : std::nullopt;
}

} // namespace

void Interrupted::raise_again() const {
    die_of(signal_);
}

Signals::Signals() {
    ::tcgetattr(STDIN_FILENO, &first_modes);
    struct sigaction action {};
    action.sa_handler = note_signal;
    action.sa_flags = SA_RESTART;
    for (const int signal : watched) {
        struct sigaction old {};
        ::sigaction(signal, nullptr, &old);
        if (old.sa_handler != SIG_IGN) {
            ::sigaction(signal, &action, nullptr);
            replaced_.emplace_back(signal, old);
        }
    }
}

Signals::~Signals() {
    ::alarm(0);
    for (const auto& [signal, old] : replaced_) {
        ::sigaction(signal, &old, nullptr);
    }
}

Signals::Wake Signals::wait(std::optional<std::chrono::milliseconds> timeout) {
    // Signals are held back between the look at the flags and the sleep, or one could be missed.
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (const int signal : watched) {
        sigaddset(&held, signal);
    }
    ::sigprocmask(SIG_BLOCK, &held, &usual);
    const auto milliseconds = timeout.value_or(std::chrono::milliseconds()).count();
    const timespec limit{milliseconds / 1000, milliseconds % 1000 * 1'000'000};
    std::optional<Wake> wake;
    while (fatal_signal == 0 && !wake) {
        wake = pending_wake();
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (const int ready = wake ? -1 : ::ppoll(&input, 1, timeout ? &limit : nullptr, &usual);
            ready >= 0) {
            wake = ready > 0 ? Wake::Input : Wake::Timeout;
        }
    }
    ::sigprocmask(SIG_SETMASK, &usual, nullptr);
    if (fatal_signal != 0) {
        throw Interrupted(fatal_signal);
    }
    return *wake;
}

void Signals::stop() {
    struct sigaction ours {};
    ::sigaction(SIGTSTP, nullptr, &ours);
    die_of(SIGTSTP);
    ::sigaction(SIGTSTP, &ours, nullptr);
    continued = 0;
}

} // namespace lair::term
