// Another program, spoken to a line at a time. Nothing that it does can hang Lair.
#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <sys/types.h>

namespace lair::agent {

/// What the agent did wrong, as a clause that follows "the agent".
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The process and all its children end with this object, or with Lair if a signal ends that.
/// There can be only one at a time.
class Process {
public:
    using Duration = std::chrono::milliseconds;

    /// Starts `command` through the shell. Its standard error is Lair's. A patience of 0 has no
    /// end.
    explicit Process(const std::string& command, Duration patience = std::chrono::seconds(5));
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Both throw Fault. The lines have no line end.
    void send(std::string_view line);
    std::string receive();

    /// Whether the program says something unasked. If `patiently`, it gets time to think of it.
    bool volunteers(bool patiently);

    /// Ends the program's input, gives it time to exit, and returns the start of what it said
    /// that was not received.
    std::string finish();

private:
    using Clock = std::chrono::steady_clock;

    /// Neither end is inherited. An end that is closed early is -1.
    struct Pipe {
        Pipe();
        Pipe(const Pipe&) = delete;
        Pipe& operator=(const Pipe&) = delete;
        ~Pipe();

        int read_end = -1;
        int write_end = -1;
    };

    Clock::time_point next_deadline() const;
    /// False if the program ends or the deadline passes first.
    bool wait_for(int descriptor, short event, Clock::time_point deadline) const;
    bool read_more(Clock::time_point deadline);
    /// "exited with status 1". Nothing while the program runs.
    std::optional<std::string> how_it_ended() const;
    double seconds() const { return std::chrono::duration<double>(patience_).count(); }

    Duration patience_;
    Pipe input_;
    Pipe output_;
    pid_t id_ = 0; ///< of the shell, and of its process group
    std::string unread_;
    Clock::duration last_wait_{}; ///< for an answer
};

} // namespace lair::agent
