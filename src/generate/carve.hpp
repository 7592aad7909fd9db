// One cave of an Expedition: rock, hazards and gems, arranged so that a person can prove the way.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/expedition.hpp"
#include "lair/generate/random.hpp"
#include "lair/reason/proof.hpp"
#include <functional>
#include <span>

namespace lair {

enum class Side { Safe, Rich };

/// Behind the first doors. They are always different games, and swap at each depth.
inline std::array<GameId, 2> draw_games(Random& random) {
    return random.below(2) == 0 ? std::array{GameId::Wumpus, GameId::Monsters} : all_games;
}

/// What a Novice's cave must be like.
struct Commission {
    Rules rules; ///< without rock and gems
    int rock = 0;
    int least_grade = 0;
    int proved_gems = 0;
    bool hoard = false;         ///< one more gem lies beyond proof, though a way to it exists
    bool needs_overlap = false; ///< some insight takes more than "only place" and "all found"
};

/// No proof on the way to the goal or to a proved gem has more links than this.
inline constexpr std::size_t longest_chain = 4;

/// Throws SearchFailed if a fixed number of tries finds none.
Cave carve(const Commission& commission, Seed seed);

/// What a cave above the first rank must be like.
struct Pattern {
    Rules rules{}; ///< the game, the twists and the floods
    std::span<const Size> sizes;
    Plaque plaque{}; ///< all that it promises
    int gems = 0;
    bool hard = false;   ///< if that is found soon, a knot takes more than one overlap
    int most_maps = 400; ///< to try, before the search fails
};

/// Throws SearchFailed.
Cave tie(Pattern pattern, Seed seed);

/// Adds the one move that a hint would prove, unless its proof is by cases or not `followable`.
Dangers by_proof(const Knowledge& known, const Evidence& evidence,
                 const std::function<bool(const Proof&)>& followable);

inline constexpr WordList<run_depths> depth_epithets{"Sunlit", "Mossy", "Dripping", "Lost",
                                                     "Bone",   "Ember", "Nameless"};

std::vector<Depth> knotted_expedition(Seed seed, const RankTraits& rank);

} // namespace lair
