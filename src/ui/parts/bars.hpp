// The top row, which says what is being played, and the bottom one, which names the keys.
#pragma once

#include "lair/play/plan.hpp"
#include "lair/ui/placing.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

struct Header {
    std::string title;
    std::vector<std::string> details{}; ///< the first ones go when the row is short
    std::string aside{};                ///< at the right

    static Header of(std::string_view title, const Order& order, int depth);

    void draw(Canvas& canvas, Rect row) const;
};

/// "Tab explore"
Line key_hint(const Input& input, const Letters& letters);

/// Each entry can be clicked. Help and Quit are never dropped.
void draw_key_bar(Frame& frame, Rect row, std::vector<Binding> bindings, const Letters& letters);

} // namespace lair::ui
