#include "generate/knots.hpp"

#include "lair/reason/odds.hpp"

#include <algorithm>
#include <cassert>

namespace lair {

KnotCounter::KnotCounter(const Rules& rules)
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

Knots KnotCounter::count(const Layout& layout, const RoomSet& gems, Untying untying) {
    start(layout, gems);
    play_to_goal(untying);
    if (knots_.won) {
        play_after_goal(untying);
    }
    return knots_;
}

/// Forgets the last layout, and puts the player at the start of this one.
void KnotCounter::start(const Layout& layout, const RoomSet& gems) {
    layout_ = layout;
    rules_.gems = gems;
    hazards_ = SmallRoomSet(layout.hazards);
    knots_ = {};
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

/// Plays until the goal is sure, or until the player would have to guess.
void KnotCounter::play_to_goal(Untying untying) {
    follow_routine();
    while (!goal_is_sure()) {
        if (!untie(untying)) {
            return;
        }
        ++knots_.to_goal;
        follow_routine();
    }
    knots_.won = true;
}

/// Takes the goal, and plays on until the player would have to guess.
void KnotCounter::play_after_goal(Untying untying) {
    routine_.suspects.erase(layout_.goal);
    routine_.wumpus_rooms = {};
    follow_routine();

    SmallRoomSet gems_left = SmallRoomSet(rules_.gems) - knots_.visited;
    while (untie(untying)) {
        ++knots_.after_goal;
        follow_routine();
        if (gems_left.meets(knots_.visited)) {
            knots_.to_gems = knots_.after_goal;
            gems_left -= knots_.visited;
        }
    }
}

/// Enters the rooms that routine shows safe, until it shows no more.
void KnotCounter::follow_routine() {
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
void KnotCounter::enter(Room room) {
    knots_.visited.insert(room);
    frontier_ |= beside_[room];
    frontier_ -= knots_.visited;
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

/// Whether the player has found the gold, or has a shot that cannot miss.
bool KnotCounter::goal_is_sure() const {
    if (!rules_.has_wumpus()) {
        return knots_.visited.contains(layout_.goal);
    }
    return std::ranges::any_of(all_directions,
                               [this](Direction direction) { return has_sure_shot(direction); });
}

/// Whether an arrow, shot in this direction from some visited room, passes through every room in
/// which the Wumpus may be.
bool KnotCounter::has_sure_shot(Direction direction) const {
    // Such a shot hits the Wumpus, so only the rooms in line with it need to be tried.
    SmallRoomSet shooting_rooms =
        flights_[layout_.goal][ordinal(opposite(direction))] & knots_.visited;
    while (!shooting_rooms.empty()) {
        const Room from = shooting_rooms.front();
        if (routine_.wumpus_rooms.within(flights_[from][ordinal(direction)])) {
            return true;
        }
        shooting_rooms.erase(from);
    }
    return false;
}

/// Whether the player has a safe room to enter, or a sure goal that is not yet taken.
bool KnotCounter::can_go_on() const {
    return !routine_.safe_among(frontier_).empty() || (!knots_.won && goal_is_sure());
}

/// Reasons beyond routine, and returns whether that lets the player go on.
bool KnotCounter::untie(Untying untying) {
    if (untying == Untying::Overlaps) {
        return untie_by_overlaps();
    }
    note_certainties();
    return can_go_on();
}

/// Notes overlaps, which are what pairs of clues show together, round after round, until they show
/// nothing new. The knot counts as untied only if the first few rounds showed a way on, because a
/// person could not follow more.
bool KnotCounter::untie_by_overlaps() {
    constexpr int most_rounds = 3;
    int rounds_needed = 0;
    bool has_way_on = false;
    while (true) {
        const SmallRoomSet unsettled_before = routine_.unsettled();
        note_overlaps();
        if (routine_.unsettled() == unsettled_before) {
            break;
        }
        if (!has_way_on) {
            ++rounds_needed;
        }
        has_way_on = can_go_on();
    }

    if (!can_go_on() || rounds_needed > most_rounds) {
        return false;
    }
    if (rounds_needed > 1 && !knots_.won) {
        ++knots_.hard;
    }
    return true;
}

/// Notes what each pair of clues shows. Call the rooms that only one of the two clues covers its
/// own rooms. The hazards of the first clue that do not fit in its own rooms must lie in the shared
/// rooms. If those are already all that the second clue allows, then the first clue's own rooms are
/// all deadly, and the second's own rooms are safe.
void KnotCounter::note_overlaps() {
    for (const auto& first : routine_.needs) {
        for (const auto& second : routine_.needs) {
            if (!first.rooms.meets(second.rooms)) {
                continue;
            }
            const SmallRoomSet only_in_first = first.rooms - second.rooms;
            const int fewest_shared_hazards = first.holds.least - only_in_first.size();
            if (fewest_shared_hazards == second.holds.most) {
                routine_.deadly |= only_in_first;
                routine_.suspects -= second.rooms - first.rooms;
            }
        }
    }
    routine_.settle();
}

/// Notes all that is certain, by working out the exact odds of the player's position.
void KnotCounter::note_certainties() {
    Knowledge known = layout_.told_at_first(rules_);
    for (const Room room : rules_.rooms()) {
        if (knots_.visited.contains(room)) {
            known.learn({room, layout_.warnings_in(rules_, room)});
        }
    }
    if (knots_.won) {
        known.won = true;
        known.goal = layout_.goal;
    }

    const Odds odds(known);
    routine_.suspects &= SmallRoomSet(odds.possible().suspects);
    routine_.wumpus_rooms &= SmallRoomSet(odds.possible().wumpus_rooms);
    for (const Room room : odds.possible().suspects) {
        if (odds.hazard(room) == 1) {
            routine_.deadly.insert(room);
        }
    }
    routine_.settle();
}

} // namespace lair
