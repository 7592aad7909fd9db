// Whatever the player can press, click or paste.
#pragma once

#include "lair/core/room.hpp"
#include "lair/picture/canvas.hpp"

#include <string>
#include <variant>

namespace lair::ui {

/// The keys that are neither a printable character nor an arrow.
enum class Special {
    Enter,
    Escape,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    ForeignLetter, ///< any character outside ASCII, as from a Cyrillic keyboard
    Redraw,        ///< Ctrl-L, which the terminal acts on and never hands to a screen
    Suspend,       ///< Ctrl-Z, which never reaches a screen either
};

enum class Button {
    Left,
    Right,
    Middle, ///< the middle button, or the left and the right held together
};

/// A click is reported when the button is released. It counts only if the button went down and came
/// up on the same target.
struct Click {
    picture::Point pressed;
    picture::Point released;
    Button button = Button::Left;

    friend bool operator==(const Click&, const Click&) = default;
};

/// Pasted text, which is never taken for keys.
struct Paste {
    static constexpr std::size_t longest = 64;

    /// The text as it came, so it may hold any bytes. A longer paste is cut to `longest` bytes.
    std::string text;

    friend bool operator==(const Paste&, const Paste&) = default;
};

/// A char is printable ASCII, with any letter in lower case. A Direction is an arrow key. It is
/// also 8, 2, 4 or 6 on a number pad that sends escape sequences instead of digits.
using Key = std::variant<char, Direction, Special, Click, Paste>;

/// Compares a key with a character, a direction or a special key, as in `is(key, 'f')`.
inline bool is(const Key& key, const Key& expected) {
    return key == expected;
}

} // namespace lair::ui
