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
#include <tuple>
#include <unistd.h>
#include <utility>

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
    std::fflush(stdout); // or the child would print it too
    child_ = ::fork();
    if (child_ == 0) {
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
        bytes.remove_prefix(written > 0 ? static_cast<std::size_t>(written) : 0);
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
            ::close(std::exchange(*end, -1));
        }
    }
}

bool Pty::receive(std::chrono::milliseconds patience, std::size_t most_bytes) {
    pollfd ready{master_, POLLIN, 0};
    if (::poll(&ready, 1, static_cast<int>(patience.count())) <= 0) {
        return false;
    }
    std::vector<char> bytes(most_bytes);
    const ssize_t got = ::read(master_, bytes.data(), bytes.size());
    output_.append(bytes.data(), got > 0 ? static_cast<std::size_t>(got) : 0);
    if (const auto at = output_.find(question, answered_); answers_ && at != std::string::npos) {
        answered_ = at + question.size();
        std::ignore = ::write(master_, answer.data(), answer.size());
    }
    return got > 0;
}

bool Pty::sees(std::string_view text) {
    return eventually([&] {
        while (receive()) {
        }
        const auto at = output_.find(text, seen_);
        seen_ = at == std::string::npos ? seen_ : at + text.size();
        return at != std::string::npos;
    });
}

int Pty::status() {
    eventually([&] {
        if (int raw = 0; !status_ && ::waitpid(child_, &raw, WNOHANG) == child_) {
            status_ = shell_status(raw);
        }
        while (receive(std::chrono::milliseconds(status_ ? 20 : 0))) {
        }
        return status_.has_value();
    });
    return status_.value_or(-1);
}

bool Pty::screen_restored() const {
    using Switch = std::pair<std::string_view, std::string_view>;
    constexpr std::array switches{Switch("[?1049h", "[?1049l"), Switch("[?1000h", "[?1000l"),
                                  Switch("[?1006h", "[?1006l"), Switch("[?2004h", "[?2004l"),
                                  Switch("[?1007l", "[?1007r"), Switch("[?25l", "[?25h")};
    return std::ranges::all_of(switches, [&](const Switch& mode) {
        const auto last_on = output_.rfind(mode.first);
        return last_on == std::string::npos ||
               output_.find(mode.second, last_on) != std::string::npos;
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
