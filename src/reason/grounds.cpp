#include "lair/reason/grounds.hpp"

#include <vector>

namespace lair {
namespace {

/// Finds the link that took the thought, as ByProof::crux defines it.
std::size_t index_of_crux(const std::vector<Link>& links) {
    std::size_t crux = links.size() - 1;
    for (std::size_t index = 0; index < links.size(); ++index) {
        if (links[index].reason >= Reason::Overlap) {
            crux = index;
        }
    }
    return crux;
}

/// Proves a room that is certainly safe, and notes what the proof showed.
ByProof grounds_by_proof(const Knowledge& known, Room room) {
    ByProof grounds{.proof = prove(known, room)};
    grounds.crux = index_of_crux(grounds.proof.links);
    const Link& last = grounds.proof.links.back();
    if (last.reason != Reason::Silence) {
        grounds.cleared = last.clear;
    }
    return grounds;
}

} // namespace

std::optional<Grounds> grounds_for(const Decision& decision) {
    if (decision.spared || is_shot(decision.move) || is_plain(decision)) {
        return std::nullopt;
    }
    Budget budget = Budget::for_step();
    const std::optional<Chance> risk = risk_by_clues(decision, budget);
    if (risk == 0) {
        return grounds_by_proof(decision.known, place_of(decision.move));
    }
    if (const std::optional<Promise> promise = promise_behind(decision.known, decision.move)) {
        return ByPromise{*promise};
    }
    if (!risk) {
        return std::nullopt;
    }
    return ByLuck{*risk};
}

RoomSet rooms_cleared_by(const Decision& decision) {
    const std::optional<Grounds> grounds = grounds_for(decision);
    if (grounds && std::holds_alternative<ByProof>(*grounds)) {
        return std::get<ByProof>(*grounds).cleared;
    }
    return {};
}

} // namespace lair
