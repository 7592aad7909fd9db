// The top row, which says what is being played, and the bottom one, which names the keys.
#pragma once

#include "lair/play/run.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// The top row: the title, the rank, the mode and the depth at the left, and the seed, "Practice"
/// and the score at the right. Where they do not all fit, the lesser parts give way, and the seed
/// first. The title, the rank, the depth, the score and the sign of an unsaved game always stay.
struct Header {
    std::string title;
    std::string rank{}; ///< an Expedition's, such as "Delver"
    std::string mode{};
    std::string date{};      ///< a Daily's
    std::string depth{};     ///< "Depth 3"
    std::string of_depths{}; ///< "of 7"
    Line beads{};            ///< the depth again, as "●●◆○○○○"
    std::string seed{};
    std::string unranked{};     ///< "Practice", if the game can set no streak or best score
    std::string why_unranked{}; ///< the reason for that
    std::string score{};        ///< an Expedition's
    bool is_unsaved = false;

    /// The header of a screen between caves, which names the run. Such a screen shows the score
    /// itself.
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
