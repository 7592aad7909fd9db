// What a review says of each move, and of the whole game.
#include "lair/reason/grounds.hpp"
#include "lair/store/record.hpp"
#include "lair/text/afterthought.hpp"
#include "lair/text/judgements.hpp"
#include "lair/text/names.hpp"
#include "lair/text/verdicts.hpp"
#include "support/caves.hpp"
#include "text/wumpus_clues.hpp"

#include <doctest/doctest.h>

namespace lair::test {

using text::Voice;

namespace {

/// The quality of the run's last move, and the reason for it.
std::string last_judgement(const Run& run) {
    const Decision& last = run.attempt().decisions().back();
    const Judgement judgement = judge(last.known, last.move);
    return std::string(text::name(judgement.quality)) + ": " +
           text::explain(last.known, judgement, Voice::Classic).text;
}

} // namespace

TEST_CASE("each kind of verdict") {
    const Cave open = cave_of("P0G/00M/M00");
    CHECK(text::summary(played(open, "rr")) == "Won by reasoning: every step was proved.");
    CHECK(text::summary(played(cave_of("PG0/M00/000"), "r")) ==
          "Won with luck: you took a 50% risk, and it paid off.");
    CHECK(text::summary(played(cave_of("PG0/M00/000"), "d")) ==
          "Bad luck: A2 was a 50% risk, and no move was better.");
    CHECK(text::summary(played(open, "dd")) ==
          "Mistake: A3 was a 56% risk, and B1 was certainly safe.");
    CHECK(text::summary(played(sample("two-breezes.txt"), "udru")) ==
          "Mistake: B3 was an 88% risk, while C4 was a 26% risk.");
    CHECK(text::summary(played(cave_of("P0M0/00M0/00MG"), "ddruur")) ==
          "Bad luck: no way on was left. This cave could not be won at all.");

    Run quitter = played(open);
    quitter.give_up();
    CHECK(text::summary(quitter) == "Gave up: A2 was certainly safe.");
    Run trapped = played(cave_of("P0M0/00M0/00MG"), "ddruu");
    trapped.give_up();
    CHECK(text::summary(trapped).starts_with("Bad luck: no way on was left."));
}

TEST_CASE("each kind of judgement says why") {
    const Cave breezes = sample("two-breezes.txt");
    CHECK(
        last_judgement(played(breezes, "u")).starts_with("proved: A4 has no breeze and no stench"));
    CHECK(last_judgement(played(breezes, "udrr")).starts_with("sound gamble: "));
    CHECK(last_judgement(played(breezes, "udru"))
              .starts_with(
                  "poor gamble: B3 was an 88% risk, while C4 was a 26% risk. Best play was C4"));
    const std::string needless = last_judgement(played(breezes, "uu"));
    CHECK(needless.starts_with("needless risk: "));
    CHECK(has(needless, "B4 was certainly safe. A4 has no breeze"));
}

TEST_CASE("the advisor's own losses are never mistakes") {
    Random random(8);
    for (int round = 0; round < 150; ++round) {
        Run run = played(generate(random_rules(random, {7, 5}), {}, random.next()));
        play_by_advice(run);
        REQUIRE((run.won() || text::summary(run).starts_with("Bad luck")));
    }
}

TEST_CASE("a counting proof cites just the warnings that it counts") {
    const Run run = store::load_record(test_path("data/nine-lit.lair"));
    int proofs = 0;
    for (const Attempt& attempt : run.attempts()) {
        for (const Decision& decision : attempt.decisions()) {
            const auto [said, lit, next] =
                text::explain(decision.known, judge(decision.known, decision.move), Voice::Screen,
                              text::ProofLength::LastLink);
            if (has(said, " numbered breezes")) {
                ++proofs;
                CHECK(has(said, std::to_string(lit.clues.size()) + " numbered breezes"));
                CHECK(has(said, "#1 to #" + std::to_string(lit.clues.size())));
            }
        }
    }
    CHECK(proofs > 0);
}

TEST_CASE("a proof leaves the Wumpus no room that it has shown to be a pit") {
    const Run run = played(cave_of("000p/0w00/0000"));
    const Proof proof{.move = room("B2"),
                      .links = {{.deadly = {room("D1")}}},
                      .wumpus_rooms = {room("B2"), room("D1")}};
    CHECK(has(text::where_the_wumpus_is(run.known(), proof, Voice::Classic).text,
              ". It is never in a pit. Of the unexplored rooms, that leaves only B2"));
}

TEST_CASE("a review with space for one link tells the one that took the thought") {
    const Run run = store::load_record(test_path("data/v4/sage.lair"));
    int early_cruxes = 0;
    for (const Decision& decision : run.attempts().front().decisions()) {
        const std::optional<Grounds> grounds = grounds_for(decision);
        if (!grounds || !std::holds_alternative<ByProof>(*grounds)) {
            continue;
        }
        const auto& [proof, crux] = std::get<ByProof>(*grounds);
        if (crux + 1 < proof.links.size()) {
            ++early_cruxes;
            const text::Remark told =
                text::explain(decision.known, judge(decision.known, decision.move), Voice::Screen,
                              text::ProofLength::LastLink);
            CHECK(told.text.ends_with(name(place_of(decision.move)) + " follows."));
        }
    }
    CHECK(early_cruxes > 0);
}

TEST_CASE("a step gets an afterthought if it took more than silence") {
    const auto after = [](const Cave& cave, std::string_view moves) {
        return text::afterthought(played(cave, moves).attempt().decisions().back())
            .value_or(text::Remark{})
            .text;
    };
    CHECK(after(sample("count-the-monsters.txt"), "d").empty());
    CHECK(
        after(sample("count-the-monsters.txt"), "dddruuudddrr").starts_with("Insight! The howls"));
    CHECK(after(cave_of("000/w00/000/00p"), "uddr").empty());
    CHECK(after(cave_of("w00/000/00p"), "udru").starts_with("Well reasoned. "));
    CHECK(after(cave_of("P00/M00/00G"), "r") == "That was luck: B1 was a 50% risk.");
}

TEST_CASE("a review notes help, a retry, and a Classic cave that is not its seed's") {
    Plan plan = make_plan({Mode::Classic, classic_wumpus, {}, Seed{0}}, 0, {});
    const auto notes = [&](bool helped) {
        Run run(plan);
        if (helped) {
            run.act(Helped{});
        }
        run.give_up();
        return text::review_notes(run);
    };
    CHECK(notes(false).empty());
    plan.origin = Origin::Retry;
    plan.order.seed_source = Seed{1};
    CHECK(notes(true).size() == 3);
    CHECK(notes(true).back() == "This is not the cave of seed 1.");
}

} // namespace lair::test
