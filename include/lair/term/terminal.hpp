// The real terminal: taking it over, reading its keys, and giving it back.
#pragma once

#include "lair/term/key_decoder.hpp"
#include "lair/term/painter.hpp"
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

    Size size() const { return size_; }
    bool shows_unicode() const { return unicode_; }

    /// Sends only what differs from the last canvas.
    void paint(ui::Canvas canvas, bool color);

    /// Sleeps until there are keys, or until the screen needs painting, when there may be none.
    /// Throws Interrupted after a signal, and std::runtime_error if the terminal is gone.
    std::vector<ui::Key> read();

private:
    void take_over();
    void give_back() const;
    void start_afresh();

    Signals signals_; ///< first, or ncurses would install handlers of its own
    screen* screen_ = nullptr;
    KeyDecoder decoder_;
    Painter painter_;
    Size size_;
    bool unicode_ = false;
    bool mouse_ = false;
    bool no_color_ = false;
};

} // namespace lair::term
