#include "lair/reason/odds.hpp"

#include "lair/reason/counting.hpp"

#include <algorithm>
#include <limits>

namespace lair {

Odds::Odds(const Knowledge& known) : rules_(known.rules) {
    const Clues clues = read_clues(known);
    if (!rules_.traits().hunt) {
        // Every layout of the monsters leaves the gold as many rooms, so it changes no share.
        add_layouts(known, clues.suspects, {});
        return;
    }
    // The Wumpus keeps a pit out of its room, so each lair needs a count of its own, except that
    // lairs which no breeze tells apart can share one. That makes at most three counts.
    const RoomSet far_lairs = (clues.lairs & clues.suspects) - known.warned.neighbours();
    const RoomSet pitless_lairs = clues.lairs - clues.suspects;
    for (const RoomSet& alike : {far_lairs, pitless_lairs}) {
        if (!alike.empty()) {
            add_layouts(known, clues.suspects, alike);
        }
    }
    for (const Room lair : clues.lairs - far_lairs - pitless_lairs) {
        add_layouts(known, clues.suspects, {lair});
    }
}

/// Adds the layouts with the Wumpus in any of `lairs`, by counting those with it in the first.
void Odds::add_layouts(const Knowledge& known, RoomSet suspects, const RoomSet& lairs) {
    const RoomSet far_rooms = suspects - known.warned.neighbours();
    const RoomSet cleared = rules_.rooms() - suspects;
    if (!lairs.empty()) {
        suspects.erase(lairs.front());
    }
    const LayoutCount count = count_layouts(known.warned, suspects, rules_.hazards);
    if (count.layouts == 0) {
        return;
    }
    const double copies = std::max(1, lairs.size());
    const auto add = [&](const RoomSet& rooms, Split split, double times) {
        if (split.with * times > 0) {
            possible_.suspects |= rooms;
            for (const Room room : rooms) {
                with_hazard_[room] += split.with * times;
            }
        }
        if (split.without * times > 0) {
            maybe_harmless_ |= rooms;
        }
    };
    for (const auto& [room, split] : count.near) {
        add({room}, split, copies);
    }
    // A lair is like any other room of its kind in the copies that put the Wumpus elsewhere.
    add(far_rooms - lairs, count.far, copies);
    add(far_rooms & lairs, count.far, copies - 1);
    add(cleared - lairs, {0, count.layouts}, copies);
    add(cleared & lairs, {0, count.layouts}, copies - 1);
    for (const Room lair : lairs) {
        with_wumpus_[lair] += count.layouts;
    }
    possible_.lairs |= lairs;
    layouts_ += copies * count.layouts;
}

Chance Odds::share(double part, bool never, bool always) const {
    if (never || always) {
        return always ? 1 : 0;
    }
    constexpr double just_under_one = 1 - std::numeric_limits<double>::epsilon();
    return std::min(part / layouts_, just_under_one);
}

Chance Odds::risk(Room room) const {
    const double deadly = with_hazard_[room] + with_wumpus_[room];
    return share(deadly, deadly == 0, !maybe_harmless_.contains(room));
}

Chance Odds::risk(Shot shot) const {
    const RoomSet flight = rules_.flight(shot);
    if (!flight.meets(possible_.lairs)) {
        return 1;
    }
    double missed = 0;
    for (const Room lair : possible_.lairs - flight) {
        missed += with_wumpus_[lair];
    }
    return share(missed, missed == 0, false);
}

Chance Odds::risk(const Move& move) const {
    return std::visit([this](auto chosen) { return risk(chosen); }, move);
}

} // namespace lair
