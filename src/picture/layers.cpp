#include "picture/layers.hpp"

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

/// Puts the signs and the sprites of one room in their places.
class RoomPlacer {
public:
    RoomPlacer(Layers& layers, const View& view, Room room)
        : layers_(layers), view_(view), room_(room), area_(view.board.area_of(room)),
          face_(face_of(view, room)), places_(places_in(view.board, room, face_.arrangement)) {}

    void place() {
        place_thing();
        place_figures();

        // A sprite that fills the room has the signs of its vein in the corners beside its head.
        const bool vein_is_beside_thing = face_.vein && face_.thing;
        if (vein_is_beside_thing) {
            place_vein_in_corners();
        }
        place_row(face_.above, std::nullopt, places_.above);
        place_row(face_.middle, vein_is_beside_thing ? std::nullopt : face_.vein, places_.middle);
        place_row(face_.below, std::nullopt, places_.below);
        place_tags();
        if (face_.verdict) {
            layers_.signs.push_back({*face_.verdict, places_.corner});
        }
    }

private:
    void place_thing() {
        if (face_.thing) {
            Figure thing = *face_.thing;
            thing.space = places_in(view_.board, room_, Arrangement::AtFootOfThing).picture;
            // Where a smaller form would still fit, the sprite leaves the sides to its vein's
            // signs.
            constexpr int narrowest_sprite = 5;
            const Rect between_signs = inset(thing.space, 1);
            if (face_.vein && view_.look.full && between_signs.width >= narrowest_sprite) {
                thing.space = between_signs;
            }
            layers_.figures.push_back(thing);
        }
    }

    /// The figures get equal shares of the picture. The explorer goes with the lamp, which may be
    /// on its way between two rooms.
    void place_figures() {
        Rect share = places_.picture;
        share.width /= std::max(1, static_cast<int>(face_.figures.size()));
        for (Figure figure : face_.figures) {
            figure.space = share;
            if (figure.sprite == Sprite::Explorer) {
                const Spot lamp = place_of(view_.board, view_.moment.lamp);
                figure.space = moved(share, middle_of(view_.board.floor_of(room_)), lamp);
            }
            layers_.figures.push_back(figure);
            share.x += share.width;
        }
    }

    void place_vein_in_corners() {
        const Rect top = places_.top;
        layers_.signs.push_back({*face_.vein, {top.right() - 1, top.y}});
        if (!face_.verdict) {
            layers_.signs.push_back({*face_.vein, top.corner()});
        }
    }

    /// Each shape has a cell of its own, so that the eye can follow it from room to room.
    void place_tags() {
        Point cell = places_.first_tag;
        for (const std::optional<Span>& tag : face_.tags) {
            if (tag) {
                layers_.signs.push_back({*tag, cell});
            }
            ++cell.x;
        }
    }

    /// Centres a row of signs on the floor. It never leaves the room, nor covers the corner.
    void place_row(const SignRow& row, const std::optional<Span>& vein, Rect floor) {
        if (row.empty()) {
            return;
        }
        const bool passes_corner = face_.verdict && floor.y == places_.corner.y;
        const int left = passes_corner ? places_.corner.x + 1 : area_.x;
        const int most = area_.right() - left;
        const Line line = fitted(row, vein, {.floor = std::min(floor.width, most), .most = most});
        const int width = width_of(line);
        const int centred_x = floor.x + (floor.width - width) / 2;
        int x = std::max(left, std::min(centred_x, area_.right() - width));
        for (const Span& sign : line) {
            layers_.signs.push_back({sign, {x, floor.y}});
            x += text::width_of(sign.text);
        }
    }

    Layers& layers_;
    const View& view_;
    Room room_;
    Rect area_;
    Face face_;
    Places places_;
};

/// Points a room out with a sign in each of its side walls, where they cover nothing. A small room
/// that has no wall free is turned inside out instead: its badges become ordinary type, and all the
/// rest of it becomes a badge.
void point_out(Layers& layers, const Board& board, Room room, const Span& left, const Span& right) {
    const Rect area = board.area_of(room);
    const Rect row = places_in(board, room, Arrangement::SignsAlone).middle;
    const Point left_wall{row.x - 1, row.y};
    const bool wall_is_taken = std::ranges::count(layers.signs, left_wall, &PlacedSign::start) > 0;
    if (board.holds().walls && !wall_is_taken) {
        layers.signs.insert(layers.signs.begin(),
                            {{left, left_wall}, {right, {row.right(), row.y}}});
        return;
    }
    for (PlacedSign& placed : layers.signs) {
        if (area.contains(placed.start)) {
            Pen& pen = placed.sign.pen;
            pen = pen.weight == Weight::Badge ? bold(pen.ink) : left.pen;
        }
    }
    const std::string gap(static_cast<std::size_t>(area.width - 2), ' ');
    layers.signs.insert(layers.signs.begin(),
                        {{left.text + gap + right.text, left.pen}, {area.x, row.y}});
}

/// Points out the room that a question is about, or else the room under the map's cursor.
void place_cursor(Layers& layers, const View& view) {
    const Pen pen = short_sign_of(Symbol::Cursor).pen;
    if (view.scene.asked) {
        point_out(layers, view.board, *view.scene.asked, {"▸", pen}, {"◂", pen});
    } else if (view.scene.cursor) {
        point_out(layers, view.board, *view.scene.cursor, {"[", pen}, {"]", pen});
    }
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
    const Rect space = places_in(board, moment.player, Arrangement::AtFootOfThing).picture;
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
        RoomPlacer(layers, view, room).place();
    }
    // A walking explorer passes behind the large digits, as behind any other sign.
    std::ranges::stable_partition(
        layers.figures, [](const Figure& figure) { return figure.sprite != Sprite::Digits; });
    if (const auto figure = fate_figure(view)) {
        layers.figures.push_back(*figure);
    }
    remove_signs_under_arrow(layers);
    place_cursor(layers, view);
    return layers;
}

} // namespace lair::picture
