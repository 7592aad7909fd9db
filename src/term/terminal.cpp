#include "lair/term/terminal.hpp"

#include "curses.hpp"
#include "lair/core/strings.hpp"

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdlib>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <system_error>
#include <termios.h>
#include <unistd.h>

namespace lair::term {
namespace {

/// Clicks, in the form that reaches any column, and pastes in brackets.
constexpr std::string_view reports_on = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view reports_off = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

} // namespace

Terminal::Terminal() {
    const std::string_view type = environment("TERM");
    if (type.empty()) {
        throw Unsuitable("TERM is not set");
    }
    std::setlocale(LC_CTYPE, "");
    use_env(false); // LINES and COLUMNS go stale
    use_tioctl(true);
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr) {
        throw Unsuitable("the terminal type " + quote(type) + " is unknown");
    }
    if (capability("cup").empty()) {
        endwin();
        delscreen(screen_);
        throw Unsuitable("the terminal type " + quote(type) + " cannot move the cursor");
    }
    unicode_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8" && !type.starts_with("vt");
    no_color_ = !environment("NO_COLOR").empty();
    mouse_ = !capability("kmous").empty();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, true);
    // A stray Ctrl-S would seem to hang the game, and Ctrl-C could cut a frame short mid-sequence.
    if (termios modes{}; ::tcgetattr(STDOUT_FILENO, &modes) == 0) {
        modes.c_iflag &= ~tcflag_t{IXON};
        modes.c_lflag |= NOFLSH;
        modes.c_oflag &= ~tcflag_t{OPOST}; // frames need no translation, and go faster without
        ::tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    // Until it has been suspended once, ncurses makes a system call for each move of the cursor.
    // From then on it sends a frame in one write.
    endwin();
    take_over();
}

Terminal::~Terminal() {
    give_back();
    delscreen(screen_);
}

void Terminal::take_over() {
    reset_prog_mode();
    curs_set(0);
    if (mouse_) {
        send(reports_on);
    }
    start_afresh();
}

void Terminal::give_back() const {
    if (mouse_) {
        send(reports_off);
    }
    endwin();
}

/// Takes the window's size anew, and trusts nothing that is on it.
void Terminal::start_afresh() {
    constexpr Size largest_used{1000, 500};
    size_ = {COLS, LINES};
    if (winsize window{}; ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 &&
                          window.ws_row > 0) {
        size_ = {std::min<int>(window.ws_col, largest_used.width),
                 std::min<int>(window.ws_row, largest_used.height)};
    }
    resize_term(size_.height, size_.width);
    painter_.start_afresh();
}

void Terminal::paint(ui::Canvas canvas, bool color) {
    painter_.paint(std::move(canvas), color && !no_color_);
}

std::vector<ui::Key> Terminal::read() {
    switch (Signals::wait(decoder_.patience())) {
    case Signals::Wake::Timeout: return decoder_.time_out();
    case Signals::Wake::Resized: start_afresh(); return {};
    case Signals::Wake::Suspended:
        give_back();
        Signals::stop();
        [[fallthrough]];
    case Signals::Wake::Continued: take_over(); return {};
    case Signals::Wake::Input: break;
    }
    std::array<char, 256> bytes{};
    const ssize_t got = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (got < 0 && (errno == EINTR || errno == EAGAIN)) {
        return {};
    }
    if (got <= 0) {
        throw std::runtime_error(
            "cannot read the terminal: " +
            (got == 0 ? "it has closed" : lower(std::generic_category().message(errno))));
    }
    auto keys = decoder_.feed({bytes.data(), static_cast<std::size_t>(got)});
    if (std::erase(keys, ui::Key{ui::Special::Redraw}) > 0) {
        start_afresh();
    }
    return keys;
}

} // namespace lair::term
