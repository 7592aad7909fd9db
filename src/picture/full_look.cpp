#include "picture/layers.hpp"
#include "picture/light.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

Lighting lighting_of(const Board& board, const Scene& scene, const Moment& moment) {
    const Size room = pixels_in(board.area_of(moment.player)).size();
    Lighting lighting{.lamp = place_of(board, moment.lamp), .reach = room, .depth = scene.depth};
    lighting.grain = board.room_size().height == 1 ? 0 : std::clamp(room.height / 5, 2, 5);
    if (board.detail() < Detail::Large) {
        // Every cell that the light changes is sent again, and a small window may be on a slow
        // line.
        lighting.reach.width = std::min(room.width, room.height + 2);
        lighting.range = 1;
    }
    if (scene.reveal && moment.shown.contains(moment.player) && moment.fate == 1) {
        const Fate fate = scene.reveal->ending.fate;
        lighting.deadly = !is_win(fate) && fate != Fate::GaveUp;
        lighting.strength = fate == Fate::FoundGold ? 0.6 : 1; // so that the gold stands out
    }
    return lighting;
}

/// Colours the pixels just outside a chamber, where no sign stands.
void ring(Pixels& pixels, const Board& board, Room room, Color color) {
    const std::vector<Point> chamber = chamber_of(board, room);
    for (const Point pixel : chamber) {
        for (const Point step : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            if (std::ranges::count(chamber, pixel + step) == 0) {
                pixels.set(pixel + step, color);
            }
        }
    }
}

void wash(Pixels& pixels, const Board& board, Room room, Color color) {
    for (const Point pixel : chamber_of(board, room)) {
        pixels.set(pixel, color);
    }
}

void draw_stroke(Pixels& pixels, const Stroke& stroke, Detail detail) {
    constexpr Shade footprint = 137;
    constexpr Shade shaft = 230;
    for (const Point pixel : points_of(stroke)) {
        if (stroke.kind == Stroke::Kind::Arrow || (pixel.x + pixel.y) % 2 == 0) {
            pixels.set(pixel, stroke.kind == Stroke::Kind::Path ? footprint : shaft);
        }
    }
    if (stroke.kind == Stroke::Kind::Path || detail == Detail::Tiny) {
        return;
    }
    const Room step = next_to({0, 0}, stroke.direction);
    for (int back = 1; back <= (detail == Detail::Signs ? 1 : 2); ++back) {
        const Point behind = stroke.to - Point{back * step.column, back * step.row};
        const Point aside{back * step.row, back * step.column};
        pixels.set(behind + aside, shaft);
        pixels.set(behind - aside, shaft);
    }
}

} // namespace

void draw_full(Canvas& canvas, const Board& board, const Scene& scene, const Moment& moment,
               const Layers& layers) {
    const bool walled = board.detail() != Detail::Tiny;
    Pixels pixels = light_up(layers.terrain, lighting_of(board, scene, moment));
    for (const auto& [room, highlight] : layers.highlights) {
        const HighlightStyle& tint = highlight_styles.at(ordinal(highlight));
        if (!walled) {
            wash(pixels, board, room, tint.ring);
            continue;
        }
        if (!moment.explored.contains(room)) {
            wash(pixels, board, room, tint.floor);
        }
        ring(pixels, board, room, tint.ring);
    }
    if (scene.cursor) {
        constexpr Shade cursor_white = 255;
        (walled ? ring : wash)(pixels, board, *scene.cursor, cursor_white);
    }
    for (const Figure& figure : layers.figures) {
        stamp(pixels, figure.space, figure.sprite, stone_color(scene.depth));
    }
    const Pixels under_strokes = pixels;
    for (const Stroke& stroke : layers.strokes) {
        draw_stroke(pixels, stroke, board.detail());
    }
    // A line of signs stands on one colour, so that its letters do not change ink halfway.
    for (const PlacedLine& line : layers.lines) {
        const Rect plate = pixels_in(line.cells);
        for (const Point pixel : points_of(plate)) {
            pixels.set(pixel, under_strokes.get(plate.centre()).value_or(ground));
        }
    }
    paint(canvas, pixels);
}

} // namespace lair::picture
