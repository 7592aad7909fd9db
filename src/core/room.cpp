#include "lair/core/room.hpp"

#include "lair/core/strings.hpp"

namespace lair {

std::string name(Room room) {
    return column_letter(room.column) + std::to_string(room.row + 1);
}

std::string name(Size size) {
    return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

std::optional<Room> parse_room(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const Room room{lower(text.front()) - 'a', parse_number<int>(text.substr(1)).value_or(0) - 1};
    return largest_cave.contains(room) ? std::optional(room) : std::nullopt;
}

std::optional<Size> parse_cave_size(std::string_view text) {
    const auto cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        return std::nullopt;
    }
    const Size size{parse_number<int>(text.substr(0, cross)).value_or(0),
                    parse_number<int>(text.substr(cross + 1)).value_or(0)};
    return is_cave_size(size) ? std::optional(size) : std::nullopt;
}

std::string grid_of(Size size, const std::function<std::string(Room)>& show, char between) {
    std::string grid;
    for (Room room; room.row < size.height; ++room.row) {
        for (room.column = 0; room.column < size.width; ++room.column) {
            grid += show(room) + (room.column + 1 < size.width ? between : '\n');
        }
    }
    return grid;
}

} // namespace lair
