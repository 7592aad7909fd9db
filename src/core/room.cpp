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
    const std::optional<int> row_number = parse_number<int>(text.substr(1));
    if (!row_number) {
        return std::nullopt;
    }
    const Room room{.column = lower(text.front()) - 'a', .row = *row_number - 1};
    if (!largest_cave.contains(room)) {
        return std::nullopt;
    }
    return room;
}

std::optional<Size> parse_cave_size(std::string_view text) {
    const auto cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<int> width = parse_number<int>(text.substr(0, cross));
    const std::optional<int> height = parse_number<int>(text.substr(cross + 1));
    if (!width || !height || !is_cave_size({*width, *height})) {
        return std::nullopt;
    }
    return Size{*width, *height};
}

std::string grid_of(Size size, const std::function<std::string(Room)>& show, char between) {
    std::string grid;
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            if (column > 0) {
                grid += between;
            }
            grid += show({column, row});
        }
        grid += '\n';
    }
    return grid;
}

} // namespace lair
