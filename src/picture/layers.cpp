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

bool is_short(const Span& sign) {
    return text::width_of(sign.text) <= 3 && !sign.text.starts_with('#');
}

/// Short signs share a line, and a word has its own for as long as there are rows.
std::vector<Line> lines_of(const Line& signs, int rows, int width) {
    std::vector<Line> lines;
    for (const Span& sign : signs) {
        const bool joins = !lines.empty() && is_short(sign) &&
                           text::width_of(lines.back().back().text) <= 3 &&
                           width_of(lines.back()) + text::width_of(sign.text) <= width;
        if (!joins && std::ssize(lines) < rows) {
            lines.emplace_back();
        }
        lines.back().push_back(sign);
    }
    return lines;
}

/// In the middle of the room, cut to its width, and with spaces if the floor has place for them.
void put_line(Layers& layers, const Board& board, Room room, Line line, int row) {
    const Rect area = board.area_of(room);
    const Rect floor = board.floor_of(room);
    while (width_of(line) > area.width) {
        line.pop_back();
    }
    const int gaps = static_cast<int>(line.size()) - 1;
    const int gap = width_of(line) + gaps <= std::min(floor.width, area.width - 1) ? 1 : 0;
    const int width = width_of(line) + gap * gaps;
    int x = std::clamp(floor.x + (floor.width - width) / 2, area.x, area.right() - width);
    for (const Span& sign : line) {
        layers.signs.push_back({sign, {x, row}});
        x += text::width_of(sign.text) + gap;
    }
}

/// The floor, or for a small sprite all of the room.
Rect sprite_space(const Board& board, Room room) {
    const Rect floor = board.floor_of(room);
    const Rect area = pixels_in(board.area_of(room));
    const int rows = board.room_size().height;
    return rows == 2 || rows == 4 ? Rect{floor.x, area.y, floor.width, area.height} : floor;
}

/// The Wumpus at its end swells past the walls of a small room, for all to see.
Rect last_stand(const Board& board, Room room) {
    const Rect floor = board.floor_of(room);
    const Rect cave = pixels_in(board.cave());
    const Size size{std::max(floor.width, 13), std::max(floor.height, 10)};
    return {std::clamp(floor.centre().x - size.width / 2, cave.x, cave.right() - size.width),
            std::clamp(floor.centre().y - size.height / 2, cave.y, cave.bottom() - size.height),
            size.width, size.height};
}

/// The figures side by side under `count` lines. Returns the row of the first line.
int place_figures(Layers& layers, const View& view, Room room, const Face& face, int count,
                  int shift) {
    constexpr int tallest = 16;
    const Rect area = pixels_in(view.board.area_of(room));
    const Rect floor = view.board.floor_of(room);
    const int bottom =
        view.board.detail() == Detail::Large && count < 2 ? floor.bottom() : area.bottom();
    const int wanted =
        std::min(tallest, std::max(floor.height * 2 / 3, floor.height - 4 - 2 * count));
    const int row =
        std::max(area.y, floor.y + (floor.height - std::max(wanted, 6) - 2 * count + 1) / 2) / 2;
    const int top =
        count > 0 ? 2 * (row + count) : floor.y + (floor.height - std::max(wanted, 6) + 1) / 2;
    const int width = std::min(area.width, floor.width + 2) / static_cast<int>(face.figures.size());
    int x = floor.centre().x + shift - (width * static_cast<int>(face.figures.size()) - 1) / 2;
    for (Figure figure : face.figures) {
        figure.space = {std::exchange(x, x + width), top, width,
                        std::min(std::max(wanted, 6), bottom - top)};
        if (figure.sprite == Sprite::Explorer) {
            figure.space =
                moved(figure.space, middle_of(floor), place_of(view.board, view.moment.lamp));
        }
        layers.figures.push_back(figure);
    }
    return row;
}

void place(Layers& layers, const View& view, Room room, Face face) {
    const Board& board = view.board;
    const Rect area = board.area_of(room);
    const Point middle = cell_of(board.floor_of(room).centre());
    if (face.thing) {
        const bool swells = view.moment.slain == room && area.height >= 3 && view.look.full;
        face.thing->space = swells ? last_stand(board, room) : sprite_space(board, room);
        face.thing->outlined = view.moment.prize == room;
        layers.figures.push_back(*face.thing);
    }
    // A letter stands beside the explorer, as a count does.
    int shift = 0;
    if (face.figures.size() == 1 && face.figures[0].sprite == Sprite::Explorer &&
        !face.signs.empty() && is_short(face.signs[0])) {
        shift = 1 + area.width / 12;
        const int x = std::max(area.x, middle.x - shift - area.height / 3 -
                                           text::width_of(face.signs[0].text));
        layers.signs.push_back({face.signs[0], {x, middle.y}});
        face.signs.erase(face.signs.begin());
    }
    const bool counted = !face.figures.empty() && face.figures[0].sprite == Sprite::Digits;
    const int rows = area.height - (face.figures.empty() ? 0 : 2) - (counted ? 1 : 0);
    std::vector<Line> lines = lines_of(face.signs, rows, board.floor_of(room).width);
    const auto count = static_cast<int>(lines.size());
    const bool under_word = count > 1 && lines[1][0] == sign_of(Symbol::Player, 1);
    // The last of three rows is half wall, so there a second line goes above the first.
    const bool raised = view.look.full && count == 2 && area.height == 3 && !under_word;
    if (raised) {
        std::swap(lines[0], lines[1]);
    }
    int row = middle.y - (under_word || raised ? 1 : (count - 1) / 2);
    if (!face.figures.empty()) {
        row = place_figures(layers, view, room, face, count, shift);
    } else if (face.thing && face.thing->sprite != Sprite::Water) {
        row = cell_of({0, board.floor_of(room).bottom() - 1}).y; // at its feet
    }
    row = std::clamp(row, area.y, area.bottom() - count);
    for (const Line& line : lines) {
        put_line(layers, board, room, line, row++);
    }
}

/// A sign at each side of a room, under any others.
void flank(Layers& layers, Rect floor, int row, const Span& left, const Span& right) {
    layers.signs.push_back({left, {floor.x, row}});
    layers.signs.push_back({right, {floor.right() - 1, row}});
}

/// The fall into a pit, and the Wumpus on its way to an archer who missed.
std::optional<Figure> fate_figure(const View& view) {
    const auto& [board, scene, moment, look] = view;
    if (!scene.reveal || moment.fate == 1 || moment.slain ||
        !moment.shown.contains(moment.player)) {
        return std::nullopt;
    }
    const Rect space = sprite_space(board, moment.player);
    if (scene.reveal->ending.fate == Fate::FellInPit) {
        const int height = static_cast<int>(std::lround(space.height * (1 - moment.fate) + 1));
        return Figure{.sprite = Sprite::Explorer, .space = centred({space.width, height}, space)};
    }
    const Spot lair = spot_of(scene.reveal->cave.layout().goal);
    const Spot now = place_of(board, between(lair, moment.lamp, moment.fate));
    return Figure{.sprite = Sprite::Wumpus,
                  .space = moved(space, place_of(board, moment.lamp), now)};
}

} // namespace

Layers layers_of(const View& view) {
    const auto& [board, scene, moment, look] = view;
    Layers layers{.path = path_of(view), .arrow = arrow_of(view)};
    for (const Room room : RoomSet::all(scene.known.rules.size())) {
        Face face = face_of(view, room);
        const Rect floor = board.floor_of(room);
        const auto vein = scene.known.rules.map.vein_in(room);
        if (vein && !(moment.explored | moment.shown | scene.known.rules.gems).contains(room)) {
            flank(layers, floor, (floor.y + 1) / 2, vein_cue(*vein), vein_cue(*vein));
        }
        if (scene.cursor == room) {
            flank(layers, floor, floor.centre().y / 2, {"[", bold()}, {"]", bold()});
        }
        if (!look.full && !face.tints.empty() && !face.signs.empty() &&
            face.signs[0].pen.weight != Weight::Badge) {
            face.signs[0].pen = badge(face.tints[0]); // the plain look has no ground to tint
        }
        layers.tints[room] = face.tints;
        place(layers, view, room, std::move(face));
    }
    if (const auto figure = fate_figure(view)) {
        layers.figures.push_back(*figure);
    }
    // The prize hides all signs but the player's, and an arrow hides the question marks.
    const auto prize = std::ranges::find_if(layers.figures, &Figure::outlined);
    const Rect covered = prize == layers.figures.end() ? Rect{} : prize->space;
    const std::vector<Point> flight =
        layers.arrow ? points_of(*layers.arrow) : std::vector<Point>{};
    std::erase_if(layers.signs, [&](const PlacedSign& placed) {
        const Point middle{placed.start.x + text::width_of(placed.sign.text) / 2,
                           2 * placed.start.y};
        const bool shot = placed.sign == sign_of(Symbol::Unexplored, 1) &&
                          std::ranges::count(flight, placed.start, cell_of) > 0;
        return shot || (covered.contains(middle) && placed.sign != sign_of(Symbol::Player, 1));
    });
    return layers;
}

} // namespace lair::picture
