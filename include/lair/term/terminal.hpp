// The real terminal: taking it over, drawing on it, reading its keys, and giving it back.
//
// Over a slow link, frames could be sent faster than they arrive, and the picture would fall behind
// the keys. So after each frame the terminal is asked where its cursor is. The position does not
// matter. The answer comes only once the terminal has taken in the frame, so the wait for it
// measures the lag.
#pragma once

#include "lair/picture/canvas.hpp"
#include "lair/term/key_decoder.hpp"
#include "lair/term/signals.hpp"

#include <chrono>
#include <optional>
#include <stdexcept>
#include <vector>

struct screen; // This is ncurses' SCREEN, declared here to keep curses.h out of other modules.

namespace lair::term {

/// The terminal cannot show a full screen. The message says why.
class Unsuitable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Takes over the terminal, and gives it back as it was when destroyed.
class Terminal {
public:
    /// Throws Unsuitable, and leaves the terminal untouched, if it cannot show a full screen.
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// The window's size in cells. Any call of read() may change it.
    Size size() const { return size_; }
    /// Whether the terminal can show lines, arrows and half blocks, and not only ASCII.
    bool shows_unicode() const { return shows_unicode_; }
    /// False if the environment names a locale that is not installed.
    bool has_locale() const { return has_locale_; }
    /// How many colours the terminal shows, from none to all those of 24 bits.
    int colors() const { return colors_; }

    /// Turns the reporting of clicks on or off. It is off at first, and while it is off the player
    /// can select text with the mouse.
    void set_mouse(bool on);

    /// Shows the canvas, whose look must be one that the terminal can show.
    void paint(const picture::Canvas& canvas);
    /// Whether the last frame is still on its way, so that another would only queue behind it.
    bool is_behind() const;
    /// Whether a frame has lately taken too long for anything to move smoothly.
    bool is_slow() const { return Clock::now() < slow_until_; }

    /// Sleeps until there are keys, and returns them. Returns none when `timeout` has passed, or
    /// when the screen needs painting. Throws Interrupted after a signal that ends the program, and
    /// std::runtime_error if the terminal is gone.
    std::vector<ui::Key> read(std::optional<std::chrono::milliseconds> timeout = std::nullopt);

private:
    using Clock = std::chrono::steady_clock;

    // Taking the terminal and giving it back
    void take_over();
    void give_back();
    void give_back_during(void (*pause)());
    void start_afresh();

    // Measuring the lag
    void ask_for_cursor();
    void note_lag();
    void discard_awaited_answer();

    // Reading
    std::vector<ui::Key> wait_once(std::optional<std::chrono::milliseconds> timeout);
    std::vector<ui::Key> read_keys();
    void act_on_terminal_keys(std::vector<ui::Key>& keys);

    std::optional<Signals> signals_; ///< Signals are caught only while the terminal is taken over.
    screen* screen_ = nullptr;       ///< It is null while the terminal is given back.
    KeyDecoder decoder_;

    Size size_;
    bool has_locale_ = false;
    bool shows_unicode_ = false;
    int colors_ = 0;
    /// A terminal that reports clicks is assumed to mark the start and the end of a paste too.
    bool can_report_mouse_ = false;
    bool mouse_is_on_ = false;
    bool needs_painting_ = true; ///< Something has happened since the last frame.

    Clock::duration lag_{}; ///< the time spent sending the last frame and waiting since then
    Clock::time_point slow_until_;
    bool awaits_answer_ = false;   ///< The question about the cursor has not been answered yet.
    bool known_to_answer_ = false; ///< The terminal has answered before. Not every terminal does.
};

} // namespace lair::term
