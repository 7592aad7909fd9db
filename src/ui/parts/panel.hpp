// The panel beside the map. Its parts keep their places for the whole of a cave, in play, at its
// end and in the review, so that the player's eye learns where each one is.
//
//                             the banner, such as "You win!"
//     A number counts the     the rule
//     pits next door.
//
//     Pits hidden       9     what is left to find, in all and in each vein
//      in "moss"        1
//
//     Wumpus        alive     the goal and the gems, and then the figures
//     Gems            ◆◇◇
//     Charms            3
//
//     ● H5: 3 of 6 rooms      the tags' lines, or the picture of an ending
//
//     S safe: no warning      the legend, which gives way if those need its rows
#pragma once

#include "lair/picture/art.hpp"
#include "lair/picture/board.hpp"
#include "lair/picture/scene.hpp"
#include "lair/play/run.hpp"
#include "lair/ui/screen.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lair::ui {

/// A row of the panel, with its label on the left and its value on the right.
struct Fact {
    std::string label;
    std::string value;
    Pen pen = bold();
};

Fact score_fact(const Run& run);

struct Panel {
    /// A few words on a coloured band, such as "You win!".
    std::optional<Span> banner{};
    /// What won or lost the cave, to be drawn large.
    std::optional<picture::Sprite> portrait{};
    /// Whether the player may stay after reaching the goal, which then needs a row to say so.
    bool shows_goal = false;
    /// The player's steps, tools and score. The review puts two figures of its own here.
    std::vector<Fact> figures{};
    /// How many rows are kept for the figures, however many there are just now.
    int figure_rows = 0;
    /// A line for each tagged clue, which says what it still needs.
    Lines tag_lines{};
    /// What a click on a count of hazards does. A vein's line gives its index in
    /// Knowledge::tallies, and the line for the whole cave gives none.
    std::function<Reply(std::optional<std::size_t> tally, Button)> on_count_click{};

    /// The panel for a scene from one of the run's caves. The scene's depth says which.
    static Panel of(const Run& run, const picture::Scene& scene);

    void draw(Frame& frame, Rect area, const picture::Scene& scene,
              const picture::Board& board) const;
};

/// The sprite that stands for an ending.
picture::Sprite sprite_for(Fate fate);

/// A row with "◆" for each gem taken and "◇" for each gem left. If there are too many to draw, it
/// gives numbers instead, such as "3 of 9".
std::string gem_row(int taken, int left);

} // namespace lair::ui
