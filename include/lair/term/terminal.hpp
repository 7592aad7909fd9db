// The real terminal: taking it over, drawing on it, reading its keys, and giving it back.
#pragma once

#include "lair/picture/canvas.hpp"
#include "lair/term/key_decoder.hpp"
#include "lair/term/signals.hpp"

#include <stdexcept>

struct screen; // ncurses' SCREEN

namespace lair::term {

/// The terminal cannot show a full screen. The message says why.
class Unsuitable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Takes over the terminal, and gives it back as it was when destroyed.
class Terminal {
public:
    /// Throws Unsuitable, with the terminal untouched.
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// It may have changed after any read().
    Size size() const { return size_; }
    bool shows_unicode() const { return unicode_; }
    /// False if the environment names one that is not installed.
    bool has_locale() const { return has_locale_; }
    /// How many colours it shows, from none to those of 24 bits.
    int colors() const { return colors_; }

    /// Off at first. While it is off, the terminal keeps the mouse for selecting text.
    void set_mouse(bool on);

    /// The canvas's look must be one that the terminal can show.
    void paint(const picture::Canvas& canvas);
    /// The last frame is still on its way, so another would only queue behind it.
    bool is_behind() const;
    /// A frame has lately taken too long for anything to move smoothly.
    bool is_slow() const { return Clock::now() < slow_until_; }

    /// Sleeps until there are keys. It returns none when `timeout` has passed, or when the screen
    /// needs painting. Throws Interrupted after a signal, and std::runtime_error if the terminal
    /// is gone.
    std::vector<ui::Key> read(std::optional<std::chrono::milliseconds> timeout = std::nullopt);

private:
    using Clock = std::chrono::steady_clock;

    void note_lag();
    void await_answer();
    void take_over();
    void give_back();
    void step_aside(void (*stop)());
    void start_afresh();
    std::vector<ui::Key> wait_once(std::optional<std::chrono::milliseconds> timeout);
    std::vector<ui::Key> read_keys();

    std::optional<Signals> signals_;
    screen* screen_ = nullptr;
    KeyDecoder decoder_;
    Size size_;
    bool has_locale_;
    bool unicode_ = false;
    int colors_ = 0;
    bool reports_ = false; ///< it can report clicks and pastes
    bool mouse_ = false;
    bool up_to_date_ = false; ///< nothing has happened since the last frame

    // After each frame the terminal is asked where its cursor is. It answers when it has the frame.
    Clock::duration lag_{}; ///< spent on sending the last frame and on waiting, but not on work
    Clock::time_point slow_until_;
    bool asked_ = false;
    bool answers_ = false; ///< not every terminal does
};

} // namespace lair::term
