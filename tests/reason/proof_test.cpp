#include "lair/reason/odds.hpp"
#include "reason/reader.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// Returns the difficulty of the easiest, if there is a sure move.
std::optional<Reason> check_all_proofs(const Knowledge& known) {
    const Odds odds(known);
    const SureMoves sure = sure_moves(known, odds.possible());
    std::vector<Move> moves(sure.shots.begin(), sure.shots.end());
    for (const Room room : sure.rooms) {
        moves.emplace_back(room);
    }
    Reader reader(known);
    std::optional<Reason> easiest;
    for (const Move& move : moves) {
        const Proof proof = prove(known, move);
        REQUIRE(proof.move == move);
        reader.check(proof);
        easiest = std::min(easiest.value_or(Reason::Cases), difficulty(proof));
    }
    for (const Room room : known.frontier()) {
        if (odds.hazard(room) == 1) {
            REQUIRE(reader.check(prove_hazard(known, room)).contains(room));
        }
    }
    return easiest;
}

Proof hint_for(const Knowledge& known) {
    return simplest_proof(known, sure_moves(known, Odds(known).possible()));
}

} // namespace

TEST_CASE("every sure move has a proof that holds by its reasons, and the simplest is given") {
    Random random(4);
    for (int round = 0; round < 400; ++round) {
        Rules rules = random_rules(random, {5, 4});
        rules.hazards += round % 5 == 0 ? 2 : 0;
        for (const Knowledge& known :
             wandered_positions(generate(rules, {}, random.next()), random)) {
            if (const auto easiest = check_all_proofs(known)) {
                REQUIRE(difficulty(hint_for(known)) == easiest);
            }
        }
    }
    CHECK(Reader::reasons_seen[Reason::Counting] > 0);
}

TEST_CASE("so do the proofs that rest on the Wumpus's room") {
    // Visiting just the rooms with a warning, joined up or not, leaves the most to be counted.
    Reader::reasons_seen.clear();
    Random random(5);
    for (int round = 0; round < 1500; ++round) {
        const Cave cave = generate({GameId::Wumpus, Size{5, 5}, 3}, {}, random.next());
        const Layout layout = cave.layout();
        Knowledge known(cave.rules());
        for (const Room room : cave.rules().rooms()) {
            const Warnings warnings = layout.warnings_in(cave.rules(), room);
            if (cave.at(room) == Tile::Empty && warnings != Warnings{} && random.below(4) != 0) {
                known.learn({room, warnings});
            }
        }
        check_all_proofs(known);
    }
    CHECK(Reader::reasons_seen[Reason::OneWumpus] > 0);
}

TEST_CASE("so do the proofs in every mix of twists, with stones, charms and after the win") {
    Reader::reasons_seen.clear();
    Random random(6);
    for (int round = 0; round < 300; ++round) {
        for (const Knowledge& known :
             reckless_positions(random_twisted_cave(random, {5, 4}), random)) {
            check_all_proofs(known);
        }
        for (const Knowledge& known :
             wandered_positions(random_twisted_cave(random, {5, 4}), random)) {
            check_all_proofs(known);
        }
    }
    for (const Reason reason :
         {Reason::Silence, Reason::OneWumpus, Reason::OnlyPlace, Reason::AllFound, Reason::Overlap,
          Reason::Hub, Reason::Counting, Reason::Cases}) {
        CAPTURE(reason);
        CHECK(Reader::reasons_seen[reason] > 0);
    }
}

TEST_CASE("a ring of five howls needs three monsters, which only cases can show") {
    const Knowledge known = ring_of_howls();
    REQUIRE(Odds(known).risk(room("G8")) == 0);
    const Proof proof = prove(known, room("G8"));
    Reader(known).check(proof);
    CHECK(difficulty(proof) == Reason::Cases);
    CHECK(proof.links.back().clues.size() == 5);
    CHECK(proof.links.back().number == 4);
}

TEST_CASE("a lattice of howls, too tangled for a full search, still gets a true proof") {
    const Knowledge known = lattice_position();
    const Proof proof = hint_for(known);
    CHECK(difficulty(proof) == Reason::Counting);
    Reader(known).check(proof);
}

} // namespace lair::test
