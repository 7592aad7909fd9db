#include "reason/reader.hpp"

#include "lair/reason/routine.hpp"
#include "support/oracle.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <span>

namespace lair::test {

Reader::Reader(const Knowledge& known)
    : known_(known), silent_(known.visited | known.rules.gems | known.cleared) {
    const RoomSet felt = known.visited - known.flooded;
    const RoomSet no_wumpus = silent_ | known.found | known.missed;
    for (const Room room : known.rules.rooms()) {
        bool may_hold_wumpus =
            known.wumpus_lives() && !no_wumpus.contains(room) && known.goal.value_or(room) == room;
        for (const Room seen : felt) {
            may_hold_wumpus = may_hold_wumpus && touch(seen, room) == known.stenches.contains(seen);
            if (!known.warned.contains(seen) && hears(known.rules, seen, room)) {
                silent_.insert(room);
            }
        }
        if (may_hold_wumpus) {
            wumpus_rooms_.insert(room);
        }
        if (known.goal == room) {
            silent_.insert(room);
        }
    }
    // A Sage's proof starts from all that the map shows.
    if (known.assist == Assist::Pairs) {
        silent_ |= known.rules.rooms() - assisted(known).suspects;
    }
    // P3
}

/// Whether the source of a clue really says anything of the room.
bool Reader::is_about(const Clue& cited, Room room) const {
    switch (cited.source) {
    case Source::Total: return true;
    case Source::Warning: return hears(known_.rules, cited.place, room);
    case Source::Seen: return room == cited.place;
    case Source::Arrow: return false;
    case Source::Tally: break;
    }
    const Tally& tally = known_.tallies.at(cited.tally);
    if (tally.column) {
        return room.column == tally.column;
    }
    return known_.rules.map.vein_in(room) == tally.vein.value();
}

/// What the source of a clue really says.
Clue Reader::as_seen(const Clue& cited) const {
    const Rules& rules = known_.rules;
    Clue seen{{}, {rules.hazards, rules.hazards}};
    for (const Room room : rules.rooms()) {
        if (is_about(cited, room)) {
            seen.rooms.insert(room);
        }
    }
    if (cited.source == Source::Warning) {
        REQUIRE((known_.visited - known_.flooded).contains(cited.place));
        const int heard = known_.warnings_in(cited.place).hazard;
        seen.holds = {heard, heard == 0 || rules.twists.contains(Twist::Echo) ? heard : any_number};
    } else if (cited.source == Source::Tally) {
        const int tally = known_.tallies.at(cited.tally).hazards;
        seen.holds = {tally, tally};
    } else if (cited.source == Source::Seen) {
        REQUIRE(known_.found.contains(cited.place));
        seen.holds = {1, 1};
    }
    return seen;
}

/// A clue may leave out only rooms that are settled, and claim no more than its source.
void Reader::check_cited(const Clue& cited, const RoomSet& found) const {
    const Clue seen = as_seen(cited);
    REQUIRE(cited.rooms.within(seen.rooms));
    REQUIRE((seen.rooms - cited.rooms).within(clear_ | found));
    REQUIRE(cited.holds.least == seen.holds.least - (seen.rooms & found).size());
    REQUIRE(cited.holds.most >= seen.holds.most - (seen.rooms & found).size());
}

/// A count leaves the hazards that it builds on out of its clues, and an overlap those that are
/// `shown` on the map.
void Reader::check_clues_of(const Link& link, const RoomSet& shown) const {
    const bool seen_directly =
        link.reason == Reason::Silence && link.clues[0].source == Source::Seen;
    if (seen_directly) {
        return;
    }
    RoomSet left_out;
    if (link.reason == Reason::Counting) {
        left_out = link.found;
    } else if (link.reason == Reason::Overlap) {
        left_out = shown;
    } else if (link.reason == Reason::Hub) {
        left_out = shown | link.found;
    }
    for (const Clue& cited : link.clues) {
        check_cited(cited, left_out);
    }
}

RoomSet Reader::check(const std::vector<Link>& links) {
    clear_ = silent_;
    // What the map shows is held against plain enumeration in routine_test.cpp.
    RoomSet shown;
    if (known_.assist >= Assist::Routine) {
        shown = shown_hazards(known_);
    }
    deadly_ = shown;
    for (const Link& link : links) {
        ++reasons_seen[link.reason];
        REQUIRE(link.found.within(deadly_));
        check_clues_of(link, shown);
        switch (link.reason) {
        case Reason::Silence:
            REQUIRE(link.clues.at(0).holds.most == 0);
            REQUIRE(link.clear.within(link.clues[0].rooms & silent_));
            break;
        case Reason::OneWumpus:
            REQUIRE(link.clear.size() == 1);
            REQUIRE(link.clear == wumpus_rooms_ - link.found);
            break;
        case Reason::OnlyPlace:
            REQUIRE(link.deadly == link.clues.at(0).rooms);
            REQUIRE(link.deadly.size() == link.clues[0].holds.least);
            break;
        case Reason::AllFound:
            REQUIRE((link.found & link.clues.at(0).rooms).size() == link.clues[0].holds.most);
            REQUIRE(link.clear.within(link.clues[0].rooms - link.found));
            break;
        case Reason::Overlap: check_overlap(link); break;
        case Reason::Hub: check_hub(link); break;
        case Reason::Counting: check_counting(link); break;
        case Reason::Cases: check_cases(link); break;
        }
        clear_ |= link.clear;
        deadly_ |= link.deadly;
    }
    return deadly_;
}

void Reader::check_overlap(const Link& link) {
    const Clue& first = link.clues.at(0);
    const Clue& second = link.clues.at(1);
    REQUIRE(link.number == first.holds.least - (first.rooms - second.rooms).size());
    REQUIRE(link.found.within(second.rooms - first.rooms));
    REQUIRE(link.deadly.within(first.rooms - second.rooms));
    REQUIRE(link.number + link.found.size() == second.holds.most);
    REQUIRE(link.clear.within(second.rooms - first.rooms - link.found));
}

/// Adds up the least and the most that the other clues can put in the hub, as the sentence does.
void Reader::check_hub(const Link& link) {
    REQUIRE((link.clues.size() == 3 || link.clues.size() == 4));
    const Clue& hub = link.clues.back();
    RoomSet inside;
    RoomSet outside;
    Range from_others{0, 0};
    for (const Clue& other : std::span(link.clues).first(link.clues.size() - 1)) {
        REQUIRE_FALSE(other.rooms.meets(inside));
        inside |= other.rooms & hub.rooms;
        outside |= other.rooms - hub.rooms;
        from_others.least += other.holds.least - (other.rooms - hub.rooms).size();
        from_others.most += other.holds.most;
    }
    const RoomSet rest_of_hub = hub.rooms - inside;
    if (link.forced == Forced::Hazards) {
        REQUIRE(from_others.least == hub.holds.most);
        REQUIRE(link.clear.within(rest_of_hub));
        REQUIRE(link.deadly.within(outside));
    } else {
        REQUIRE(from_others.most + rest_of_hub.size() == hub.holds.least);
        REQUIRE(link.clear.within(outside));
        REQUIRE(link.deadly.within(rest_of_hub));
    }
}

void Reader::check_counting(const Link& link) const {
    RoomSet taken = link.clear | link.found;
    int hazards = link.found.size();
    for (const Clue& clue : link.clues) {
        REQUIRE_FALSE(clue.rooms.meets(taken));
        taken |= clue.rooms;
        hazards += clue.holds.least;
    }
    REQUIRE(hazards == known_.rules.hazards);
}

void Reader::check_cases(const Link& link) const {
    REQUIRE_FALSE(has_layout(link, link.clear, known_.rules.rooms() - silent_ - link.clear));
}

/// Tries every way to place the rest of the hazards against the link's claim.
bool Reader::has_layout(const Link& link, RoomSet placed, RoomSet open) const {
    if (placed.size() >= known_.rules.hazards) {
        const auto holds = [&](const Clue& clue) {
            const int hazards = (clue.rooms & placed).size();
            return hazards >= clue.holds.least && hazards <= clue.holds.most;
        };
        return placed.size() == known_.rules.hazards && std::ranges::all_of(link.clues, holds) &&
               (link.deadly.empty() || !link.deadly.within(placed)) &&
               (wumpus_rooms_.empty() || !wumpus_rooms_.within(placed));
    }
    for (const Room room : open) {
        open.erase(room);
        if (has_layout(link, placed | RoomSet{room}, open)) {
            return true;
        }
    }
    return false;
}

/// The rooms that these clues leave to the Wumpus.
RoomSet Reader::wumpus_rooms_left(const std::vector<Clue>& clues) const {
    RoomSet left =
        known_.rules.rooms() - known_.visited - known_.rules.gems - known_.cleared - known_.found;
    for (const Clue& clue : clues) {
        for (const Room room : left) {
            bool allowed = known_.goal.value_or(room) == room;
            if (clue.source == Source::Arrow) {
                allowed = !known_.missed.contains(room);
            } else if (clue.source == Source::Warning) {
                REQUIRE((known_.visited - known_.flooded).contains(clue.place));
                allowed = touch(clue.place, room) == known_.stenches.contains(clue.place);
            }
            if (!allowed) {
                left.erase(room);
            }
        }
    }
    return left;
}

void Reader::check(const Proof& proof) {
    check(proof.links);
    if (const Shot* shot = std::get_if<Shot>(&proof.move)) {
        REQUIRE(known_.visited.contains(shot->from));
        REQUIRE(proof.wumpus_rooms.within(known_.rules.flight(*shot)));
        REQUIRE((wumpus_rooms_left(proof.about_wumpus) - deadly_).within(proof.wumpus_rooms));
        return;
    }
    const Room room = std::get<Room>(proof.move);
    REQUIRE(proof.links.back().clear.contains(room));
    REQUIRE(proof.about_wumpus.size() == (known_.wumpus_lives() ? 1 : 0));
    REQUIRE_FALSE((known_.wumpus_lives() && wumpus_rooms_left(proof.about_wumpus).contains(room)));
}

} // namespace lair::test
