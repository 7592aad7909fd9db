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

/// After these signals the program cannot go on. Most tell of a crash. SIGXCPU tells that the
/// processor time is used up, and that SIGKILL is about to follow.
constexpr std::array crash_signals{SIGABRT, SIGBUS, SIGFPE,  SIGILL,
                                   SIGSEGV, SIGSYS, SIGTRAP, SIGXCPU};

/// The signals that the main loop acts on: three that stop, continue or resize the game, and all
/// the others that end a program and can be caught.
std::vector<int> watched_signals() {
    std::vector<int> signals{SIGTSTP, SIGCONT, SIGWINCH, SIGALRM, SIGHUP,  SIGINT,    SIGPIPE,
                             SIGPROF, SIGQUIT, SIGTERM,  SIGUSR1, SIGUSR2, SIGVTALRM, SIGXFSZ};
    // Not every system has the rest.
#ifdef SIGEMT
    signals.push_back(SIGEMT);
#endif
#ifdef SIGPOLL
    signals.push_back(SIGPOLL);
#endif
#ifdef SIGPWR
    signals.push_back(SIGPWR);
#endif
#ifdef SIGSTKFLT
    signals.push_back(SIGSTKFLT);
#endif
#ifdef SIGRTMIN
    for (int signal = SIGRTMIN; signal <= SIGRTMAX; ++signal) {
        signals.push_back(signal);
    }
#endif
    return signals;
}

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
std::atomic<std::size_t> emergency_bytes_size = 0;

/// Restores the terminal from inside the handler, with only the calls that are safe there. The
/// write does not block, because a terminal that nobody reads may be why the main loop is stuck.
void restore_terminal_in_emergency() {
    const int flags = ::fcntl(STDOUT_FILENO, F_GETFL);
    ::fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    std::ignore = ::write(STDOUT_FILENO, emergency_bytes.data(), emergency_bytes_size);
    ::fcntl(STDOUT_FILENO, F_SETFL, flags);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
}

/// Ends the program as if nothing had caught the signal. In a handler, where signals are held back,
/// that happens as the handler returns, so a core dump shows the place of the crash.
void die_of(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// The handler of every crash signal.
extern "C" void restore_terminal_and_die(int signal) {
    restore_terminal_in_emergency();
    die_of(signal);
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
        restore_terminal_and_die(fatal_signal);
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

/// Gives the handlers a stack of their own, so that they can run when the program's has overflowed.
/// If there is one already, it stays: a sanitizer sets one up, and expects to find it again.
void provide_handler_stack() {
    constexpr std::size_t ample_size = 65'536;
    static std::array<char, ample_size> memory;

    stack_t stack{};
    ::sigaltstack(nullptr, &stack);
    if (stack.ss_flags == SS_DISABLE) {
        stack.ss_sp = memory.data();
        stack.ss_size = memory.size();
        stack.ss_flags = 0;
        ::sigaltstack(&stack, nullptr);
    }
}

/// Holds the watched signals back, and returns the mask that was in force before.
sigset_t block_watched_signals() {
    sigset_t watched;
    sigemptyset(&watched);
    for (const int signal : watched_signals()) {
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
    die_of(signal_);
}

Signals::Signals() {
    ::tcgetattr(STDIN_FILENO, &original_modes);
    provide_handler_stack();
    for (const int signal : crash_signals) {
        replace_default_action(signal, restore_terminal_and_die);
    }
    for (const int signal : watched_signals()) {
        replace_default_action(signal, note_signal);
    }
    // SIGTTOU stops a background job that changes the terminal's modes. It is ignored, so that Lair
    // can restore the terminal even when it has lost the foreground.
    replace_default_action(SIGTTOU, SIG_IGN);
}

Signals::~Signals() {
    ::alarm(0); // This cancels the handler's alarm, if it has set one.
    for (const FormerAction& former : former_actions_) {
        ::sigaction(former.signal, &former.action, nullptr);
    }
}

/// Installs a handler if the signal has its default action, and remembers that action so that the
/// destructor can put it back.
void Signals::replace_default_action(int signal, void (*handler)(int)) {
    FormerAction former{.signal = signal, .action = {}};
    ::sigaction(signal, nullptr, &former.action);
    if (former.action.sa_handler != SIG_DFL) {
        return;
    }
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigfillset(&action.sa_mask); // No handler interrupts another.
    ::sigaction(signal, &action, nullptr);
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
