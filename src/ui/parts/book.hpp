// A card with tabs along its top, and a page behind each tab. Help and the scores are books.
#pragma once

#include "lair/ui/screen.hpp"

namespace lair::ui {

struct Page {
    std::string title; ///< the word on its tab
    std::shared_ptr<Screen> content;
};

/// A book that first shows the page with the index `open_at`.
ScreenPtr book(Context& context, std::vector<Page> pages, std::size_t open_at = 0);

} // namespace lair::ui
