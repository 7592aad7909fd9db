// The shape of the explored cave: chambers, passages and rock.
#include "picture/layers.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

/// The box that a room's chamber is dug in. It is the room's floor, but in rooms of three or four
/// rows it starts one pixel lower, to leave space for the face of the northern wall.
Rect chamber_box(const Board& board, Room room) {
    const Rect floor = board.floor_of(room);
    const int wall = board.room_size().height == 3 || board.room_size().height == 4 ? 1 : 0;
    return {floor.x, floor.y + wall, floor.width, floor.height - wall};
}

/// Digs a room's chamber. A large one has a rounded, rough edge, and a small one is a plain box.
void dig_chamber(Terrain& terrain, const Board& board, Room room, double brightness) {
    // The edge is reckoned from the first room, so that it stays the same when the map is moved.
    const Point origin = pixels_in(board.grid()).corner();
    const Rect box = chamber_box(board, room);
    const Rect box_from_origin{box.x - origin.x, box.y - origin.y, box.width, box.height};
    const bool is_small = board.room_size().height <= 3;
    for (const Point pixel : points_of(box)) {
        if (is_small || in_hollow(box_from_origin, pixel - origin)) {
            terrain.set(pixel, brightness);
        }
    }
}

/// Digs a slightly winding passage from the middle of one room to the middle of the next. Its
/// brightness goes from `start_light` where it leaves the first chamber to `end_light` where it
/// enters the second.
void dig_passage(Terrain& terrain, const Board& board, Room from, Direction direction,
                 double start_light, double end_light) {
    const Rect box = chamber_box(board, from);
    const Room step = next_to({0, 0}, direction); // an offset of one column or one row
    const bool horizontal = step.row == 0;
    const int rows = board.room_size().height;
    // These are in pixels, and a cell is one pixel wide and two high.
    const int length = horizontal ? board.room_size().width : 2 * rows;
    const int breadth = horizontal ? box.height : box.width;
    const int middle_to_edge = (horizontal ? box.width : box.height) / 2 - 1;
    // Small rooms run together into one cavern, as a lattice of walls would drown their signs.
    // Between larger rooms the passage has rock at each side, and more if it leads into the dark.
    int margin = 0;
    if (rows > 3) {
        const bool leads_into_dark = end_light == solid;
        margin = (breadth + 1) / (leads_into_dark ? 3 : 4);
    }
    // The passage is dug a slice at a time, and noise moves each slice a little to one side.
    constexpr int bend_wavelength = 3;
    for (int along = 0; along <= length; ++along) {
        const Point middle = box.centre() + Point{along * step.column, along * step.row};
        const double wander =
            smooth_noise(middle - pixels_in(board.grid()).corner(), bend_wavelength) - 0.5;
        const int bend = static_cast<int>(wander * margin);
        // This is 0 inside the first chamber, 1 inside the second, and rises between them.
        const double way_across =
            std::clamp((along - middle_to_edge) / (length - 2.0 * middle_to_edge), 0.0, 1.0);
        for (int aside = margin + bend; aside < breadth - margin + bend; ++aside) {
            const Point pixel =
                horizontal ? Point{middle.x, box.y + aside} : Point{box.x + aside, middle.y};
            terrain.set(
                pixel, std::max(terrain.get(pixel), std::lerp(start_light, end_light, way_across)));
        }
    }
}

/// How bright a room's floor is. One that is only seen at the end is dimmer than one that was
/// entered, and any other room is not dug at all.
double floor_brightness(const Moment& moment, Room room) {
    constexpr double only_seen = 0.5;
    if (moment.explored.contains(room) || room == moment.player) {
        return bright_floor;
    }
    return moment.dawned.contains(room) ? only_seen : solid;
}

} // namespace

Terrain terrain_of(const View& view) {
    const auto& [board, scene, moment, look] = view;
    const RoomSet dug = moment.explored | RoomSet{moment.player} | moment.dawned;
    Terrain terrain(pixels_in(board.cave()));
    for (const Room room : dug) {
        const double here = floor_brightness(moment, room);
        dig_chamber(terrain, board, room, here);
        for (const Direction direction : all_directions) {
            const Room next = next_to(room, direction);
            if (!scene.known.rules.map.contains(next)) {
                continue;
            }
            // Each passage is dug from its brighter end. Only a large room has passages that
            // fade out towards rooms that are not dug.
            const double there = floor_brightness(moment, next);
            if (there <= here && (dug.contains(next) || board.detail() == Detail::Large)) {
                dig_passage(terrain, board, room, direction, here, there);
            }
        }
    }
    return terrain;
}

} // namespace lair::picture
