#include "lair/agent/process.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace lair::agent {
namespace {

constexpr std::size_t longest_line = 4096;
constexpr std::array fatal_signals{SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

// A handler can reach nothing but globals.
volatile std::sig_atomic_t running_group = 0;

extern "C" void end_agent_and_die(int signal) {
    if (running_group != 0) {
        ::kill(-running_group, SIGKILL);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

[[noreturn]] void cannot_start() {
    throw std::system_error(errno, std::generic_category(), "cannot start the agent");
}

void close_end(int& descriptor) {
    if (descriptor >= 0) {
        ::close(std::exchange(descriptor, -1));
    }
}

} // namespace

Process::Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) {
        cannot_start();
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

// Lair keeps the program's ends of both pipes open too. So a write never raises SIGPIPE, a read
// never meets the end of a file, and there is one way to learn that the program has ended.
Process::Process(const std::string& command, Duration patience) : patience_(patience) {
    ::fcntl(input_.write_end, F_SETFL, O_NONBLOCK);
    ::fcntl(output_.read_end, F_SETFL, O_NONBLOCK);

    // No fatal signal may fall between the fork and the handlers.
    sigset_t held;
    sigset_t usual;
    sigfillset(&held);
    ::sigprocmask(SIG_BLOCK, &held, &usual);
    id_ = ::fork();
    if (id_ <= 0) {
        ::sigprocmask(SIG_SETMASK, &usual, nullptr);
    }
    if (id_ < 0) {
        cannot_start();
    }
    // Both sides make the group, since either may run first.
    ::setpgid(id_, id_);
    if (id_ == 0) {
        ::dup2(input_.read_end, STDIN_FILENO);
        ::dup2(output_.write_end, STDOUT_FILENO);
        ::execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        ::_exit(127);
    }

    running_group = id_;
    for (const int signal : fatal_signals) {
        if (std::signal(signal, end_agent_and_die) == SIG_IGN) { // as under nohup
            std::signal(signal, SIG_IGN);
        }
    }
    ::sigprocmask(SIG_SETMASK, &usual, nullptr);
}

Process::~Process() {
    ::kill(-id_, SIGKILL);
    running_group = 0;
    ::waitpid(id_, nullptr, 0);
}

void Process::send(std::string_view line) {
    const auto deadline = next_deadline();
    const std::string text = fmt::format("{}\n", line);
    for (std::string_view rest = text; !rest.empty();) {
        if (const auto written = ::write(input_.write_end, rest.data(), rest.size()); written > 0) {
            rest.remove_prefix(static_cast<std::size_t>(written));
        } else if (!wait_for(input_.write_end, POLLOUT, deadline)) {
            throw Fault(how_it_ended().value_or(
                fmt::format("kept answering, but read nothing for {:g} seconds", seconds())));
        }
    }
}

std::string Process::receive() {
    const auto asked = Clock::now();
    const auto deadline = next_deadline();
    while (unread_.find('\n') == std::string::npos) {
        if (unread_.size() > longest_line) {
            throw Fault("sent an endless line: " + quote(unread_));
        }
        if (!read_more(deadline)) {
            const std::string said =
                unread_.empty() ? "" : fmt::format(" after {} with no line end", quote(unread_));
            const auto ending = how_it_ended();
            throw Fault(ending ? *ending + said
                               : fmt::format("was silent for {:g} seconds{}; allow more with "
                                             "--timeout, or have it flush each line",
                                             seconds(), said));
        }
    }
    std::string line(split_once(unread_, '\n').first);
    unread_.erase(0, line.size() + 1);
    last_wait_ = Clock::now() - asked;
    return line;
}

bool Process::volunteers(bool patiently) {
    constexpr Duration moment{50};
    if (unread_.empty()) {
        read_more(patiently ? Clock::now() + last_wait_ + moment : Clock::now());
    }
    return !unread_.empty();
}

std::string Process::finish() {
    close_end(input_.write_end);
    const auto deadline = next_deadline();
    while (unread_.size() <= longest_line && read_more(deadline)) {
    }
    return unread_;
}

Process::Clock::time_point Process::next_deadline() const {
    return patience_ == Duration::zero() ? Clock::time_point::max() : Clock::now() + patience_;
}

bool Process::wait_for(int descriptor, short event, Clock::time_point deadline) const {
    constexpr int glance_ms = 10; // between two looks at whether the program still runs
    pollfd watched{descriptor, event, 0};
    while (Clock::now() < deadline && ::poll(&watched, 1, glance_ms) <= 0 && !how_it_ended()) {
    }
    return watched.revents != 0 || ::poll(&watched, 1, 0) > 0; // it may have written as it ended
}

bool Process::read_more(Clock::time_point deadline) {
    if (!wait_for(output_.read_end, POLLIN, deadline)) {
        return false;
    }
    std::array<char, 256> bytes{};
    const auto count = ::read(output_.read_end, bytes.data(), bytes.size());
    unread_.append(bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    return unread_.find('\n') != std::string::npos || Clock::now() < deadline;
}

std::optional<std::string> Process::how_it_ended() const {
    // WNOWAIT keeps the group's number from being reused before the destructor has ended it.
    siginfo_t info{};
    ::waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WSTOPPED | WNOHANG | WNOWAIT);
    const bool stopped = info.si_code == CLD_STOPPED;
    if (stopped && (info.si_status == SIGTTIN || info.si_status == SIGTTOU)) {
        return "was stopped for using the terminal; give it no prompt or debugger, and send its "
               "standard error to a file if 'stty tostop' is set";
    }
    if (info.si_pid == 0 || stopped) {
        return std::nullopt;
    }
    if (info.si_code != CLD_EXITED) {
        return fmt::format("was killed by signal {}", info.si_status);
    }
    const bool never_ran = info.si_status == 126 || info.si_status == 127; // as the shell says it
    return fmt::format("{} with status {}", never_ran ? "could not start: it exited" : "exited",
                       info.si_status);
}

} // namespace lair::agent
