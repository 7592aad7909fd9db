#include "lair/reason/moves.hpp"

#include <algorithm>

namespace lair {

Room place_of(const Move& move) {
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        return shot->from;
    }
    return std::get<Room>(move);
}

bool is_sure(const Rules& rules, const Move& move, const Dangers& dangers) {
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        return dangers.wumpus_rooms.within(rules.flight(*shot));
    }
    const Room room = std::get<Room>(move);
    return !dangers.suspects.contains(room) && !dangers.wumpus_rooms.contains(room);
}

SureMoves sure_moves(const Knowledge& known, const Dangers& dangers) {
    return {.rooms = dangers.safe_among(known.frontier()),
            .shots = sure_shots(known, dangers.wumpus_rooms)};
}

std::vector<Shot> sure_shots(const Knowledge& known, const RoomSet& wumpus_rooms) {
    if (wumpus_rooms.empty()) {
        return {};
    }
    // A sure shot passes through the first of the rooms. So the others must share a row or a column
    // with that one, and so must the room that the shot is made from.
    const Room first = wumpus_rooms.front();
    for (const Room room : wumpus_rooms) {
        if (room.column != first.column && room.row != first.row) {
            return {};
        }
    }
    const RoomSet shooting_rooms = lines_from(known.rules.map, first) & known.visited;

    std::vector<Shot> shots;
    for (const Room from : shooting_rooms) {
        for (const Direction direction : all_directions) {
            const Shot shot{from, direction};
            if (wumpus_rooms.within(known.rules.flight(shot))) {
                shots.push_back(shot);
            }
        }
    }
    return shots;
}

Shot nearest_shot(const Knowledge& known, const std::vector<Shot>& shots) {
    RoomSet shooting_rooms;
    for (const Shot shot : shots) {
        shooting_rooms.insert(shot.from);
    }
    const Room nearest_room = nearest(known, shooting_rooms);
    return *std::ranges::find(shots, nearest_room, &Shot::from);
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
