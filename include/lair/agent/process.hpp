// Runs another program, and speaks to it a line at a time. Nothing that it does can hang Lair,
// unless Lair is told to wait without limit.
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

/// How long to listen for something that the program was not asked for.
enum class Wait {
    NotAtAll,      ///< Only what has already arrived counts.
    AsForAnAnswer, ///< The program gets a little longer than its last answer took.
};

/// A running program. It is killed, with all its children, when this object is destroyed or when a
/// signal ends Lair. There can be only one Process at a time.
class Process {
public:
    using Duration = std::chrono::milliseconds;

    /// Starts `command` through the shell, with Lair's own standard error. `patience` is how long
    /// the program may take to read a line or to answer, and 0 means that there is no limit.
    explicit Process(const std::string& command, Duration patience = std::chrono::seconds(5));
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Sends the line, and adds its line end. Throws Fault if the program has stopped reading.
    void send(std::string_view line);
    /// Returns the program's next line, without its line end. Throws Fault if none comes.
    std::string receive();

    /// Whether the program says something without being asked.
    bool volunteers(Wait wait);

    /// Ends the program's input, and returns the start of whatever it said that was not received.
    /// It listens until the program exits, but only a little longer than its slowest answer took.
    std::string finish();
    /// Gives the program the rest of its time to exit, after finish().
    void wait_for_exit();

private:
    using Clock = std::chrono::steady_clock;

    /// A pipe whose ends a started program does not inherit. An end that is closed early is -1.
    struct Pipe {
        Pipe();
        Pipe(const Pipe&) = delete;
        Pipe& operator=(const Pipe&) = delete;
        ~Pipe();

        int read_end = -1;
        int write_end = -1;
    };

    Clock::time_point next_deadline() const;
    double patience_in_seconds() const { return std::chrono::duration<double>(patience_).count(); }

    /// Waits until the descriptor is ready for the poll() `event`. Returns false if the program
    /// ends or the deadline passes first.
    bool wait_for(int descriptor, short event, Clock::time_point deadline) const;
    /// Waits for output, and adds it to unread_. Returns false if it is no use reading on, because
    /// the program has ended, or the deadline has passed with no whole line.
    bool read_more(Clock::time_point deadline);
    /// Reads until no more comes, or until the program has said more than a line may hold.
    void read_the_rest(Clock::time_point deadline);
    bool has_whole_line() const { return unread_.find('\n') != std::string::npos; }

    /// How the program ended, as in "exited with status 1". There is no text while it still runs.
    std::optional<std::string> how_it_ended() const;
    /// The text of the Fault for a line that could not be sent.
    std::string why_not_reading() const;
    /// The text of the Fault for a line that did not come.
    std::string why_no_answer() const;

    Duration patience_;
    Pipe input_;                  ///< The program's standard input.
    Pipe output_;                 ///< The program's standard output.
    pid_t id_ = 0;                ///< The id of the shell, which is also that of its process group.
    std::string unread_;          ///< What the program has said that is not yet received.
    Clock::duration last_wait_{}; ///< How long the last answer took.
    Clock::duration longest_wait_{};    ///< How long the slowest answer took.
    Clock::time_point exit_deadline_{}; ///< finish() sets this.
};

} // namespace lair::agent
