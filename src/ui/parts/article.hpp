// A page of a book that is there to be read: paragraphs that scroll, under a row of pictures.
#pragma once

#include "lair/picture/art.hpp"
#include "ui/parts/book.hpp"

namespace lair::ui {

/// A paragraph with neither text nor term is a blank line.
struct Paragraph {
    Span text{};
    /// A word that the text explains. Terms stand in a column of their own, to the left.
    Span term{};
};

struct Illustration {
    picture::Sprite sprite;
    std::string caption{};
};

struct Article {
    std::string title;
    std::vector<Paragraph> paragraphs{};
    std::vector<Illustration> illustrations{};

    /// Adds a paragraph that has no term.
    void add(std::string text, Pen pen) { paragraphs.push_back({.text = {std::move(text), pen}}); }
    void add_blank_line() { paragraphs.emplace_back(); }
};

Page page_of(Context& context, Article article);

} // namespace lair::ui
