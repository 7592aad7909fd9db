// The keys that Help explains, in the order in which its page shows them.
#pragma once

#include "lair/ui/inputs.hpp"

#include <array>

namespace lair::ui {

/// The games in which a key is of use. In any other game, Help leaves the key out. In a cave with
/// counts, each warning is a number that says how many hazards are near.
enum class UsedIn { EveryGame, CavesWithCounts, CavesWithAnArrow, Expeditions, SingleCaves };

struct KeyHelp {
    Input input;
    std::string_view meaning;
    UsedIn used_in = UsedIn::EveryGame;
};

inline constexpr auto keys_in_a_cave = std::to_array<KeyHelp>({
    {.input = input::walk, .meaning = "take a step. A held key stops before any risk"},
    {.input = input::explore, .meaning = "take the easy steps: enter rooms that are plainly safe"},
    {.input = input::look, .meaning = "look around with a cursor; Enter walks, clears or aims"},
    {.input = input::mark, .meaning = "mark a room as deadly, unsure or ok"},
    {.input = input::pin, .meaning = "on a room's or a column's number: pin its tag to the map"},
    {.input = input::chord,
     .meaning = "clear: if your marks match a number, enter its other rooms",
     .used_in = UsedIn::CavesWithCounts},
    {.input = input::shoot,
     .meaning = "shoot: pick a direction or click the Wumpus, then Enter",
     .used_in = UsedIn::CavesWithAnArrow},
    {.input = input::throw_stone,
     .meaning = "throw a stone at the cursor, to hear if danger is there",
     .used_in = UsedIn::Expeditions},
    {.input = input::descend,
     .meaning = "leave a cave that is won",
     .used_in = UsedIn::Expeditions},
    {.input = input::hint, .meaning = "a hint; again for more. With the cursor: why that room?"},
    {.input = input::odds, .meaning = "show or hide the risk of each room"},
    {.input = input::pause, .meaning = "hide a hint, go to the menu, or give up"},
    {.input = input::quit, .meaning = "quit; the game is kept"},
});

inline constexpr auto keys_between_caves = std::to_array<KeyHelp>({
    {.input = input::climb_out,
     .meaning = "at the doors: end the run, and keep the score",
     .used_in = UsedIn::Expeditions},
    {.input = input::new_game,
     .meaning = "after a cave: go on, or play another. So does Space",
     .used_in = UsedIn::SingleCaves},
    {.input = input::retry,
     .meaning = "after a cave: play the same one again, for practice",
     .used_in = UsedIn::SingleCaves},
    {.input = input::review, .meaning = "after a cave: each move with its odds and its verdict"},
    {.input = input::jump_to_thought, .meaning = "in the review: the moves that took thought"},
    {.input = input::step_through, .meaning = "in the review: every move into the unknown"},
});

} // namespace lair::ui
