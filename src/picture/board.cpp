#include "lair/picture/board.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

/// The column letters take one row above the cave.
constexpr int letters_height = 1;

/// The width of the row numbers, with the space that parts them from the cave.
int numbers_width(const Rules& rules) {
    const int digits = rules.size().height < 10 ? 1 : 2;
    return digits + 1;
}

/// The size of a board whose rooms have this size, with its letters, its numbers and the wall that
/// closes it on the right.
Size board_size_for(const Rules& rules, Size room) {
    constexpr int right_wall = 1;
    return {numbers_width(rules) + rules.size().width * room.width + right_wall,
            letters_height + rules.size().height * room.height};
}

/// The size of the largest rooms with which the board fits `space`.
Size largest_room(const Rules& rules, Size space) {
    const Size without_rooms = board_size_for(rules, {0, 0});
    const int widest = std::max(1, (space.width - without_rooms.width) / rules.size().width);
    const int tallest = std::max(1, (space.height - without_rooms.height) / rules.size().height);

    // A cell is about twice as tall as it is wide, so a room looks square with two columns to a
    // row. A room may have from 5/3 to 3 columns to a row. It is stretched wider than that only
    // where the board would otherwise leave more than a sixth of the width empty.
    const int height = std::clamp(widest * 3 / 5, 1, tallest);
    const int narrowest = widest - widest / 6;
    const int width = std::clamp(3 * height, narrowest, widest);
    return {width, height};
}

/// The size of a room's floor, in pixels.
Size floor_size(const Rules& rules, Size room) {
    // The walls of a small room are one pixel thick, and those of a larger one grow with it.
    const int wall = room.height <= 4 ? 1 : room.height * 2 / 5;

    // The floor of a stretched room is kept to a little under twice its height.
    constexpr Size least_floor{3, 2};
    const int height = std::max(least_floor.height, 2 * room.height - wall);
    const int widest_for_height = height * 7 / 4 + 2;
    const int width = std::max(least_floor.width, std::min(room.width - wall, widest_for_height));

    // The width is made odd, so that a digit can stand in the very middle. But the narrowest floors
    // have no column to spare, nor has one that only just holds the six letters of "breeze".
    constexpr int narrow = 4;
    constexpr int narrow_for_words = 8;
    const bool shows_words = rules.has_wumpus() && !warnings_count(rules.twists);
    const bool needs_every_column = width <= (shows_words ? narrow_for_words : narrow);
    if (width % 2 == 0 && !needs_every_column) {
        return {width - 1, height};
    }
    return {width, height};
}

/// Signs that must share a row are kept short. With three rows, a word can have one to itself.
int widest_word(Size room, Size floor) {
    constexpr int widest_in_two_rows = 5;
    switch (room.height) {
    case 1: return 1;
    case 2: return std::min(floor.width, widest_in_two_rows);
    default: return floor.width;
    }
}

/// Decides the level of detail, for a room of so many cells with a floor of so many pixels.
RoomHolds what_fits(Size room, Size floor) {
    constexpr int most_sign_rows = 3;
    constexpr Size room_for_walls{4, 2};
    constexpr Size room_for_tag_row{5, 2};
    constexpr Size room_for_sprites{6, 2};
    constexpr Size room_for_plain_sprites{8, 4};
    constexpr Size floor_for_figure{7, 7};
    constexpr Size floor_for_rough_walls{9, 8};
    constexpr Size floor_for_scenery{11, 10};
    constexpr Size floor_for_large_digits{15, 12};
    return {.sign_rows = std::min(room.height, most_sign_rows),
            .sign_width = widest_word(room, floor),
            .walls = room_for_walls.fits_in(room),
            .tag_row = room_for_tag_row.fits_in(room),
            .sprites = room_for_sprites.fits_in(room),
            .plain_sprites = room_for_plain_sprites.fits_in(room),
            .figure = floor_for_figure.fits_in(floor),
            .rough_walls = floor_for_rough_walls.fits_in(floor),
            .scenery = floor_for_scenery.fits_in(floor),
            .large_digits = floor_for_large_digits.fits_in(floor)};
}

} // namespace

Board::Board(const Rules& rules, Rect space)
    : room_size_(largest_room(rules, space.size())), floor_size_(floor_size(rules, room_size_)),
      holds_(what_fits(room_size_, floor_size_)) {
    // Some of the space that the rooms cannot use makes the cave's outer wall thicker.
    const Size needed = board_size_for(rules, room_size_);
    const int spare_width = std::max(0, space.width - needed.width);
    const int spare_height = std::max(0, space.height - needed.height);
    const int side_wall = std::min(spare_width / 2, room_size_.width / 10);
    const int top_wall = std::min(spare_height / 2, room_size_.height / 5);
    const int bottom_wall = std::min(spare_height - top_wall, 1);

    const Size with_walls{needed.width + 2 * side_wall, needed.height + top_wall + bottom_wall};
    bounds_ = centred(with_walls, space);
    cave_ = {.x = bounds_.x + numbers_width(rules),
             .y = bounds_.y + letters_height,
             .width = std::max(0, bounds_.width - numbers_width(rules)),
             .height = std::max(0, bounds_.height - letters_height)};
    grid_ = {.x = cave_.x + side_wall,
             .y = cave_.y + top_wall,
             .width = rules.size().width * room_size_.width,
             .height = rules.size().height * room_size_.height};
}

Size Board::least_size(const Rules& rules) {
    // A room must hold the player and both warnings side by side: "@~!", or with a count "@12!".
    const int least_room_width = warnings_count(rules.twists) ? 4 : 3;
    return board_size_for(rules, {least_room_width, 1});
}

Rect Board::area_of(Room room) const {
    return {.x = grid_.x + room.column * room_size_.width,
            .y = grid_.y + room.row * room_size_.height,
            .width = room_size_.width,
            .height = room_size_.height};
}

Rect Board::floor_of(Room room) const {
    const Rect area = area_of(room);
    const int left_wall = (area.width - floor_size_.width + 1) / 2;
    // In a room of two rows the wall is above the floor, so that the signs in the lower row stand
    // wholly on the floor.
    const int walls = 2 * area.height - floor_size_.height;
    const int top_wall = area.height == 2 ? walls : walls / 2;
    return {.x = area.x + left_wall,
            .y = 2 * area.y + top_wall,
            .width = floor_size_.width,
            .height = floor_size_.height};
}

} // namespace lair::picture
