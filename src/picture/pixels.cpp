#include "picture/pixels.hpp"

#include <cmath>

namespace lair::picture {

void paint(Canvas& canvas, const Pixels& pixels) {
    constexpr char32_t upper_half = U'▀';
    const Rect area = pixels.area();
    for (const Point point : points_of({area.x, area.y / 2, area.width, area.height / 2})) {
        const Color upper = pixels[{point.x, 2 * point.y}];
        const Color lower = pixels[{point.x, 2 * point.y + 1}];
        if (!canvas.area().contains(point) || (!upper && !lower)) {
            continue;
        }
        const Cell behind = canvas.at(point);
        const Color behind_upper =
            behind.glyph == upper_half ? behind.style.foreground : behind.style.background;
        const Attributes style{.foreground = upper ? upper : behind_upper,
                               .background = lower ? lower : behind.style.background};
        // A space is fewer bytes, and no font leaves a seam in it.
        canvas.set(point, {style.foreground == style.background ? U' ' : upper_half, style});
    }
}

double distance(Spot a, Spot b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

Spot between(Spot from, Spot to, double share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

Spot middle_of(Rect area) {
    return {area.x + area.width / 2.0, area.y + area.height / 2.0};
}

Spot middle_of(Point pixel) {
    return {pixel.x + 0.5, pixel.y + 0.5};
}

Point pixel_at(Spot spot) {
    return {static_cast<int>(std::floor(spot.x)), static_cast<int>(std::floor(spot.y))};
}

} // namespace lair::picture
