#include "picture/signs.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

/// The row with every sign in one of its forms.
Line in_form(const SignRow& row, std::string Sign::*form) {
    Line line;
    for (const Sign& sign : row) {
        line.push_back({sign.*form, sign.pen});
    }
    return line;
}

/// Leaves out spare signs, the last one first, until the bare forms fit in `width` columns.
void leave_out_spare_signs(SignRow& row, int width) {
    for (auto index = std::ssize(row) - 1; index >= 0; --index) {
        const auto sign = row.begin() + index;
        if (sign->spare && row.size() > 1 && width_of(in_form(row, &Sign::bare)) > width) {
            row.erase(sign);
        }
    }
}

Line fullest_form(SignRow row, RowSpace space) {
    if (usual_width(row) <= space.floor) {
        return in_form(row, &Sign::usual);
    }
    leave_out_spare_signs(row, space.most);
    Line narrow = in_form(row, &Sign::narrow);
    // A lone sign keeps its narrow form even if that is too wide, because the player's mark "(P)",
    // cut down to "P", would look like a real pit.
    if (width_of(narrow) <= space.most || row.size() == 1) {
        return narrow;
    }
    return in_form(row, &Sign::bare);
}

} // namespace

int usual_width(const SignRow& row) {
    return width_of(in_form(row, &Sign::usual));
}

Line fitted(SignRow row, const std::optional<Span>& vein, RowSpace space) {
    if (!vein) {
        return fullest_form(std::move(row), space);
    }
    // The usual forms must leave a column for the vein's sign on each side. The shorter forms need
    // leave only the one on the left.
    constexpr int both_sides = 2;
    Line line =
        fullest_form(std::move(row), {.floor = space.floor - both_sides, .most = space.most - 1});
    const int width = width_of(line);
    if (width < space.most) {
        line.insert(line.begin(), *vein);
    }
    if (width + both_sides <= space.floor) {
        line.push_back(*vein);
    }
    return line;
}

} // namespace lair::picture
