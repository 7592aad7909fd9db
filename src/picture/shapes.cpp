// The shape of the explored cave: chambers, passages and rock.
#include "picture/layers.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

/// The floor under a room's northern wall.
Rect chamber_box(const Board& board, Room room) {
    const Rect floor = board.floor_of(room);
    const int wall = board.room_size().height == 3 || board.room_size().height == 4 ? 1 : 0;
    return {floor.x, floor.y + wall, floor.width, floor.height - wall};
}

void dig_chamber(Terrain& terrain, const Board& board, Room room, double brightness) {
    // Counted from the first room, so that the shape stays the same when the map is moved.
    const Point origin = pixels_in(board.grid()).corner();
    const Rect box = chamber_box(board, room);
    for (const Point pixel : points_of(box)) {
        if (board.room_size().height <= 3 ||
            in_hollow({box.x - origin.x, box.y - origin.y, box.width, box.height},
                      pixel - origin)) {
            terrain.set(pixel, brightness);
        }
    }
}

/// From the middle of one room to the next, with a brightness that goes from `near` to `far`.
void dig_passage(Terrain& terrain, const Board& board, Room from, Direction direction, double near,
                 double far) {
    const Rect box = chamber_box(board, from);
    const Room step = next_to({0, 0}, direction);
    const bool level = step.row == 0;
    const int rows = board.room_size().height;
    const int length = level ? board.room_size().width : 2 * rows;
    const int breadth = level ? box.height : box.width;
    const int mouth = (level ? box.width : box.height) / 2 - 1;
    // Small rooms run together into one cavern, as a lattice of walls would drown their signs.
    const int margin = rows <= 3 ? 0 : (breadth + 1) / (far > 0 ? 4 : 3);
    for (int along = 0; along <= length; ++along) {
        const Point middle = box.centre() + Point{along * step.column, along * step.row};
        const double wander = smooth_noise(middle - pixels_in(board.grid()).corner(), 3) - 0.5;
        const int bend = static_cast<int>(wander * margin);
        const double share = std::clamp((along - mouth) / (length - 2.0 * mouth), 0.0, 1.0);
        for (int aside = margin + bend; aside < breadth - margin + bend; ++aside) {
            const Point pixel =
                level ? Point{middle.x, box.y + aside} : Point{box.x + aside, middle.y};
            terrain.set(pixel, std::max(terrain.get(pixel), std::lerp(near, far, share)));
        }
    }
}

} // namespace

Terrain terrain_of(const View& view) {
    const auto& [board, scene, moment, look] = view;
    constexpr double only_seen = 0.5;
    const RoomSet entered = moment.explored | RoomSet{moment.player};
    const RoomSet open = entered | moment.dawned;
    const auto brightness = [&](Room room) {
        const double unentered = open.contains(room) ? only_seen : solid;
        return entered.contains(room) ? 1 : unentered;
    };
    Terrain terrain(pixels_in(view.board.cave()));
    for (const Room room : open) {
        dig_chamber(terrain, board, room, brightness(room));
        for (const Direction direction : all_directions) {
            // Each passage is dug from its brighter end. Only large rooms have ways into the dark.
            const Room next = next_to(room, direction);
            if (scene.known.rules.map.contains(next) && brightness(next) <= brightness(room) &&
                (open.contains(next) || board.detail() == Detail::Large)) {
                dig_passage(terrain, board, room, direction, brightness(room), brightness(next));
            }
        }
    }
    return terrain;
}

} // namespace lair::picture
