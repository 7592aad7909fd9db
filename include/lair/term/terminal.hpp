// The real terminal: taking it over, drawing on it, reading its keys, and giving it back.
#pragma once

#include "lair/picture/canvas.hpp"
#include "lair/play/settings.hpp"
#include "lair/term/key_decoder.hpp"
#include "lair/term/signals.hpp"
#include "lair/ui/display.hpp"

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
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
    explicit Terminal(ColorDepth depth = ColorDepth::Automatic);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// The window's size in cells. Any call of read() may change it.
    Size size() const { return size_; }
    /// What the terminal can show. set_color_depth() may change it.
    ui::Display display() const { return display_; }
    /// False if the environment names a locale that is not installed.
    bool has_locale() const { return has_locale_; }

    /// Changes the colours that are sent, from the next frame on.
    void set_color_depth(ColorDepth depth);
    /// Turns the reporting of clicks on or off. It is off at first, and while it is off the player
    /// can select text with the mouse.
    void set_mouse(bool on);

    /// Shows the canvas, whose look must be one that the terminal can show.
    void paint(const picture::Canvas& canvas);

    /// Sleeps until there are keys, and returns them. Returns none when `timeout` has passed, or
    /// when the screen needs painting. Throws Interrupted after a signal that ends the program, and
    /// std::runtime_error if the terminal is gone.
    std::vector<ui::Key> read(std::optional<std::chrono::milliseconds> timeout = std::nullopt);

private:
    // Taking the terminal and giving it back
    void take_over();
    void give_back();
    void give_back_during(void (*pause)());
    void start_afresh();

    // Reading
    std::vector<ui::Key> wait_once(std::optional<std::chrono::milliseconds> timeout);
    std::vector<ui::Key> read_keys();
    void act_on_terminal_keys(std::vector<ui::Key>& keys);

    std::optional<Signals> signals_; ///< Signals are caught only while the terminal is taken over.
    screen* screen_ = nullptr;       ///< It is null while the terminal is given back.
    KeyDecoder decoder_;
    std::string description_; ///< the name of the terminal's description in terminfo
    ColorDepth color_depth_;

    Size size_;
    bool has_locale_ = false;
    ui::Display display_;
    /// A terminal that reports clicks is assumed to mark the start and the end of a paste too.
    bool can_report_mouse_ = false;
    bool mouse_is_on_ = false;
    bool needs_painting_ = false; ///< The read that is under way must end, with keys or without.
};

} // namespace lair::term
