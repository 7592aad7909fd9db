// A promise does not have the shape of a clue, because the rooms that it is about depend on the
// layout. So it is used by supposing one case after another, and counting the layouts of each.
#include "lair/reason/promises.hpp"

#include "lair/reason/counting.hpp"
#include "lair/reason/moves.hpp"

#include <variant>

namespace lair {
namespace {

Evidence supposing_hazards_in(const RoomSet& rooms, Evidence evidence) {
    evidence.needs.push_back({.rooms = rooms, .holds = {rooms.size(), rooms.size()}});
    return evidence;
}

Evidence supposing_no_hazard_in(Room room, Evidence evidence) {
    evidence.dangers.suspects.erase(room);
    evidence.trim();
    return evidence;
}

/// Whether the move is sure wherever the Wumpus may be, if pits lie all round it.
bool is_sure_by_walls(const Knowledge& known, const Move& move, const Evidence& evidence,
                      Budget& budget) {
    RoomSet wumpus_rooms = evidence.dangers.wumpus_rooms;
    if (known.goal) {
        wumpus_rooms = {*known.goal};
    }
    for (const Room room : wumpus_rooms) {
        const RoomSet walls = known.rules.map.beside(room);
        if (!walls.within(evidence.dangers.suspects)) {
            continue; // A room beside this one has no pit, so the Wumpus is not here.
        }
        Evidence supposed = supposing_hazards_in(walls, evidence);
        supposed.dangers.wumpus_rooms &= RoomSet{room};
        const std::optional<LayoutCount> count = count_within(budget, supposed.needs, supposed);
        if (!count || !is_sure(known.rules, move, count->possible)) {
            return false;
        }
    }
    return true;
}

/// The rooms that hold a monster or a pit in every layout.
RoomSet hazards_in_every_layout(const LayoutCount& count) {
    RoomSet hazards;
    for (const Room room : count.possible.suspects) {
        if (count.rooms[room].wumpus == 0 && count.rooms[room].neither == 0) {
            hazards.insert(room);
        }
    }
    return hazards;
}

/// Whether monsters or pits cut off some gem in every layout that agrees with the evidence. The
/// Wumpus cuts off nothing, since it can be slain. The answer is no if the budget runs out.
bool must_cut_off_a_gem(const Rules& rules, const Evidence& evidence, Budget& budget) {
    const std::optional<LayoutCount> count = count_within(budget, evidence.needs, evidence);
    if (!count) {
        return false;
    }

    // 1. The rooms that are certain may settle it, one way or the other.
    const RoomSet perhaps_clear = rules.rooms() - hazards_in_every_layout(*count);
    const RoomSet perhaps_reached = rules.map.joined(rules.start(), perhaps_clear);
    if (count->layouts == 0 || !rules.gems.within(perhaps_reached)) {
        return true;
    }
    const RoomSet surely_clear = rules.rooms() - count->possible.suspects;
    const RoomSet surely_reached = rules.map.joined(rules.start(), surely_clear);
    if (rules.gems.within(surely_reached)) {
        return false;
    }

    // 2. Otherwise some room on the way is in doubt, and both of its cases are tried.
    const RoomSet ways_on = (rules.map.beside(surely_reached) & perhaps_clear) - surely_reached;
    const Room room = ways_on.front();
    return must_cut_off_a_gem(rules, supposing_no_hazard_in(room, evidence), budget) &&
           must_cut_off_a_gem(rules, supposing_hazards_in({room}, evidence), budget);
}

} // namespace

std::optional<Promise> promise_behind(const Knowledge& known, const Move& move) {
    if (!known.walled_in && !known.gems_reachable) {
        return std::nullopt;
    }
    Budget budget = Budget::for_help();
    const Evidence evidence(known);
    const std::optional<LayoutCount> count = count_within(budget, evidence.needs, evidence);
    if (!count || is_sure(known.rules, move, count->possible)) {
        return std::nullopt;
    }

    if (known.walled_in && is_sure_by_walls(known, move, evidence, budget)) {
        return Promise::WumpusWalledIn;
    }

    // The gems say nothing of the Wumpus, so they help with no shot, and no room that it may be in.
    const Room* const room = std::get_if<Room>(&move);
    if (!known.gems_reachable || room == nullptr || count->possible.wumpus_rooms.contains(*room)) {
        return std::nullopt;
    }
    if (must_cut_off_a_gem(known.rules, supposing_hazards_in({*room}, evidence), budget)) {
        return Promise::GemsReachable;
    }
    return std::nullopt;
}

} // namespace lair
