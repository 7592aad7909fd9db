#include "lair/reason/clues.hpp"

#include <algorithm>

namespace lair {

Clues read_clues(const Knowledge& known) {
    const RoomSet unvisited = known.rules.rooms() - known.visited;
    Clues clues{unvisited - (known.visited - known.warned).neighbours(), {}};
    if (known.rules.traits().hunt) {
        clues.lairs = unvisited - (known.visited - known.stenches).neighbours();
        for (const Room stench : known.stenches) {
            clues.lairs &= RoomSet::beside(stench);
        }
    }
    return clues;
}

std::vector<Shot> sure_shots(const Knowledge& known, const RoomSet& lairs) {
    if (lairs.empty()) {
        return {};
    }
    const Room first = lairs.front();
    for (const Room lair : lairs) {
        if (lair.column != first.column && lair.row != first.row) {
            return {};
        }
    }
    std::vector<Shot> shots;
    for (const Room from : known.visited) {
        if (from.column != first.column && from.row != first.row) {
            continue;
        }
        for (const Direction direction : all_directions) {
            if (lairs.within(known.rules.flight({from, direction}))) {
                shots.push_back({from, direction});
            }
        }
    }
    return shots;
}

Shot nearest_shot(const Knowledge& known, const std::vector<Shot>& shots) {
    RoomSet stands;
    for (const Shot shot : shots) {
        stands.insert(shot.from);
    }
    const Room stand = nearest(known, stands);
    return *std::find_if(shots.begin(), shots.end(), [&](Shot shot) { return shot.from == stand; });
}

std::vector<Move> open_moves(const Knowledge& known) {
    std::vector<Move> moves;
    if (known.rules.traits().hunt) {
        for (const Room from : known.visited) {
            for (const Direction direction : all_directions) {
                moves.emplace_back(Shot{from, direction});
            }
        }
    }
    for (const Room room : known.frontier()) {
        moves.emplace_back(room);
    }
    return moves;
}

} // namespace lair
