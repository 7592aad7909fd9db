#include "lair/reason/proof.hpp"

#include "lair/reason/routine.hpp"
#include "lair/reason/sweep.hpp"
#include "reason/steps.hpp"

#include <algorithm>
#include <tuple>

namespace lair {
namespace {

using Links = std::vector<Link>;

/// No count is much easier to follow than a chain of this weight.
constexpr int light_chain = 6;

int weight_of(const Links& links) {
    int weight = 0;
    for (const Link& link : links) {
        weight += weight_of(link);
    }
    return weight;
}

bool says_none(const Clue& clue, Room room) {
    return is_silence(clue) && clue.rooms.contains(room);
}

bool same_witness(const Clue& a, const Clue& b) {
    return a.source == b.source && a.place == b.place && a.tally == b.tally;
}

class Prover {
public:
    explicit Prover(const Knowledge& known)
        : known_(known), evidence_(known), hazard_clues_(hazard_clues(known)),
          wumpus_clues_(wumpus_clues(known)) {}

    /// `moves` come nearest first. The costlier kinds of proof are tried only if they might win.
    Proof simplest_of(const std::vector<Move>& moves) {
        std::optional<Proof> best;
        const auto consider = [&](const Move& move, const std::optional<Links>& links) {
            if (!links) {
                return;
            }
            Proof proof = complete(move, *links);
            if (!best || std::pair(weight_of(proof.links), difficulty(proof)) <
                             std::pair(weight_of(best->links), difficulty(*best))) {
                best = std::move(proof);
            }
        };
        for (const Move& move : moves) {
            consider(move, std::visit([&](auto each) { return by_silence(each); }, move));
        }
        if (best) {
            return *best;
        }
        for (const Move& move : moves) {
            consider(move, std::visit([&](auto each) { return by_short_steps(each); }, move));
        }
        for (const Move& move : moves) {
            const Room* room = std::get_if<Room>(&move);
            const bool good_enough = best && (weight_of(best->links) <= light_chain ||
                                              difficulty(*best) == Reason::Counting);
            if (room != nullptr && !good_enough && !budget_.used_up()) {
                consider(move, by_counting(*room));
            }
        }
        if (best) {
            return *best;
        }
        return complete(moves.front(),
                        match(
                            moves.front(), [&](Room room) { return Links{clear_by_cases(room)}; },
                            [&](Shot shot) { return hazards_in(astray(shot)); }));
    }

    /// The rooms must certainly hold hazards.
    Links hazards_in(const RoomSet& rooms) {
        Links links = steps().chain_for(rooms & steps().deadly());
        if (const RoomSet rest = rooms - steps().deadly(); !rest.empty()) {
            const Clue not_all{rest, {0, rest.size() - 1}};
            links.push_back({.reason = Reason::Cases,
                             .clues = refuting(not_all, evidence_, budget_),
                             .deadly = rest});
        }
        return links;
    }

    /// Cites every clue that holds the Wumpus, and as few others as leave just `wumpus_rooms` and
    /// `pits`.
    void cite_lairs(Proof& proof, const RoomSet& pits) const {
        RoomSet allowed = known_.rules.rooms() - wumpus_clues_.front().rooms;
        for (const Clue& clue : wumpus_clues_) {
            if (clue.holds.least > 0) {
                proof.about_wumpus.push_back(clue);
                allowed &= clue.rooms;
            }
        }
        for (RoomSet wrong = allowed - wumpus_rooms(); !wrong.empty();) {
            const Clue& fresh = *std::ranges::find_if(
                wumpus_clues_, [&](const Clue& clue) { return says_none(clue, wrong.front()); });
            proof.about_wumpus.push_back(fresh);
            wrong -= fresh.rooms;
        }
        proof.wumpus_rooms = wumpus_rooms() - pits;
    }

    const RoomSet& wumpus_rooms() const { return evidence_.dangers.wumpus_rooms; }

private:
    const ShortSteps& steps() { return steps_ ? *steps_ : steps_.emplace(known_, evidence_); }

    /// The wumpus_rooms that the shot would miss. If it is sure, each holds a pit.
    RoomSet astray(Shot shot) const { return wumpus_rooms() - known_.rules.flight(shot); }

    /// The best to cite is what was seen directly, then one that `also` says the same for the other
    /// danger, then one from where the player stands.
    template <typename Filter, typename Also>
    const Clue* cite(const std::vector<Clue>& clues, Filter will_do, Also also) const {
        const auto merit = [&](const Clue& clue) {
            return std::tuple(clue.source == Source::Seen, also(clue), clue.holds.most == 0,
                              clue.source == Source::Warning && clue.place == known_.player);
        };
        const Clue* best = nullptr;
        for (const Clue& clue : clues) {
            if (will_do(clue) && (best == nullptr || merit(clue) > merit(*best))) {
                best = &clue;
            }
        }
        return best;
    }

    std::optional<Links> by_silence(Shot shot) const {
        return astray(shot).empty() ? std::optional(Links{}) : std::nullopt;
    }

    std::optional<Links> by_silence(Room room) const {
        const auto silent = [&](const Clue& clue) { return says_none(clue, room); };
        const Clue* witness = cite(hazard_clues_, silent, [&](const Clue& clue) {
            return std::ranges::any_of(wumpus_clues_, [&](const Clue& other) {
                return silent(other) && same_witness(clue, other);
            });
        });
        if (witness == nullptr) {
            return std::nullopt;
        }
        return Links{{.reason = Reason::Silence, .clues = {*witness}, .clear = {room}}};
    }

    std::optional<Links> by_short_steps(Shot shot) { return chain(astray(shot), steps().deadly()); }
    std::optional<Links> by_short_steps(Room room) { return chain({room}, steps().clear()); }

    std::optional<Links> chain(const RoomSet& rooms, const RoomSet& settled) {
        return rooms.within(settled) ? std::optional(steps().chain_for(rooms)) : std::nullopt;
    }

    /// First from the clues as they stand, and then with what the short steps have settled.
    std::optional<Links> by_counting(Room room) {
        const bool routine = known_.assist == Assist::Routine;
        auto links = by_counting(room, {}, routine ? shown_hazards(known_) : RoomSet{});
        if (!links && !(steps().clear() | steps().deadly()).empty()) {
            links = by_counting(room, steps().clear(), steps().deadly());
        }
        return links;
    }

    std::optional<Links> by_counting(Room room, const RoomSet& clear, const RoomSet& found) {
        std::vector<Clue> needs;
        for (const Clue& whole : evidence_.needs) {
            Clue need = without(found, whole);
            need.holds.most = any_number;
            need.rooms -= clear;
            if (need.holds.least > 0 && !need.rooms.contains(room)) {
                needs.push_back(need);
            }
        }
        const auto apart = taking_up(evidence_.hazards - found.size(), needs, budget_);
        if (!apart) {
            return std::nullopt;
        }
        RoomSet builds_on = found;
        for (const Clue& need : evidence_.needs) {
            if (std::ranges::any_of(*apart,
                                    [&](auto& cited) { return same_witness(cited, need); })) {
                builds_on |= need.rooms & clear;
            }
        }
        Links links = steps().chain_for(builds_on);
        links.push_back({Reason::Counting, *apart, found, {room}});
        return links;
    }

    Link clear_by_cases(Room room) {
        const Clue assumed{{room}, {1, 1}};
        Link link{Reason::Cases, refuting(assumed, evidence_, budget_), {}, {room}};
        if (!known_.rules.twisted()) {
            // A classic warning that a hazard in the room would explain says nothing against it.
            std::erase_if(link.clues, [&](const Clue& clue) { return clue.rooms.contains(room); });
            link.number = 1 + Sweep(link.clues, any_number).nodes().back().placed.least;
        }
        return link;
    }

    Proof complete(const Move& move, const Links& links) const {
        Proof proof{move, links};
        match(
            move, [&](Room room) { cite_no_wumpus(proof, room); },
            [&](Shot shot) { cite_lairs(proof, astray(shot)); });
        return proof;
    }

    /// A room that the stenches allow and no pit can take could hold the Wumpus, so a safe room is
    /// always one that a single clue rules out.
    void cite_no_wumpus(Proof& proof, Room room) const {
        const Link& last = proof.links.back();
        const auto rules_out = [&](const Clue& clue) {
            return clue.rooms.contains(room) == (clue.holds.most == 0);
        };
        const auto cited_already = [&](const Clue& clue) {
            return last.reason == Reason::Silence && clue.holds.most == 0 &&
                   same_witness(clue, last.clues.front());
        };
        if (const Clue* witness = cite(wumpus_clues_, rules_out, cited_already)) {
            proof.about_wumpus = {*witness};
        }
    }

    const Knowledge& known_;
    Evidence evidence_;
    std::vector<Clue> hazard_clues_;
    std::vector<Clue> wumpus_clues_;
    std::optional<ShortSteps> steps_;
    Budget budget_ = Budget::for_proof();
};

} // namespace

Reason difficulty(const Proof& proof) {
    Reason hardest = Reason::Silence;
    for (const Link& link : proof.links) {
        hardest = std::max(hardest, link.reason);
    }
    if (hardest > Reason::Silence) {
        return hardest;
    }
    const bool one_witness =
        !is_shot(proof.move) && std::ranges::all_of(proof.about_wumpus, [&](const Clue& clue) {
            return clue.holds.most == 0 && same_witness(clue, proof.links.front().clues.front());
        });
    return one_witness ? Reason::Silence : Reason::OneWumpus;
}

Proof simplest_proof(const Knowledge& known, const SureMoves& sure) {
    std::vector<Move> moves;
    for (std::vector<Shot> left = sure.shots; !left.empty();) {
        const Shot shot = nearest_shot(known, left);
        moves.emplace_back(shot);
        std::erase(left, shot);
    }
    for (RoomSet left = sure.rooms; !left.empty();) {
        const Room room = nearest(known, left);
        moves.emplace_back(room);
        left.erase(room);
    }
    return Prover(known).simplest_of(moves);
}

Proof prove(const Knowledge& known, const Move& move) {
    return Prover(known).simplest_of({move});
}

std::vector<Link> prove_hazard(const Knowledge& known, Room room) {
    // Even in a classic cave, whose hints do without short steps, this is the one to give.
    for (const Evidence evidence(known); const Clue& need : evidence.needs) {
        if (need.rooms == RoomSet{room} && need.holds.least == 1) {
            return {{.reason = Reason::OnlyPlace, .clues = {need}, .deadly = {room}}};
        }
    }
    Knowledge asked = known;
    if (shown_hazards(known).contains(room)) {
        asked.assist = Assist::Silence; // it is the routine itself that is asked about
    }
    return Prover(asked).hazards_in({room});
}

Proof prove_wumpus_rooms(const Knowledge& known, const RoomSet& wumpus_rooms) {
    Prover prover(known);
    const RoomSet pits = prover.wumpus_rooms() - wumpus_rooms;
    Proof proof{wumpus_rooms.front(), prover.hazards_in(pits)};
    prover.cite_lairs(proof, pits);
    return proof;
}

} // namespace lair
