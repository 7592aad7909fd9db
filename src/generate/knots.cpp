#include "generate/knots.hpp"

#include "lair/reason/odds.hpp"

namespace lair {

Knots KnotCounter::count(const Layout& layout, const RoomSet& gems, Untying untying) {
    knots_ = {};
    explorer_.start(layout, gems);
    play_to_goal(untying);
    if (knots_.won) {
        play_after_goal(untying);
    }
    knots_.visited = explorer_.visited();
    return knots_;
}

/// Plays until the goal is sure, or until the player would have to guess.
void KnotCounter::play_to_goal(Untying untying) {
    explorer_.follow_routine();
    while (!explorer_.goal_is_sure()) {
        if (!untie(untying)) {
            return;
        }
        ++knots_.to_goal;
        explorer_.follow_routine();
    }
    knots_.won = true;
}

/// Takes the goal, and plays on until the player would have to guess.
void KnotCounter::play_after_goal(Untying untying) {
    explorer_.take_goal();
    explorer_.follow_routine();

    SmallRoomSet gems_left = explorer_.gems_left();
    while (untie(untying)) {
        ++knots_.after_goal;
        explorer_.follow_routine();
        if (gems_left.meets(explorer_.visited())) {
            knots_.to_gems = knots_.after_goal;
            gems_left -= explorer_.visited();
        }
    }
}

/// Reasons beyond routine, and returns whether that lets the player go on.
bool KnotCounter::untie(Untying untying) {
    if (untying == Untying::Overlaps) {
        return untie_by_overlaps();
    }
    note_certainties();
    return explorer_.can_go_on();
}

/// Notes overlaps, which are what pairs of clues show together, round after round, until they show
/// nothing new. The knot counts as untied only if the first few rounds showed a way on, because a
/// person could not follow more.
bool KnotCounter::untie_by_overlaps() {
    constexpr int most_rounds = 3;
    int rounds_needed = 0;
    bool has_way_on = false;
    while (true) {
        const SmallRoomSet unsettled_before = explorer_.routine().unsettled();
        note_overlaps();
        if (explorer_.routine().unsettled() == unsettled_before) {
            break;
        }
        if (!has_way_on) {
            ++rounds_needed;
        }
        has_way_on = explorer_.can_go_on();
    }

    if (!explorer_.can_go_on() || rounds_needed > most_rounds) {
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
    Routine<SmallRoomSet>& routine = explorer_.routine();
    for (const auto& first : routine.needs) {
        for (const auto& second : routine.needs) {
            if (!first.rooms.meets(second.rooms)) {
                continue;
            }
            const SmallRoomSet only_in_first = first.rooms - second.rooms;
            const int fewest_shared_hazards = first.holds.least - only_in_first.size();
            if (fewest_shared_hazards == second.holds.most) {
                routine.deadly |= only_in_first;
                routine.suspects -= second.rooms - first.rooms;
            }
        }
    }
    routine.settle();
}

/// Notes all that is certain, by working out the exact odds of the player's position.
void KnotCounter::note_certainties() {
    Routine<SmallRoomSet>& routine = explorer_.routine();
    const Odds odds(explorer_.knowledge());
    routine.suspects &= SmallRoomSet(odds.possible().suspects);
    routine.wumpus_rooms &= SmallRoomSet(odds.possible().wumpus_rooms);
    for (const Room room : odds.possible().suspects) {
        if (odds.hazard(room) == 1) {
            routine.deadly.insert(room);
        }
    }
    routine.settle();
}

} // namespace lair
