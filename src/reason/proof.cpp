#include "lair/reason/proof.hpp"

#include "lair/core/overloaded.hpp"
#include "lair/reason/counting.hpp"

#include <algorithm>
#include <limits>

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

/// The fewest hazards that explain the warnings, if one of `lairs` must be left free.
int fewest_with_wumpus(const RoomSet& warnings, const RoomSet& suspects, const RoomSet& lairs) {
    constexpr int impossible = std::numeric_limits<int>::max() / 2;
    if (lairs.empty()) {
        return fewest_hazards(warnings, suspects).value_or(impossible);
    }
    int fewest = impossible;
    for (const Room lair : lairs) {
        fewest = std::min(fewest, fewest_with_wumpus(warnings, suspects - RoomSet{lair}, {}));
    }
    return fewest;
}

/// Refutes `supposed` hazards and the rest among `suspects`, citing no more than it must.
Cases refute(RoomSet warnings, const RoomSet& suspects, RoomSet lairs, int supposed, int hazards) {
    const auto needed = [&](const RoomSet& cited, const RoomSet& spared) {
        return supposed + fewest_with_wumpus(cited, suspects, spared);
    };
    if (needed(warnings, {}) > hazards) {
        lairs = {};
    }
    for (const Room warning : warnings) {
        if (needed(warnings - RoomSet{warning}, lairs) > hazards) {
            warnings.erase(warning);
        }
    }
    return {warnings, needed(warnings, lairs), lairs};
}

RoomProof prove_safe(const Knowledge& known, Room room) {
    const Clues clues = read_clues(known);
    const RoomSet seen_beside = RoomSet::beside(room) & known.visited;
    const RoomSet silent = seen_beside - known.warned;
    const RoomSet fresh = seen_beside - known.stenches;
    const RoomSet both = silent & fresh;

    RoomProof proof{room, Silence{}, std::nullopt};
    if (!silent.empty()) {
        proof.no_hazard = Silence{cite(known, both.empty() ? silent : both)};
    } else if (auto counting = count_out(known, clues.suspects, room)) {
        proof.no_hazard = std::move(*counting);
    } else {
        proof.no_hazard = refute(known.warned - RoomSet::beside(room), clues.suspects, clues.lairs,
                                 1, known.rules.hazards);
    }
    // A room that the stenches allow and no pit can take could hold the Wumpus. So a safe room is
    // always one that the stenches rule out.
    if (known.rules.traits().hunt) {
        const RoomSet ruling_out = fresh.empty() ? known.stenches - seen_beside : fresh;
        proof.no_wumpus = NoWumpus{cite(known, both.empty() ? ruling_out : both)};
    }
    return proof;
}

PitProof prove_pit(const Knowledge& known, const RoomSet& suspects, Room room) {
    const RoomSet others = suspects - RoomSet{room};
    if (const RoomSet needy = known.warned - others.neighbours(); !needy.empty()) {
        return {room, OnlySuspect{cite(known, needy)}};
    }
    if (suspects.size() == known.rules.hazards) {
        return {room, NoRoomToSpare{suspects}};
    }
    return {room, refute(known.warned, others, {}, 0, known.rules.hazards)};
}

ShotProof prove_shot(const Knowledge& known, Shot shot) {
    const Clues clues = read_clues(known);
    ShotProof proof{shot, known.stenches, {}, clues.lairs, {}};
    RoomSet allowed = known.rules.rooms() - known.visited;
    for (const Room stench : known.stenches) {
        allowed &= RoomSet::beside(stench);
    }
    for (const Room room : allowed - clues.lairs) {
        if (!proof.fresh.meets(RoomSet::beside(room))) {
            proof.fresh.insert(((RoomSet::beside(room) & known.visited) - known.stenches).front());
        }
    }
    for (const Room room : clues.lairs - known.rules.flight(shot)) {
        proof.pits.push_back(prove_pit(known, clues.suspects, room));
    }
    return proof;
}

Difficulty difficulty_of(const RoomProof& proof) {
    if (const auto* silence = std::get_if<Silence>(&proof.no_hazard)) {
        const bool one_witness = !proof.no_wumpus || proof.no_wumpus->witness == silence->witness;
        return one_witness ? Difficulty::Silence : Difficulty::OneWumpus;
    }
    return std::holds_alternative<Cases>(proof.no_hazard) ? Difficulty::Cases
                                                          : Difficulty::Counting;
}

Difficulty difficulty_of(const ShotProof& proof) {
    const bool by_cases = std::any_of(proof.pits.begin(), proof.pits.end(), [](const auto& pit) {
        return std::holds_alternative<Cases>(pit.reason);
    });
    if (by_cases) {
        return Difficulty::Cases;
    }
    return proof.pits.empty() ? Difficulty::OneWumpus : Difficulty::Counting;
}

} // namespace

Difficulty difficulty(const Proof& proof) {
    return std::visit([](const auto& kind) { return difficulty_of(kind); }, proof);
}

Move proved_move(const Proof& proof) {
    return std::visit(Overloaded{[](const RoomProof& safe) { return Move{safe.room}; },
                                 [](const ShotProof& sure) { return Move{sure.shot}; }},
                      proof);
}

RoomSet witnesses(const Proof& proof) {
    RoomSet rooms;
    const Overloaded add{[&](const Silence& silence) { rooms.insert(silence.witness); },
                         [&](const OnlySuspect& only) { rooms.insert(only.warning); },
                         [&](const Cases& cases) { rooms |= cases.warnings; },
                         [&](const NoRoomToSpare&) {},
                         [&](const Counting& counting) {
                             for (const auto& need : counting.needs) {
                                 rooms.insert(need.warning);
                             }
                         }};
    if (const auto* safe = std::get_if<RoomProof>(&proof)) {
        std::visit(add, safe->no_hazard);
        return safe->no_wumpus ? rooms | RoomSet{safe->no_wumpus->witness} : rooms;
    }
    const auto& shot = std::get<ShotProof>(proof);
    for (const PitProof& pit : shot.pits) {
        std::visit(add, pit.reason);
    }
    return shot.stenches.empty() ? rooms : rooms | shot.stenches | shot.fresh;
}

Proof prove(const Knowledge& known, const Move& move) {
    return std::visit(Overloaded{[&](Room room) { return Proof{prove_safe(known, room)}; },
                                 [&](Shot shot) { return Proof{prove_shot(known, shot)}; }},
                      move);
}

} // namespace lair
