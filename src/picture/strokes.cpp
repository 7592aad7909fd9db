// Where the arrow lies on the map.
#include "picture/layers.hpp"

#include <algorithm>
#include <cstdlib>

namespace lair::picture {
namespace {

/// The pixel that lies `share` of the way from the middle of a room to that of the next.
Point pixel_toward(const Board& board, Room room, Direction direction, double share) {
    const Spot spot =
        place_of(board, between(spot_of(room), spot_of(next_to(room, direction)), share));
    // The middle of a pixel lies half a pixel past its coordinates.
    return {static_cast<int>(spot.x - 0.5), static_cast<int>(spot.y - 0.5)};
}

} // namespace

Spot place_of(const Board& board, Spot among_rooms) {
    const Spot first = middle_of(board.floor_of({0, 0}));
    const Size room = pixels_in(board.area_of({0, 0})).size();
    return {first.x + among_rooms.x * room.width, first.y + among_rooms.y * room.height};
}

std::optional<Stroke> arrow_of(const View& view) {
    const auto& [board, scene, moment, look] = view;
    const std::optional<Shot> shot = scene.lit.shot ? scene.lit.shot : moment.shot;
    const bool is_still_on_the_bow = moment.arrow == 0;
    if (!shot || is_still_on_the_bow) {
        return std::nullopt;
    }
    // The arrow flies to the Wumpus, if that is seen to be in its way, and else as far as it can.
    const RoomSet flight = scene.known.rules.flight(*shot);
    const std::optional<Room> goal = visible_goal(scene);
    int rooms = 0;
    Room last = shot->from;
    while (last != goal && flight.contains(next_to(last, shot->direction))) {
        last = next_to(last, shot->direction);
        ++rooms;
    }
    // These are distances in rooms. An arrow that hits stops short of the middle of the Wumpus's
    // room, and one that misses goes past the middle of the last room. A flight of one room starts
    // nearer to the archer, so that it is long enough to see.
    constexpr double usual_start = 0.45;
    constexpr double early_start = 0.25;
    constexpr double short_of_a_hit = 0.3;
    constexpr double past_a_miss = 0.35;
    const double start = rooms > 1 ? usual_start : early_start;
    const double landing = last == goal ? rooms - short_of_a_hit : rooms + past_a_miss;
    const double end = std::lerp(start, landing, moment.arrow);
    return Stroke{pixel_toward(board, shot->from, shot->direction, start),
                  pixel_toward(board, shot->from, shot->direction, end), shot->direction};
}

std::vector<Point> points_of(const Stroke& stroke) {
    const Point span = stroke.to - stroke.from;
    return points_of(Rect{std::min(stroke.from.x, stroke.to.x),
                          std::min(stroke.from.y, stroke.to.y), std::abs(span.x) + 1,
                          std::abs(span.y) + 1});
}

} // namespace lair::picture
