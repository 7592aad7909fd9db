#include "lair/term/terminal.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"
#include "term/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <utility>

namespace lair::term {
namespace {

// Clicks are asked for in the form that reaches any column, and pastes in brackets.
constexpr const char* mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr const char* mouse_off = "\x1b[?1006l\x1b[?1000l";
// Mode 1007 turns the wheel into arrows, and one notch could kill. It is saved and restored, and
// set just before that for Alacritty and Windows Terminal, which save nothing and start with it on.
constexpr const char* game_modes = "\x1b[?2004h\x1b[?1007s\x1b[?1007l";
constexpr const char* shell_modes = "\x1b[?2004l\x1b[?1007h\x1b[?1007r";

using namespace std::chrono_literals;
constexpr std::chrono::milliseconds longest_lag = 3s;

std::string_view terminal_type() {
    return environment_variable("TERM");
}

/// The descriptions to try, the best first. Those that end in -direct have 24-bit colour.
std::vector<std::string> descriptions_for(std::string_view type) {
    const bool direct = (environment_variable("COLORTERM") == "truecolor" ||
                         environment_variable("COLORTERM") == "24bit") &&
                        environment_variable("STY").empty();
    const std::string_view family =
        type == "xterm-kitty" ? "kitty" : type.substr(0, type.rfind("-256color"));
    std::vector<std::string> names{fmt::format("{}-direct", family), std::string(type)};
    // Newer terminals are often unknown on the far side of ssh, and these all speak as xterm does.
    if (type.starts_with("xterm-") || type.starts_with("foot") ||
        !environment_variable("COLORTERM").empty()) {
        names.insert(names.end(), {"xterm-direct", "xterm-256color"});
    }
    std::erase_if(names, [&](const auto& name) {
        return !direct && name != type && name.ends_with("-direct");
    });
    return names;
}

EscapePrefix escape_prefix(std::string_view type) {
    const bool multiplexed = type.starts_with("tmux") || type.starts_with("screen") ||
                             !environment_variable("TMUX").empty() ||
                             !environment_variable("STY").empty();
    return multiplexed ? EscapePrefix::Escape : EscapePrefix::Alt;
}

/// The Linux console's fonts lack many glyphs, and DEC's terminals are older than Unicode.
bool has_few_glyphs(std::string_view type) {
    return type.starts_with("linux") || (type.starts_with("vt") && !type.starts_with("vte"));
}

/// A string from the terminal's description, by its short name. Empty if there is none.
std::string capability(const char* name) {
    const char* value = tigetstr(name);
    return value == nullptr ? "" : value;
}

SCREEN* start_curses(std::string_view type) {
    if (type.empty()) {
        throw Unsuitable("TERM is not set");
    }
    use_env(false); // LINES and COLUMNS go stale
    use_tioctl(true);
    SCREEN* screen = nullptr;
    for (const std::string& name : descriptions_for(type)) {
        screen = screen != nullptr ? screen : newterm(name.c_str(), stdout, stdin);
    }
    if (screen == nullptr) {
        throw Unsuitable("the terminal type " + quote(type) +
                         " is unknown (try TERM=xterm-256color)");
    }
    if (capability("cup").empty()) {
        endwin();
        delscreen(screen);
        throw Unsuitable("the terminal type " + quote(type) + " cannot move the cursor");
    }
    return screen;
}

void set_input_modes() {
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    // A stray Ctrl-S would seem to hang the game, and Ctrl-C could cut a frame short mid-sequence.
    if (termios modes{}; ::tcgetattr(STDOUT_FILENO, &modes) == 0) {
        modes.c_iflag &= ~tcflag_t{IXON};
        modes.c_lflag |= NOFLSH;
        // Ctrl-Z comes as a key. As a signal, it would stop a wrapper script before the screen
        // is given back, and the shell would write its prompt there.
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        ::tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    }
}

void send_mode(const char* sequence) {
    putp(sequence);
    std::fflush(stdout);
}

} // namespace

Terminal::Terminal()
    : decoder_(escape_prefix(terminal_type())),
      has_locale_(std::setlocale(LC_CTYPE, "") != nullptr) {
    unicode_ =
        std::string_view(nl_langinfo(CODESET)) == "UTF-8" && !has_few_glyphs(terminal_type());
    take_over();
}

Terminal::~Terminal() {
    give_back();
}

/// Curses starts anew each time, because resuming it would reset the user's palette.
void Terminal::take_over() {
    ::tcdrain(STDOUT_FILENO); // a job in the background stops here, where it can still be killed
    signals_.emplace();       // before curses, which would install handlers of its own
    screen_ = start_curses(terminal_type());
    colors_ = start_colors();
    reports_ = !capability("kmous").empty();
    Signals::send_if_cut_short(fmt::format("{}{}{}{}", reports_ ? mouse_off : "",
                                           reports_ ? shell_modes : "", capability("rmcup"),
                                           capability("cnorm")));
    set_input_modes();
    if (reports_) {
        send_mode(game_modes);
    }
    start_afresh();
}

void Terminal::give_back() {
    if (screen_ == nullptr) {
        return;
    }
    await_answer();
    set_mouse(false);
    if (reports_) {
        send_mode(shell_modes);
    }
    // Without an alternate screen, the shell's prompt comes on the last row.
    leaveok(stdscr, false);
    wmove(stdscr, LINES - 1, 0);
    wclrtoeol(stdscr);
    wrefresh(stdscr);
    endwin();
    delscreen(std::exchange(screen_, nullptr));
    signals_.reset();
}

/// Gives the terminal back while `stop` runs. Nothing is caught, so `kill` ends a stopped game.
void Terminal::step_aside(void (*stop)()) {
    const bool mouse = mouse_;
    give_back();
    stop();
    take_over();
    set_mouse(mouse);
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
    wclear(stdscr);
    up_to_date_ = false;
}

void Terminal::set_mouse(bool on) {
    if (std::exchange(mouse_, on) != on && reports_) {
        send_mode(on ? mouse_on : mouse_off);
    }
}

void Terminal::paint(const picture::Canvas& canvas) {
    if (asked_ && lag_ >= longest_lag) {
        answers_ = false; // or one lost answer would hold back every later frame
    }
    const auto start = Clock::now();
    draw(canvas);
    lag_ = Clock::now() - start;
    up_to_date_ = true;
    note_lag();
    if (const std::string question = capability("u7"); !asked_ && question == "\x1b[6n") {
        send_mode(question.c_str());
        asked_ = true;
    }
}

bool Terminal::is_behind() const {
    return answers_ && asked_ && lag_ < longest_lag;
}

/// The longer the last frame took, the longer the terminal counts as slow.
void Terminal::note_lag() {
    if (lag_ > 150ms) {
        slow_until_ = Clock::now() + std::min<Clock::duration>(60 * lag_, 2min);
    }
}

/// Or it would be typed at the shell's prompt.
void Terminal::await_answer() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    const auto end = Clock::now() - lag_ + (answers_ ? longest_lag : 200ms);
    std::array<char, 1> byte{};
    while (asked_ && !decoder_.take_cursor_report() && Clock::now() < end) {
        if (::poll(&input, 1, 10) > 0 && ::read(STDIN_FILENO, byte.data(), 1) == 1) {
            decoder_.feed({byte.data(), 1});
        }
    }
    asked_ = false;
}

std::vector<ui::Key> Terminal::read(std::optional<std::chrono::milliseconds> timeout) {
    // The terminal's answer must not bring a frame by itself, or the two would never rest.
    std::vector<ui::Key> keys = wait_once(timeout);
    while (keys.empty() && up_to_date_) {
        keys = wait_once(timeout);
    }
    up_to_date_ = false;
    return keys;
}

std::vector<ui::Key> Terminal::wait_once(std::optional<std::chrono::milliseconds> timeout) {
    const auto patience = decoder_.patience();
    const auto start = Clock::now();
    const Signals::Wake wake = Signals::wait(patience ? patience : timeout);
    lag_ += Clock::now() - start;
    switch (wake) {
    case Signals::Wake::Input: return read_keys();
    case Signals::Wake::Timeout: up_to_date_ = false; return decoder_.time_out();
    case Signals::Wake::Resized: start_afresh(); break;
    case Signals::Wake::Suspended: step_aside([] { std::raise(SIGTSTP); }); break;
    case Signals::Wake::Continued: step_aside([] {}); break;
    }
    return {};
}

std::vector<ui::Key> Terminal::read_keys() {
    std::array<char, 256> bytes{};
    const ssize_t got = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (got < 0 && (errno == EINTR || errno == EAGAIN)) {
        return {};
    }
    if (got <= 0) {
        throw std::runtime_error("cannot read the terminal: " +
                                 (got == 0 ? "it has closed" : last_error()));
    }
    auto keys = decoder_.feed({bytes.data(), static_cast<std::size_t>(got)});
    if (decoder_.take_cursor_report() && std::exchange(asked_, false)) {
        answers_ = true;
        note_lag();
    }
    if (std::erase(keys, ui::Key{ui::Special::Redraw}) > 0) {
        start_afresh();
    }
    if (std::erase(keys, ui::Key{ui::Special::Suspend}) > 0) {
        step_aside([] { ::kill(0, SIGTSTP); }); // the whole job, as the terminal would have
    }
    return keys;
}

} // namespace lair::term
