#include "lair/core/knowledge.hpp"

#include <cassert>
#include <stdexcept>

namespace lair {
namespace {

/// The first direction in which one step from `from` leads into `rooms`. There must be one.
Direction direction_into(const RoomSet& rooms, Room from) {
    for (const Direction direction : all_directions) {
        if (rooms.contains(next_to(from, direction))) {
            return direction;
        }
    }
    throw std::logic_error("no step leads into these rooms");
}

} // namespace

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
    RoomSet deadly = found;
    if (goal && !won) {
        deadly.insert(*goal);
    }
    return deadly;
}

std::optional<std::vector<Direction>> route(const Knowledge& known, Room destination) {
    const Map& map = known.rules.map;
    if (destination == known.player) {
        return std::vector<Direction>{};
    }
    if (!map.contains(destination)) {
        return std::nullopt;
    }

    // 1. Spread out from the destination through visited rooms, until the player is one step away.
    //    Entry n holds the rooms that are at most n steps from the destination.
    std::vector<RoomSet> within_steps{RoomSet{destination}};
    while (!within_steps.back().meets(map.beside(known.player))) {
        const RoomSet wider = map.beside(within_steps.back()) & known.visited;
        if (wider.within(within_steps.back())) {
            return std::nullopt;
        }
        within_steps.push_back(within_steps.back() | wider);
    }

    // 2. Walk back in. Each step leads into the next smaller set, and so one room closer.
    std::vector<Direction> walk;
    Room room = known.player;
    while (!within_steps.empty()) {
        const Direction direction = direction_into(within_steps.back(), room);
        walk.push_back(direction);
        room = next_to(room, direction);
        within_steps.pop_back();
    }
    return walk;
}

Room nearest(const Knowledge& known, const RoomSet& rooms) {
    assert(rooms.meets(known.visited | known.frontier()));
    // Spread out from the player a step at a time, going on only from visited rooms.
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
    if (const auto* step = std::get_if<Step>(&action)) {
        const Room room = next_to(known.player, step->direction);
        if (known.frontier().contains(room)) {
            return room;
        }
    }
    return std::nullopt;
}

} // namespace lair
