// The fourteen caves of an Expedition.
#pragma once

#include "lair/engine/game.hpp"
#include "lair/generate/generate.hpp"
#include "lair/generate/random.hpp"

#include <string>
#include <vector>

namespace lair {

/// Each needs its row of `rank_traits`, and its two of `mode_traits`.
enum class Rank { Novice, Delver, Hunter, Master };

struct RankTraits {
    Rank rank;
    std::string_view name;
    Assist assist;
    /// Behind the safe door, by depth, and one more behind the rich. A Novice's caves go by grade.
    std::array<int, run_depths> knots;
    int hard_from; ///< the depth from which knots that one overlap does not untie are preferred
};

inline constexpr auto rank_traits = std::to_array<RankTraits>({
    {Rank::Novice, "Novice", Assist::Silence, {}, run_depths},
    {Rank::Delver, "Delver", Assist::Routine, {1, 1, 1, 2, 2, 2, 3}, 7},
    {Rank::Hunter, "Hunter", Assist::Routine, {2, 2, 2, 3, 3, 4, 5}, 4},
    {Rank::Master, "Master", Assist::Routine, {3, 3, 4, 4, 5, 6, 7}, 1},
});
inline constexpr auto all_ranks = column_of(rank_traits, &RankTraits::rank);
static_assert(is_in_order(all_ranks));

constexpr const RankTraits& traits_of(Rank rank) {
    return rank_traits[ordinal(rank)];
}

/// What stands on a door, beside the rules of its cave.
struct Plaque {
    std::string name{}; ///< "the Echoing Halls"; empty outside Descents and Expeditions
    Pack gift{};        ///< for winning
    bool hoard = false; ///< all the gems earn a bonus. The last lies behind a knot, or for a Novice
                        ///< beyond proof
    int knots = 0;      ///< on the way to the goal. A Novice is not told
    bool lair = false;  ///< the Wumpus sleeps walled in, and is never smelled

    friend bool operator==(const Plaque&, const Plaque&) = default;
};

struct Door {
    Cave cave;
    Plaque plaque{};

    friend bool operator==(const Door&, const Door&) = default;
};

/// The doors at one depth: two in an Expedition, and otherwise one.
using Depth = std::vector<Door>;

/// Door 1 of each depth is the safe one, and door 2 the rich one. Throws SearchFailed.
std::vector<Depth> generate_expedition(Seed seed, Rank rank = Rank::Novice);

} // namespace lair
