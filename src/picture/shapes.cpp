#include "lair/picture/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

/// The pixels of rock between a chamber and the one below it.
int wall_thickness(Size room) {
    if (room.height <= 3) {
        return room.height == 1 ? 0 : 1;
    }
    return room.height / 2;
}

/// The part of the floor that is never rough, so that no sign touches a wall.
Rect clearing_of(const Board& board, Room room) {
    const Rect floor = floor_of(board, room);
    const int width = board.sign_width() + 2;
    const int top = 2 * first_sign_row(board, room);
    return {floor.x + (floor.width - width) / 2, top, width + (floor.width - width) % 2,
            std::max(2, floor.bottom() - 1 - top)};
}

/// A passage from the middle of one room toward the next. It fades out if that one is dark.
void dig(Terrain& terrain, const Board& board, Room from, Direction direction, double near,
         double far) {
    const Room to = next_to(from, direction);
    const Rect floor = floor_of(board, from);
    const Spot start = middle_of(floor);
    const Spot end = middle_of(floor_of(board, to));
    const bool level = from.row == to.row;
    const double length = distance(start, end);
    const double half_width = std::max(1.0, (level ? floor.height : floor.width) / 6.0);
    const double mouth = (level ? floor.width : floor.height) / 2.0 - 1;
    const double fade = length - 2 * mouth + 1;

    const Rect both =
        pixels_in(board.area_of(from.row + from.column < to.row + to.column ? from : to));
    for (const Point pixel :
         points_of({both.x, both.y, both.width * (level ? 2 : 1), both.height * (level ? 1 : 2)})) {
        const Spot spot = middle_of(pixel);
        const double along = level ? (spot.x - start.x) * (to.column - from.column)
                                   : (spot.y - start.y) * (to.row - from.row);
        const double aside = level ? spot.y - start.y : spot.x - start.x;
        if (along < 0 || along > length || std::abs(aside) > 2 * half_width) {
            continue;
        }
        const double wander =
            (smooth_noise(pixel - board.grid().corner(), 3) - 0.5) * (half_width - 1);
        if (std::abs(aside + wander) <= half_width) {
            const double share = std::clamp((along - mouth) / fade, 0.0, 1.0);
            terrain.set(pixel, std::max(terrain.get(pixel), std::lerp(near, far, share)));
        }
    }
}

} // namespace

Rect floor_of(const Board& board, Room room) {
    const Rect area = pixels_in(board.area_of(room));
    const int wall = wall_thickness(board.room_size());
    const int height = area.height - wall;
    const int least = std::min(board.sign_width() + 2, area.width - std::min(wall, 1));
    const int width = std::max(least, std::min(area.width - wall, height * 7 / 4));
    // A room of two rows has its signs in the first, so its wall goes below them.
    const int top = board.room_size().height == 2 ? 0 : std::max(wall / 2, wall % 2);
    return {area.x + (area.width - width + 1) / 2, area.y + top, width, height};
}

int first_sign_row(const Board& board, Room room) {
    const int row = floor_of(board, room).y / 2;
    return board.room_size().height <= 2 ? row : row + 1;
}

bool in_hollow(Rect box, Point pixel) {
    const Spot middle = middle_of(box);
    const double across = std::abs(middle_of(pixel).x - middle.x) / (box.width / 2.0);
    const double down = std::abs(middle_of(pixel).y - middle.y) / (box.height / 2.0);
    // Squares would give an ellipse. Cubes give a fuller shape, nearer to the box.
    const double fullness = across * across * across + down * down * down;
    return fullness < 0.55 + 0.6 * smooth_noise(pixel, std::max(1.5, box.height / 5.0));
}

std::vector<Point> chamber_of(const Board& board, Room room) {
    const Rect floor = floor_of(board, room);
    std::vector<Point> pixels = points_of(floor);
    if (board.detail() == Detail::Tiny) {
        return pixels;
    }
    // Counted from the first room, so that the shape stays the same when the map is moved.
    const Point origin = pixels_in(board.grid()).corner();
    const Rect box{floor.x - origin.x, floor.y - origin.y, floor.width, floor.height};
    const Rect clearing = clearing_of(board, room);
    std::erase_if(pixels, [&](Point pixel) {
        return !clearing.contains(pixel) && !in_hollow(box, pixel - origin);
    });
    return pixels;
}

Terrain carve(const Board& board, const Map& map, const Moment& moment) {
    const RoomSet frontier = map.beside(moment.explored);
    const auto clarity_of = [&](Room room) {
        if (moment.explored.contains(room) || room == moment.player) {
            return clarity::explored;
        }
        if (moment.shown.contains(room)) {
            return clarity::shown;
        }
        return frontier.contains(room) ? clarity::frontier : clarity::fog;
    };

    Terrain terrain(pixels_in(board.cave()));
    for (const Room room : map.rooms()) {
        for (const Point pixel : chamber_of(board, room)) {
            terrain.set(pixel, clarity_of(room));
        }
    }
    if (board.detail() == Detail::Tiny) {
        return terrain;
    }
    for (const Room room : moment.explored | moment.shown) {
        for (const Direction direction : all_directions) {
            const Room next = next_to(room, direction);
            const bool leads_on = moment.explored.contains(room) || moment.shown.contains(next);
            if (map.contains(next) && leads_on && clarity_of(next) <= clarity_of(room)) {
                dig(terrain, board, room, direction, clarity_of(room), clarity_of(next));
            }
        }
    }
    return terrain;
}

} // namespace lair::picture
