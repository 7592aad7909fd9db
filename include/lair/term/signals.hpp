// Catches the signals that would end, stop or resize the game.
//
// A handler may do very little safely, so it only notes that its signal came. The main loop finds
// the note the next time that it waits for input, and acts on it there. After a crash the main loop
// cannot go on, so there the handler restores the terminal by itself.
#pragma once

#include <chrono>
#include <csignal>
#include <exception>
#include <optional>
#include <string_view>
#include <vector>

namespace lair::term {

/// Thrown after a signal that ends the program, such as Ctrl-C's. It unwinds the stack, so that the
/// terminal is restored before whoever catches it calls raise_again().
class Interrupted : public std::exception {
public:
    explicit Interrupted(int signal) : signal_(signal) {}

    const char* what() const noexcept override { return "interrupted by a signal"; }

    int signal() const { return signal_; }

    /// Ends the program by the signal, so that the shell sees it end as if nothing had caught it.
    void raise_again() const;

private:
    int signal_;
};

/// Catches signals for as long as it lives. Only one may exist at a time. It leaves alone a signal
/// that is ignored, as under nohup, or that has a handler, such as a sanitizer's or a profiler's.
class Signals {
public:
    Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    /// Why wait() returned.
    enum class Wake {
        Input,     ///< Standard input can be read, or has hung up.
        Timeout,   ///< The time has passed.
        Resized,   ///< The window has a new size.
        Suspended, ///< The program has been asked to stop for a while.
        Continued, ///< The program was stopped, and runs again.
    };

    /// Sleeps until there is a reason to wake. Throws Interrupted if a signal has asked the program
    /// to end.
    static Wake wait(std::optional<std::chrono::milliseconds> timeout);

    /// Sets the bytes that restore the screen in an emergency: after a crash, or if a signal asks
    /// the program to end and the main loop is too busy to do so within a second. The handler then
    /// sends these bytes, restores the terminal's modes, and ends the program by itself.
    static void send_if_cut_short(std::string_view bytes);

private:
    /// What a signal did before this object took it over.
    struct FormerAction {
        int signal;
        struct sigaction action;
    };

    void replace_default_action(int signal, void (*handler)(int));

    std::vector<FormerAction> former_actions_;
};

} // namespace lair::term
