// The top row, which says what is being played, and the bottom one, which names the keys.
#pragma once

#include "lair/play/run.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// The top row. The title, the depth and the sign of an unsaved game are always shown. The other
/// parts are shown if they fit, and get their space in the order in which they are declared here.
struct Header {
    std::string title;
    Line depth{};
    std::string unranked{}; ///< why the game can set no streak or best score, if it cannot
    std::string seed{};
    std::string mode{};
    bool is_unsaved = false;

    /// The header of a screen between caves, which names the run.
    static Header of(const Run& run);
    /// The header of the run's cave at `depth`, which names that cave.
    static Header of_cave(const Run& run, int depth);

    void draw(Canvas& canvas, Rect row) const;
};

/// An input as the key bar shows it, such as "Tab explore".
Line key_hint(const Input& input);

/// Draws the bindings that have a label, or as many of them as fit. Help is never the one left out.
/// A click on a binding does what its key does.
void draw_key_bar(Frame& frame, Rect row, std::vector<Binding> bindings);

} // namespace lair::ui
