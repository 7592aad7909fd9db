#include "text/spotlights.hpp"

#include <optional>
#include <variant>

namespace lair::text {
namespace {

/// The visited room in which the clue was noticed. Only a warning has one.
std::optional<Room> warning_room_of(const Clue& clue) {
    if (clue.source == Source::Warning) {
        return clue.place;
    }
    return std::nullopt;
}

/// Lights the rooms that the two clues of an overlap share.
void light_shared_rooms(const Link& overlap, Spotlight& lit) {
    const RoomSet shared = overlap.clues.front().rooms & overlap.clues.back().rooms;
    const int hazards_in_shared = overlap.number;
    lit.danger |= shared;
    if (shared.size() == hazards_in_shared) {
        lit.deadly |= shared;
    }
}

/// Lights each clue of a proof by counting as a numbered group.
void light_groups(const Link& counting, Spotlight& lit) {
    for (const Clue& clue : counting.clues) {
        lit.groups.push_back({.warning = warning_room_of(clue), .rooms = clue.rooms});
        lit.danger |= clue.rooms;
        if (clue.rooms.size() == clue.holds.least) {
            lit.deadly |= clue.rooms;
        }
    }
}

/// For a proof by cases that `cleared` holds no hazard, lights the other rooms of its clues, where
/// the hazards may be.
void light_other_suspects(const Link& cases, const RoomSet& cleared, Spotlight& lit) {
    for (const Clue& clue : cases.clues) {
        lit.danger |= clue.rooms - cleared;
    }
}

} // namespace

Spotlight spotlight_on(const Move& move) {
    Spotlight lit{.chosen = {place_of(move)}};
    if (const auto* shot = std::get_if<Shot>(&move)) {
        lit.shot = *shot;
    }
    return lit;
}

Spotlight spotlight_on(const Knowledge& known, const Link& link, const RoomSet& cleared) {
    // 1. Light what every link has: its hazards, its clear rooms and its warnings.
    const RoomSet hazards = link.deadly | link.found;
    Spotlight lit{.danger = hazards, .deadly = hazards};
    if (known.wumpus_lives()) {
        // A room with no pit may yet hold the Wumpus, so it is not lit as safe.
        lit.chosen = cleared;
    } else {
        lit.safe = cleared;
    }
    for (const Clue& clue : link.clues) {
        if (const auto room = warning_room_of(clue)) {
            lit.evidence.insert(*room);
        }
    }

    // 2. Add what is particular to its kind of inference.
    switch (link.reason) {
    case Reason::Silence:
    case Reason::OnlyPlace:
    case Reason::AllFound: break;
    case Reason::OneWumpus:
        // The room is clear of pits only because the Wumpus is in it.
        lit.deadly = link.clear;
        break;
    case Reason::Overlap: light_shared_rooms(link, lit); break;
    case Reason::Counting: light_groups(link, lit); break;
    case Reason::Cases:
        if (link.deadly.empty()) {
            light_other_suspects(link, cleared, lit);
        }
        break;
    }
    return lit;
}

} // namespace lair::text
