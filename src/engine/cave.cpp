#include "lair/engine/cave.hpp"

#include <fmt/format.h>

namespace lair {

Warnings Layout::warnings_in(const Rules& rules, Room room) const {
    if (floods.contains(room)) {
        return {.flooded = true};
    }
    const RoomSet heard = rules.reach(room) & hazards;
    return {heard.empty() ? 0 : warning_for(rules.twists, heard.size()),
            rules.has_wumpus() && rules.map.beside(room).contains(goal)};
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
    const auto put = [this](const RoomSet& rooms, Tile tile) {
        for (const Room room : rooms) {
            assert(at(room) == Tile::Empty && room != rules_.start());
            tiles_[static_cast<std::size_t>(room.row)][static_cast<std::size_t>(room.column)] =
                tile;
        }
    };
    put(rules.map.rock(), Tile::Rock);
    put(rules.gems, Tile::Gem);
    put(layout.floods, Tile::Flood);
    put(layout.hazards, rules.traits().hazard);
    put({layout.goal}, rules.traits().goal);
}

Layout Cave::layout() const {
    const Traits& traits = rules_.traits();
    Layout layout;
    for (Room room; room.row < rules_.size().height; ++room.row) {
        for (room.column = 0; room.column < rules_.size().width; ++room.column) {
            if (const Tile tile = at(room); tile == traits.hazard) {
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
    const RoomSet empty = rules_.rooms() - hidden.hazards - RoomSet{hidden.goal};
    RoomSet winning_stands = rules_.map.beside(hidden.goal);
    if (rules_.traits().has_arrow) {
        // An arrow reaches the Wumpus from just those rooms that an arrow of its own would reach.
        for (const Direction direction : all_directions) {
            winning_stands |= rules_.flight({hidden.goal, direction});
        }
    }
    return rules_.map.joined(rules_.start(), empty).meets(winning_stands);
}

std::string to_grid(const Cave& cave, char between) {
    const Rules& rules = cave.rules();
    const auto symbol = [&](Room room) {
        return std::string{room == rules.start() ? rules.traits().start_symbol
                                                 : static_cast<char>(cave.at(room))};
    };
    return grid_of(rules.size(), symbol, between);
}

} // namespace lair
