// A clue that something on the screen points at: a remark, the cursor or a pin.
#pragma once

#include "lair/reason/clues.hpp"

#include <optional>
#include <vector>

namespace lair::text {

/// How many clues the screen can tell apart by shape. It numbers those of a remark that cites more.
inline constexpr int most_unnumbered_clues = 4;

/// What a clue counts. One room can give a clue of each kind: a breeze and a stench.
enum class About { Hazards, Wumpus };

struct Citation {
    Clue clue;
    About about = About::Hazards;
};

/// Whether both cite the same clue, even if one of them leaves out rooms that a proof has settled.
bool is_same_clue(const Citation& a, const Citation& b);

/// The number, howl, breeze or silence in the room. An unvisited or flooded room has none.
std::optional<Citation> warning_in(const Knowledge& known, Room room);

/// The stench in the room, if it has one and the Wumpus lives.
std::optional<Citation> stench_in(const Knowledge& known, Room room);

/// The counts that are told at the start of a cave: one for each of Knowledge::tallies, in the same
/// order, and last the total.
std::vector<Citation> told_counts(const Knowledge& known);

} // namespace lair::text
