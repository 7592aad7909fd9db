// The shape of the explored cave: a chamber for each room, and narrow passages between them.
#include "picture/layers.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

void dig(Terrain& terrain, Rect box, double brightness) {
    for (const Point pixel : points_of(box)) {
        terrain.set(pixel, brightness);
    }
}

/// Lets a chamber bulge unevenly into its walls. It takes less than half of each wall, so that rock
/// is always left between it and the next room.
void roughen(Terrain& terrain, const Board& board, Room room, double brightness) {
    const Rect floor = board.floor_of(room);
    const Rect area = pixels_in(board.area_of(room));
    const int wall = std::min(area.width - floor.width, area.height - floor.height);
    const int bulge = (wall - 1) / 2;
    const Rect box = inset(floor, -bulge, -bulge);

    // The edge is reckoned from the first room, so that it stays the same when the map is moved.
    const Point origin = pixels_in(board.grid()).corner();
    const Rect box_from_origin{box.x - origin.x, box.y - origin.y, box.width, box.height};
    for (const Point pixel : points_of(box)) {
        if (in_hollow(box_from_origin, pixel - origin)) {
            terrain.set(pixel, brightness);
        }
    }
}

/// How much wall is left at each side of a passage, where it leaves a floor whose side is so long.
int jamb_for(int side) {
    constexpr double share_of_side = 0.38;
    return std::max(1, static_cast<int>(side * share_of_side));
}

/// The passage from a floor to the one on its right. It is at least one pixel broad.
Rect passage_across(Rect left, Rect right) {
    const int jamb = jamb_for(left.height);
    return {.x = left.right(),
            .y = left.y + jamb,
            .width = right.x - left.right(),
            .height = std::max(1, left.height - 2 * jamb)};
}

/// The passage from a floor to the one below it.
Rect passage_down(Rect upper, Rect lower) {
    const int jamb = jamb_for(upper.width);
    return {.x = upper.x + jamb,
            .y = upper.bottom(),
            .width = upper.width - 2 * jamb,
            .height = lower.y - upper.bottom()};
}

/// Digs a passage between each two of these rooms that lie side by side.
void join(Terrain& terrain, const Board& board, const RoomSet& rooms) {
    for (const Room room : rooms) {
        // The passages that lead left and up are dug from the rooms at their other ends.
        const Rect floor = board.floor_of(room);
        if (const Room right = next_to(room, Direction::Right); rooms.contains(right)) {
            dig(terrain, passage_across(floor, board.floor_of(right)), bright_floor);
        }
        if (const Room below = next_to(room, Direction::Down); rooms.contains(below)) {
            dig(terrain, passage_down(floor, board.floor_of(below)), bright_floor);
        }
    }
}

} // namespace

Terrain terrain_of(const View& view) {
    const auto& [board, scene, moment, look] = view;
    // A room that is only seen at the end of the game is dim, and no passage leads to it.
    constexpr double only_seen = 0.36;
    const RoomSet entered = moment.explored | RoomSet{moment.player};
    const RoomSet dug = entered | moment.dawned;

    Terrain terrain(pixels_in(board.cave()));
    for (const Room room : dug) {
        const double brightness = entered.contains(room) ? bright_floor : only_seen;
        dig(terrain, board.floor_of(room), brightness);
        if (look.true_color && board.holds().rough_walls) {
            roughen(terrain, board, room, brightness);
        }
    }
    join(terrain, board, entered);
    return terrain;
}

} // namespace lair::picture
