#include "text/spotlights.hpp"

#include <variant>

namespace lair::text {
namespace {

/// The rooms that a link shows on its way to be deadly, because a count leaves no other choice.
RoomSet deadly_on_the_way(const Link& link) {
    RoomSet deadly;
    if (link.reason == Reason::OneWumpus) {
        // The room is clear of pits only because the Wumpus is in it.
        deadly = link.clear;
    } else if (link.reason == Reason::Overlap) {
        const RoomSet shared = link.clues.front().rooms & link.clues.back().rooms;
        const int hazards_in_shared = link.number;
        if (shared.size() == hazards_in_shared) {
            deadly = shared;
        }
    } else if (link.reason == Reason::Counting) {
        for (const Clue& clue : link.clues) {
            if (clue.rooms.size() == clue.holds.least) {
                deadly |= clue.rooms;
            }
        }
    }
    return deadly;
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
    Spotlight lit{.deadly = link.deadly | link.found | deadly_on_the_way(link)};
    if (known.wumpus_lives()) {
        // A room with no pit may yet hold the Wumpus, so it is not lit as safe.
        lit.chosen = cleared;
    } else {
        lit.safe = cleared;
    }
    for (const Clue& clue : link.clues) {
        // What the player has seen for themselves is on the map already, and needs no tag.
        if (clue.source != Source::Seen) {
            lit.clues.push_back({.clue = clue});
        }
    }
    return lit;
}

} // namespace lair::text
