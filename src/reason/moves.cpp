#include "lair/reason/moves.hpp"

#include <algorithm>

namespace lair {

Room place_of(const Move& move) {
    return match(
        move, [](Room room) { return room; }, [](Shot shot) { return shot.from; });
}

bool is_sure(const Rules& rules, const Move& move, const Dangers& dangers) {
    return match(
        move, [&](Room room) { return !dangers.safe_among({room}).empty(); },
        [&](Shot shot) { return dangers.wumpus_rooms.within(rules.flight(shot)); });
}

SureMoves sure_moves(const Knowledge& known, const Dangers& dangers) {
    return {dangers.safe_among(known.frontier()), sure_shots(known, dangers.wumpus_rooms)};
}

std::vector<Shot> sure_shots(const Knowledge& known, const RoomSet& wumpus_rooms) {
    if (wumpus_rooms.empty()) {
        return {};
    }
    // Only rooms in line with the first lair come into question, as wumpus_rooms or as stands.
    const Room first = wumpus_rooms.front();
    for (const Room lair : wumpus_rooms) {
        if (lair.column != first.column && lair.row != first.row) {
            return {};
        }
    }
    const RoomSet stands = lines_from(known.rules.map, first) & known.visited;
    std::vector<Shot> shots;
    for (const Room from : stands) {
        for (const Direction direction : all_directions) {
            if (wumpus_rooms.within(known.rules.flight({from, direction}))) {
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
    return *std::ranges::find(shots, nearest(known, stands), &Shot::from);
}

std::vector<Move> open_moves(const Knowledge& known) {
    std::vector<Move> moves;
    if (known.rules.traits().has_arrow && !known.won) {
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
