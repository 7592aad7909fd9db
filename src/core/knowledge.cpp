#include "lair/core/knowledge.hpp"

#include <algorithm>

namespace lair {

void Knowledge::learn(const Entered& entered) {
    player = entered.room;
    visited.insert(player);
    if (entered.warnings.hazard) {
        warned.insert(player);
    }
    if (entered.warnings.stench) {
        stenches.insert(player);
    }
}

std::optional<std::vector<Direction>> route(const Knowledge& known, Room destination) {
    if (destination == known.player) {
        return std::vector<Direction>{};
    }
    if (!known.rules.size.contains(destination)) {
        return std::nullopt;
    }
    // Spread out from the destination until the player is one step away, then walk back in.
    std::vector<RoomSet> within_steps{RoomSet{destination}};
    while (!within_steps.back().meets(RoomSet::beside(known.player))) {
        const RoomSet wider = within_steps.back().neighbours() & known.visited;
        if (wider.within(within_steps.back())) {
            return std::nullopt;
        }
        within_steps.push_back(within_steps.back() | wider);
    }
    std::vector<Direction> walk;
    walk.reserve(within_steps.size());
    for (Room room = known.player; !within_steps.empty(); within_steps.pop_back()) {
        walk.push_back(*std::find_if(all_directions.begin(), all_directions.end(), [&](auto way) {
            return within_steps.back().contains(next_to(room, way));
        }));
        room = next_to(room, walk.back());
    }
    return walk;
}

Room nearest(const Knowledge& known, const RoomSet& rooms) {
    assert(rooms.meets(known.visited | known.frontier()));
    RoomSet reached{known.player};
    while (!reached.meets(rooms)) {
        reached |= (reached & known.visited).neighbours();
    }
    return (reached & rooms).front();
}

} // namespace lair
