#include "picture/layers.hpp"

#include <algorithm>
#include <cstdlib>

namespace lair::picture {
namespace {

Point pixel_of(const Board& board, Spot among_rooms) {
    const Spot spot = place_of(board, among_rooms);
    return {static_cast<int>(spot.x - 0.5), static_cast<int>(spot.y - 0.5)};
}

/// From the archer to the Wumpus, if it is seen to be hit, or else as far as the arrow can fly.
Stroke flight_of(const Board& board, const Scene& scene, Shot shot, double share) {
    const RoomSet flight = scene.known.rules.flight(shot);
    const std::optional<Room> goal =
        scene.reveal ? scene.reveal->cave.layout().goal : scene.known.goal;
    Room last = shot.from;
    while (last != goal && flight.contains(next_to(last, shot.direction))) {
        last = next_to(last, shot.direction);
    }
    // A long flight starts clear of the archer's room, where a woken Wumpus may stand.
    const Room first = next_to(shot.from, shot.direction);
    const bool flies_far = last != shot.from && last != first;
    const Spot start = between(spot_of(shot.from), spot_of(first), flies_far ? 0.5 : 0.25);
    const Spot end =
        between(spot_of(last), spot_of(next_to(last, shot.direction)), last == goal ? -0.4 : 0.35);
    return {Stroke::Kind::Arrow, pixel_of(board, start),
            pixel_of(board, between(start, end, share)), shot.direction};
}

} // namespace

Spot place_of(const Board& board, Spot among_rooms) {
    const Spot first = middle_of(floor_of(board, {0, 0}));
    const Size room = pixels_in(board.area_of({0, 0})).size();
    return {first.x + among_rooms.x * room.width, first.y + among_rooms.y * room.height};
}

std::vector<Stroke> strokes_of(const Board& board, const Scene& scene, const Moment& moment) {
    std::vector<Stroke> strokes;
    if (scene.reveal && board.detail() != Detail::Tiny) {
        for (const Room room : moment.explored& moment.shown) {
            for (const Direction direction : all_directions) {
                if (scene.trail.leads(room, direction)) {
                    const auto along = [&](double share) {
                        return pixel_of(board, between(spot_of(room),
                                                       spot_of(next_to(room, direction)), share));
                    };
                    // The last step stops short of whatever ended the game.
                    const bool survived = moment.explored.contains(next_to(room, direction));
                    strokes.push_back(
                        {Stroke::Kind::Path, along(0.25), along(survived ? 0.75 : 0.6), direction});
                }
            }
        }
    }
    if (scene.lit.shot) {
        strokes.push_back(flight_of(board, scene, *scene.lit.shot, 1));
    }
    if (moment.shot && moment.arrow > 0) {
        strokes.push_back(flight_of(board, scene, *moment.shot, moment.arrow));
    }
    return strokes;
}

std::vector<Point> points_of(const Stroke& stroke) {
    const Point span = stroke.to - stroke.from;
    return points_of(Rect{std::min(stroke.from.x, stroke.to.x),
                          std::min(stroke.from.y, stroke.to.y), std::abs(span.x) + 1,
                          std::abs(span.y) + 1});
}

} // namespace lair::picture
