#include "lair/reason/odds.hpp"

#include "lair/reason/counting.hpp"

#include <algorithm>
#include <limits>

namespace lair {

Odds::Odds(const Knowledge& known) : rules_(known.rules) {
    // The lairs are all alike, so it is enough to count the layouts with the Wumpus in the first.
    // Gold needs no counting: every layout of the monsters leaves it as many rooms.
    const Clues clues = read_clues(known);
    const RoomSet first_lair = clues.lairs.empty() ? RoomSet{} : RoomSet{clues.lairs.front()};
    const RoomSet suspects = clues.suspects - first_lair;
    const LayoutCount count = count_layouts(known.warned, suspects, rules_.hazards);

    const auto note = [&](const RoomSet& rooms, Split split) {
        // Rounding must never make a certainty.
        constexpr Chance just_under_one = 1 - 1024 * std::numeric_limits<Chance>::epsilon();
        const Chance risk =
            split.without == 0 ? 1 : std::min(split.with / count.layouts, just_under_one);
        for (const Room room : rooms) {
            risks_[room] = risk;
        }
        possible_.suspects |= split.with > 0 ? rooms : RoomSet{};
    };
    for (const auto& [room, split] : count.near) {
        note({room}, split);
    }
    note(suspects - known.warned.neighbours(), count.far);

    // A lair is harmless only if the Wumpus is in another, and no pit is in it either.
    const RoomSet other_lairs = clues.lairs - first_lair;
    const Chance no_pit = other_lairs.empty() ? 0 : 1 - risks_[other_lairs.front()];
    const Chance harmless = no_pit * other_lairs.size() / std::max(1, clues.lairs.size());
    for (const Room lair : clues.lairs) {
        risks_[lair] = 1 - harmless;
    }
    possible_.suspects |= possible_.suspects.meets(other_lairs) ? first_lair : RoomSet{};
    possible_.lairs = clues.lairs;
}

Chance Odds::risk(Shot shot) const {
    const RoomSet missed = possible_.lairs - rules_.flight(shot);
    return static_cast<Chance>(missed.size()) / possible_.lairs.size();
}

Chance Odds::risk(const Move& move) const {
    return std::visit([this](auto chosen) { return risk(chosen); }, move);
}

} // namespace lair
