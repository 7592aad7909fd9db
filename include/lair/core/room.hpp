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
    return std::array{Direction::Down, Direction::Up, Direction::Right,
                      Direction::Left}[ordinal(direction)];
}

/// Counted from zero at the top left, which players call A1.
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

std::string name(Room room);                           ///< "B2"
std::string name(Size size);                           ///< "6x4"
std::optional<Room> parse_room(std::string_view text); ///< in either case
std::optional<Size> parse_cave_size(std::string_view text);

/// A row a line, with `between` between its rooms.
std::string grid_of(Size size, const std::function<std::string(Room)>& show, char between = ' ');

} // namespace lair
