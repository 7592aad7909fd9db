#include "lair/picture/board.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

/// The row numbers and a space.
int numbers_width(const Rules& rules) {
    return rules.size().height < 10 ? 2 : 3;
}

/// The rooms, their letters and numbers, and the wall on the right.
Size size_with(const Rules& rules, Size room) {
    return {numbers_width(rules) + rules.size().width * room.width + 1,
            1 + rules.size().height * room.height};
}

/// Rooms are about square, but stretch rather than leave most of a wide space empty.
Size largest_room(const Rules& rules, Size space) {
    const Size labels = size_with(rules, {0, 0});
    const int widest = std::max(1, (space.width - labels.width) / rules.size().width);
    const int tallest = std::max(1, (space.height - labels.height) / rules.size().height);
    const int height = std::clamp(widest * 3 / 5, 1, tallest);
    return {std::clamp(3 * height, widest - widest / 6, widest), height};
}

Detail detail_of(Size room) {
    if (Size{13, 6}.fits_in(room)) {
        return Detail::Large;
    }
    if (Size{7, 3}.fits_in(room)) {
        return Detail::Words;
    }
    return Size{6, 2}.fits_in(room) ? Detail::Signs : Detail::Tiny;
}

/// In pixels. An odd width gives a digit a middle to stand in, but "breeze" needs six.
Size floor_size(const Rules& rules, Size room) {
    const int wall = room.height <= 4 ? 1 : room.height * 2 / 5;
    const int height = std::max(2, 2 * room.height - wall);
    const int width = std::max(3, std::min(room.width - wall, height * 7 / 4 + 2));
    const bool worded = rules.has_wumpus() && !warnings_count(rules.twists) && width <= 8;
    return {worded || width % 2 == 1 ? width : width - 1, height};
}

} // namespace

Board::Board(const Rules& rules, Rect space)
    : room_(largest_room(rules, space.size())), detail_(detail_of(room_)),
      floor_(floor_size(rules, room_)) {
    // Space that the rooms cannot use makes the outer wall thicker.
    const Size needed = size_with(rules, room_);
    const Size spare{std::max(0, space.width - needed.width),
                     std::max(0, space.height - needed.height)};
    const int side = std::min(spare.width / 2, room_.width / 10);
    const int top = std::min(spare.height / 2, room_.height / 5);
    const int bottom = std::min(spare.height - top, 1);

    bounds_ = centred({needed.width + 2 * side, needed.height + top + bottom}, space);
    const int numbers = numbers_width(rules);
    cave_ = {bounds_.x + numbers, bounds_.y + 1, std::max(0, bounds_.width - numbers),
             std::max(0, bounds_.height - 1)};
    grid_ = {cave_.x + side, cave_.y + top, rules.size().width * room_.width,
             rules.size().height * room_.height};
}

Size Board::least_size(const Rules& rules) {
    // A count makes a sign one cell wider: "@12!".
    return size_with(rules, {warnings_count(rules.twists) ? 4 : 3, 1});
}

Rect Board::floor_of(Room room) const {
    const Rect area = area_of(room);
    return {area.x + (area.width - floor_.width + 1) / 2,
            2 * area.y + (2 * area.height - floor_.height) / 2, floor_.width, floor_.height};
}

Rect Board::area_of(Room room) const {
    return {grid_.x + room.column * room_.width, grid_.y + room.row * room_.height, room_.width,
            room_.height};
}

} // namespace lair::picture
