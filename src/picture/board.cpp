#include "lair/picture/board.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

constexpr int short_sign_width = 3; // "~2!"
constexpr Size least_walled_room{short_sign_width + 3, 2};

int word_width(const Rules& rules) {
    const bool counted = rules.has_wumpus() && warnings_count(rules.twists);
    return counted ? 8 : 6; // "breeze 2", or "breeze"
}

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
    // A move redraws two whole rooms, which in a small window must stay cheap to send.
    const int most_rows = space.height < 22 ? 4 : space.height;
    const int tallest =
        std::clamp((space.height - labels.height) / rules.size().height, 1, most_rows);
    const int height = std::clamp(widest * 3 / 5, 1, tallest);
    return {std::clamp(3 * height, widest - widest / 6, widest), height};
}

Detail detail_of(const Rules& rules, Size room) {
    if (Size{word_width(rules) + 7, 6}.fits_in(room)) {
        return Detail::Large;
    }
    // A word needs a cell of floor on each side, and one of wall.
    if (Size{word_width(rules) + 3, 4}.fits_in(room)) {
        return Detail::Words;
    }
    return least_walled_room.fits_in(room) ? Detail::Signs : Detail::Tiny;
}

} // namespace

Board::Board(const Rules& rules, Rect space)
    : room_(largest_room(rules, space.size())), detail_(detail_of(rules, room_)),
      sign_width_(detail_ >= Detail::Words ? word_width(rules) : short_sign_width) {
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
    // A count makes a sign one cell wider: "@~2!".
    return size_with(rules, {warnings_count(rules.twists) ? 4 : 3, 1});
}

Rect Board::area_of(Room room) const {
    return {grid_.x + room.column * room_.width, grid_.y + room.row * room_.height, room_.width,
            room_.height};
}

} // namespace lair::picture
