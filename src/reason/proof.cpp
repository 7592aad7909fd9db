// Finds the proof that is easiest for a person to follow.
//
// A room is proved safe by links that clear it of hazards, and one clue that keeps the Wumpus out.
// A shot is proved sure by the clues that confine the Wumpus, and links that show a pit in each of
// its rooms that the arrow would miss. Either way the work lies in finding the links, and there are
// five ways to do so: silence, a chain of short steps (short_steps.hpp), counting (long_steps.hpp),
// a chain with hub steps in it (hub.hpp), and cases. Cases always succeed, but explain least.
//
// An Expedition serves only caves whose proofs a person can follow. So released seeds depend on
// which proof is found here, and on the order in which the searches spend their budget.
#include "lair/reason/proof.hpp"

#include "lair/reason/routine.hpp"
#include "lair/reason/sweep.hpp"
#include "reason/citations.hpp"
#include "reason/long_steps.hpp"
#include "reason/short_steps.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace lair {
namespace {

using Links = std::vector<Link>;

int total_weight(const Proof& proof) {
    int weight = 0;
    for (const Link& link : proof.links) {
        weight += weight_of(link);
    }
    return weight;
}

/// The proof with the smaller total weight (see weight_of()) is the simpler. If the weights are
/// equal, the one whose hardest reason is easier is the simpler.
bool is_simpler(const Proof& proof, const Proof& than) {
    if (total_weight(proof) != total_weight(than)) {
        return total_weight(proof) < total_weight(than);
    }
    return difficulty(proof) < difficulty(than);
}

/// Whether a search for a proof by counting is unlikely to improve on this proof.
bool is_good_enough(const Proof& proof) {
    // No proof by counting is much easier to follow than a chain of this weight.
    constexpr int light_chain = 6;
    return total_weight(proof) <= light_chain || difficulty(proof) == Reason::Counting;
}

/// The evidence from which a proof starts. Rooms that need no link are no suspects in it, except
/// for those that the proof is `about`.
Evidence evidence_for_proof(const Knowledge& known, const RoomSet& about) {
    Evidence evidence(known);
    evidence.dangers.suspects -= clear_needing_no_link(known) - about;
    evidence.trim();
    return evidence;
}

/// Finds proofs in one position. All its searches share one budget.
class Prover {
public:
    /// `to_clear` are the rooms that the prover may be asked to prove safe.
    explicit Prover(const Knowledge& known, const RoomSet& to_clear = {})
        : known_(known), evidence_(evidence_for_proof(known, to_clear)), citations_(known) {}

    /// The simplest proof of any of the moves. Of equally simple ones it keeps the first.
    Proof simplest_of(const std::vector<Move>& moves, HardestStep hardest);

    /// Links that show a hazard in each of the rooms, which must all certainly hold one.
    Links hazards_in(const RoomSet& rooms);

    /// Proves that the Wumpus is in one of the rooms, by showing a pit in every other room that the
    /// evidence leaves to it.
    Proof wumpus_among(const RoomSet& rooms);

private:
    std::optional<Proof> simplest_by_steps(const std::vector<Move>& moves);
    std::optional<Proof> simplest_by_hub_steps(const std::vector<Move>& moves);

    // Each of these returns the links that make the move sure, if that kind of proof can.
    std::optional<Links> by_silence(const Move& move) const;
    std::optional<Links> by_short_steps(const Move& move);
    std::optional<Links> by_counting(Room room);
    std::optional<Links> by_counting_after(Room room, const RoomSet& clear, const RoomSet& found);
    Links by_cases(const Move& move);
    Links hazards_by_cases(const RoomSet& rooms);

    Proof proof_from(const Move& move, const Links& links) const;
    void keep_if_simpler(std::optional<Proof>& best, const Move& move,
                         const std::optional<Links>& links) const;

    /// The short steps are worked out on first use, since silence often proves a move without them.
    ShortSteps& short_steps() {
        if (!short_steps_) {
            short_steps_.emplace(known_, evidence_);
        }
        return *short_steps_;
    }

    /// The rooms that the evidence alone leaves to the Wumpus.
    const RoomSet& wumpus_rooms() const { return evidence_.dangers.wumpus_rooms; }

    /// Those of the Wumpus's rooms that the shot would miss. If the shot is sure, each holds a pit.
    RoomSet missed_by(Shot shot) const { return wumpus_rooms() - known_.rules.flight(shot); }

    const Knowledge& known_;
    Evidence evidence_;
    Citations citations_;
    std::optional<ShortSteps> short_steps_;
    Budget budget_ = Budget::for_proof();
};

Proof Prover::simplest_of(const std::vector<Move>& moves, HardestStep hardest) {
    std::optional<Proof> best;

    // 1. Nothing is simpler than silence.
    for (const Move& move : moves) {
        keep_if_simpler(best, move, by_silence(move));
    }
    if (best) {
        return *best;
    }

    // 2. Look for the lightest chain of short steps. A player who is given all pairs of clues is
    //    stopped only by deep knots, so for that player the hub step comes next.
    best = simplest_by_steps(moves);
    const bool may_use_hub = hardest == HardestStep::Hub;
    if (!best && may_use_hub && known_.assist == Assist::Pairs) {
        best = simplest_by_hub_steps(moves);
        if (best) {
            return *best;
        }
    }

    // 3. If there is none, or only a heavy one, a proof by counting may clear a room more simply.
    for (const Move& move : moves) {
        if (budget_.used_up() || (best && is_good_enough(*best))) {
            break;
        }
        if (const Room* room = std::get_if<Room>(&move)) {
            keep_if_simpler(best, move, by_counting(*room));
        }
    }

    // 4. For other players, the hub step stands in for cases where it can.
    if (!best && may_use_hub) {
        best = simplest_by_hub_steps(moves);
    }
    if (best) {
        return *best;
    }

    // 5. As a last resort, prove the first move by cases.
    return proof_from(moves.front(), by_cases(moves.front()));
}

/// The simplest proof that the steps which are taken so far give of any of the moves.
std::optional<Proof> Prover::simplest_by_steps(const std::vector<Move>& moves) {
    std::optional<Proof> best;
    for (const Move& move : moves) {
        keep_if_simpler(best, move, by_short_steps(move));
    }
    return best;
}

/// Takes hub steps until one of the moves is proved, or no step is left.
std::optional<Proof> Prover::simplest_by_hub_steps(const std::vector<Move>& moves) {
    std::optional<Proof> best;
    while (!best && short_steps().take_hub_steps()) {
        best = simplest_by_steps(moves);
    }
    return best;
}

Links Prover::hazards_in(const RoomSet& rooms) {
    bool steps_are_left = true;
    while (steps_are_left && !rooms.within(short_steps().deadly())) {
        steps_are_left = short_steps().take_hub_steps();
    }
    return hazards_by_cases(rooms);
}

/// Links that show a hazard in each of the rooms: the steps that are taken so far, and then cases.
Links Prover::hazards_by_cases(const RoomSet& rooms) {
    const RoomSet& shown_by_steps = short_steps().deadly();
    Links links = short_steps().chain_for(rooms & shown_by_steps);

    // One link by cases covers the rest: no layout leaves any of those rooms without a hazard.
    const RoomSet rest = rooms - shown_by_steps;
    if (!rest.empty()) {
        const Clue not_all_deadly{.rooms = rest, .holds = {0, rest.size() - 1}};
        links.push_back({.reason = Reason::Cases,
                         .clues = clues_refuting(not_all_deadly, evidence_, budget_),
                         .deadly = rest});
    }
    return links;
}

Proof Prover::wumpus_among(const RoomSet& rooms) {
    const RoomSet pits = wumpus_rooms() - rooms;
    // This proof is of no move, so any of the rooms will do to fill that member.
    Proof proof{.move = rooms.front(), .links = hazards_in(pits)};
    proof.about_wumpus = citations_.confining_wumpus_to(wumpus_rooms());
    proof.wumpus_rooms = wumpus_rooms() - pits;
    return proof;
}

std::optional<Links> Prover::by_silence(const Move& move) const {
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        // If the stenches alone put the Wumpus in the arrow's flight, the proof needs no link.
        if (missed_by(*shot).empty()) {
            return Links{};
        }
        return std::nullopt;
    }
    const Room room = std::get<Room>(move);
    const std::optional<Clue> silence = citations_.silence_about(room);
    if (!silence) {
        return std::nullopt;
    }
    return Links{{.reason = Reason::Silence, .clues = {*silence}, .clear = {room}}};
}

std::optional<Links> Prover::by_short_steps(const Move& move) {
    const ShortSteps& steps = short_steps();
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        const RoomSet pits = missed_by(*shot);
        if (pits.within(steps.deadly())) {
            return steps.chain_for(pits);
        }
        return std::nullopt;
    }
    const Room room = std::get<Room>(move);
    if (steps.clear().contains(room)) {
        return steps.chain_for({room});
    }
    return std::nullopt;
}

/// Tries a proof by counting from the clues as the player sees them, which needs no earlier link.
/// Failing that, it tries one that builds on all that the short steps have settled.
std::optional<Links> Prover::by_counting(Room room) {
    const RoomSet none_clear;
    std::optional<Links> links =
        by_counting_after(room, none_clear, hazards_needing_no_link(known_));
    const ShortSteps& steps = short_steps();
    const RoomSet settled = steps.clear() | steps.deadly();
    if (!links && !settled.empty()) {
        links = by_counting_after(room, steps.clear(), steps.deadly());
    }
    return links;
}

/// Looks for clues that take up every hazard and leave none for the room, given that the `clear`
/// rooms hold no hazard and that the `found` ones do.
std::optional<Links> Prover::by_counting_after(Room room, const RoomSet& clear,
                                               const RoomSet& found) {
    // 1. Cut each clue down to its unsettled rooms. It is of use if it still needs a hazard, and
    //    `room` is not among its rooms. A count relies only on the least that a clue holds.
    std::vector<Clue> usable;
    for (const Clue& need : evidence_.needs) {
        Clue rest = without_found(need, found);
        rest.rooms -= clear;
        rest.holds.most = any_number;
        if (rest.holds.least > 0 && !rest.rooms.contains(room)) {
            usable.push_back(rest);
        }
    }

    // 2. Search those for clues that share no room, and need all the hazards that are not found.
    const int not_found = evidence_.hazards - found.size();
    const std::optional<std::vector<Clue>> cited = clues_taking_up(not_found, usable, budget_);
    if (!cited) {
        return std::nullopt;
    }

    // 3. Lead up to the count with the short steps that it relies on: those that found the hazards,
    //    and those that cleared a room of a cited clue.
    RoomSet builds_on = found;
    for (const Clue& need : evidence_.needs) {
        const auto is_this_need = [&](const Clue& clue) { return same_origin(clue, need); };
        if (std::ranges::any_of(*cited, is_this_need)) {
            builds_on |= need.rooms & clear;
        }
    }
    Links links = short_steps().chain_for(builds_on);
    links.push_back({.reason = Reason::Counting, .clues = *cited, .found = found, .clear = {room}});
    return links;
}

/// Proves any sure move, by citing clues that leave no layout in which it fails.
Links Prover::by_cases(const Move& move) {
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        return hazards_by_cases(missed_by(*shot));
    }
    const Room room = std::get<Room>(move);
    const Clue hazard_in_room{.rooms = {room}, .holds = {1, 1}};
    Link link{.reason = Reason::Cases,
              .clues = clues_refuting(hazard_in_room, evidence_, budget_),
              .clear = {room}};

    // A classic warning sets no upper limit, so a hazard in the room can only be refuted by the
    // cave having too few hazards. Saying how many it would take makes a better sentence than "no
    // layout fits". That number is 1 for the hazard in the room, plus the fewest hazards that
    // explain the warnings which that one does not. The number changes only the wording, so no seed
    // depends on it.
    if (has_only_classic_clues(known_.rules)) {
        std::erase_if(link.clues, [&](const Clue& clue) { return clue.rooms.contains(room); });
        const Sweep unexplained(link.clues, any_number);
        // Every path ends at the last node, which knows the fewest hazards that any path places.
        const int fewest_others = unexplained.nodes().back().placed.least;
        link.number = 1 + fewest_others;
    }
    return {link};
}

/// Makes a whole proof of the links, by adding what it must say about the Wumpus.
Proof Prover::proof_from(const Move& move, const Links& links) const {
    Proof proof{.move = move, .links = links};
    if (const Shot* shot = std::get_if<Shot>(&move)) {
        proof.about_wumpus = citations_.confining_wumpus_to(wumpus_rooms());
        proof.wumpus_rooms = wumpus_rooms() - missed_by(*shot);
        return proof;
    }
    const std::optional<Clue> clue = citations_.no_wumpus_in(std::get<Room>(move), links.back());
    if (clue) {
        proof.about_wumpus.push_back(*clue);
    }
    return proof;
}

/// If links were found, their proof becomes the `best`, unless that is at least as simple already.
void Prover::keep_if_simpler(std::optional<Proof>& best, const Move& move,
                             const std::optional<Links>& links) const {
    if (!links) {
        return;
    }
    Proof proof = proof_from(move, *links);
    if (!best || is_simpler(proof, *best)) {
        best = std::move(proof);
    }
}

/// Lists the shots and then the rooms, each from the nearest to the farthest.
std::vector<Move> nearest_first(const Knowledge& known, SureMoves left) {
    std::vector<Move> moves;
    while (!left.shots.empty()) {
        const Shot shot = nearest_shot(known, left.shots);
        moves.emplace_back(shot);
        std::erase(left.shots, shot);
    }
    while (!left.rooms.empty()) {
        const Room room = nearest(known, left.rooms);
        moves.emplace_back(room);
        left.rooms.erase(room);
    }
    return moves;
}

} // namespace

Reason difficulty(const Proof& proof) {
    Reason hardest = Reason::Silence;
    for (const Link& link : proof.links) {
        hardest = std::max(hardest, link.reason);
    }
    if (hardest > Reason::Silence) {
        return hardest;
    }
    // A shot is sure only because there is one Wumpus, even if its proof has no link.
    if (is_shot(proof.move)) {
        return Reason::OneWumpus;
    }
    // Here the proof has just one link, of silence. It counts as Silence only if the same clue's
    // source also rules out the Wumpus, as a room with neither breeze nor stench does.
    for (const Clue& clue : proof.about_wumpus) {
        const Clue& silence = proof.links.front().clues.front();
        if (clue.holds.most != 0 || !same_origin(clue, silence)) {
            return Reason::OneWumpus;
        }
    }
    return Reason::Silence;
}

Proof simplest_proof(const Knowledge& known, const SureMoves& sure, HardestStep hardest) {
    return Prover(known, sure.rooms).simplest_of(nearest_first(known, sure), hardest);
}

Proof prove(const Knowledge& known, const Move& move) {
    return Prover(known, {place_of(move)}).simplest_of({move}, HardestStep::Hub);
}

std::vector<Link> prove_hazard(const Knowledge& known, Room room) {
    // A clue that has no other room left is the plainest proof there is. ShortSteps does not make
    // this inference in a classic cave, so it is looked for here first.
    const Evidence evidence(known);
    for (const Clue& need : evidence.needs) {
        if (need.rooms == RoomSet{room} && need.holds.least == 1) {
            return {{.reason = Reason::OnlyPlace, .clues = {need}, .deadly = {room}}};
        }
    }

    // A proof takes the hazards on the map for granted. If the question is about one of those, it
    // must be proved as for a player whose map does not show it.
    Knowledge asked = known;
    if (shown_hazards(known).contains(room)) {
        const bool routine_shows_it = routine_of(known).deadly.contains(room);
        asked.assist = routine_shows_it ? Assist::Silence : Assist::Routine;
        // P2
    }
    return Prover(asked).hazards_in({room});
}

Proof prove_wumpus_rooms(const Knowledge& known, const RoomSet& wumpus_rooms) {
    return Prover(known).wumpus_among(wumpus_rooms);
}

} // namespace lair
