// Pages to read, on a card. They scroll where the window is short.
#pragma once

#include "lair/ui/screen.hpp"

namespace lair::ui {

struct Paragraph {
    Span text{};
    Span term{}; ///< in a column of its own, to the left
};

struct Page {
    std::string title;
    std::vector<Paragraph> paragraphs;
};

ScreenPtr book(Context& context, std::vector<Page> pages, std::size_t first = 0);

} // namespace lair::ui
