#include "lair/engine/cave.hpp"

#include <cassert>

namespace lair {

Warnings Layout::warnings_in(const Rules& rules, Room room) const {
    if (floods.contains(room)) {
        return {.flooded = true};
    }
    Warnings warnings;
    const RoomSet heard = rules.reach(room) & hazards;
    if (!heard.empty()) {
        warnings.hazard = warning_for(rules.twists, heard.size());
    }
    warnings.stench = rules.has_wumpus() && rules.map.beside(room).contains(goal);
    return warnings;
}

Knowledge Layout::told_at_first(const Rules& rules) const {
    Knowledge known(rules);
    known.tallies = tallies_for(rules.map, rules.twists, hazards);
    return known;
}

Cave::Cave(const Rules& rules, const Layout& layout) : rules_(rules) {
    assert(is_cave_size(rules.size()));
    assert(layout.hazards.size() == rules.hazards && layout.floods.size() == rules.floods);

    for (auto& row : tiles_) {
        row.fill(Tile::Empty);
    }
    put(Tile::Rock, rules.map.rock());
    put(Tile::Gem, rules.gems);
    put(Tile::Flood, layout.floods);
    put(rules.traits().hazard, layout.hazards);
    put(rules.traits().goal, {layout.goal});
}

void Cave::put(Tile tile, const RoomSet& rooms) {
    for (const Room room : rooms) {
        assert(at(room) == Tile::Empty && room != rules_.start());
        tiles_[static_cast<std::size_t>(room.row)][static_cast<std::size_t>(room.column)] = tile;
    }
}

Layout Cave::layout() const {
    const Traits& traits = rules_.traits();
    Layout layout;
    for (int row = 0; row < rules_.size().height; ++row) {
        for (int column = 0; column < rules_.size().width; ++column) {
            const Room room{column, row};
            const Tile tile = at(room);
            if (tile == traits.hazard) {
                layout.hazards.insert(room);
            } else if (tile == traits.goal) {
                layout.goal = room;
            } else if (tile == Tile::Flood) {
                layout.floods.insert(room);
            }
        }
    }
    return layout;
}

bool Cave::winnable() const {
    const Layout hidden = layout();
    const RoomSet harmless = rules_.rooms() - hidden.hazards - RoomSet{hidden.goal};
    const RoomSet reachable = rules_.map.joined(rules_.start(), harmless);

    // These are the rooms from which one step or one shot wins. Any room beside the goal will do,
    // either to step onto the gold or to shoot the Wumpus.
    RoomSet winning_rooms = rules_.map.beside(hidden.goal);
    if (rules_.traits().has_arrow) {
        // An arrow flies as far one way as the other, so the rooms from which the Wumpus can be hit
        // are those that an arrow shot from its room would pass through.
        for (const Direction direction : all_directions) {
            winning_rooms |= rules_.flight({hidden.goal, direction});
        }
    }
    return reachable.meets(winning_rooms);
}

} // namespace lair
