// The top row, which says what is being played, and the bottom one, which names the keys.
#pragma once

#include "lair/play/run.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// In a short row, the parts that are named first here have the first claim.
struct Header {
    std::string title;
    Line depth{};
    std::string unranked{};
    std::string seed{};
    std::string mode{};

    /// Between caves.
    static Header of(const Run& run);
    static Header of_cave(const Run& run, int depth);

    void draw(Canvas& canvas, Rect row) const;
};

/// "Tab explore"
Line key_hint(const Input& input);

/// The first few bindings that have a label, and always Help. Each can be clicked.
void draw_key_bar(Frame& frame, Rect row, std::vector<Binding> bindings);

} // namespace lair::ui
