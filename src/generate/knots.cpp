#include "generate/knots.hpp"

#include "lair/reason/odds.hpp"

#include <algorithm>

namespace lair {

KnotCounter::KnotCounter(const Rules& rules) : rules_(rules), tallied_{Mask(rules.rooms())} {
    assert(rules.size().fits_in(largest_mask));
    for (const Room room : rules.rooms()) {
        reach_[room] = Mask(rules.reach(room));
        beside_[room] = Mask(rules.map.beside(room));
        for (const Direction direction : all_directions) {
            flights_[room][ordinal(direction)] = Mask(rules.flight({room, direction}));
        }
    }
    for (const Tally& tally : tallies_for(rules.map, rules.twists)) {
        tallied_.emplace_back(tally.rooms);
    }
}

Knots KnotCounter::count(const Layout& layout, const RoomSet& gems, Untying untying) {
    layout_ = layout;
    rules_.gems = gems;
    hazards_ = Mask(layout.hazards);
    knots_ = {};
    frontier_ = {};
    routine_.suspects = tallied_.front() - Mask(gems);
    routine_.wumpus_rooms = rules_.has_wumpus() ? routine_.suspects : Mask{};
    routine_.deadly = {};
    routine_.needs.clear();
    for (const Mask rooms : tallied_) {
        const int tally = (rooms & hazards_).size();
        routine_.needs.push_back({rooms, {tally, tally}});
    }
    enter(rules_.start());

    for (follow_routine(); !goal_is_sure(); follow_routine()) {
        if (!untie(untying)) {
            return knots_;
        }
        ++knots_.to_goal;
    }
    knots_.won = true;
    routine_.suspects -= Mask(layout.goal);
    routine_.wumpus_rooms = {};
    follow_routine();
    for (Mask hidden = Mask(gems) - knots_.visited; untie(untying); hidden -= knots_.visited) {
        follow_routine();
        ++knots_.after_goal;
        knots_.to_gems = hidden.meets(knots_.visited) ? knots_.after_goal : knots_.to_gems;
    }
    return knots_;
}

void KnotCounter::follow_routine() {
    for (routine_.settle(); !routine_.safe_among(frontier_).empty(); routine_.settle()) {
        for (Mask safe = routine_.safe_among(frontier_); !safe.empty(); safe &= frontier_) {
            enter(safe.front());
        }
    }
}

void KnotCounter::enter(Room room) {
    knots_.visited |= Mask(room);
    frontier_ |= beside_[room];
    frontier_ -= knots_.visited;
    routine_.suspects -= Mask(room);
    routine_.wumpus_rooms -= Mask(room);
    if (layout_.floods.contains(room)) {
        return;
    }
    const int warning = warning_for(rules_.twists, (reach_[room] & hazards_).size());
    routine_.needs.push_back({reach_[room], hazards_behind(rules_.twists, warning)});
    const bool stench = beside_[room].meets(Mask(layout_.goal));
    routine_.wumpus_rooms =
        stench ? routine_.wumpus_rooms & beside_[room] : routine_.wumpus_rooms - beside_[room];
}

bool KnotCounter::goal_is_sure() const {
    if (!rules_.has_wumpus()) {
        return knots_.visited.meets(Mask(layout_.goal));
    }
    return std::ranges::any_of(all_directions, [&](Direction way) {
        Mask stands = flights_[layout_.goal][ordinal(opposite(way))] & knots_.visited;
        while (!stands.empty() &&
               !routine_.wumpus_rooms.within(flights_[stands.front()][ordinal(way)])) {
            stands -= Mask(stands.front());
        }
        return !stands.empty();
    });
}

bool KnotCounter::leads_on() const {
    return !routine_.safe_among(frontier_).empty() || (!knots_.won && goal_is_sure());
}

bool KnotCounter::untie(Untying untying) {
    if (untying == Untying::Exact) {
        note_certainties();
        return leads_on();
    }
    constexpr int most_rounds = 3;
    int rounds = 0; // that it takes to lead on
    for (bool open = false; note_overlaps(); open = leads_on()) {
        rounds += open ? 0 : 1;
    }
    const bool untied = leads_on() && rounds <= most_rounds;
    knots_.hard += untied && rounds > 1 && !knots_.won ? 1 : 0;
    return untied;
}

/// False if they show nothing new.
bool KnotCounter::note_overlaps() {
    const Mask before = routine_.unsettled();
    for (const auto& first : routine_.needs) {
        for (const auto& second : routine_.needs) {
            const Mask outside = first.rooms - second.rooms;
            if (first.holds.least - outside.size() == second.holds.most && outside != first.rooms) {
                routine_.deadly |= outside;
                routine_.suspects -= second.rooms - first.rooms;
            }
        }
    }
    routine_.settle();
    return routine_.unsettled() != before;
}

void KnotCounter::note_certainties() {
    Knowledge known = layout_.told_at_first(rules_);
    for (const Room room : rules_.rooms()) {
        if (knots_.visited.meets(Mask(room))) {
            known.learn({room, layout_.warnings_in(rules_, room)});
        }
    }
    known.won = knots_.won;
    known.goal = knots_.won ? std::optional(layout_.goal) : std::nullopt;
    const Odds odds(known);
    routine_.suspects &= Mask(odds.possible().suspects);
    routine_.wumpus_rooms &= Mask(odds.possible().wumpus_rooms);
    for (const Room room : odds.possible().suspects) {
        routine_.deadly |= odds.hazard(room) == 1 ? Mask(room) : Mask{};
    }
    routine_.settle();
}

} // namespace lair
