// One cave of an Expedition: rock, hazards and gems, arranged so that a person can prove the way.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/generate/random.hpp"

namespace lair {

/// What the cave must be like.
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

} // namespace lair
