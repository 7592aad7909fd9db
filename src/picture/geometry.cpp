#include "lair/picture/geometry.hpp"

#include <algorithm>

namespace lair::picture {

Rect centred(Size inner, Rect outer) {
    const int width = std::min(inner.width, outer.width);
    const int height = std::min(inner.height, outer.height);
    return {outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
            height};
}

std::vector<Point> points_of(Rect area) {
    std::vector<Point> points;
    points.reserve(static_cast<std::size_t>(std::max(0, area.size().area())));
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            points.push_back({x, y});
        }
    }
    return points;
}

} // namespace lair::picture
