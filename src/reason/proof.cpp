#include "lair/reason/proof.hpp"

#include "lair/core/overloaded.hpp"
#include "lair/reason/counting.hpp"

namespace lair {
namespace {

/// The one of `rooms` to cite: where the player stands, if that will do.
Room cite(const Knowledge& known, const RoomSet& rooms) {
    return rooms.contains(known.player) ? known.player : rooms.front();
}

/// A largest set of the warnings in which no two share a suspect.
RoomSet most_apart(const RoomSet& warnings, const RoomSet& suspects) {
    if (warnings.empty()) {
        return {};
    }
    const RoomSet group = first_group(warnings, suspects);
    const auto own = [&](Room warning) { return RoomSet::beside(warning) & suspects; };
    const auto rivals = [&](Room warning) { return own(warning).neighbours() & group; };
    const auto tangle = [&](Room room) { return std::pair(rivals(room).size(), own(room).size()); };
    Room pivot = group.front();
    for (const Room warning : group) {
        pivot = tangle(warning) < tangle(pivot) ? warning : pivot;
    }
    // Some largest set holds the pivot or one of its rivals. A rival is only worth trying if it
    // leaves a warning free that the pivot does not.
    RoomSet best = RoomSet{pivot} | most_apart(group - rivals(pivot), suspects);
    for (const Room rival : rivals(pivot)) {
        if (!rivals(pivot).within(rivals(rival))) {
            const RoomSet other = RoomSet{rival} | most_apart(group - rivals(rival), suspects);
            best = other.size() > best.size() ? other : best;
        }
    }
    return best | most_apart(warnings - group, suspects);
}

std::optional<Counting> count_out(const Knowledge& known, const RoomSet& suspects, Room room) {
    const RoomSet apart = most_apart(known.warned - RoomSet::beside(room), suspects);
    if (apart.size() < known.rules.hazards) {
        return std::nullopt;
    }
    Counting counting;
    for (const Room warning : apart) {
        counting.needs.push_back({warning, RoomSet::beside(warning) & suspects});
    }
    return counting;
}

/// Cites no more warnings than it must.
std::optional<Cases> refute(const Knowledge& known, const RoomSet& suspects, Room room) {
    const auto needed = [&](const RoomSet& cited) {
        return 1 + fewest_hazards(cited, suspects).value();
    };
    RoomSet warnings = known.warned - RoomSet::beside(room);
    if (needed(warnings) <= known.rules.hazards) {
        return std::nullopt;
    }
    for (const Room warning : warnings) {
        if (needed(warnings - RoomSet{warning}) > known.rules.hazards) {
            warnings.erase(warning);
        }
    }
    return Cases{warnings, needed(warnings)};
}

/// Shows that the warnings away from the room take up every hazard, if they do.
bool prove_by_number(const Knowledge& known, const RoomSet& suspects, RoomProof& proof) {
    if (auto counting = count_out(known, suspects, proof.room)) {
        proof.no_hazard = std::move(*counting);
    } else if (const auto cases = refute(known, suspects, proof.room)) {
        proof.no_hazard = *cases;
    } else {
        return false;
    }
    return true;
}

RoomProof prove_safe(const Knowledge& known, Room room) {
    const Clues clues = read_clues(known);
    const RoomSet seen_beside = RoomSet::beside(room) & known.visited;
    const RoomSet silent = seen_beside - known.warned;
    const RoomSet fresh = seen_beside - known.stenches;
    const RoomSet both = silent & fresh;

    RoomProof proof{room, Silence{}, std::nullopt, std::nullopt};
    if (!silent.empty()) {
        proof.no_hazard = Silence{cite(known, both.empty() ? silent : both)};
    } else if (!prove_by_number(known, clues.suspects, proof)) {
        // Keeping a pit out of one of several lairs changes no count, so only one is left.
        assert(clues.lairs.size() == 1);
        proof.wumpus_room = clues.lairs.front();
        prove_by_number(known, clues.suspects - clues.lairs, proof);
    }
    // A room that the stenches allow and no pit can take could hold the Wumpus. So a safe room is
    // always one that the stenches rule out.
    if (known.rules.traits().hunt) {
        const RoomSet ruling_out = fresh.empty() ? known.stenches - seen_beside : fresh;
        proof.no_wumpus = NoWumpus{cite(known, both.empty() ? ruling_out : both)};
    }
    return proof;
}

ShotProof prove_shot(const Knowledge& known, Shot shot) {
    const Clues clues = read_clues(known);
    ShotProof proof{shot, known.stenches, {}, clues.lairs};
    RoomSet allowed = known.rules.rooms() - known.visited;
    for (const Room stench : known.stenches) {
        allowed &= RoomSet::beside(stench);
    }
    for (const Room room : allowed - clues.lairs) {
        if (!proof.fresh.meets(RoomSet::beside(room))) {
            proof.fresh.insert(((RoomSet::beside(room) & known.visited) - known.stenches).front());
        }
    }
    return proof;
}

} // namespace

Difficulty difficulty(const Proof& proof) {
    const auto* safe = std::get_if<RoomProof>(&proof);
    if (safe == nullptr) {
        return Difficulty::OneWumpus;
    }
    if (const auto* silence = std::get_if<Silence>(&safe->no_hazard)) {
        const bool one_witness = !safe->no_wumpus || safe->no_wumpus->witness == silence->witness;
        return one_witness ? Difficulty::Silence : Difficulty::OneWumpus;
    }
    return std::holds_alternative<Cases>(safe->no_hazard) ? Difficulty::Cases
                                                          : Difficulty::Counting;
}

Move proved_move(const Proof& proof) {
    return std::visit(Overloaded{[](const RoomProof& safe) { return Move{safe.room}; },
                                 [](const ShotProof& sure) { return Move{sure.shot}; }},
                      proof);
}

RoomSet witnesses(const Proof& proof) {
    if (const auto* shot = std::get_if<ShotProof>(&proof)) {
        return shot->stenches.empty() ? RoomSet{} : shot->stenches | shot->fresh;
    }
    const auto& safe = std::get<RoomProof>(proof);
    const RoomSet rooms =
        std::visit(Overloaded{[](Silence silence) { return RoomSet{silence.witness}; },
                              [](const Cases& cases) { return cases.warnings; },
                              [](const Counting& counting) { return counting.warnings(); }},
                   safe.no_hazard);
    return safe.no_wumpus ? rooms | RoomSet{safe.no_wumpus->witness} : rooms;
}

Proof prove(const Knowledge& known, const Move& move) {
    return std::visit(Overloaded{[&](Room room) { return Proof{prove_safe(known, room)}; },
                                 [&](Shot shot) { return Proof{prove_shot(known, shot)}; }},
                      move);
}

} // namespace lair
