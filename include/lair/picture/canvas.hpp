// A grid of styled characters in memory. Screens draw on it, and know no terminal.
#pragma once

#include "lair/picture/color.hpp"
#include "lair/picture/geometry.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lair::picture {

/// Shows two pixels: the lower in its foreground, and the upper in its background.
inline constexpr char32_t half_block = U'▄';

struct Cell {
    char32_t glyph = U' '; ///< always one column wide
    Attributes style;

    friend constexpr bool operator==(Cell, Cell) = default;
};

struct Span {
    std::string text;
    Pen pen;

    friend bool operator==(const Span&, const Span&) = default;
};

using Line = std::vector<Span>;
int width_of(const Line& line);

/// What text stands on. In the plain look both are the terminal's background.
enum class Surface { Ground, Raised /* a dialog or a card */ };

/// Whatever is drawn outside it is dropped. Text keeps the background that it is written on.
/// A character that is not one column wide in the current locale becomes '?'. Without Unicode,
/// lines, arrows and bullets become ASCII that looks like them.
class Canvas {
public:
    Canvas(Size size, Look look);

    Size size() const { return area().size(); }
    Rect area() const { return cells_.area(); }
    Look look() const { return look_; }
    const Cell& at(Point point) const { return cells_[point]; }

    /// Takes the cell as it is.
    void set(Point point, Cell cell) { cells_.set(point, cell); }
    void clear(Rect area, Surface surface = Surface::Ground);

    void put_styled(Point point, char32_t glyph, Attributes style);
    void put(Point point, char32_t glyph, Pen pen);
    void fill(Rect area, char32_t glyph, Pen pen);
    /// Returns the point after the text.
    Point write(Point start, std::string_view text, Pen pen);
    void write_centred(Rect row, std::string_view text, Pen pen);
    /// A line with round corners, on the outermost cells of `outer`.
    void frame(Rect outer, Pen pen);

    /// Where the terminal's cursor rests, for braille displays to follow.
    std::optional<Point> cursor() const { return cursor_; }
    void set_cursor(std::optional<Point> point) { cursor_ = point; }

    /// Without the styles, a row a line, and no spaces at the ends of lines.
    std::string text() const;

    friend bool operator==(const Canvas&, const Canvas&) = default;

private:
    Look look_;
    Grid<Cell> cells_;
    std::optional<Point> cursor_;
};

} // namespace lair::picture
