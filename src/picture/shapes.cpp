#include "picture/shapes.hpp"

#include "picture/light.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

/// The pixels of rock between a chamber and the one below it.
int wall_thickness(Size room) {
    if (room.height <= 3) {
        return room.height == 1 ? 0 : 1;
    }
    return room.height < 8 ? 2 : room.height / 2;
}

/// The part of the floor that is never rough, so that no sign touches a wall.
Rect clearing_of(const Board& board, Room room) {
    const Rect floor = floor_of(board, room);
    const int width = board.sign_width() + 2;
    const int top = 2 * first_sign_row(board, room);
    return {floor.x + (floor.width - width) / 2, top, width + (floor.width - width) % 2,
            std::max(2, floor.bottom() - 1 - top)};
}

/// A passage from the middle of one room to the next, whose clarity goes from `near` to `far`.
void dig(Terrain& terrain, const Board& board, Room from, Direction direction, double near,
         double far) {
    const Rect floor = floor_of(board, from);
    const Room step = next_to({0, 0}, direction);
    const bool level = step.row == 0;
    const int length = level ? board.room_size().width : 2 * board.room_size().height;
    const int breadth = level ? floor.height : floor.width;
    const int mouth = (level ? floor.width : floor.height) / 2 - 1;
    // Tiny rooms are open on every side, as any wall would touch their signs.
    const int width = board.detail() == Detail::Tiny ? breadth : std::max(2, (breadth + 1) / 3);

    for (int along = 0; along <= length; ++along) {
        const Point middle = floor.centre() + Point{along * step.column, along * step.row};
        int first = (breadth - width) / 2;
        if (board.detail() == Detail::Large) {
            const double bend = smooth_noise(middle - pixels_in(board.grid()).corner(), 3) - 0.5;
            first += static_cast<int>(bend * width * 0.7);
        }
        const double share = std::clamp((along - mouth) / (length - 2.0 * mouth + 1), 0.0, 1.0);
        for (int aside = first; aside < first + width; ++aside) {
            const Point pixel =
                level ? Point{middle.x, floor.y + aside} : Point{floor.x + aside, middle.y};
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
    const double past_core = fullness - 0.5;
    return past_core < 0 || past_core < 0.6 * smooth_noise(pixel, std::max(1.5, box.height / 5.0));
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

Terrain terrain_of(const Board& board, const Map& map, const Moment& moment) {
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
    if (board.room_size().height == 1) {
        return terrain;
    }
    for (const Room room : moment.explored | moment.shown) {
        for (const Direction direction : all_directions) {
            const Room next = next_to(room, direction);
            const bool seen = moment.explored.contains(room) || moment.shown.contains(next);
            const bool open_edge = board.detail() == Detail::Tiny && !map.size().contains(next);
            // Each passage is dug from its brighter end.
            if (((map.contains(next) && seen) || open_edge) &&
                clarity_of(next) <= clarity_of(room)) {
                dig(terrain, board, room, direction, clarity_of(room), clarity_of(next));
            }
        }
    }
    return terrain;
}

} // namespace lair::picture
