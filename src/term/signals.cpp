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

constexpr std::array watched_signals{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                     SIGALRM, SIGTSTP, SIGCONT, SIGWINCH};

/// How long the main loop has to end the program, before the handler does so.
constexpr unsigned seconds_of_grace = 1;

// The handler leaves its notes here. They are global because a handler can reach nothing else.
volatile std::sig_atomic_t fatal_signal = 0; // the first signal that asked the program to end
std::atomic<bool> suspended = false;
std::atomic<bool> continued = false;
std::atomic<bool> resized = false;

// The handler needs these to restore the terminal in an emergency.
termios original_modes{};
std::array<char, 256> emergency_bytes{};
std::size_t emergency_bytes_size = 0;

/// Restores the terminal from inside the handler, with only the calls that are safe there. The
/// write does not block, because a terminal that nobody reads may be why the main loop is stuck.
void restore_terminal_in_emergency() {
    const int flags = ::fcntl(STDOUT_FILENO, F_GETFL);
    ::fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    std::ignore = ::write(STDOUT_FILENO, emergency_bytes.data(), emergency_bytes_size);
    ::fcntl(STDOUT_FILENO, F_SETFL, flags);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
}

/// The handler of every watched signal.
extern "C" void note_signal(int signal) {
    if (signal == SIGTSTP) {
        suspended = true;
    } else if (signal == SIGCONT) {
        continued = true;
    } else if (signal == SIGWINCH) {
        resized = true;
    } else if (fatal_signal == 0) {
        // Every other signal ends the program. The alarm rings if the main loop fails to do that.
        fatal_signal = signal;
        ::alarm(seconds_of_grace);
    } else if (signal == SIGALRM) {
        // The time of grace is up, and the main loop has not ended the program.
        restore_terminal_in_emergency();
        Interrupted(fatal_signal).raise_again();
    }
}

/// Returns the most urgent of the handler's notes, if there is one, and clears that note.
std::optional<Signals::Wake> take_note() {
    if (suspended) {
        suspended = false;
        return Signals::Wake::Suspended;
    }
    if (continued) {
        continued = false;
        return Signals::Wake::Continued;
    }
    if (resized) {
        resized = false;
        return Signals::Wake::Resized;
    }
    return std::nullopt;
}

bool is_ignored(int signal) {
    struct sigaction current {};
    ::sigaction(signal, nullptr, &current);
    return current.sa_handler == SIG_IGN;
}

/// Holds the watched signals back, and returns the mask that was in force before.
sigset_t block_watched_signals() {
    sigset_t watched;
    sigemptyset(&watched);
    for (const int signal : watched_signals) {
        sigaddset(&watched, signal);
    }
    sigset_t former_mask;
    ::sigprocmask(SIG_BLOCK, &watched, &former_mask);
    return former_mask;
}

/// A negative duration counts as zero.
timespec to_timespec(std::chrono::milliseconds duration) {
    using namespace std::chrono_literals;
    const std::chrono::milliseconds length = std::max(duration, 0ms);
    timespec converted{};
    converted.tv_sec = static_cast<std::time_t>(length / 1s);
    converted.tv_nsec = static_cast<long>(length % 1s / 1ns);
    return converted;
}

/// Sleeps with `mask` in force, until input, the timeout or a signal comes. Returns nothing after a
/// signal that left no note for take_note().
std::optional<Signals::Wake> sleep_once(std::optional<std::chrono::milliseconds> timeout,
                                        const sigset_t& mask) {
    fd_set input{};
    FD_SET(STDIN_FILENO, &input);
    const timespec limit = to_timespec(timeout.value_or(std::chrono::milliseconds{0}));
    const int ready =
        ::pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, timeout ? &limit : nullptr, &mask);
    if (ready < 0 && errno == EINTR) {
        return take_note();
    }
    if (ready == 0) {
        return Signals::Wake::Timeout;
    }
    // An error counts as input too: the caller's read will fail, and report the cause.
    return Signals::Wake::Input;
}

} // namespace

void Interrupted::raise_again() const {
    std::signal(signal_, SIG_DFL);
    std::raise(signal_);
}

Signals::Signals() {
    ::tcgetattr(STDIN_FILENO, &original_modes);
    for (const int signal : watched_signals) {
        if (!is_ignored(signal)) {
            replace_action(signal, note_signal);
        }
    }
    // SIGTTOU stops a background job that changes the terminal's modes. It is ignored, so that Lair
    // can restore the terminal even when it has lost the foreground.
    replace_action(SIGTTOU, SIG_IGN);
}

Signals::~Signals() {
    ::alarm(0); // This cancels the handler's alarm, if it has set one.
    for (const FormerAction& former : former_actions_) {
        ::sigaction(former.signal, &former.action, nullptr);
    }
}

/// Installs a handler, and remembers what it replaces so that the destructor can put that back.
void Signals::replace_action(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    FormerAction former{.signal = signal, .action = {}};
    ::sigaction(signal, &action, &former.action);
    former_actions_.push_back(former);
}

Signals::Wake Signals::wait(std::optional<std::chrono::milliseconds> timeout) {
    // A signal that came after the look at the notes but before the sleep would wake nobody. So
    // signals are held back here, and let through only during the sleep itself.
    const sigset_t usual_mask = block_watched_signals();
    std::optional<Wake> wake = take_note();
    while (fatal_signal == 0 && !wake) {
        wake = sleep_once(timeout, usual_mask);
    }
    ::sigprocmask(SIG_SETMASK, &usual_mask, nullptr);

    if (fatal_signal != 0) {
        throw Interrupted(fatal_signal);
    }
    return *wake;
}

void Signals::send_if_cut_short(std::string_view bytes) {
    emergency_bytes_size = bytes.copy(emergency_bytes.data(), emergency_bytes.size());
}

} // namespace lair::term
