// What lies on a card: pages to read, a door, and a question over the screen that asked it.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

struct Paragraph {
    Span text{};
    Span term{}; ///< in a column of its own, to the left
};

struct Illustration {
    picture::Sprite sprite;
    std::string caption{};
};

/// Paragraphs that scroll, under a row of figures.
struct Article {
    std::string title;
    std::vector<Paragraph> paragraphs{};
    std::vector<Illustration> figures{};
};

struct Page {
    std::string title;
    std::shared_ptr<Screen> content;
};

Page page_of(Context& context, Article article);
ScreenPtr book(Context& context, std::vector<Page> pages, std::size_t first = 0);

struct DoorCard {
    std::string tab;
    bool chosen;
    int depth; ///< whose stone the arch is made of
    picture::Sprite within;

    /// Returns the space for so many rows of text, under the arch.
    Rect draw(Canvas& canvas, Rect outer, int text_rows) const;
};

struct Answer {
    Input input;
    std::string label;
    Handler act;
};

/// The first answer is the harmless one: it is selected, and Esc gives it.
Push ask(Context& context, std::string question, std::vector<Answer> answers);
Push confirm(Context& context, std::string question, Handler if_yes);

} // namespace lair::ui
