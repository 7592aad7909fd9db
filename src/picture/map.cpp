#include "lair/picture/map.hpp"

#include "lair/picture/layers.hpp"
#include "lair/text/english.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

struct PlacedLine {
    Room room;
    Line spans;
    Point start;
};

int width_of(const Line& line) {
    int width = 0;
    for (const Span& span : line) {
        width += text::width_of(span.text);
    }
    return width;
}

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

/// Puts a room's lines one under another, and its sprite in the space that is left.
void arrange(const Board& board, Room room, Face face, bool explorer, Spot lamp,
             std::vector<PlacedLine>& placed, std::vector<Figure>& figures) {
    const Rect area = board.area_of(room);
    const Rect floor = floor_of(board, room);
    const int first = first_sign_row(board, room);
    Rect space = sprite_space(board, room);

    Line footer;
    if (explorer) {
        footer = face.lines.back();
        face.lines.pop_back();
    }
    const auto count = static_cast<int>(face.lines.size());
    int row = std::max(first, area.y + (area.height - count) / 2);
    if (explorer) {
        const int height = std::min(14, floor.bottom() + 1 - 2 * (first + count));
        row = std::max(first, (floor.y + (floor.height - height) / 2) / 2 - count + 1);
        space = {floor.x + 2, 2 * (row + count), floor.width - 2, height};
        figures.push_back({Sprite::Explorer, moved(space, middle_of(floor), lamp)});
        const int beside = space.centre().x - height / 3 - width_of(footer);
        placed.push_back({room, footer, {std::max(floor.x + 1, beside), space.centre().y / 2}});
    } else if (face.sprite && *face.sprite >= Sprite::Breeze) {
        row = std::max(first, row - 1);
        figures.push_back({*face.sprite, {floor.x + 1, 2 * (row + count), floor.width - 2,
                                          floor.bottom() - 1 - 2 * (row + count)}});
    } else if (face.sprite) {
        figures.push_back({*face.sprite, space});
        if (*face.sprite != Sprite::Water) {
            row = std::max(row, std::min(area.bottom(), floor.bottom() / 2 + 1) - count);
        }
    }
    for (Line& line : face.lines) {
        const int x = std::max(area.x, floor.x + (floor.width - width_of(line)) / 2);
        placed.push_back({room, std::move(line), {x, row++}});
    }
}

/// The fall into a pit, and the Wumpus on its way to an archer who missed.
std::optional<Figure> fate_figure(const Board& board, const Scene& scene, const Moment& moment) {
    if (!scene.reveal || moment.fate == 1 || !moment.shown.contains(moment.player)) {
        return std::nullopt;
    }
    const Rect space = sprite_space(board, moment.player);
    if (scene.reveal->ending.fate == Fate::FellInPit) {
        const int height = static_cast<int>(std::lround(space.height * (1 - moment.fate / 2)));
        return Figure{Sprite::Explorer, centred({space.width, height}, space)};
    }
    const Spot lair = spot_of(scene.reveal->cave.layout().goal);
    const Spot now = place_of(board, between(lair, moment.lamp, moment.fate));
    return Figure{Sprite::Wumpus, moved(space, place_of(board, moment.lamp), now)};
}

/// A line stands on one colour, so that its letters do not change ink halfway.
void write_line(Canvas& canvas, const Board& board, const PlacedLine& line) {
    const Rect area = board.area_of(line.room);
    const Rect cells{line.start.x, line.start.y,
                     std::min(width_of(line.spans), area.right() - line.start.x), 1};
    if (!canvas.area().contains(cells.centre())) {
        return;
    }
    const Color behind = canvas.at(cells.centre()).style.background;
    const bool padded = !canvas.look().full && board.detail() >= Detail::Words;
    for (const Point cell : points_of(padded ? cells.grown().row(1) : cells)) {
        canvas.set(cell, {U' ', {.foreground = behind, .background = behind}});
    }
    Point next = line.start;
    for (const Span& span : line.spans) {
        if (next.x + text::width_of(span.text) <= area.right()) {
            next = canvas.write(next, span.text, span.pen);
        }
    }
}

void draw_labels(Canvas& canvas, const Board& board, const Scene& scene, Room focus) {
    const Size size = scene.known.rules.size();
    const Rect bounds = board.bounds();
    for (int column = 0; column < size.width; ++column) {
        const Rect floor = floor_of(board, {column, 0});
        const Pen pen = column == focus.column ? bold(Ink::Accent) : faint;
        const bool tallied = !scene.known.tallies.empty();
        const Point at{floor.centre().x - (tallied ? 1 : 0), bounds.y};
        canvas.put(at, static_cast<char32_t>(column_letter(column)), pen);
        if (tallied) {
            const Span tally = tally_of(scene, column);
            canvas.write(at + Point{board.detail() == Detail::Tiny ? 1 : 2, 0}, tally.text, tally.pen);
        }
    }
    for (int row = 0; row < size.height; ++row) {
        const std::string number = std::to_string(row + 1);
        canvas.write({board.cave().x - 1 - text::width_of(number), board.area_of({0, row}).centre().y},
                     number, row == focus.row ? bold(Ink::Accent) : faint);
    }
}

} // namespace

void draw_map(Canvas& canvas, const Board& board, const Scene& scene) {
    const Look look = canvas.look();
    const Moment moment = moment_of(scene);
    const Map& map = scene.known.rules.map;
    Layers layers{.terrain = carve(board, map, moment), .strokes = strokes_of(board, scene, moment)};

    std::vector<PlacedLine> lines;
    for (const Room room : RoomSet::all(map.size())) {
        Face face = face_of(scene, moment, board, look, room);
        if (face.highlight) {
            layers.highlights.emplace_back(room, *face.highlight);
        }
        const bool dotted = !look.full || board.detail() == Detail::Tiny;
        if (dotted && !face.sprite && (face.lines.empty() || face.lines.front().empty()) &&
            !(moment.shown.contains(room) && board.detail() != Detail::Tiny)) {
            face.lines = {{{"·", faint}}};
        }
        const bool explorer = room == moment.player && look.full && board.detail() == Detail::Large &&
                              (!face.sprite || *face.sprite >= Sprite::Breeze);
        arrange(board, room, std::move(face), explorer, place_of(board, moment.lamp), lines, layers.figures);
    }
    if (const auto figure = fate_figure(board, scene, moment)) {
        layers.figures.push_back(*figure);
    }

    (look.full ? draw_full : draw_plain)(canvas, board, scene, moment, layers);
    const Room focus = scene.cursor.value_or(moment.player);
    draw_labels(canvas, board, scene, focus);
    canvas.set_cursor(board.area_of(focus).centre());
    for (const PlacedLine& line : lines) {
        write_line(canvas, board, line);
        if (!scene.cursor && !line.spans.empty() && line.spans.front() == sign_of(Symbol::Player, board.detail())) {
            canvas.set_cursor(line.start);
        }
    }
}

} // namespace lair::picture
