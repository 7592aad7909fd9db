// Whatever the player can press or click.
#pragma once

#include "lair/core/room.hpp"

#include <variant>

namespace lair::ui {

/// Counted from zero at the top left of the window.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr bool operator==(Point, Point) = default;
};

enum class Special { Enter, Escape, Backspace, Home, End, Redraw };

struct Click {
    Point at;
    bool right = false;

    friend constexpr bool operator==(Click, Click) = default;
};

// Screens never see a Click. They say what lies where as they draw, and get one of these.
struct RoomClick {
    Room room;
    bool right = false;

    friend constexpr bool operator==(RoomClick, RoomClick) = default;
};

struct ItemClick {
    std::size_t item = 0;
    int turn = 0; ///< -1 or 1 on the arrows of an item that has a value

    friend constexpr bool operator==(ItemClick, ItemClick) = default;
};

/// A char is printable ASCII in lower case, and a Direction is an arrow key.
using Key = std::variant<char, Direction, Special, Click, RoomClick, ItemClick>;

constexpr bool is(const Key& key, const Key& expected) {
    return key == expected;
}

} // namespace lair::ui
