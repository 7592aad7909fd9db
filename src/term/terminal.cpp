#include "lair/term/terminal.hpp"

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

// Without this, ncurses would define macros named move, erase and clear.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace lair::term {
namespace {

/// Clicks, in the form that reaches any column, and pastes in brackets.
constexpr std::string_view reports_on = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view reports_off = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

struct InkColors {
    short of_256; ///< mid-tones, which read on both dark and light backgrounds
    short of_8;
};

constexpr short usual_color = -1;
constexpr std::array<InkColors, ui::ink_count> ink_colors{{
    {usual_color, usual_color}, // Plain
    {244, usual_color},         // Faint
    {136, usual_color},         // Accent
    {35, COLOR_GREEN},          // Safe
    {166, COLOR_RED},           // Howl
    {32, COLOR_CYAN},           // Breeze
    {133, COLOR_MAGENTA},       // Stench
    {167, COLOR_RED},           // Danger
    {172, COLOR_YELLOW},        // Gold
}};

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool has_capability(const char* name) {
    return tigetstr(name) != nullptr;
}

void send(std::string_view sequence) {
    // If the terminal is gone, the next read says so.
    [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, sequence.data(), sequence.size());
}

void start_colors() {
    start_color();
    const short background = use_default_colors() == OK ? usual_color : short{COLOR_BLACK};
    // Direct-colour terminals read the numbers above 7 as RGB values.
    const bool indexed = COLORS == 256;
    for (std::size_t ink = 1; ink < ink_colors.size(); ++ink) {
        const short color = indexed ? ink_colors[ink].of_256 : ink_colors[ink].of_8;
        const bool unavailable = color == usual_color && background != usual_color;
        init_pair(static_cast<short>(ink), unavailable ? short{COLOR_WHITE} : color, background);
    }
}

cchar_t to_curses(const ui::Cell& cell, bool color) {
    const ui::Pen pen = cell.pen;
    const bool dimmed = pen.ink == ui::Ink::Faint && (!color || COLORS < 256);
    const attr_t attributes =
        (pen.bold ? A_BOLD : 0) | (pen.reverse ? A_REVERSE : 0) | (dimmed ? A_DIM : 0);
    const std::array<wchar_t, 2> glyph{static_cast<wchar_t>(cell.glyph), 0};
    cchar_t converted{};
    setcchar(&converted, glyph.data(), attributes, static_cast<short>(color ? ordinal(pen.ink) : 0),
             nullptr);
    return converted;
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
    if (!has_capability("cup")) {
        endwin();
        delscreen(screen_);
        throw Unsuitable("the terminal type " + quote(type) + " cannot move the cursor");
    }
    unicode_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8" && !type.starts_with("vt");
    mouse_ = has_capability("kmous");
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, true);
    // A stray Ctrl-S would seem to hang the game, and Ctrl-C could cut a frame short mid-sequence.
    if (termios modes{}; ::tcgetattr(STDOUT_FILENO, &modes) == 0) {
        modes.c_iflag &= ~tcflag_t{IXON};
        modes.c_lflag |= NOFLSH;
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
    wclear(stdscr);
    shown_.reset();
}

void Terminal::paint(ui::Canvas canvas, bool color) {
    color = color && has_colors() && environment("NO_COLOR").empty();
    if (color && !std::exchange(colors_started_, true)) {
        start_colors();
    }
    const bool same_colors = std::exchange(in_color_, color) == color;
    for (ui::Point at; at.y < canvas.size().height; ++at.y) {
        for (at.x = 0; at.x < canvas.size().width; ++at.x) {
            const ui::Cell& cell = canvas.at(at);
            if (shown_ ? cell != shown_->at(at) || !same_colors : cell != ui::Cell{}) {
                const cchar_t converted = to_curses(cell, color);
                mvwadd_wchnstr(stdscr, at.y, at.x, &converted, 1);
            }
        }
    }
    shown_ = std::move(canvas);
    wrefresh(stdscr);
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
