// A row of signs, and how it is made to fit its room: words give way to short signs, and only in
// the smallest rooms is a sign ever left out.
#pragma once

#include "lair/picture/canvas.hpp"

#include <optional>

namespace lair::picture {

/// A piece of text in a room, in the forms that it can take.
struct Sign {
    std::string usual;  ///< such as "(pit)"
    std::string narrow; ///< for a crowded row, such as "(P)"
    std::string bare;   ///< for a row that is too small even for that, such as "P"
    Pen pen;
    /// Whether it may be left out of a row that is too small for all the bare forms.
    bool spare = false;

    /// A sign that has only one form.
    static Sign of(const Span& span) {
        return {.usual = span.text, .narrow = span.text, .bare = span.text, .pen = span.pen};
    }
};

using SignRow = std::vector<Sign>;

/// How many columns the row takes in its usual forms.
int usual_width(const SignRow& row);

/// The columns that a row of signs has.
struct RowSpace {
    int floor = 0; ///< The usual forms must stay on the floor.
    int most = 0;  ///< The other forms may run on into the room's own wall.
};

/// The row in the fullest forms that fit. The sign of a `vein` stands on both sides of it, or on
/// the left alone if the floor has no more space.
Line fitted(SignRow row, const std::optional<Span>& vein, RowSpace space);

} // namespace lair::picture
