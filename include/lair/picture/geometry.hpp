// Points and rectangles, counted from zero at the top left.
#pragma once

#include "lair/core/room.hpp"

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
Rect centred(Size inner, Rect outer);

/// In reading order.
std::vector<Point> points_of(Rect area);

} // namespace lair::picture
