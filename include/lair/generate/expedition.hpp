// The ranks of the Expedition, and the fourteen caves that a seed gives at each rank: one behind
// each of two doors, at seven depths.
//
// Routine is reasoning from one clue at a time. A knot is a point at which routine shows no safe
// move, but harder reasoning does. The simplest such reasoning is an overlap, which compares two
// clues that share rooms.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/engine/game.hpp"
#include "lair/generate/checkpoint.hpp"
#include "lair/generate/generate.hpp"
#include "lair/generate/random.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace lair {

/// How hard an Expedition is. A rank needs a row of `rank_traits`, and two rows of `mode_traits`:
/// one for any seed, and one for its Daily.
enum class Rank { Novice, Delver, Hunter, Master, Sage };

/// The ways to make the caves of an Expedition.
enum class ExpeditionGenerator {
    Novice,  ///< Each cave has at least a given grade, and brings at most one new idea.
    Knotted, ///< Each cave has an exact number of knots.
    Deep,    ///< Each cave has an exact number of deep knots, which no two clues get past.
};

struct RankTraits {
    Rank rank;
    std::string_view name;
    Assist assist; ///< How much of the thinking the game does for the player.
    ExpeditionGenerator generator;
    /// The knots behind the safe door at each depth. The rich door has one more.
    std::array<int, run_depths> knots;
    /// The first depth, counted from 1, at which the search prefers caves with a hard knot. A knot
    /// is hard if it takes a chain of overlaps, in which one builds on what another has shown.
    int hard_from;
};

inline constexpr auto rank_traits = std::to_array<RankTraits>({
    {.rank = Rank::Novice,
     .name = "Novice",
     .assist = Assist::Silence,
     .generator = ExpeditionGenerator::Novice,
     .knots = {}, // The Novice's generator reads neither `knots` nor `hard_from`.
     .hard_from = run_depths},
    {.rank = Rank::Delver,
     .name = "Delver",
     .assist = Assist::Routine,
     .generator = ExpeditionGenerator::Knotted,
     .knots = {1, 1, 1, 2, 2, 2, 3},
     .hard_from = 7},
    {.rank = Rank::Hunter,
     .name = "Hunter",
     .assist = Assist::Routine,
     .generator = ExpeditionGenerator::Knotted,
     .knots = {2, 2, 2, 3, 3, 4, 5},
     .hard_from = 4},
    {.rank = Rank::Master,
     .name = "Master",
     .assist = Assist::Routine,
     .generator = ExpeditionGenerator::Knotted,
     .knots = {3, 3, 4, 4, 5, 6, 7},
     .hard_from = 1},
    {.rank = Rank::Sage,
     .name = "Sage",
     .assist = Assist::Pairs,
     .generator = ExpeditionGenerator::Deep,
     .knots = {1, 1, 1, 2, 2, 2, 2},
     .hard_from = 1},
});
inline constexpr auto all_ranks = column_of(rank_traits, &RankTraits::rank);
static_assert(is_in_order(all_ranks));

/// Whether the value is one of the enumerators. C++ cannot count those, but the compiler reports
/// one that this switch lacks, and the assertion below then asks for its row.
constexpr bool is_declared(Rank rank) {
    switch (rank) {
    case Rank::Novice:
    case Rank::Delver:
    case Rank::Hunter:
    case Rank::Master:
    case Rank::Sage: return true;
    }
    return false;
}
static_assert(!is_declared(static_cast<Rank>(rank_traits.size())),
              "every rank needs a row of rank_traits");

constexpr const RankTraits& traits_of(Rank rank) {
    return rank_traits[ordinal(rank)];
}

/// What a door tells the player, apart from the rules of its cave.
struct Plaque {
    /// The cave's name, such as "the Mossy Halls". It is empty outside an Expedition.
    std::string name{};
    /// The tools that the player gets for winning the cave.
    Pack gift{};
    /// Whether the gems are a hoard, which earns a bonus if all are taken. The last gem of a hoard
    /// lies behind one more knot. For a Novice it lies where no proof leads.
    bool hoard = false;
    /// The number of knots on the way to the goal. It is 0 for a Novice, who is not told.
    int knots = 0;
    /// Whether the cave is the Lair: the last cave, where the Wumpus is walled in by pits and rock,
    /// and so is never smelled.
    bool lair = false;

    friend bool operator==(const Plaque&, const Plaque&) = default;
};

/// A cave, with what the player is told of it before going in.
struct Door {
    Cave cave;
    Plaque plaque{};

    friend bool operator==(const Door&, const Door&) = default;
};

/// The doors at one depth: two in an Expedition, and otherwise one.
using Depth = std::vector<Door>;

/// Makes the doors of all seven depths. At each, the first is the safe door, which has a gift, and
/// the second is the rich door, which has more gems. Throws SearchFailed.
std::vector<Depth> generate_expedition(Seed seed, Rank rank = Rank::Novice,
                                       const Checkpoint& checkpoint = never_stop);

} // namespace lair
