// What lies on a card: pages to read, and a question over the screen that asked it.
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

struct Answer {
    Input input;
    std::string label;
    Handler act;
};

/// The first answer is the harmless one: it is selected, and Esc gives it.
Push ask(Context& context, std::string question, std::vector<Answer> answers);

Push confirm(Context& context, std::string question, Handler if_yes);

} // namespace lair::ui
