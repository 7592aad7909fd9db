#include "lair/reason/grounds.hpp"

#include "lair/reason/routine.hpp"

#include <vector>

namespace lair {
namespace {

/// Finds the link that took the thought, as ByProof::crux defines it.
std::size_t index_of_crux(const std::vector<Link>& links) {
    std::size_t crux = links.size() - 1;
    Reason hardest = Reason::Overlap;
    for (std::size_t index = 0; index < links.size(); ++index) {
        if (links[index].reason >= hardest) {
            hardest = links[index].reason;
            crux = index;
        }
    }
    return crux;
}

/// Proves a room that is certainly safe, and finds the crux of the proof.
ByProof grounds_by_proof(const Knowledge& known, Room room) {
    ByProof grounds{.proof = prove(known, room)};
    grounds.crux = index_of_crux(grounds.proof.links);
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

std::optional<Proof> proof_of_shot(const Decision& decision) {
    if (is_routine(decision.known, decision.move)) {
        return std::nullopt;
    }
    Budget budget = Budget::for_step();
    if (risk_by_clues(decision, budget) != 0) {
        return std::nullopt;
    }
    return prove(decision.known, decision.move);
}

Proved shown_by(const Proof& proof) {
    Proved shown;
    for (const Link& link : proof.links) {
        shown.clear |= link.clear;
        shown.deadly |= link.deadly;
    }
    return shown;
}

} // namespace lair
