#include "support/pty.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lair::test {

Pty::Pty(const Sandbox& sandbox, const Words& command, Size size)
    : Pty(
          sandbox, [&] { become(command); }, size) {}

Pty::Pty(const Sandbox& sandbox, const std::function<void()>& work, Size size)
    : master_(::posix_openpt(O_RDWR | O_NOCTTY)) {
    if (master_ < 0 || ::grantpt(master_) != 0 || ::unlockpt(master_) != 0) {
        throw std::runtime_error("cannot open a pseudo-terminal");
    }
    slave_ = ::open(::ptsname(master_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ::fcntl(master_, F_SETFD, FD_CLOEXEC);
    ::fcntl(master_, F_SETFL, O_NONBLOCK);
    resize(size);
    ::tcgetattr(slave_, &first_modes_);
    std::fflush(stdout); // The child would otherwise inherit the buffered text, and print it too.
    child_ = ::fork();
    if (child_ == 0) {
        // The child starts a session of its own, with this terminal as all its standard streams.
        ::close(master_);
        ::setsid();
        ::ioctl(slave_, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            ::dup2(slave_, stream);
        }
        sandbox.run_in_child(work);
    }
}

Pty::~Pty() {
    if (!status_) {
        signal(SIGKILL);
        ::waitpid(child_, nullptr, 0);
    }
    hang_up();
}

void Pty::send(std::string_view bytes) {
    // A program that is not read stops reading, so keep both directions moving.
    eventually([&] {
        const ssize_t written = ::write(master_, bytes.data(), bytes.size());
        if (written > 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
        while (!bytes.empty() && receive()) {
        }
        return bytes.empty();
    });
}

void Pty::resize(Size size) const {
    const winsize window{static_cast<unsigned short>(size.height),
                         static_cast<unsigned short>(size.width), 0, 0};
    ::ioctl(master_, TIOCSWINSZ, &window);
}

void Pty::signal(int number) const {
    ::kill(child_, number);
}

void Pty::stop_output() const {
    ::tcflow(slave_, TCOOFF);
}

void Pty::hang_up() {
    for (int* end : {&master_, &slave_}) {
        if (*end >= 0) {
            ::close(*end);
            *end = -1;
        }
    }
}

bool Pty::receive(std::chrono::milliseconds patience) {
    pollfd ready{master_, POLLIN, 0};
    if (::poll(&ready, 1, static_cast<int>(patience.count())) <= 0) {
        return false;
    }
    std::array<char, 4096> bytes{};
    const ssize_t got = ::read(master_, bytes.data(), bytes.size());
    if (got > 0) {
        output_.append(bytes.data(), static_cast<std::size_t>(got));
    }
    return got > 0;
}

bool Pty::sees(std::string_view text) {
    return eventually([&] {
        while (receive()) {
        }
        const auto at = output_.find(text, seen_);
        if (at == std::string::npos) {
            return false;
        }
        seen_ = at + text.size();
        return true;
    });
}

/// Keeps the program's status if it has just ended.
void Pty::note_if_ended() {
    if (status_) {
        return;
    }
    int raw = 0;
    const pid_t ended = ::waitpid(child_, &raw, WNOHANG);
    if (ended == child_) {
        status_ = shell_status(raw);
    }
}

int Pty::status() {
    eventually([&] {
        note_if_ended();
        // The last bytes of a program that has ended may still be on their way.
        while (receive(std::chrono::milliseconds(status_ ? 20 : 0))) {
        }
        return status_.has_value();
    });
    return status_.value_or(-1);
}

bool Pty::screen_restored() const {
    /// The sequence that sets a mode for the game, and the one that undoes it.
    struct Switch {
        std::string_view set;
        std::string_view undo;
    };
    constexpr std::array switches{
        Switch{.set = "[?1049h", .undo = "[?1049l"}, // the alternate screen
        Switch{.set = "[?1000h", .undo = "[?1000l"}, // reports of clicks
        Switch{.set = "[?1006h", .undo = "[?1006l"}, // the form of those reports
        Switch{.set = "[?2004h", .undo = "[?2004l"}, // marks around pastes
        Switch{.set = "[?1007l", .undo = "[?1007r"}, // no arrows from the wheel
        Switch{.set = "[?25l", .undo = "[?25h"},     // a hidden cursor
    };
    return std::ranges::all_of(switches, [&](const Switch& mode) {
        const auto last_on = output_.rfind(mode.set);
        return last_on == std::string::npos ||
               output_.find(mode.undo, last_on) != std::string::npos;
    });
}

bool Pty::modes_restored() const {
    termios modes{};
    return ::tcgetattr(master_, &modes) == 0 && modes.c_iflag == first_modes_.c_iflag &&
           modes.c_oflag == first_modes_.c_oflag && modes.c_lflag == first_modes_.c_lflag;
}

long Pty::process_status(std::string_view field) const {
    const std::string status =
        store::read_file(fmt::format("/proc/{}/status", child_), store::small_file_limit);
    const auto line = status.find(fmt::format("\n{}:", field));
    if (line == std::string::npos) {
        throw std::runtime_error("the program has ended, after sending:\n" + output_);
    }
    return std::stol(status.substr(line + field.size() + 2));
}

} // namespace lair::test
