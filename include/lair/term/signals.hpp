// Signals, noted by their handlers and acted on by the main loop.
#pragma once

#include <chrono>
#include <csignal>
#include <exception>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace lair::term {

/// Unwinds the program, so that the terminal is restored before the signal is raised again.
class Interrupted : public std::exception {
public:
    explicit Interrupted(int signal) : signal_(signal) {}

    const char* what() const noexcept override { return "interrupted by a signal"; }

    int signal() const { return signal_; }

    /// Dies of the signal, as if it had never been caught.
    void raise_again() const;

private:
    int signal_;
};

/// Catches signals for as long as it lives. There can be only one. A signal that was ignored when
/// Lair started, as under nohup, stays ignored.
class Signals {
public:
    Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    enum class Wake { Input, Timeout, Resized, Suspended, Continued };

    /// Sleeps until standard input can be read, or has hung up. Throws Interrupted.
    static Wake wait(std::optional<std::chrono::milliseconds> timeout);

    /// If the main loop is too busy to heed a signal within a second, the handler sends these
    /// bytes, restores the terminal's modes, and ends the program by itself.
    static void send_if_cut_short(std::string_view bytes);

private:
    std::vector<std::pair<int, struct sigaction>> replaced_;
};

} // namespace lair::term
