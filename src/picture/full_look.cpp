// Warm is known and cold is unknown: a lamplit cavern, among slabs of dark slate.
#include "picture/layers.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

Lighting lighting_of(const View& view) {
    const auto& [board, scene, moment, look] = view;
    Lighting lighting{.lamp = place_of(board, moment.lamp),
                      .reach = pixels_in(board.area_of(moment.player)).size(),
                      .depth = scene.depth,
                      .grain = std::min((board.room_size().height + 1) / 3, 4)};
    if (scene.reveal && moment.shown.contains(moment.player) && moment.fate == 1) {
        const Fate fate = scene.reveal->ending.fate;
        lighting.color = is_win(fate) || fate == Fate::GaveUp ? lamplight : bloodlight;
    }
    return lighting;
}

Rgb slab_color(const View& view, Room room) {
    constexpr Rgb slate = rgb(0x31374a);
    constexpr Rgb fog = rgb(0x171a24);
    const bool near = view.moment.near.contains(room);
    if (const auto vein = view.scene.known.rules.map.vein_in(room)) {
        return mix(fog, color_of(vein_cue(*vein).pen.ink), near ? 0.36 : 0.25);
    }
    return near && !view.moment.shown.contains(room) ? slate : fog;
}

/// Lit a little from above, and with its corners worn.
void draw_slab(Pixels& pixels, Rect slab, Rgb color) {
    for (const Point pixel : points_of(slab)) {
        const int across = std::min(pixel.x - slab.x, slab.right() - 1 - pixel.x);
        const int down = std::min(pixel.y - slab.y, slab.bottom() - 1 - pixel.y);
        if (slab.height < 7 || across + down >= (slab.height + 3) / 10) {
            const double fall = (pixel.y - slab.y) / static_cast<double>(slab.height);
            pixels.set(pixel, color * (slab.height < 5 ? 1 : 1.06 - 0.16 * fall));
        }
    }
}

/// A room that is in several groups of a proof has a stripe for each.
void tint(Pixels& pixels, Rect floor, const std::vector<Ink>& inks, double share) {
    for (const Point pixel : inks.empty() ? std::vector<Point>{} : points_of(floor)) {
        const auto stripe = (pixel.x - floor.x) * std::ssize(inks) / floor.width;
        if (const Color under = pixels.get(pixel)) {
            pixels[pixel] = mix(*under, color_of(inks[static_cast<std::size_t>(stripe)]), share);
        }
    }
}

void draw_rooms(Pixels& pixels, const View& view, const Layers& layers) {
    const auto& [board, scene, moment, look] = view;
    for (const Room room : scene.known.rules.rooms()) {
        const Rect floor = board.floor_of(room);
        const bool open = (moment.explored | moment.dawned).contains(room) || room == moment.player;
        if (!open) {
            // A vein's tint gives way to a remark's, and keeps its cue.
            draw_slab(pixels, floor,
                      layers.tints[room].empty() ? slab_color(view, room) : rgb(0x1c202c));
        }
        tint(pixels, floor, layers.tints[room],
             open || layers.tints[room] == std::vector{Ink::Breeze} ? 0.28 : 0.4);
    }
    if (scene.cursor) {
        tint(pixels, board.floor_of(*scene.cursor), {Ink::Plain}, 0.2);
    }
}

void draw_figure(Pixels& pixels, const Figure& figure, int depth) {
    Color dye;
    if (figure.sprite == Sprite::Rock) {
        dye = mix(stone_at(depth), rgb(0xd8dce8), 0.7) * 0.85;
    } else if (figure.ink) {
        dye = legible(color_of(*figure.ink), pixels.get(figure.space.centre()).value_or(ground));
    }
    stamp(pixels, figure.space, figure.sprite, dye, figure.frame);
}

/// It burns in flight, and so shows what it passes over. Its trail cools behind it.
void draw_arrow(Pixels& pixels, const View& view, const Stroke& arrow) {
    const int reach = view.board.room_size().width;
    if (view.moment.arrow < 1) {
        glow(pixels, middle_of(arrow.to), 1.7 * reach, lamplight);
    }
    for (const Point pixel : points_of(arrow)) {
        const double behind = distance(middle_of(pixel), middle_of(arrow.to)) / (3 * reach);
        pixels.set(pixel, mix(rgb(0xfff8dc), rgb(0xe08a28), std::min(behind, 1.0)));
    }
    const Room step = next_to({0, 0}, arrow.direction);
    for (int back = 1; back <= std::min(view.board.room_size().height / 2, 2); ++back) {
        const Point behind = arrow.to - Point{back * step.column, back * step.row};
        const Point aside{back * step.row, back * step.column};
        pixels.set(behind + aside, white);
        pixels.set(behind - aside, white);
    }
}

} // namespace

void draw_full(Canvas& canvas, const View& view, const Layers& layers) {
    const auto& [board, scene, moment, look] = view;
    Pixels pixels = light_up(terrain_of(view), lighting_of(view));
    draw_rooms(pixels, view, layers);
    for (const Stroke& stroke : layers.path) {
        for (const Point pixel : points_of(stroke)) {
            pixels.set(pixel, mix(pixels.get(pixel).value_or(ground), lamplight, 0.1));
        }
    }
    if (moment.prize) {
        celebrate(pixels, place_of(board, spot_of(*moment.prize)),
                  12 + 3 * board.room_size().height, moment.fate);
    }
    for (const Figure& figure : layers.figures) {
        draw_figure(pixels, figure, scene.depth);
    }
    if (layers.arrow) {
        draw_arrow(pixels, view, *layers.arrow);
    }
    for (const Figure& figure : layers.figures) {
        if (figure.outlined) {
            stamp_outlined(pixels, figure.space, figure.sprite);
        }
    }
    paint(canvas, pixels);
}

} // namespace lair::picture
