// The top row: what is being played.
#pragma once

#include "lair/play/plan.hpp"
#include "lair/ui/layout.hpp"

namespace lair::ui {

struct Header {
    std::string title;
    std::vector<std::string> details{}; ///< the first ones go when the row is short
    std::string aside{};                ///< at the right

    static Header of(std::string_view title, const Order& order, int depth);

    void draw(Canvas& canvas, Rect row) const;
};

} // namespace lair::ui
