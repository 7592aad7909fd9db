// Expeditions for the tests of the generator to look at.
#pragma once

#include "lair/play/autoplay.hpp"

#include <map>
#include <vector>

namespace lair::test {

/// The seed of the Daily of 25 December 2026, whose caves are kept in tests/data.
inline constexpr Seed christmas_seed = 20261225;

/// Generates each Expedition only once, however many tests ask for it.
inline const std::vector<Depth>& expedition_of(Seed seed, Rank rank) {
    static std::map<Seed, std::map<Rank, std::vector<Depth>>> generated;
    std::vector<Depth>& depths = generated[seed][rank];
    if (depths.empty()) {
        depths = generate_expedition(seed, rank);
    }
    return depths;
}

/// Plays the cave behind one door by the hints, until the player goes down.
inline Attempt played_by_hints(const Door& door, Rank rank) {
    Run run({Order::expedition(Seed{0}, rank), Origin::Fresh, {{door, door}}});
    play_by_hints(run);
    return run.attempt();
}

} // namespace lair::test
