#include "lair/term/signals.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <ctime>
#include <fcntl.h>
#include <sys/select.h>
#include <termios.h>
#include <tuple>
#include <unistd.h>

namespace lair::term {
namespace {

constexpr std::array watched{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGTSTP, SIGCONT, SIGWINCH};

// A handler can reach nothing but globals.
volatile std::sig_atomic_t fatal_signal = 0;
std::atomic<bool> suspended = false;
std::atomic<bool> continued = false;
std::atomic<bool> resized = false;
termios first_modes{};
std::array<char, 256> last_bytes{};
std::size_t last_bytes_size = 0;

/// Calls only what is safe in a handler, and never waits for a terminal that nobody reads.
void restore_in_haste() {
    const int flags = ::fcntl(STDOUT_FILENO, F_GETFL);
    ::fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    std::ignore = ::write(STDOUT_FILENO, last_bytes.data(), last_bytes_size);
    ::fcntl(STDOUT_FILENO, F_SETFL, flags);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &first_modes);
}

extern "C" void note_signal(int signal) {
    if (signal == SIGTSTP) {
        suspended = true;
    } else if (signal == SIGCONT) {
        continued = true;
    } else if (signal == SIGWINCH) {
        resized = true;
    } else if (fatal_signal == 0) {
        fatal_signal = signal;
        ::alarm(1);
    } else if (signal == SIGALRM) {
        restore_in_haste();
        Interrupted(fatal_signal).raise_again();
    }
}

std::optional<Signals::Wake> pending_wake() {
    if (suspended.exchange(false)) {
        return Signals::Wake::Suspended;
    }
    if (continued.exchange(false)) {
        return Signals::Wake::Continued;
    }
    return resized.exchange(false) ? std::optional(Signals::Wake::Resized) : std::nullopt;
}

} // namespace

void Interrupted::raise_again() const {
    std::signal(signal_, SIG_DFL);
    std::raise(signal_);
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
    // Or a job that is no longer in the foreground would be stopped as it restores the terminal.
    action.sa_handler = SIG_IGN;
    ::sigaction(SIGTTOU, &action, &replaced_.emplace_back(SIGTTOU, action).second);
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
    using namespace std::chrono_literals;
    const auto span = std::max(timeout.value_or(0ms), 0ms);
    const timespec limit{static_cast<std::time_t>(span / 1s), static_cast<long>(span % 1s / 1ns)};
    std::optional<Wake> wake = pending_wake();
    while (fatal_signal == 0 && !wake) {
        fd_set input{};
        FD_SET(STDIN_FILENO, &input);
        const int ready = ::pselect(STDIN_FILENO + 1, &input, nullptr, nullptr,
                                    timeout ? &limit : nullptr, &usual);
        if (ready < 0 && errno == EINTR) {
            wake = pending_wake();
        } else {
            wake = ready == 0 ? Wake::Timeout : Wake::Input; // reading tells what an error is
        }
    }
    ::sigprocmask(SIG_SETMASK, &usual, nullptr);
    if (fatal_signal != 0) {
        throw Interrupted(fatal_signal);
    }
    return *wake;
}

void Signals::send_if_cut_short(std::string_view bytes) {
    last_bytes_size = bytes.copy(last_bytes.data(), last_bytes.size());
}

} // namespace lair::term
