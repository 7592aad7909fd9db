#include "lair/engine/cave.hpp"

namespace lair {

Cave::Cave(const Rules& rules, const Layout& layout) : rules_(rules), layout_(layout) {
    assert(is_cave_size(rules.size) && layout.hazards.size() == rules.hazards);
    assert((layout.hazards | RoomSet{layout.goal}).within(rules.rooms() - RoomSet{rules.start()}));
    assert(!layout.hazards.contains(layout.goal));

    const auto put = [this](Room room, Tile tile) {
        tiles_[static_cast<std::size_t>(room.row)][static_cast<std::size_t>(room.column)] = tile;
    };
    for (auto& row : tiles_) {
        row.fill(Tile::Empty);
    }
    for (const Room room : layout.hazards) {
        put(room, rules.traits().hazard);
    }
    put(layout.goal, rules.traits().goal);
}

Warnings Cave::warnings_in(Room room) const {
    const RoomSet& beside = RoomSet::beside(room);
    return {beside.meets(layout_.hazards), rules_.traits().hunt && beside.contains(layout_.goal)};
}

bool Cave::winnable() const {
    const RoomSet empty = rules_.rooms() - layout_.hazards - RoomSet{layout_.goal};
    RoomSet reached;
    for (RoomSet fresh{rules_.start()}; !fresh.empty();
         fresh = (fresh.neighbours() & empty) - reached) {
        reached |= fresh;
    }
    if (!rules_.traits().hunt) {
        return reached.meets(RoomSet::beside(layout_.goal));
    }
    // An arrow reaches the Wumpus from just those rooms that an arrow of its own would reach.
    RoomSet in_range;
    for (const Direction direction : all_directions) {
        in_range |= rules_.flight({layout_.goal, direction});
    }
    return reached.meets(in_range);
}

std::string to_grid(const Cave& cave, char between) {
    const Rules& rules = cave.rules();
    std::string grid;
    for (Room room; room.row < rules.size.height; ++room.row) {
        for (room.column = 0; room.column < rules.size.width; ++room.column) {
            grid += room == rules.start() ? rules.traits().start_symbol
                                          : static_cast<char>(cave.at(room));
            grid += room.column + 1 < rules.size.width ? between : '\n';
        }
    }
    return grid;
}

} // namespace lair
