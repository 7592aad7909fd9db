#include "lair/core/knowledge.hpp"

#include <algorithm>

namespace lair {

void Knowledge::learn(const Entered& entered) {
    player = entered.room;
    visited.insert(player);
    loudness[player] = static_cast<std::uint8_t>(entered.warnings.hazard);
    if (entered.warnings.hazard > 0) {
        warned.insert(player);
    }
    if (entered.warnings.stench) {
        stenches.insert(player);
    }
    if (entered.warnings.flooded) {
        flooded.insert(player);
    }
}

RoomSet Knowledge::seen_safe() const {
    RoomSet safe = rules.gems | cleared;
    if (won) {
        safe.insert(goal.value());
    }
    return safe - visited;
}

RoomSet Knowledge::seen_deadly() const {
    return goal && !won ? found | RoomSet{*goal} : found;
}

std::optional<std::vector<Direction>> route(const Knowledge& known, Room destination) {
    const Map& map = known.rules.map;
    if (destination == known.player) {
        return std::vector<Direction>{};
    }
    if (!map.contains(destination)) {
        return std::nullopt;
    }
    // Spread out from the destination until the player is one step away, then walk back in.
    std::vector<RoomSet> within_steps{RoomSet{destination}};
    while (!within_steps.back().meets(map.beside(known.player))) {
        const RoomSet wider = map.beside(within_steps.back()) & known.visited;
        if (wider.within(within_steps.back())) {
            return std::nullopt;
        }
        within_steps.push_back(within_steps.back() | wider);
    }
    std::vector<Direction> walk;
    for (Room room = known.player; !within_steps.empty(); within_steps.pop_back()) {
        walk.push_back(*std::ranges::find_if(all_directions, [&](Direction way) {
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
        reached |= known.rules.map.beside(reached & known.visited);
    }
    return (reached & rooms).front();
}

std::optional<Move> venture_of(const Knowledge& known, const Action& action) {
    if (const auto* shot = std::get_if<Shoot>(&action)) {
        return Shot{known.player, shot->direction};
    }
    const auto* step = std::get_if<Step>(&action);
    if (step != nullptr && known.frontier().contains(next_to(known.player, step->direction))) {
        return next_to(known.player, step->direction);
    }
    return std::nullopt;
}

} // namespace lair
