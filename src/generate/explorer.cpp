#include "generate/explorer.hpp"

#include <algorithm>
#include <cassert>

namespace lair {

Explorer::Explorer(const Rules& rules)
    : all_rooms_(rules.rooms()), tallied_{all_rooms_}, rules_(rules) {
    assert(rules.size().fits_in(SmallRoomSet::largest));
    for (const Room room : rules.rooms()) {
        reach_[room] = SmallRoomSet(rules.reach(room));
        beside_[room] = SmallRoomSet(rules.map.beside(room));
        for (const Direction direction : all_directions) {
            flights_[room][ordinal(direction)] = SmallRoomSet(rules.flight({room, direction}));
        }
    }
    for (const Tally& tally : tallies_for(rules.map, rules.twists)) {
        tallied_.emplace_back(tally.rooms);
    }
}

void Explorer::start(const Layout& layout, const RoomSet& gems) {
    layout_ = layout;
    rules_.gems = gems;
    hazards_ = SmallRoomSet(layout.hazards);
    has_goal_ = false;
    visited_ = {};
    frontier_ = {};

    routine_.suspects = all_rooms_ - SmallRoomSet(gems); // A room with a gem is always safe.
    routine_.wumpus_rooms = {};
    if (rules_.has_wumpus()) {
        routine_.wumpus_rooms = routine_.suspects;
    }
    routine_.deadly = {};
    routine_.needs.clear();
    for (const SmallRoomSet rooms : tallied_) {
        const int tally = (rooms & hazards_).size();
        routine_.needs.push_back({rooms, {.least = tally, .most = tally}});
    }
    enter(rules_.start());
}

void Explorer::follow_routine() {
    while (true) {
        routine_.settle();
        SmallRoomSet safe = routine_.safe_among(frontier_);
        if (safe.empty()) {
            return;
        }
        while (!safe.empty()) {
            const Room room = safe.front();
            safe.erase(room);
            enter(room);
        }
    }
}

/// Visits a room, and adds what the player feels there to the routine's clues.
void Explorer::enter(Room room) {
    visited_.insert(room);
    frontier_ |= beside_[room];
    frontier_ -= visited_;
    routine_.suspects.erase(room);
    routine_.wumpus_rooms.erase(room);
    if (layout_.floods.contains(room)) {
        return; // Nothing can be felt in a flood.
    }

    const int warning = warning_for(rules_.twists, (reach_[room] & hazards_).size());
    routine_.needs.push_back({reach_[room], hazards_behind(rules_.twists, warning)});

    const bool has_stench = beside_[room].contains(layout_.goal);
    if (has_stench) {
        routine_.wumpus_rooms &= beside_[room];
    } else {
        routine_.wumpus_rooms -= beside_[room];
    }
}

bool Explorer::goal_is_sure() const {
    if (!rules_.has_wumpus()) {
        return visited_.contains(layout_.goal);
    }
    return std::ranges::any_of(all_directions,
                               [this](Direction direction) { return has_sure_shot(direction); });
}

/// Whether an arrow, shot in this direction from some visited room, passes through every room in
/// which the Wumpus may be.
bool Explorer::has_sure_shot(Direction direction) const {
    // Such a shot hits the Wumpus, so only the rooms in line with it need to be tried.
    SmallRoomSet shooting_rooms = flights_[layout_.goal][ordinal(opposite(direction))] & visited_;
    while (!shooting_rooms.empty()) {
        const Room from = shooting_rooms.front();
        if (routine_.wumpus_rooms.within(flights_[from][ordinal(direction)])) {
            return true;
        }
        shooting_rooms.erase(from);
    }
    return false;
}

bool Explorer::can_go_on() const {
    return !routine_.safe_among(frontier_).empty() || (!has_goal_ && goal_is_sure());
}

void Explorer::take_goal() {
    has_goal_ = true;
    routine_.suspects.erase(layout_.goal);
    routine_.wumpus_rooms = {};
}

Knowledge Explorer::knowledge() const {
    Knowledge known = layout_.told_at_first(rules_);
    for (const Room room : rules_.rooms()) {
        if (visited_.contains(room)) {
            known.learn({room, layout_.warnings_in(rules_, room)});
        }
    }
    if (has_goal_) {
        known.won = true;
        known.goal = layout_.goal;
    }
    return known;
}

} // namespace lair
