// Points and rectangles, counted from zero at the top left. They measure cells or pixels alike.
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

    /// The first column that is past the rectangle.
    constexpr int right() const { return x + width; }
    /// The first row that is below the rectangle.
    constexpr int bottom() const { return y + height; }
    constexpr Size size() const { return {width, height}; }
    /// The top left point.
    constexpr Point corner() const { return {x, y}; }
    /// The middle point. Where two share the middle, it is the left or the upper one.
    constexpr Point centre() const { return {x + (width - 1) / 2, y + (height - 1) / 2}; }
    /// The single row that lies `offset` rows below the top.
    constexpr Rect row(int offset) const { return {x, y + offset, width, 1}; }
    /// The rectangle with a border of one added on every side.
    constexpr Rect grown() const { return {x - 1, y - 1, width + 2, height + 2}; }

    constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// A rectangle of the size `inner` in the middle of `outer`, cut down if it would not fit.
constexpr Rect centred(Size inner, Rect outer) {
    const int width = std::min(inner.width, outer.width);
    const int height = std::min(inner.height, outer.height);
    const int left_margin = (outer.width - width) / 2;
    const int top_margin = (outer.height - height) / 2;
    return {outer.x + left_margin, outer.y + top_margin, width, height};
}

/// What is left of `area` inside a margin of `columns` at each side, and `rows` above and below.
constexpr Rect inset(Rect area, int columns, int rows = 0) {
    const int width = std::max(0, area.width - 2 * columns);
    const int height = std::max(0, area.height - 2 * rows);
    return {area.x + columns, area.y + rows, width, height};
}

/// Every point of the rectangle, in reading order.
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

/// Holds a value for every point of a rectangle.
template <typename Value>
class Grid {
public:
    /// Every point starts with `value`.
    explicit Grid(Rect area, Value value = {})
        : area_(area), values_(static_cast<std::size_t>(area.size().area()), value) {}

    Rect area() const { return area_; }

    /// The point must lie in the area.
    Value& operator[](Point point) { return values_[index(point)]; }
    const Value& operator[](Point point) const { return values_[index(point)]; }

    /// The value at any point. Outside the area it is `Value{}`.
    Value get(Point point) const { return area_.contains(point) ? (*this)[point] : Value{}; }

    /// Sets the value at a point, and does nothing if the point lies outside the area.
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
    std::vector<Value> values_; ///< in reading order
};

} // namespace lair::picture
