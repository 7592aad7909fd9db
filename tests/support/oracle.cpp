#include "support/oracle.hpp"

#include "lair/engine/game.hpp"
#include "lair/generate/generate.hpp"

#include <algorithm>
#include <cstdlib>

namespace lair::test {
namespace {

/// Those of the rooms that pass the test.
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

/// Whether a shot from a visited room passes through all the `wumpus_rooms`.
bool can_shoot(const Knowledge& known, const RoomSet& wumpus_rooms) {
    for (const Room from : known.visited) {
        for (const Direction way : all_directions) {
            if (wumpus_rooms.within(known.rules.flight({from, way}))) {
                return true;
            }
        }
    }
    return false;
}

/// Whether the layout has its goal where the player's knowledge allows it.
bool goal_agrees(const Layout& layout, const Knowledge& known) {
    if (known.missed.contains(layout.goal)) {
        return false;
    }
    if (known.goal) {
        return layout.goal == *known.goal;
    }
    // A stone would have shown the Wumpus, but does not show gold.
    if (known.rules.has_wumpus() && known.cleared.contains(layout.goal)) {
        return false;
    }
    return !known.visited.contains(layout.goal);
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
    const bool in_line = (across == 0) != (down == 0);
    return rules.twists.contains(Twist::Tunnels) && in_line &&
           those(rules.map.rock(), between).empty();
}

Oracle::Oracle(const Rules& rules) {
    for (const Room room : rules.rooms()) {
        heard_[room] = those(rules.rooms(), [&](Room other) { return hears(rules, room, other); });
    }
    // Where the floods lie says nothing of the dangers, so the caves are listed without them.
    Rules dry = rules;
    dry.floods = 0;
    for_each_cave(dry, [this](const Cave& cave) { layouts_.push_back(cave.layout()); });
}

bool Oracle::agrees(const Layout& layout, const Knowledge& known) const {
    const Rules& rules = known.rules;
    if ((known.visited | known.cleared).meets(layout.hazards) ||
        !known.found.within(layout.hazards) || !goal_agrees(layout, known)) {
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
        if (known.wumpus_lives()) {
            ++census.wumpus[layout.goal];
        }
    }
    return census;
}

// Plays the cave without a guess, and counts the stops at which only a census shows a way on.
std::optional<int> Oracle::grade(const Cave& cave) const {
    const Rules& rules = cave.rules();
    const Layout layout = cave.layout();
    Knowledge known = Game(cave).known();
    RoomSet suspects = rules.rooms() - rules.gems;
    RoomSet wumpus_rooms;
    if (rules.has_wumpus()) {
        wumpus_rooms = suspects;
    }
    int insights = 0;
    bool census_is_fresh = false;
    while (true) {
        // 1. Apply silence, and that the one Wumpus is beside just the rooms with a stench.
        for (const Room seen : known.visited - known.flooded) {
            if (!known.warned.contains(seen)) {
                suspects -= heard_[seen];
            }
            wumpus_rooms = those(wumpus_rooms - known.visited, [&](Room room) {
                return touch(room, seen) == known.stenches.contains(seen);
            });
        }
        const RoomSet safe = known.frontier() - suspects - wumpus_rooms;

        // 2. Stop if the goal is sure.
        const bool goal_is_sure =
            rules.has_wumpus() ? can_shoot(known, wumpus_rooms) : safe.contains(layout.goal);
        if (goal_is_sure) {
            return insights;
        }

        // 3. Enter a safe room, if there is one.
        if (!safe.empty()) {
            known.learn({safe.front(), layout.warnings_in(rules, safe.front())});
            census_is_fresh = false;
            continue;
        }

        // 4. Otherwise work out all that is certain. If that has been done, only a guess is left.
        if (census_is_fresh) {
            return std::nullopt;
        }
        const Census census = count(known);
        suspects = those(suspects, [&](Room room) { return census.hazard[room] > 0; });
        wumpus_rooms = those(wumpus_rooms, [&](Room room) { return census.wumpus[room] > 0; });
        ++insights;
        census_is_fresh = true;
    }
}

} // namespace lair::test
