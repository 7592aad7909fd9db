#include "picture/layers.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

/// A cell shows what its upper pixel is.
Rect cells_showing(Rect pixels) {
    const int top = (pixels.y + 1) / 2;
    return {pixels.x, top, pixels.width, (pixels.bottom() + 1) / 2 - top};
}

/// A cell is as tall as two pixels, so where rooms can spare the rock, floor takes the doubtful
/// ones.
Terrain with_thinner_walls(const Terrain& terrain) {
    Terrain thinned = terrain;
    for (const Point pixel : points_of(terrain.area())) {
        thinned[pixel] = std::max(terrain[pixel], terrain.get(pixel - Point{0, 1}));
    }
    return thinned;
}

void draw_plain_stroke(Canvas& canvas, const Stroke& stroke) {
    const bool level = stroke.from.y == stroke.to.y;
    const char32_t shaft = level ? U'─' : U'│';
    const bool is_path = stroke.kind == Stroke::Kind::Path;
    for (const Point pixel : points_of(stroke)) {
        canvas.put(cell_of(pixel), is_path ? U'•' : shaft, is_path ? plain(Ink::Accent) : bold());
    }
    if (!is_path) {
        constexpr std::u32string_view heads = U"↑↓←→";
        canvas.put(cell_of(stroke.to), heads.at(ordinal(stroke.direction)), bold());
    }
}

} // namespace

void draw_plain_terrain(Canvas& canvas, const Terrain& terrain, Rect lamplit) {
    const Rect cells = cells_showing(terrain.area());
    // The last row is kept for the wall.
    const auto clarity_at = [&](Point cell) {
        return cell.y + 1 < cells.bottom() ? terrain.get({cell.x, 2 * cell.y}) : solid;
    };
    const auto is_lit = [&](Point cell) { return clarity_at(cell) >= clarity::shown; };
    for (const Point cell : points_of(cells)) {
        const Attributes style = lamplit.contains(cell)
                                     ? Attributes{.foreground = hue_of(Ink::Accent, canvas.look())}
                                     : Attributes{.dim = true};
        if (clarity_at(cell) == solid &&
            std::ranges::any_of(points_of(Rect{cell.x, cell.y, 1, 1}.grown()), is_lit)) {
            canvas.put_styled(cell, U'▒', style);
        } else if (is_lit(cell) && lamplit.contains(cell) && (cell.x + cell.y) % 2 == 0) {
            canvas.put_styled(cell, U'·', style);
        }
    }
}

void draw_plain(Canvas& canvas, const Board& board, const Scene& scene, const Moment& moment,
                const Layers& layers) {
    if (board.detail() != Detail::Tiny) {
        draw_plain_terrain(canvas,
                           board.room_size().height >= 4 ? with_thinner_walls(layers.terrain)
                                                         : layers.terrain,
                           cells_showing(floor_of(board, moment.player)).grown());
    }
    for (const auto& [room, highlight] : layers.highlights) {
        for (const Point pixel : chamber_of(board, room)) {
            if (pixel.y % 2 == 0) {
                const HighlightStyle& style = highlight_styles.at(ordinal(highlight));
                canvas.put_styled(cell_of(pixel), style.hatching,
                                  {.foreground = hue_of(style.ink, canvas.look())});
            }
        }
    }
    for (const Stroke& stroke : layers.strokes) {
        draw_plain_stroke(canvas, stroke);
    }
    for (const Figure& figure : layers.figures) {
        draw_sprite(canvas, cells_showing(figure.space), figure.sprite);
    }
    for (const PlacedLine& line : layers.lines) {
        canvas.clear(board.detail() == Detail::Tiny ? line.cells : line.cells.grown().row(1));
    }
    if (scene.cursor && board.detail() != Detail::Tiny) {
        const Rect floor = cells_showing(floor_of(board, *scene.cursor));
        canvas.fill({floor.x - 1, floor.y, 1, floor.height}, U'[', badge(Ink::Plain));
        canvas.fill({floor.right(), floor.y, 1, floor.height}, U']', badge(Ink::Plain));
    }
}

} // namespace lair::picture
