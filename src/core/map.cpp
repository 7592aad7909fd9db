#include "lair/core/map.hpp"

namespace lair {

std::optional<Vein> Map::vein_in(Room room) const {
    for (const Vein floor : all_veins) {
        if (vein(floor).contains(room)) {
            return floor;
        }
    }
    return std::nullopt;
}

RoomSet Map::line(Room from, Direction direction) const {
    RoomSet passed;
    for (Room room = next_to(from, direction); contains(room); room = next_to(room, direction)) {
        passed.insert(room);
    }
    return passed;
}

RoomSet Map::column(int column) const {
    const RoomSet up_to_column = RoomSet::all({column + 1, size_.height});
    const RoomSet before_column = RoomSet::all({column, size_.height});
    return rooms_ & (up_to_column - before_column);
}

RoomSet Map::joined(Room start, const RoomSet& passable) const {
    RoomSet reached;
    RoomSet newly_reached{start};
    while (!newly_reached.empty()) {
        reached |= newly_reached;
        newly_reached = (beside(newly_reached) & passable) - reached;
    }
    return reached;
}

} // namespace lair
