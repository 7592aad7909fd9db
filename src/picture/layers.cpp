#include "picture/layers.hpp"

#include "lair/text/english.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

Rect moved(Rect area, Spot from, Spot to) {
    return {area.x + static_cast<int>(std::lround(to.x - from.x)),
            area.y + static_cast<int>(std::lround(to.y - from.y)), area.width, area.height};
}

/// The floor, and as much of the wall as a sprite may cover.
Rect sprite_space(const Board& board, Room room) {
    const Rect floor = floor_of(board, room);
    const Rect area = pixels_in(board.area_of(room));
    return board.room_size().height <= 3 ? Rect{floor.x, area.y, floor.width, area.height} : floor;
}

/// One under another from `row` down, each in the middle and cut to the room's width.
void stack(Layers& layers, const Board& board, Room room, std::vector<Line> lines, int row) {
    const Rect area = board.area_of(room);
    const Rect floor = floor_of(board, room);
    for (Line& line : lines) {
        while (width_of(line) > area.width) {
            line.pop_back();
        }
        const int width = width_of(line);
        const int x = std::clamp(floor.x + (floor.width - width) / 2, area.x, area.right() - width);
        if (row < area.bottom()) {
            layers.lines.push_back({std::move(line), {x, row++, width, 1}});
        }
    }
}

/// The signs above, and the explorer under them with the last line alongside.
void place_explorer(Layers& layers, const Board& board, const Moment& moment,
                    std::vector<Line> lines) {
    constexpr int tallest_explorer = 16;
    const Rect floor = floor_of(board, moment.player);
    const Line footer = lines.back();
    lines.pop_back();
    const int row = first_sign_row(board, moment.player);
    const int top = 2 * (row + static_cast<int>(lines.size()));
    const int height = std::clamp(floor.bottom() - top, 6, tallest_explorer);
    const int width = height * 5 / 6 + 1;
    const Rect space{std::max(floor.centre().x - width / 3, floor.x + width_of(footer)), top, width,
                     height};

    stack(layers, board, moment.player, std::move(lines), row);
    layers.lines.push_back(
        {footer, {space.x - width_of(footer), space.centre().y / 2, width_of(footer), 1}});
    layers.figures.push_back(
        {Sprite::Explorer, moved(space, middle_of(floor), place_of(board, moment.lamp))});
}

void place(Layers& layers, const Board& board, Room room, Face face) {
    const Rect area = board.area_of(room);
    const Rect floor = floor_of(board, room);
    const int first = first_sign_row(board, room);
    const auto count = static_cast<int>(face.lines.size());
    int row = std::max(first, area.y + (area.height - count) / 2);
    if (face.scenery) {
        row = std::max(first, row - area.height / 7);
        const int top = 2 * (row + count);
        layers.figures.push_back(
            {*face.scenery, {floor.x + 1, top, floor.width - 2, floor.bottom() - top}});
    }
    if (face.thing) {
        layers.figures.push_back({*face.thing, sprite_space(board, room)});
        if (face.thing != Sprite::Water) {
            row = std::min(area.bottom(), floor.bottom() / 2 + 1) - count; // at its feet
        }
    }
    stack(layers, board, room, std::move(face.lines), row);
}

/// The fall into a pit, and the Wumpus on its way to an archer who missed.
std::optional<Figure> fate_figure(const Board& board, const Scene& scene, const Moment& moment) {
    if (!scene.reveal || moment.fate == 1 || !moment.shown.contains(moment.player)) {
        return std::nullopt;
    }
    const Rect space = sprite_space(board, moment.player);
    if (scene.reveal->ending.fate == Fate::FellInPit) {
        const int height = static_cast<int>(std::lround(space.height * (1 - moment.fate) + 1));
        return Figure{Sprite::Explorer, centred({space.width, height}, space)};
    }
    const Spot lair = spot_of(scene.reveal->cave.layout().goal);
    const Spot now = place_of(board, between(lair, moment.lamp, moment.fate));
    return Figure{Sprite::Wumpus, moved(space, place_of(board, moment.lamp), now)};
}

} // namespace

Layers layers_of(const Board& board, const Scene& scene, const Moment& moment, Look look) {
    const Map& map = scene.known.rules.map;
    Layers layers{.terrain = terrain_of(board, map, moment),
                  .strokes = strokes_of(board, scene, moment)};
    for (const Room room : RoomSet::all(map.size())) {
        Face face = face_of(scene, moment, board, look, room);
        if (face.highlight) {
            layers.highlights.emplace_back(room, *face.highlight);
        }
        if (face.scenery == Sprite::Explorer) {
            place_explorer(layers, board, moment, std::move(face.lines));
        } else {
            place(layers, board, room, std::move(face));
        }
    }
    if (const auto figure = fate_figure(board, scene, moment)) {
        layers.figures.push_back(*figure);
    }
    return layers;
}

} // namespace lair::picture
