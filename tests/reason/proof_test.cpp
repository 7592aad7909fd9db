// Checks each proof as a reader would: by the rooms that it cites, with none of the solver's code.
#include "lair/reason/advisor.hpp"
#include "lair/text/proofs.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

#include <map>

namespace lair::test {
namespace {

bool touch(Room a, Room b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row) == 1;
}

class Reader {
public:
    explicit Reader(const Knowledge& known) : known_(known), hazards_(known.rules.hazards) {
        for (const Room room : known.rules.rooms() - known.visited) {
            if (beside(room, known.visited - known.warned).empty()) {
                suspects_.insert(room);
            }
        }
    }

    void operator()(const RoomProof& proof) {
        RoomSet suspects = suspects_;
        if (proof.wumpus_room) {
            REQUIRE(lairs(known_.stenches, known_.visited - known_.stenches) ==
                    RoomSet{*proof.wumpus_room});
            suspects.erase(*proof.wumpus_room);
            ++reasons_seen["the Wumpus's room"];
        }
        std::visit([&](const auto& reason) { check_clear(proof.room, suspects, reason); },
                   proof.no_hazard);
        REQUIRE(proof.no_wumpus.has_value() == known_.rules.traits().hunt);
        if (proof.no_wumpus) {
            const Room witness = proof.no_wumpus->witness;
            REQUIRE(known_.visited.contains(witness));
            REQUIRE(known_.stenches.contains(witness) != touch(witness, proof.room));
        }
    }

    void operator()(const ShotProof& proof) {
        REQUIRE(known_.visited.contains(proof.shot.from));
        REQUIRE(proof.stenches.within(known_.stenches));
        REQUIRE(proof.fresh.within(known_.visited - known_.stenches));
        REQUIRE(proof.lairs == lairs(proof.stenches, proof.fresh));
        REQUIRE(proof.lairs.within(known_.rules.flight(proof.shot)));
        ++reasons_seen["shot"];
    }

    static inline std::map<std::string, int> reasons_seen;

private:
    static RoomSet beside(Room room, const RoomSet& among) {
        RoomSet found;
        for (const Room other : among) {
            found |= touch(room, other) ? RoomSet{other} : RoomSet{};
        }
        return found;
    }

    RoomSet lairs(const RoomSet& stenches, const RoomSet& fresh) const {
        RoomSet found;
        for (const Room room : known_.rules.rooms() - known_.visited) {
            if (beside(room, stenches) == stenches && beside(room, fresh).empty()) {
                found.insert(room);
            }
        }
        return found;
    }

    /// Tries every way to explain the warnings with that many hazards.
    static bool explainable(const RoomSet& warnings, const RoomSet& rooms, int hazards) {
        if (warnings.empty() || hazards <= 0) {
            return warnings.empty() && hazards >= 0;
        }
        bool found = false;
        for (const Room room : beside(warnings.front(), rooms)) {
            found = found || explainable(warnings - beside(room, warnings), rooms, hazards - 1);
        }
        return found;
    }

    void check_clear(Room room, const RoomSet& /*suspects*/, Silence silence) const {
        REQUIRE((known_.visited - known_.warned).contains(silence.witness));
        REQUIRE(touch(room, silence.witness));
        ++reasons_seen["silence"];
    }

    void check_clear(Room room, const RoomSet& suspects, const Counting& counting) const {
        REQUIRE(static_cast<int>(counting.needs.size()) == hazards_);
        RoomSet taken{room};
        for (const auto& need : counting.needs) {
            REQUIRE(known_.warned.contains(need.warning));
            REQUIRE(need.suspects == beside(need.warning, suspects));
            REQUIRE_FALSE(need.suspects.meets(taken));
            taken |= need.suspects;
        }
        ++reasons_seen["counting"];
    }

    void check_clear(Room room, const RoomSet& suspects, const Cases& cases) const {
        REQUIRE(cases.warnings.within(known_.warned));
        REQUIRE(beside(room, cases.warnings).empty());
        REQUIRE(cases.needed > hazards_);
        REQUIRE(explainable(cases.warnings, suspects, cases.needed - 1));
        REQUIRE_FALSE(explainable(cases.warnings, suspects, cases.needed - 2));
        ++reasons_seen["cases"];
    }

    const Knowledge& known_;
    int hazards_;
    RoomSet suspects_;
};

/// Returns the difficulty of the easiest, if there is a sure move.
std::optional<Difficulty> check_all_proofs(const Knowledge& known) {
    const SureMoves sure = sure_moves(known, Odds(known).possible());
    std::vector<Move> moves(sure.shots.begin(), sure.shots.end());
    for (const Room room : sure.rooms) {
        moves.emplace_back(room);
    }
    Reader reader(known);
    std::optional<Difficulty> easiest;
    for (const Move& move : moves) {
        const Proof proof = prove(known, move);
        REQUIRE(proved_move(proof) == move);
        std::visit(reader, proof);
        easiest = std::min(easiest.value_or(Difficulty::Cases), difficulty(proof));
    }
    return easiest;
}

} // namespace

TEST_CASE(
    "every sure move has a proof that holds by its stated reason, and the simplest is given") {
    Random random(4);
    for (int round = 0; round < 1000; ++round) {
        Rules rules = random_rules(random, {6, 5});
        rules.hazards += round % 5 == 0 ? 3 : 0;
        for (const Knowledge& known :
             wandered_positions(generate(rules, {}, random.next()), random)) {
            if (const auto easiest = check_all_proofs(known)) {
                const SureMoves sure = sure_moves(known, Odds(known).possible());
                REQUIRE(difficulty(simplest_proof(known, sure)) == easiest);
            }
        }
    }
    for (const char* reason : {"silence", "counting", "shot"}) {
        CHECK(Reader::reasons_seen[reason] > 0);
    }
}

TEST_CASE("so do the proofs that rest on the Wumpus's room") {
    // Visiting just the rooms with a warning, joined up or not, leaves the most to be counted.
    Random random(5);
    for (int round = 0; round < 3000; ++round) {
        const Cave cave = generate({GameId::Wumpus, {5, 5}, 3}, {}, random.next());
        Knowledge known(cave.rules());
        for (const Room room : cave.rules().rooms()) {
            const Warnings warnings = cave.warnings_in(room);
            if (cave.at(room) == Tile::Empty && warnings != Warnings{} && random.below(4) != 0) {
                known.learn({room, warnings});
            }
        }
        check_all_proofs(known);
    }

    CHECK(Reader::reasons_seen["the Wumpus's room"] > 0);
}

TEST_CASE("a ring of five howls needs three monsters, which only cases can show") {
    // Each howl has two suspects, and shares one with the howl on either side.
    constexpr std::array<std::string_view, 8> seen{"SSSSSSS", //
                                                   "SS?S?SS", //
                                                   "S??H??S", //
                                                   "SSHSHSS", //
                                                   "S?????S", //
                                                   "SSH?HSS", //
                                                   "SSS?SS?", //
                                                   "SSSSS??"};
    Knowledge known({GameId::Monsters, {7, 8}, 3});
    for (const Room each : known.rules.rooms()) {
        const char sign =
            seen.at(static_cast<std::size_t>(each.row)).at(static_cast<std::size_t>(each.column));
        if (sign != '?') {
            known.learn({each, {sign == 'H', false}});
        }
    }
    REQUIRE(Odds(known).risk(room("G8")) == 0);
    const Proof proof = prove(known, room("G8"));
    std::visit(Reader(known), proof);
    CHECK(text::explain(known, proof, text::Lists::Whole).text ==
          "G8 is not beside the howls in C4, C6, D3, E4 and E6. A monster in G8 would take 4 "
          "monsters to explain these howls, and there are 3.");
}

} // namespace lair::test
