// The fourteen caves of an Expedition.
#pragma once

#include "lair/engine/game.hpp"
#include "lair/generate/random.hpp"

#include <string>
#include <vector>

namespace lair {

/// What stands on a door, beside the rules of its cave.
struct Plaque {
    std::string name{}; ///< "the Echoing Halls"; empty outside Descents and Expeditions
    Pack gift{};        ///< for winning
    bool hoard = false; ///< one gem lies beyond proof, and taking them all earns a bonus

    friend bool operator==(const Plaque&, const Plaque&) = default;
};

struct Door {
    Cave cave;
    Plaque plaque{};

    friend bool operator==(const Door&, const Door&) = default;
};

/// The doors at one depth: two in an Expedition, and otherwise one.
using Depth = std::vector<Door>;

/// Door 1 of each depth is the safe one, and door 2 the rich one.
std::vector<Depth> generate_expedition(Seed seed);

} // namespace lair
