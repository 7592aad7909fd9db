// The program runs in a process group of its own, so that one kill() ends it with all its children.
// It is spoken to through two pipes that never block, and every wait has a deadline.
//
// Lair keeps the program's ends of both pipes open too. So a write never raises SIGPIPE, a read
// never meets the end of a file, and the only way to learn that the program has ended is to ask
// waitid().
#include "lair/agent/process.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

// POSIX leaves it to a program to declare this, though some C libraries do so too.
extern "C" char** environ; // NOLINT(readability-redundant-declaration)

namespace lair::agent {
namespace {

constexpr std::size_t longest_line = 4096;
constexpr std::array fatal_signals{SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE, SIGTERM,
                                   SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGABRT};

// The statuses with which a shell reports that it could not run a command.
constexpr int status_not_executable = 126;
constexpr int status_not_found = 127;
/// If a signal kills a command, its shell exits with this plus the signal's number.
constexpr int status_before_signals = 128;

struct SignalName {
    int number;
    std::string_view name;
};

/// The signals of which programs die. POSIX has no function that gives their names.
constexpr auto signal_names = std::to_array<SignalName>({
    {.number = SIGABRT, .name = "SIGABRT"},
    {.number = SIGALRM, .name = "SIGALRM"},
    {.number = SIGBUS, .name = "SIGBUS"},
    {.number = SIGFPE, .name = "SIGFPE"},
    {.number = SIGHUP, .name = "SIGHUP"},
    {.number = SIGILL, .name = "SIGILL"},
    {.number = SIGINT, .name = "SIGINT"},
    {.number = SIGKILL, .name = "SIGKILL"},
    {.number = SIGPIPE, .name = "SIGPIPE"},
    {.number = SIGQUIT, .name = "SIGQUIT"},
    {.number = SIGSEGV, .name = "SIGSEGV"},
    {.number = SIGSYS, .name = "SIGSYS"},
    {.number = SIGTERM, .name = "SIGTERM"},
    {.number = SIGTRAP, .name = "SIGTRAP"},
    {.number = SIGUSR1, .name = "SIGUSR1"},
    {.number = SIGUSR2, .name = "SIGUSR2"},
    {.number = SIGXCPU, .name = "SIGXCPU"},
    {.number = SIGXFSZ, .name = "SIGXFSZ"},
});

/// Describes a signal of `signal_names`, as in "signal 11 (SIGSEGV, segmentation fault)".
std::optional<std::string> describe_signal(int number) {
    for (const SignalName& signal : signal_names) {
        if (signal.number == number) {
            return fmt::format("signal {} ({}, {})", number, signal.name,
                               lower(::strsignal(number)));
        }
    }
    return std::nullopt;
}

/// Says what the shell's exit status tells of the command that it ran.
std::string describe_exit(int status) {
    if (status == status_not_executable || status == status_not_found) {
        return fmt::format("could not start: it exited with status {}", status);
    }
    // A program may also choose such a status, so the message says what it goes by.
    if (const auto signal = describe_signal(status - status_before_signals)) {
        return fmt::format("was killed by {}, to judge by status {}", *signal, status);
    }
    return fmt::format("exited with status {}", status);
}

/// The agent's process group, or 0 if none runs. It is global so that a signal handler can read it.
volatile std::sig_atomic_t running_group = 0;

/// Ends the agent, and then lets the signal end Lair as it would have done without this handler.
extern "C" void end_agent_and_die(int signal) {
    if (running_group != 0) {
        ::kill(-running_group, SIGKILL);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// Makes each signal that ends Lair end the agent too. One that Lair was told to ignore, as under
/// nohup, stays ignored.
void handle_fatal_signals() {
    for (const int signal : fatal_signals) {
        const auto earlier_handler = std::signal(signal, end_agent_and_die);
        if (earlier_handler == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

/// Holds back every signal while it lives. Any that came meanwhile is delivered afterwards.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t all;
        sigfillset(&all);
        ::sigprocmask(SIG_BLOCK, &all, &usual_mask_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { ::sigprocmask(SIG_SETMASK, &usual_mask_, nullptr); }

private:
    sigset_t usual_mask_{};
};

[[noreturn]] void cannot_start(int error) {
    throw std::system_error(error, std::generic_category(), "cannot start the agent");
}

/// Starts "sh -c COMMAND" in a new process group, with the given standard input and output. No
/// signal is blocked or ignored there, however Lair was started. Returns its id.
pid_t spawn_shell(std::string command, int input, int output) {
    posix_spawn_file_actions_t redirections;
    ::posix_spawn_file_actions_init(&redirections);
    ::posix_spawn_file_actions_adddup2(&redirections, input, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&redirections, output, STDOUT_FILENO);

    sigset_t no_signals;
    sigemptyset(&no_signals);
    sigset_t all_signals;
    sigfillset(&all_signals);

    constexpr pid_t new_group = 0;
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                                POSIX_SPAWN_SETSIGDEF);
    ::posix_spawnattr_setpgroup(&attributes, new_group);
    ::posix_spawnattr_setsigmask(&attributes, &no_signals);
    ::posix_spawnattr_setsigdefault(&attributes, &all_signals);

    std::string shell = "sh";
    std::string option = "-c";
    const std::array<char*, 4> arguments{shell.data(), option.data(), command.data(), nullptr};
    pid_t id = 0;
    const int error =
        ::posix_spawn(&id, "/bin/sh", &redirections, &attributes, arguments.data(), environ);

    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&redirections);
    if (error != 0) {
        cannot_start(error);
    }
    return id;
}

/// Closes one end of a pipe, unless it is closed already.
void close_end(int& descriptor) {
    if (descriptor >= 0) {
        ::close(descriptor);
        descriptor = -1;
    }
}

/// Whether the descriptor becomes ready for the poll() `event` within the time given.
bool is_ready(int descriptor, short event, int milliseconds) {
    pollfd watched{.fd = descriptor, .events = event, .revents = 0};
    return ::poll(&watched, 1, milliseconds) > 0;
}

} // namespace

Process::Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) {
        cannot_start(errno);
    }
    for (const int end : ends) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    read_end = ends[0];
    write_end = ends[1];
}

Process::Pipe::~Pipe() {
    close_end(read_end);
    close_end(write_end);
}

Process::Process(const std::string& command, Duration patience) : patience_(patience) {
    ::fcntl(input_.write_end, F_SETFL, O_NONBLOCK);
    ::fcntl(output_.read_end, F_SETFL, O_NONBLOCK);

    // Whoever started Lair may have left SIGCHLD ignored. The system would then forget the program
    // as soon as it ended, and waitid() could not tell of that.
    std::signal(SIGCHLD, SIG_DFL);

    // A signal that ended Lair after the start, but before the handlers knew of the program, would
    // leave the program running. So signals wait until both are done.
    const HeldSignals held;
    id_ = spawn_shell(command, input_.read_end, output_.write_end);
    running_group = id_;
    handle_fatal_signals();
}

Process::~Process() {
    ::kill(-id_, SIGKILL);
    running_group = 0;
    ::waitpid(id_, nullptr, 0);
}

void Process::send(std::string_view line) {
    const auto deadline = next_deadline();
    const std::string text = fmt::format("{}\n", line);
    std::string_view unsent = text;
    while (!unsent.empty()) {
        const auto written = ::write(input_.write_end, unsent.data(), unsent.size());
        if (written > 0) {
            unsent.remove_prefix(static_cast<std::size_t>(written));
            continue;
        }
        // The pipe is full, and only the program can make space in it, by reading.
        if (!wait_for(input_.write_end, POLLOUT, deadline)) {
            throw Fault(why_not_reading());
        }
    }
}

std::string Process::receive() {
    const auto asked = Clock::now();
    const auto deadline = next_deadline();
    while (!has_whole_line()) {
        if (unread_.size() > longest_line) {
            throw Fault("sent an endless line: " + quote(unread_));
        }
        const bool may_go_on = read_more(deadline);
        if (!may_go_on) {
            throw Fault(why_no_answer());
        }
    }
    const std::size_t line_end = unread_.find('\n');
    std::string line = unread_.substr(0, line_end);
    unread_.erase(0, line_end + 1);
    last_wait_ = Clock::now() - asked;
    longest_wait_ = std::max(longest_wait_, last_wait_);
    return line;
}

bool Process::volunteers(Wait wait) {
    constexpr Duration margin{50}; // One answer may take a little longer than the last.
    if (unread_.empty()) {
        Clock::time_point deadline = Clock::now();
        if (wait == Wait::AsForAnAnswer) {
            deadline += last_wait_ + margin;
        }
        read_more(deadline);
    }
    return !unread_.empty();
}

std::string Process::finish() {
    constexpr std::chrono::seconds margin{1};
    close_end(input_.write_end);
    exit_deadline_ = next_deadline();
    read_the_rest(std::min(exit_deadline_, Clock::now() + longest_wait_ + margin));
    return unread_;
}

void Process::wait_for_exit() {
    read_the_rest(exit_deadline_);
}

Process::Clock::time_point Process::next_deadline() const {
    if (patience_ == Duration::zero()) {
        return Clock::time_point::max();
    }
    return Clock::now() + patience_;
}

bool Process::wait_for(int descriptor, short event, Clock::time_point deadline) const {
    // poll() cannot tell that the program has ended, so the wait is cut into short spells.
    constexpr int spell_milliseconds = 10;
    while (Clock::now() < deadline) {
        if (is_ready(descriptor, event, spell_milliseconds)) {
            return true;
        }
        if (how_it_ended()) {
            break;
        }
    }
    // The program may have written its last line just before it ended.
    return is_ready(descriptor, event, 0);
}

bool Process::read_more(Clock::time_point deadline) {
    if (!wait_for(output_.read_end, POLLIN, deadline)) {
        return false;
    }
    constexpr std::size_t bytes_per_read = 256;
    std::array<char, bytes_per_read> bytes{};
    const auto count = ::read(output_.read_end, bytes.data(), bytes.size());
    if (count > 0) {
        unread_.append(bytes.data(), static_cast<std::size_t>(count));
    }
    return has_whole_line() || Clock::now() < deadline;
}

void Process::read_the_rest(Clock::time_point deadline) {
    bool may_go_on = true;
    while (may_go_on && unread_.size() <= longest_line) {
        may_go_on = read_more(deadline);
    }
}

std::optional<std::string> Process::how_it_ended() const {
    // WNOWAIT keeps the group's number from being reused before the destructor has ended the group.
    siginfo_t info{};
    ::waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WSTOPPED | WNOHANG | WNOWAIT);
    const bool still_runs = info.si_pid == 0;
    if (still_runs) {
        return std::nullopt;
    }

    if (info.si_code == CLD_STOPPED) {
        // A program that is stopped for using the terminal would wait for ever. One that is stopped
        // for another reason may be continued.
        if (info.si_status == SIGTTIN || info.si_status == SIGTTOU) {
            return "was stopped for using the terminal; give it no prompt or debugger, and send "
                   "its standard error to a file if 'stty tostop' is set";
        }
        return std::nullopt;
    }
    if (info.si_code == CLD_EXITED) {
        return describe_exit(info.si_status);
    }
    const std::string bare_number = fmt::format("signal {}", info.si_status);
    return "was killed by " + describe_signal(info.si_status).value_or(bare_number);
}

std::string Process::why_not_reading() const {
    const std::optional<std::string> ending = how_it_ended();
    if (ending) {
        return *ending;
    }
    return fmt::format("kept answering, but read nothing for {:g} seconds", patience_in_seconds());
}

std::string Process::why_no_answer() const {
    const std::optional<std::string> ending = how_it_ended();
    std::string what_happened =
        ending.value_or(fmt::format("was silent for {:g} seconds", patience_in_seconds()));
    if (!unread_.empty()) {
        what_happened += fmt::format(" after {} with no line end", quote(unread_));
    }
    if (ending) {
        return what_happened;
    }
    return what_happened + "; allow more with --timeout, or have it flush each line";
}

} // namespace lair::agent
