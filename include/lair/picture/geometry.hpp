// Points and rectangles, counted from zero at the top left.
#pragma once

#include "lair/core/room.hpp"

#include <algorithm>
#include <vector>

namespace lair::picture {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Point, Point) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }   ///< just outside
    constexpr int bottom() const { return y + height; } ///< just outside
    constexpr Size size() const { return {width, height}; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + (width - 1) / 2, y + (height - 1) / 2}; }
    constexpr Rect row(int offset) const { return {x, y + offset, width, 1}; }
    constexpr Rect grown() const { return {x - 1, y - 1, width + 2, height + 2}; }

    constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// `inner`, cut to fit, in the middle of `outer`.
constexpr Rect centred(Size inner, Rect outer) {
    const int width = std::min(inner.width, outer.width);
    const int height = std::min(inner.height, outer.height);
    return {outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
            height};
}

/// Without a margin of so many columns at each side, and so many rows above and below.
constexpr Rect inset(Rect area, int columns, int rows = 0) {
    return {area.x + columns, area.y + rows, std::max(0, area.width - 2 * columns),
            std::max(0, area.height - 2 * rows)};
}

/// In reading order.
inline std::vector<Point> points_of(Rect area) {
    std::vector<Point> points;
    points.reserve(static_cast<std::size_t>(std::max(0, area.size().area())));
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            points.push_back({x, y});
        }
    }
    return points;
}

/// A value for every point of a rectangle.
template <typename Value>
class Grid {
public:
    explicit Grid(Rect area, Value value = {})
        : area_(area), values_(static_cast<std::size_t>(area.size().area()), value) {}

    Rect area() const { return area_; }
    Value& operator[](Point point) { return values_[index(point)]; }
    const Value& operator[](Point point) const { return values_[index(point)]; }

    /// Beyond the edge, values read as empty and are not written.
    Value get(Point point) const { return area_.contains(point) ? (*this)[point] : Value{}; }
    void set(Point point, Value value) {
        if (area_.contains(point)) {
            (*this)[point] = value;
        }
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t index(Point point) const {
        const int offset = (point.y - area_.y) * area_.width + (point.x - area_.x);
        return static_cast<std::size_t>(offset);
    }

    Rect area_;
    std::vector<Value> values_;
};

} // namespace lair::picture
