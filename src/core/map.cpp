#include "lair/core/map.hpp"

namespace lair {

std::optional<Vein> Map::vein_in(Room room) const {
    const auto* found =
        std::ranges::find_if(all_veins, [&](Vein floor) { return vein(floor).contains(room); });
    return found == all_veins.end() ? std::nullopt : std::optional(*found);
}

RoomSet Map::line(Room from, Direction direction) const {
    RoomSet passed;
    for (Room room = next_to(from, direction); contains(room); room = next_to(room, direction)) {
        passed.insert(room);
    }
    return passed;
}

RoomSet Map::column(int column) const {
    return (rooms_ & RoomSet::all({column + 1, size_.height})) -
           RoomSet::all({column, size_.height});
}

RoomSet Map::joined(Room start, const RoomSet& open) const {
    RoomSet reached;
    for (RoomSet fresh{start}; !fresh.empty(); fresh = (beside(fresh) & open) - reached) {
        reached |= fresh;
    }
    return reached;
}

} // namespace lair
