#include "picture/layers.hpp"

#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <algorithm>
#include <cmath>

namespace lair::picture {
namespace {

/// The rectangle, shifted by as many whole pixels as lie between two places.
Rect moved(Rect area, Spot from, Spot to) {
    return {area.x + static_cast<int>(std::lround(to.x - from.x)),
            area.y + static_cast<int>(std::lround(to.y - from.y)), area.width, area.height};
}

/// Whether the sign may share a line with the sign before it. A word may not, nor may a number such
/// as "#1", which labels a clue of a proof.
bool may_share_line(const Span& sign) {
    return !is_word(sign) && !sign.text.starts_with('#');
}

/// Whether the sign may be added to a line that has `width` columns.
bool may_join(const Line& line, const Span& sign, int width) {
    const bool fits = width_of(line) + text::width_of(sign.text) <= width;
    return fits && may_share_line(sign) && !is_word(line.back());
}

/// Breaks a room's signs into at most `rows` lines. Short signs share a line and a word has its
/// own, until the rows run out and the last line takes all that is left.
std::vector<Line> lines_of(const Line& signs, int rows, int width) {
    std::vector<Line> lines;
    for (const Span& sign : signs) {
        const bool joins = !lines.empty() && may_join(lines.back(), sign, width);
        if (!joins && std::ssize(lines) < rows) {
            lines.emplace_back();
        }
        lines.back().push_back(sign);
    }
    return lines;
}

/// Centres a line of signs on one row of a room. Signs that do not fit are dropped from the end,
/// and the others have spaces between them if the floor is wide enough.
void put_line(Layers& layers, const Board& board, Room room, Line line, int row) {
    const Rect area = board.area_of(room);
    const Rect floor = board.floor_of(room);
    while (width_of(line) > area.width) {
        line.pop_back();
    }
    // The floor is in pixels and the area in cells, but across the screen the two are the same.
    const int gaps = static_cast<int>(line.size()) - 1;
    const bool gaps_fit = width_of(line) + gaps <= std::min(floor.width, area.width - 1);
    const int gap = gaps_fit ? 1 : 0;
    const int width = width_of(line) + gap * gaps;
    int x = std::clamp(floor.x + (floor.width - width) / 2, area.x, area.right() - width);
    for (const Span& sign : line) {
        layers.signs.push_back({sign, {x, row}});
        x += text::width_of(sign.text) + gap;
    }
}

/// The pixels for a sprite that fills a room. They are those of the floor, but in a room of two or
/// four rows the sprite may cover the wall too, so that a larger form fits.
Rect sprite_space(const Board& board, Room room) {
    const Rect floor = board.floor_of(room);
    const Rect area = pixels_in(board.area_of(room));
    const int rows = board.room_size().height;
    return rows == 2 || rows == 4 ? Rect{floor.x, area.y, floor.width, area.height} : floor;
}

/// The pixels for the Wumpus when it is hit. It swells past the walls of a small room, so that its
/// death can be seen, but it stays inside the cave.
Rect slain_wumpus_space(const Board& board, Room room) {
    const Rect floor = board.floor_of(room);
    const Rect cave = pixels_in(board.cave());
    constexpr Size least{13, 10};
    const Size size{std::max(floor.width, least.width), std::max(floor.height, least.height)};
    return {std::clamp(floor.centre().x - size.width / 2, cave.x, cave.right() - size.width),
            std::clamp(floor.centre().y - size.height / 2, cave.y, cave.bottom() - size.height),
            size.width, size.height};
}

/// Places a room's figures side by side, `shift` columns right of its middle, and leaves space for
/// `line_count` lines of signs above them. Returns the row for the first of those lines.
int place_figures(Layers& layers, const View& view, Room room, const std::vector<Figure>& figures,
                  int line_count, int shift) {
    // The height of a figure, in pixels, lies between these two.
    constexpr int shortest = 6;
    constexpr int tallest = 16;
    const Rect area = pixels_in(view.board.area_of(room));
    const Rect floor = view.board.floor_of(room);

    // 1. Down the room, the lines and the figures are centred on the floor together. The figures
    // may reach into the wall below, except in a large room with at most one line.
    const bool stays_on_floor = view.board.detail() == Detail::Large && line_count < 2;
    const int bottom = stays_on_floor ? floor.bottom() : area.bottom();
    constexpr int margins = 4;
    const int lines_height = 2 * line_count; // A line of text is two pixels tall.
    const int wanted = std::max(floor.height * 2 / 3, floor.height - margins - lines_height);
    const int height = std::clamp(wanted, shortest, tallest);
    const int block_top = floor.y + (floor.height - height - lines_height + 1) / 2;
    const int first_row = std::max(area.y, block_top) / 2;
    const int top = line_count > 0 ? 2 * (first_row + line_count) : block_top;

    // 2. Across the room, the figures get equal shares of the floor and of a pixel at each side.
    const auto figure_count = static_cast<int>(figures.size());
    const int width = std::min(area.width, floor.width + 2) / figure_count;
    int x = floor.centre().x + shift - (width * figure_count - 1) / 2;
    for (Figure figure : figures) {
        figure.space = {x, top, width, std::min(height, bottom - top)};
        if (figure.sprite == Sprite::Explorer) {
            // The explorer goes with the lamp, which may be on its way between two rooms.
            const Spot lamp = place_of(view.board, view.moment.lamp);
            figure.space = moved(figure.space, middle_of(floor), lamp);
        }
        layers.figures.push_back(figure);
        x += width;
    }
    return first_row;
}

/// Places the sprite that fills a room.
void place_thing(Layers& layers, const View& view, Room room, Figure thing) {
    const Board& board = view.board;
    constexpr int least_rows_to_swell = 3;
    const bool is_slain_wumpus = view.moment.slain == room;
    const bool swells =
        is_slain_wumpus && view.look.full && board.room_size().height >= least_rows_to_swell;
    thing.space = swells ? slain_wumpus_space(board, room) : sprite_space(board, room);
    thing.outlined = view.moment.prize == room;
    layers.figures.push_back(thing);
}

/// Whether the room's first sign stands beside the explorer, as a large count would, and not above.
bool has_sign_beside_explorer(const Face& face) {
    const bool explorer_is_alone =
        face.figures.size() == 1 && face.figures.front().sprite == Sprite::Explorer;
    return explorer_is_alone && !face.signs.empty() && may_share_line(face.signs.front());
}

/// How many of a room's rows are left for signs. Figures take two, and a large count one more.
int rows_for_signs(const Face& face, int room_height) {
    if (face.figures.empty()) {
        return room_height;
    }
    const bool has_large_count = face.figures.front().sprite == Sprite::Digits;
    return room_height - (has_large_count ? 3 : 2);
}

/// Places all the sprites and signs of one room.
void place_face(Layers& layers, const View& view, Room room, Face face) {
    const Board& board = view.board;
    const Rect area = board.area_of(room);
    const Rect floor = board.floor_of(room);
    const Point middle = cell_of(floor.centre());
    if (face.thing) {
        place_thing(layers, view, room, *face.thing);
    }

    // 1. A short sign goes on the explorer's left, and the explorer shifts right to make space.
    int shift = 0;
    if (has_sign_beside_explorer(face)) {
        const Span& sign = face.signs.front();
        shift = 1 + area.width / 12;
        const int x = middle.x - shift - area.height / 3 - text::width_of(sign.text);
        layers.signs.push_back({sign, {std::max(area.x, x), middle.y}});
        face.signs.erase(face.signs.begin());
    }

    // 2. The other signs are broken into lines, around the middle row of the room.
    std::vector<Line> lines = lines_of(face.signs, rows_for_signs(face, area.height), floor.width);
    const auto line_count = static_cast<int>(lines.size());
    int row = middle.y - (line_count - 1) / 2;
    const bool player_is_on_second_line = line_count > 1 && is_player_sign(lines[1].front());
    if (player_is_on_second_line) {
        row = middle.y - 1; // This keeps the player in the middle.
    } else if (view.look.full && line_count == 2 && area.height == 3) {
        // The last of three rows is half wall, so the second line goes above the first.
        std::swap(lines[0], lines[1]);
        row = middle.y - 1;
    }

    // 3. Sprites push the lines aside: above the figures, or to the feet of a thing. Water lies
    // flat, so its room's lines stay in the middle.
    if (!face.figures.empty()) {
        row = place_figures(layers, view, room, face.figures, line_count, shift);
    } else if (face.thing && face.thing->sprite != Sprite::Water) {
        row = cell_of({0, floor.bottom() - 1}).y;
    }
    row = std::clamp(row, area.y, area.bottom() - line_count);
    for (const Line& line : lines) {
        put_line(layers, board, room, line, row);
        ++row;
    }
}

/// Puts a sign at each side of a floor. Any sign that is placed later is drawn over them.
void flank(Layers& layers, Rect floor, int row, const Span& left, const Span& right) {
    layers.signs.push_back({left, {floor.x, row}});
    layers.signs.push_back({right, {floor.right() - 1, row}});
}

/// Places the signs at a room's sides: the character of its vein (moss, ice, salt or clay) while
/// its contents are unknown, and the brackets of the map's cursor.
void place_flanks(Layers& layers, const View& view, Room room) {
    const auto& [board, scene, moment, look] = view;
    const Rect floor = board.floor_of(room);
    const auto vein = scene.known.rules.map.vein_in(room);
    const RoomSet known_contents = moment.explored | moment.shown | scene.known.rules.gems;
    if (vein && !known_contents.contains(room)) {
        const int first_whole_row = (floor.y + 1) / 2;
        flank(layers, floor, first_whole_row, vein_cue(*vein), vein_cue(*vein));
    }
    if (scene.cursor == room) {
        flank(layers, floor, cell_of(floor.centre()).y, {"[", bold()}, {"]", bold()});
    }
}

/// The plain look has no floor to tint, so there the room's first sign becomes a badge of the tint.
void show_tint_as_badge(Face& face) {
    if (face.tints.empty() || face.signs.empty()) {
        return;
    }
    Pen& pen = face.signs.front().pen;
    if (pen.weight != Weight::Badge) {
        pen = badge(face.tints.front());
    }
}

/// Takes away the signs that the prize covers, except for the player's. The prize is the found gold
/// or the slain Wumpus, and is the only outlined figure.
void remove_signs_under_prize(Layers& layers) {
    const auto prize = std::ranges::find_if(layers.figures, &Figure::outlined);
    if (prize == layers.figures.end()) {
        return;
    }
    std::erase_if(layers.signs, [&](const PlacedSign& placed) {
        const Point middle_pixel{placed.start.x + text::width_of(placed.sign.text) / 2,
                                 2 * placed.start.y};
        return prize->space.contains(middle_pixel) && !is_player_sign(placed.sign);
    });
}

/// Takes away the question marks that would break up the arrow's line.
void remove_signs_under_arrow(Layers& layers) {
    if (!layers.arrow) {
        return;
    }
    const Span question_mark = short_sign_of(Symbol::Unexplored);
    for (const Point pixel : points_of(*layers.arrow)) {
        std::erase_if(layers.signs, [&](const PlacedSign& placed) {
            return placed.start == cell_of(pixel) && placed.sign == question_mark;
        });
    }
}

/// The figure that moves while a death is played: the explorer, who shrinks as they fall into a
/// pit, or the Wumpus on its way to an archer who missed.
std::optional<Figure> fate_figure(const View& view) {
    const auto& [board, scene, moment, look] = view;
    const bool death_is_playing =
        scene.reveal && moment.fate < 1 && !moment.slain && moment.shown.contains(moment.player);
    if (!death_is_playing) {
        return std::nullopt;
    }
    const Rect space = sprite_space(board, moment.player);
    if (scene.reveal->ending.fate == Fate::FellInPit) {
        const int height = static_cast<int>(std::lround(space.height * (1 - moment.fate) + 1));
        return Figure{.sprite = Sprite::Explorer, .space = centred({space.width, height}, space)};
    }
    // A fall and a miss are the only deaths that take time to play, so this is a miss.
    const Spot bed = spot_of(scene.reveal->cave.layout().goal);
    const Spot now = place_of(board, between(bed, moment.lamp, moment.fate));
    return Figure{.sprite = Sprite::Wumpus,
                  .space = moved(space, place_of(board, moment.lamp), now)};
}

} // namespace

Layers layers_of(const View& view) {
    Layers layers{.arrow = arrow_of(view)};
    for (const Room room : RoomSet::all(view.scene.known.rules.size())) {
        Face face = face_of(view, room);
        if (!view.look.full) {
            show_tint_as_badge(face);
        }
        layers.tints[room] = face.tints;
        place_flanks(layers, view, room);
        place_face(layers, view, room, std::move(face));
    }
    if (const auto figure = fate_figure(view)) {
        layers.figures.push_back(*figure);
    }
    remove_signs_under_prize(layers);
    remove_signs_under_arrow(layers);
    return layers;
}

} // namespace lair::picture
