// The rules of the games, the twists and the Expedition, as a player reads them.
#pragma once

#include "lair/core/knowledge.hpp"
#include "lair/play/plan.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace lair::text {

/// All the rules of a cave, one paragraph to a line. A twisted cave's include its rule_lines().
std::string rules_of(const Rules& rules, Mode mode = Mode::Classic);
/// The same for a cave that has been entered. In the Lair, its own rule replaces the stench.
std::string rules_of(const Knowledge& known, Mode mode);

/// A twist's rule, in the words of a game: "A breeze counts its pits."
std::string rule_of(Twist twist, GameId game);

/// A twist's rule in a few words, for a door that has no space for more: "Warnings are numbers."
std::string_view short_rule_of(Twist twist);

/// A short sentence for each twist of the cave, and one for its floods. A classic cave has none.
std::vector<std::string> rule_lines(const Rules& rules);

/// The rule of the Lair, which is the last cave of an Expedition at every rank but Novice.
inline constexpr std::string_view lair_rule =
    "The Wumpus sleeps walled in, so it is never smelled. Solve the cave until the dark that could "
    "hide it lies on one line, and shoot into it.";

/// A sentence on the kind of thought that a rank asks of its player.
std::string_view thought_asked_by(Rank rank);

/// So many knots of the kind that a rank has: "1 knot", "2 deep knots".
std::string counted_knots(int knots, Rank rank);

/// A sentence that says what a knot is, for the kind of knot that a rank has.
std::string_view meaning_of_knot(Rank rank);

/// The Expedition's doors, tools, score and ranks, one paragraph to a line.
std::string expedition_rules();

} // namespace lair::text
