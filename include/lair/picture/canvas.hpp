// A grid of styled characters in memory. Screens draw on it, and know no terminal.
#pragma once

#include "lair/picture/color.hpp"
#include "lair/picture/geometry.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lair::picture {

/// A cell with this glyph shows two pixels: the lower in its foreground colour, and the upper in
/// its background colour.
inline constexpr char32_t half_block = U'▄';

/// One character of the screen.
struct Cell {
    char32_t glyph = U' '; ///< It is always one column wide.
    Attributes style;

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// A piece of text that is written with one pen.
struct Span {
    std::string text;
    Pen pen;

    friend bool operator==(const Span&, const Span&) = default;
};

/// Spans that stand one after another in a row.
using Line = std::vector<Span>;

/// How many columns the line takes.
int width_of(const Line& line);

/// What text stands on. In the plain look both surfaces are the terminal's own background.
enum class Surface {
    Ground, ///< the background of the window
    Raised, ///< the slightly lighter background of a dialog or a card
};

/// A grid of cells to draw on. Whatever is drawn outside it is dropped. A character that is not one
/// column wide in the current locale becomes '?'. In a look without Unicode, lines, arrows and
/// bullets become ASCII that looks like them.
class Canvas {
public:
    /// The canvas starts blank.
    Canvas(Size size, Look look);

    Size size() const { return area().size(); }
    Rect area() const { return cells_.area(); }
    Look look() const { return look_; }
    /// The point must lie on the canvas.
    const Cell& at(Point point) const { return cells_[point]; }

    /// Stores the cell as it is, so its glyph must be one that the look can show.
    void set(Point point, Cell cell) { cells_.set(point, cell); }
    /// Makes the area blank.
    void clear(Rect area, Surface surface = Surface::Ground);

    /// Draws one character in exactly this style.
    void put_styled(Point point, char32_t glyph, Attributes style);
    /// Draws one character on the background that is already there, as do all the functions below.
    void put(Point point, char32_t glyph, Pen pen);
    void fill(Rect area, char32_t glyph, Pen pen);
    /// Writes UTF-8 text from left to right, and returns the point just after it.
    Point write(Point start, std::string_view text, Pen pen);
    void write_centred(Rect row, std::string_view text, Pen pen);
    /// Draws a line with round corners on the outermost cells of `outer`.
    void frame(Rect outer, Pen pen);

    /// Where the terminal's cursor rests, for braille displays to follow.
    std::optional<Point> cursor() const { return cursor_; }
    void set_cursor(std::optional<Point> point) { cursor_ = point; }

    /// The characters alone, in UTF-8, with a line for each row and no spaces at the ends of lines.
    std::string text() const;

    friend bool operator==(const Canvas&, const Canvas&) = default;

private:
    Look look_;
    Grid<Cell> cells_;
    std::optional<Point> cursor_;
};

} // namespace lair::picture
