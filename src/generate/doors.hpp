// What the generators of the Expedition have in common: the safe and the rich door, the kinds of
// cave with their names, and the draws of games and gifts.
#pragma once

#include "generate/cave_spec.hpp"
#include "lair/generate/expedition.hpp"

#include <string>
#include <string_view>

namespace lair {

/// The two doors of a depth. The safe one has a gift, and the rich one has more gems.
enum class Side { Safe, Rich };

constexpr int gems_behind(Side side) {
    return side == Side::Rich ? 3 : 1;
}

/// The index of a depth, which counts from 1, in a table with a row for each depth.
constexpr std::size_t row_of_depth(int depth) {
    return static_cast<std::size_t>(depth - 1);
}

/// A kind of cave: a mix of twists and floods, and the doors behind which it may lie.
struct Mix {
    std::string_view monsters_name; ///< What such a cave is called in Monsters' World.
    std::string_view wumpus_name;   ///< What it is called in Hunt the Wumpus.
    Twists twists;
    int floods = 0;
    /// The hardest cave of this kind that the search finds quickly. In the Novice's table this is a
    /// grade, and for the other ranks it is a number of knots.
    int hardest;
    Range safe_depths{1, run_depths};
    Range rich_depths{1, run_depths};

    /// Whether such a cave may lie behind this door.
    bool may_lie_at(int depth, Side side) const;
    /// The name on the door of such a cave, such as "the Mossy Halls".
    std::string cave_name(int depth, GameId game) const;
    /// What to ask of the search for such a cave behind this door. It adds the name to the plaque.
    CaveSpec cave_spec(Plaque plaque, int depth, Side side, GameId game) const;
};

/// The games behind the two doors of a depth. They always differ, and change sides at each depth.
struct DoorGames {
    GameId safe;
    GameId rich;

    DoorGames swapped() const { return {.safe = rich, .rich = safe}; }
};

/// Draws the games behind the doors of the first depth.
DoorGames draw_first_games(Random& random);

/// Draws one tool: a stone or a charm.
Pack draw_tool(Random& random);

} // namespace lair
