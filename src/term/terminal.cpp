#include "lair/term/terminal.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"
#include "term/description.hpp"
#include "term/drawing.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace lair::term {
namespace {

// Mode 1000 reports clicks, and mode 1006 reports them in the form that reaches any column.
constexpr const char* mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr const char* mouse_off = "\x1b[?1006l\x1b[?1000l";

// Mode 2004 marks the start and the end of a paste, so that pasted letters are not taken for moves.
// Mode 1007 turns the wheel into arrow keys, and one notch could walk the player into a pit, so it
// is saved and switched off. On the way out it is restored. It is switched on just before that for
// the sake of Alacritty and Windows Terminal, which start with it on but cannot restore a saved
// mode.
constexpr const char* game_modes = "\x1b[?2004h\x1b[?1007s\x1b[?1007l";
constexpr const char* shell_modes = "\x1b[?2004l\x1b[?1007h\x1b[?1007r";

/// Sends a sequence at once, past the buffers of curses.
void send_now(const char* sequence) {
    putp(sequence);
    std::fflush(stdout);
}

/// Makes each key arrive as soon as it is pressed, unchanged and without an echo.
void set_input_modes() {
    cbreak();
    noecho();
    nonl();
    typeahead(-1); // Curses must not break off a frame because a key is waiting.

    termios modes{};
    if (::tcgetattr(STDOUT_FILENO, &modes) != 0) {
        return;
    }
    // Ctrl-S does not stop the output, which would seem to hang the game.
    modes.c_iflag &= ~tcflag_t{IXON};
    // Ctrl-C does not discard unsent output, which could cut a frame in the middle of a sequence.
    modes.c_lflag |= NOFLSH;
    // Ctrl-Z comes as a key. As a signal, it would stop a script that started Lair before the
    // screen is given back, and the shell would write its prompt on the game.
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    ::tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
}

/// The window's size as the terminal reports it, or else as curses believes it to be.
Size window_size() {
    constexpr Size largest_used{1000, 500};
    winsize window{};
    const int status = ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    if (status != 0 || window.ws_col == 0 || window.ws_row == 0) {
        return {COLS, LINES};
    }
    return {std::min<int>(window.ws_col, largest_used.width),
            std::min<int>(window.ws_row, largest_used.height)};
}

/// On a terminal with no alternate screen the game stays in view, and the shell's prompt comes
/// wherever the cursor is. This leaves the cursor on an empty last row.
void make_room_for_prompt() {
    leaveok(stdscr, false);
    wmove(stdscr, LINES - 1, 0);
    wclrtoeol(stdscr);
    wrefresh(stdscr);
}

// These are the pauses during which the terminal is given back. Each returns when Lair runs again.

void stop_this_process() {
    std::raise(SIGTSTP);
}

/// Ctrl-Z stops every process of the job, including any script that started Lair.
void stop_whole_job() {
    constexpr pid_t own_process_group = 0;
    ::kill(own_process_group, SIGTSTP);
}

void do_not_pause() {}

} // namespace

Terminal::Terminal(ColorDepth depth)
    : decoder_(escape_prefix_in_use()), description_(choose_description(depth)),
      color_depth_(depth) {
    const char* const locale = std::setlocale(LC_CTYPE, "");
    has_locale_ = locale != nullptr;
    display_.glyphs = glyphs_in_use();
    take_over();
}

Terminal::~Terminal() {
    give_back();
}

/// Starts curses and sets the terminal's modes for the game. Curses starts anew after each pause,
/// because resuming it would reset the user's palette.
void Terminal::take_over() {
    // In a background job this call stops Lair until it comes to the foreground. No signal is
    // caught yet, so it can still be killed meanwhile.
    ::tcdrain(STDOUT_FILENO);

    // Signals are caught before curses starts, or it would install handlers of its own.
    signals_.emplace();
    screen_ = start_curses(description_, color_depth_);
    display_.colors = start_colors();
    can_report_mouse_ = !capability("kmous").empty();

    std::string restoring_bytes;
    if (can_report_mouse_) {
        restoring_bytes += mouse_off;
        restoring_bytes += shell_modes;
    }
    restoring_bytes += capability("rmcup"); // This leaves the alternate screen.
    restoring_bytes += capability("cnorm"); // This shows the cursor.
    Signals::send_if_cut_short(restoring_bytes);

    set_input_modes();
    if (can_report_mouse_) {
        send_now(game_modes);
    }
    start_afresh();
}

/// Undoes all that take_over() did.
void Terminal::give_back() {
    if (screen_ == nullptr) {
        return;
    }
    set_mouse(false);
    if (can_report_mouse_) {
        send_now(shell_modes);
    }
    make_room_for_prompt();
    endwin();
    delscreen(screen_);
    screen_ = nullptr;
    signals_.reset();
}

/// Gives the terminal back, calls `pause`, and takes the terminal over again. No signal is caught
/// meanwhile, so `kill` can end a stopped game.
void Terminal::give_back_during(void (*pause)()) {
    const bool mouse_was_on = mouse_is_on_;
    give_back();
    pause();
    take_over();
    set_mouse(mouse_was_on);
}

/// Takes the window's size anew, and makes the next frame repaint every cell.
void Terminal::start_afresh() {
    size_ = window_size();
    resize_term(size_.height, size_.width);
    wclear(stdscr);
    needs_painting_ = true;
}

void Terminal::set_color_depth(ColorDepth depth) {
    if (depth == color_depth_) {
        return;
    }
    color_depth_ = depth;
    give_back_during(do_not_pause); // Curses learns the terminal's colours only when it starts.
}

void Terminal::set_mouse(bool on) {
    if (on == mouse_is_on_) {
        return;
    }
    mouse_is_on_ = on;
    if (can_report_mouse_) {
        send_now(on ? mouse_on : mouse_off);
    }
}

// NOLINTNEXTLINE(*-to-static): curses can draw only while a Terminal lives
void Terminal::paint(const picture::Canvas& canvas) {
    draw(canvas);
}

std::vector<ui::Key> Terminal::read(std::optional<std::chrono::milliseconds> timeout) {
    // The caller paints a frame whenever this returns, so bytes that make no key do not end it.
    needs_painting_ = false;
    std::vector<ui::Key> keys;
    while (keys.empty() && !needs_painting_) {
        keys = wait_once(timeout);
    }
    return keys;
}

/// Sleeps until one thing happens, deals with it, and returns any keys that it brought.
std::vector<ui::Key> Terminal::wait_once(std::optional<std::chrono::milliseconds> timeout) {
    // In the middle of an escape sequence, the decoder says how long to wait.
    if (const auto patience = decoder_.patience()) {
        timeout = patience;
    }
    switch (Signals::wait(timeout)) {
    case Signals::Wake::Input: return read_keys();
    case Signals::Wake::Timeout: needs_painting_ = true; return decoder_.time_out();
    case Signals::Wake::Resized: start_afresh(); break;
    case Signals::Wake::Suspended: give_back_during(stop_this_process); break;
    case Signals::Wake::Continued:
        // Lair was stopped without warning, and the shell may have changed the terminal since.
        give_back_during(do_not_pause);
        break;
    }
    return {};
}

/// Reads the bytes that are waiting, and returns the keys among them that are meant for a screen.
std::vector<ui::Key> Terminal::read_keys() {
    std::array<char, 256> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count == 0) {
        throw std::runtime_error("cannot read the terminal: it has closed");
    }
    if (count < 0) {
        if (errno == EINTR || errno == EAGAIN) {
            return {};
        }
        throw std::runtime_error("cannot read the terminal: " + last_error());
    }
    std::vector<ui::Key> keys = decoder_.feed({bytes.data(), static_cast<std::size_t>(count)});
    act_on_terminal_keys(keys);
    return keys;
}

/// Takes Ctrl-L and Ctrl-Z out of `keys` and acts on them, because they do the same on any screen.
void Terminal::act_on_terminal_keys(std::vector<ui::Key>& keys) {
    const std::size_t redraws = std::erase(keys, ui::Key{ui::Special::Redraw});
    const std::size_t suspends = std::erase(keys, ui::Key{ui::Special::Suspend});
    if (redraws > 0) {
        start_afresh();
    }
    if (suspends > 0) {
        give_back_during(stop_whole_job);
    }
}

} // namespace lair::term
