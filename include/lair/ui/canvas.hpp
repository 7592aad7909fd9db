// A grid of styled characters in memory. Screens draw on it, and know no terminal.
#pragma once

#include "lair/ui/key.hpp"

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lair::ui {

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point centre() const { return {x + (width - 1) / 2, y + (height - 1) / 2}; }
    constexpr Rect row(int offset) const { return {x, y + offset, width, 1}; }
    constexpr Rect grown() const { return {x - 1, y - 1, width + 2, height + 2}; }

    constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
};

/// `inner`, cut to fit, in the middle of `outer`.
Rect centred(Size inner, Size outer);

/// What a colour means. The terminal chooses how it looks.
enum class Ink : std::uint8_t { Plain, Faint, Accent, Safe, Howl, Breeze, Stench, Danger, Gold };

inline constexpr std::size_t ink_count = ordinal(Ink::Gold) + 1;

enum class Weight : std::uint8_t { Normal, Bold, Badge /* bold, in reverse video */ };

inline constexpr std::size_t weight_count = ordinal(Weight::Badge) + 1;

struct Pen {
    Ink ink = Ink::Plain;
    Weight weight = Weight::Normal;

    friend constexpr bool operator==(Pen, Pen) = default;
};

constexpr Pen plain(Ink ink = Ink::Plain) {
    return {ink, Weight::Normal};
}
constexpr Pen bold(Ink ink = Ink::Plain) {
    return {ink, Weight::Bold};
}
constexpr Pen badge(Ink ink) {
    return {ink, Weight::Badge};
}
inline constexpr Pen faint = plain(Ink::Faint);

struct Span {
    std::string text;
    Pen pen;
};

struct Cell {
    char16_t glyph = u' ';
    Pen pen;

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// Whatever is drawn outside it is dropped.
class Canvas {
public:
    Canvas(Size size, bool ascii);

    Size size() const { return size_; }
    bool ascii() const { return ascii_; }
    Cell at(Point point) const { return std::bit_cast<Cell>(cells_[index(point)]); }
    /// In reading order. The canvases must be of one size.
    std::vector<Point> differences_from(const Canvas& other) const;

    void put(Point point, char32_t glyph, Pen pen);
    void fill(Rect area, char32_t glyph, Pen pen);
    /// Returns the point after the text.
    Point write(Point start, std::string_view text, Pen pen);
    void write_centred(Rect row, std::string_view text, Pen pen);
    /// Lines of art, kept together as a block. Returns how many there are.
    int write_art(Rect row, std::string_view art, Pen pen);
    /// `glyphs` are the corners in reading order, then the horizontal and the vertical line.
    void frame(Rect outer, std::u32string_view glyphs, Pen pen);

    /// Later areas lie over earlier ones.
    void on_click(Rect area, const Key& key) { targets_.emplace_back(area, key); }
    void forget_clicks() { targets_.clear(); }
    std::optional<Key> clicked(Click click) const;

    /// Rows from this one down list the keys, which a dialog replaces with its own.
    int keys_row() const { return keys_row_; }
    void set_keys_row(int row) { keys_row_ = row; }

    /// Without the styles, a row a line.
    std::string text() const;

    friend bool operator==(const Canvas& a, const Canvas& b) {
        return a.size_ == b.size_ && a.cells_ == b.cells_;
    }

private:
    /// A cell as one number, which compilers fill and compare many at a time.
    using Packed = std::uint32_t;
    static_assert(std::has_unique_object_representations_v<Cell>);

    static Packed packed(Cell cell) { return std::bit_cast<Packed>(cell); }

    std::size_t index(Point point) const {
        const int offset = point.y * size_.width + point.x;
        return static_cast<std::size_t>(offset);
    }

    Size size_;
    bool ascii_;
    int keys_row_;
    std::vector<Packed> cells_;
    std::vector<std::pair<Rect, Key>> targets_;
};

} // namespace lair::ui
