#include "picture/places.hpp"

#include "lair/picture/tags.hpp"
#include "picture/pixels.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

/// The lowest form of the explorer that looks like a person, in pixels. It fits under a word.
constexpr Size least_explorer{6, 5};

/// The places of a room that holds only signs.
Places places_for_signs(const Board& board, Room room) {
    const Rect area = board.area_of(room);
    const Rect floor = board.floor_of(room);
    const auto floor_row = [&](int y) {
        return Rect{floor.x, std::clamp(y, area.y, area.bottom() - 1), floor.width, 1};
    };
    const int middle = cell_of(floor.centre()).y;
    const int first_whole_row = (floor.y + 1) / 2;
    const Rect above = floor_row(middle - 1);
    const Rect top = floor_row(std::min(first_whole_row, above.y));

    // The tags are centred, and the corner is always further left than they are.
    const int first_tag = floor.x + (floor.width - tag_shapes + 1) / 2;
    const int corner = board.holds().tag_row ? std::min(floor.x, first_tag - 1) : area.x;
    return {.above = above,
            .middle = floor_row(middle),
            .below = floor_row(middle + 1),
            .top = top,
            .corner = {corner, top.y},
            .first_tag = {first_tag, above.y},
            .picture = floor};
}

/// Gives the signs the left of the floor, and the explorer the rest.
void make_way_beside(Places& places, Rect floor) {
    constexpr int padded_number = 3;
    const int for_signs = std::max(padded_number, floor.width * 2 / 5);
    places.above.width = for_signs;
    places.middle.width = for_signs;
    places.below.width = for_signs;
    constexpr int shortest = 6;
    constexpr int tallest = 16;
    const Rect rest{floor.x + for_signs, floor.y, floor.width - for_signs, floor.height};
    const int height = std::clamp(floor.height * 3 / 4, shortest, tallest);
    places.picture = centred({rest.width, height}, rest);
}

/// Puts the figures at the foot of the floor, and `rows` of signs over their heads. Where the room
/// is large enough, the figures stay in one place however many rows there are.
void make_way_under(Places& places, Rect floor, Rect area, int rows) {
    constexpr int tallest = 16;
    const int height = std::min(floor.height * 2 / 3, tallest);
    const int usual_top = floor.y + (floor.height - height) * 2 / 3;
    const int first_row = std::max(places.top.y + rows, cell_of({0, usual_top}).y);
    places.middle.y = first_row - 1;
    places.above.y = first_row - rows;

    // The feet of a figure may stand on the room's own wall, if it would not fit otherwise.
    const int top = 2 * first_row;
    const int bottom =
        std::min(std::max(floor.bottom(), top + least_explorer.height), pixels_in(area).bottom());
    places.picture = {floor.x, top, floor.width, std::min(bottom - top, tallest)};
}

/// Lets a sprite fill the floor. Where that is lower than any sprite, it covers the wall above too.
void make_way_for_thing(Places& places, Rect floor, Rect area) {
    constexpr int lowest_sprite = 4;
    if (floor.height < lowest_sprite) {
        const Rect whole = pixels_in(area);
        places.picture = {floor.x, whole.y, floor.width, whole.height};
    }
    places.middle.y = cell_of({0, floor.bottom() - 1}).y;
}

} // namespace

Places places_in(const Board& board, Room room, Arrangement arrangement) {
    const Rect area = board.area_of(room);
    const Rect floor = board.floor_of(room);
    Places places = places_for_signs(board, room);
    switch (arrangement) {
    case Arrangement::SignsAlone: break;
    case Arrangement::BesideFigure: make_way_beside(places, floor); break;
    case Arrangement::OneRowOverFigures: make_way_under(places, floor, area, 1); break;
    case Arrangement::TwoRowsOverFigures: make_way_under(places, floor, area, 2); break;
    case Arrangement::AtFootOfThing: make_way_for_thing(places, floor, area); break;
    }
    return places;
}

bool holds_explorer(const Places& places) {
    return least_explorer.fits_in(places.picture.size());
}

} // namespace lair::picture
