#include "app/digging.hpp"

#include "app/system.hpp"
#include "lair/core/strings.hpp"

#include <array>
#include <chrono>
#include <exception>
#include <poll.h>
#include <string>
#include <termios.h>
#include <unistd.h>
#include <utility>

namespace lair::app {
namespace {

using namespace std::chrono_literals;

/// Says when something that is done again and again is due.
class Ticker {
public:
    Ticker(ui::Duration first_delay, ui::Duration interval)
        : next_(Clock::now() + first_delay), interval_(interval) {}

    /// Returns true at most once in each interval.
    bool ticks() {
        const Clock::time_point now = Clock::now();
        if (now < next_) {
            return false;
        }
        next_ = now + interval_;
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point next_;
    ui::Duration interval_;
};

/// Carries what the player asked for out of the search.
struct DiggingStopped : std::exception {
    explicit DiggingStopped(Request request) : instead(std::move(request)) {}

    Request instead;
};

/// Carries out the order, and calls `attend` a hundred times a second while the player waits. If
/// `attend` returns a request, that stops the search.
Dug dig(const Order& order, Session& session,
        const std::function<std::optional<Request>()>& attend) {
    constexpr ui::Duration unnoticed_wait = 100ms;
    constexpr ui::Duration time_between_looks = 10ms;
    Ticker looks(order.takes_a_while() ? 0ms : unnoticed_wait, time_between_looks);

    Dug dug;
    const auto checkpoint = [&] {
        if (!looks.ticks()) {
            return;
        }
        dug.player_waited = true;
        if (const std::optional<Request> request = attend()) {
            throw DiggingStopped(*request);
        }
    };
    try {
        session.carry_out(order, checkpoint);
    } catch (const DiggingStopped& stopped) {
        dug.instead = stopped.instead;
    }
    return dug;
}

/// Throws away all that has been typed at the terminal and not read, even half a line.
void drop_typed_input() {
    ::tcflush(STDIN_FILENO, TCIFLUSH);
}

/// What these keys ask for, if any of them stops the search. Quitting wins over going back.
std::optional<Request> request_among(const std::vector<ui::Key>& keys) {
    std::optional<Request> request;
    for (const ui::Key& key : keys) {
        if (ui::is(key, std::get<char>(ui::input::quit.key))) {
            return Quit{};
        }
        if (ui::is(key, ui::Special::Escape)) {
            request = OpenMenu{};
        }
    }
    return request;
}

/// In line mode a terminal hands over only whole lines, so this says whether one has been entered.
bool line_is_waiting() {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    return ::poll(&input, 1, /*timeout=*/0) > 0;
}

/// Reads a line if one has been entered, and returns what it asks for, if it stops the search.
std::optional<Request> read_typed_request() {
    if (!line_is_waiting()) {
        return std::nullopt;
    }
    std::array<char, 256> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count <= 0) {
        return Quit{}; // The player pressed Ctrl-D, or the terminal has closed.
    }
    const std::string line = lower(trim({bytes.data(), static_cast<std::size_t>(count)}));
    if (line == "quit" || line == "q") {
        return Quit{};
    }
    constexpr std::string_view escape_key = "\x1b";
    if (line == "back" || line == escape_key) {
        return OpenMenu{};
    }
    return std::nullopt;
}

} // namespace

Dug dig_on_screen(const Order& order, Session& session, term::Terminal& terminal,
                  ui::Interface& interface, std::vector<ui::Key>& unread) {
    // The card is painted again now and then, in case of a new window size, Ctrl-L or Ctrl-Z.
    constexpr ui::Duration time_between_frames = 200ms;
    Ticker frames(0ms, time_between_frames);

    const auto attend = [&] {
        if (frames.ticks()) {
            interface.resize(terminal.size());
            terminal.paint(interface.draw_digging());
        }
        if (unread.empty()) {
            unread = terminal.read(0ms);
        }
        std::optional<Request> request = request_among(unread);
        unread.clear();
        return request;
    };
    try {
        return dig(order, session, attend);
    } catch (const term::Interrupted&) {
        drop_typed_input(); // Otherwise the shell would get it.
        throw;
    }
}

Dug dig_in_lines(const Order& order, Session& session) {
    const bool is_scripted = ::isatty(STDIN_FILENO) == 0 || line_is_waiting();
    bool has_waited = false;

    const auto attend = [&]() -> std::optional<Request> {
        if (!has_waited && ::isatty(STDERR_FILENO) != 0) {
            warn(is_scripted ? "digging the caves; Ctrl-C stops"
                             : "digging the caves; type back or quit to stop");
        }
        has_waited = true;
        if (is_scripted) {
            return std::nullopt;
        }
        return read_typed_request();
    };
    const auto drop_what_is_left = [&] {
        if (has_waited && !is_scripted) {
            drop_typed_input();
        }
    };
    try {
        Dug dug = dig(order, session, attend);
        drop_what_is_left();
        return dug;
    } catch (const SearchFailed&) {
        drop_what_is_left();
        throw;
    }
}

} // namespace lair::app
