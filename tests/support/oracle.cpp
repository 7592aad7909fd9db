#include "support/oracle.hpp"

#include "lair/engine/game.hpp"
#include "lair/generate/generate.hpp"

#include <algorithm>

namespace lair::test {
namespace {

template <typename Test>
RoomSet those(const RoomSet& rooms, Test test) {
    RoomSet found;
    for (const Room room : rooms) {
        if (test(room)) {
            found.insert(room);
        }
    }
    return found;
}

RoomSet in_column(const RoomSet& rooms, int column) {
    return those(rooms, [&](Room room) { return room.column == column; });
}

bool can_shoot(const Knowledge& known, const RoomSet& wumpus_rooms) {
    return !those(known.visited, [&](Room from) {
                return std::ranges::any_of(all_directions, [&](Direction way) {
                    return wumpus_rooms.within(known.rules.flight({from, way}));
                });
            }).empty();
}

} // namespace

bool touch(Room a, Room b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row) == 1;
}

bool hears(const Rules& rules, Room from, Room to) {
    const int across = std::abs(from.column - to.column);
    const int down = std::abs(from.row - to.row);
    if (touch(from, to) || (rules.twists.contains(Twist::Corners) && across == 1 && down == 1)) {
        return true;
    }
    const auto between = [&](Room rock) {
        return std::abs(rock.column - from.column) + std::abs(rock.column - to.column) == across &&
               std::abs(rock.row - from.row) + std::abs(rock.row - to.row) == down;
    };
    return rules.twists.contains(Twist::Tunnels) && (across == 0) != (down == 0) &&
           those(rules.map.rock(), between).empty();
}

Oracle::Oracle(const Rules& rules) {
    for (const Room room : rules.rooms()) {
        heard_[room] = those(rules.rooms(), [&](Room other) { return hears(rules, room, other); });
    }
    Rules dry = rules; // floods are no evidence
    dry.floods = 0;
    for_each_cave(dry, [this](const Cave& cave) { layouts_.push_back(cave.layout()); });
}

bool Oracle::agrees(const Layout& layout, const Knowledge& known) const {
    const Rules& rules = known.rules;
    if ((known.visited | known.cleared).meets(layout.hazards) ||
        !known.found.within(layout.hazards) || known.missed.contains(layout.goal)) {
        return false;
    }
    if (known.goal ? layout.goal != *known.goal
                   : known.visited.contains(layout.goal) ||
                         (rules.has_wumpus() && known.cleared.contains(layout.goal))) {
        return false;
    }
    for (const Room room : known.visited - known.flooded) {
        const int hazards = (heard_[room] & layout.hazards).size();
        const Warnings felt{rules.twists.contains(Twist::Echo) ? hazards : std::min(hazards, 1),
                            rules.has_wumpus() && touch(room, layout.goal)};
        if (felt != known.warnings_in(room)) {
            return false;
        }
    }
    return std::ranges::all_of(known.tallies, [&](const Tally& tally) {
        const RoomSet counted = tally.vein ? layout.hazards & known.rules.map.vein(*tally.vein)
                                           : in_column(layout.hazards, tally.column.value());
        return counted.size() == tally.hazards;
    });
}

Census Oracle::count(const Knowledge& known) const {
    Census census;
    for (const Layout& layout : layouts_) {
        if (!agrees(layout, known)) {
            continue;
        }
        ++census.caves;
        for (const Room room : layout.hazards) {
            ++census.hazard[room];
        }
        census.wumpus[layout.goal] += known.wumpus_lives() ? 1 : 0;
    }
    return census;
}

std::optional<int> Oracle::grade(const Cave& cave) const {
    const Rules& rules = cave.rules();
    const Layout layout = cave.layout();
    Knowledge known = Game(cave).known();
    RoomSet suspects = rules.rooms() - rules.gems;
    RoomSet wumpus_rooms = rules.has_wumpus() ? rules.rooms() - rules.gems : RoomSet{};
    int insights = 0;
    for (bool stuck = false;;) {
        for (const Room seen : known.visited - known.flooded) {
            suspects -= known.warned.contains(seen) ? RoomSet{} : heard_[seen];
            wumpus_rooms = those(wumpus_rooms - known.visited, [&](Room room) {
                return touch(room, seen) == known.stenches.contains(seen);
            });
        }
        const RoomSet safe = known.frontier() - suspects - wumpus_rooms;
        if (rules.has_wumpus() ? can_shoot(known, wumpus_rooms) : safe.contains(layout.goal)) {
            return insights;
        }
        if (!safe.empty()) {
            known.learn({safe.front(), layout.warnings_in(rules, safe.front())});
        } else if (stuck) {
            return std::nullopt;
        } else {
            const Census census = count(known);
            suspects = those(suspects, [&](Room room) { return census.hazard[room] > 0; });
            wumpus_rooms = those(wumpus_rooms, [&](Room room) { return census.wumpus[room] > 0; });
            ++insights;
        }
        stuck = safe.empty();
    }
}

} // namespace lair::test
