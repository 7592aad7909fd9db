// One message: a paragraph in ordinary type, in which a word or two may have a pen of their own.
#pragma once

#include "lair/ui/placing.hpp"

#include <utility>

namespace lair::ui {

struct Message {
    Message(std::string text, Pen pen) : spans(line_of(std::move(text), pen)) {}
    Message(Span words) : spans{std::move(words)} {}
    explicit Message(Line line) : spans(std::move(line)) {}

    /// The text is that of the spans, joined. A row may break at any space, and breaks at each
    /// '\n'.
    Line spans;

    std::string text() const;
    bool empty() const { return width_of(spans) == 0; }

    /// Writes the words in another pen, where they first appear. They need not appear at all.
    void stress(std::string_view words, Pen pen);
    /// Makes the whole message faint.
    void dim();

    /// Takes off the front as many whole words as fit the width, and returns them.
    Line cut_row(int width);
};

/// The message, broken into rows of at most `width` columns. An empty message has no row.
Lines rows_of(Message message, int width);

} // namespace lair::ui
