// The geometry of a cave: rooms, directions and sizes.
#pragma once

#include "lair/core/enums.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace lair {

enum class Direction { Up, Down, Left, Right };

template <>
inline constexpr WordList<4> spellings<Direction>{"up", "down", "left", "right"};

inline constexpr std::array all_directions{Direction::Up, Direction::Down, Direction::Left,
                                           Direction::Right};

constexpr Direction opposite(Direction direction) {
    switch (direction) {
    case Direction::Up: return Direction::Down;
    case Direction::Down: return Direction::Up;
    case Direction::Left: return Direction::Right;
    case Direction::Right: return Direction::Left;
    }
    return direction;
}

/// A place in a cave. Columns and rows count from 0 at the top left, which players call A1.
struct Room {
    int column = 0;
    int row = 0;

    friend constexpr bool operator==(Room, Room) = default;
};

/// The next room that way, which may lie outside the cave.
constexpr Room next_to(Room room, Direction direction) {
    switch (direction) {
    case Direction::Up: return {room.column, room.row - 1};
    case Direction::Down: return {room.column, room.row + 1};
    case Direction::Left: return {room.column - 1, room.row};
    case Direction::Right: return {room.column + 1, room.row};
    }
    return room;
}

/// The width and the height of a cave, in rooms.
struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }

    constexpr bool contains(Room room) const {
        return room.column >= 0 && room.column < width && room.row >= 0 && room.row < height;
    }

    constexpr bool fits_in(Size other) const {
        return width <= other.width && height <= other.height;
    }

    friend constexpr bool operator==(Size, Size) = default;
};

inline constexpr Size smallest_cave{3, 3};
inline constexpr Size largest_cave{20, 12};

constexpr bool is_cave_size(Size size) {
    return smallest_cave.fits_in(size) && size.fits_in(largest_cave);
}

constexpr char column_letter(int column) {
    return static_cast<char>('A' + column);
}

/// A room as players call it: "B2".
std::string name(Room room);
/// A size as players write it, with the width first: "6x4".
std::string name(Size size);

/// Reads "B2" or "b2". Returns nothing unless the text names a room of the largest cave.
std::optional<Room> parse_room(std::string_view text);
/// Reads "6x4" or "6X4". Returns nothing unless the text is a size that a cave may have.
std::optional<Size> parse_cave_size(std::string_view text);

/// Writes what `show` gives for each room, one row to a line, with the character `between`
/// separating the rooms.
std::string grid_of(Size size, const std::function<std::string(Room)>& show, char between = ' ');

} // namespace lair
