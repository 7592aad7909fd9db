// Square pixels, two to a cell. Pixel (x, y) is half of the cell in column x and row y / 2.
#pragma once

#include "lair/picture/canvas.hpp"

#include <vector>

namespace lair::picture {

/// A value for every point of a rectangle.
template <typename Value>
class Grid {
public:
    explicit Grid(Rect area) : area_(area), values_(static_cast<std::size_t>(area.size().area())) {}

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

private:
    std::size_t index(Point point) const {
        const int offset = (point.y - area_.y) * area_.width + (point.x - area_.x);
        return static_cast<std::size_t>(offset);
    }

    Rect area_;
    std::vector<Value> values_;
};

/// A pixel with no colour lets what is behind it show.
using Pixels = Grid<Color>;

constexpr Rect pixels_in(Rect cells) {
    return {cells.x, 2 * cells.y, cells.width, 2 * cells.height};
}

constexpr Point cell_of(Point pixel) {
    return {pixel.x, pixel.y / 2};
}

/// Lays the pixels over the canvas, as half blocks.
void paint(Canvas& canvas, const Pixels& pixels);

/// A place that may lie between pixels, or between rooms.
struct Spot {
    double x = 0;
    double y = 0;
};

double distance(Spot a, Spot b);
/// `share` of the way from one to the other.
Spot between(Spot from, Spot to, double share);
Spot middle_of(Rect area);
Spot middle_of(Point pixel);
Point pixel_at(Spot spot);

} // namespace lair::picture
