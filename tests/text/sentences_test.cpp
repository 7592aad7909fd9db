#include "lair/store/record.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

std::string hint_after(const Cave& cave, std::string_view moves) {
    std::string all;
    for (const auto& step : text::hint_steps(played(cave, moves).known(), text::Voice::Classic)) {
        all += step.text + '\n';
    }
    return all;
}

std::string summary_of(const Run& run) {
    return text::summary(run);
}

std::string last_judgement(const Run& run) {
    const Decision& last = run.attempt().decisions().back();
    const Judgement judgement = judge(last.known, last.move);
    return std::string(text::name(judgement.quality)) + ": " +
           text::explain(last.known, judgement, text::Voice::Classic).text;
}

} // namespace

TEST_CASE("only a certainty shows as 0 or 100") {
    CHECK(text::percent(0) == "0%");
    CHECK(text::percent(1e-30) == "1%");
    CHECK(text::percent(0.99999) == "99%");
    CHECK(text::percent(0.99999, 1) == "99.9%");
    CHECK(text::percent(1) == "100%");
    CHECK(text::a_risk_of(0.4) == "a 40% risk");
    CHECK(text::a_risk_of(0.88) == "an 88% risk");
}

TEST_CASE("text wraps at spaces, and breaks a word only if it must") {
    using Lines = std::vector<std::string_view>;
    CHECK(text::wrap("one two three", 7) == Lines{"one two", "three"});
    CHECK(text::wrap("░░░░░\n\na", 3) == Lines{"░░░", "░░", "", "a"});
}

TEST_CASE("a hint tells whether, where and why") {
    CHECK(hint_after(sample("count-the-monsters.txt"), "dddruuudddr") ==
          "You need not guess: a safe room is left.\n"
          "D4 is certainly safe.\n"
          "The howls in B1, B2 and B3 need a monster each, in C1, C2 and C3. That is all three, so "
          "D4 is safe.\n");
    CHECK(has(hint_after(cave_of("000p/0w00/0000"), "udr"),
              "The Wumpus is beside the stenches in A2 and B3. Of the unexplored rooms, that "
              "leaves only B2, so the shot up from B3 must hit."));
}

TEST_CASE("a fourth press proves the shot, and cases are told too") {
    CHECK(hint_after(cave_of("000p/0w00/0000"), "uud")
              .ends_with("so the shot right from A2 must hit.\n"));
    CHECK(text::why(ring_of_howls(), room("G8"), text::Voice::Classic).at(0).text ==
          "G8 is not beside the howls in C4, C6, D3, E4 and E6. A monster in G8 would take 4 "
          "monsters to explain these howls, and there are 3.");
}

TEST_CASE("a hint starts over only when something new is known") {
    Run run = played(sample("count-the-monsters.txt"), "d");
    text::Hinter hinter(text::Voice::Classic, "Ask again");
    CHECK(hinter.next(run.known()).text.ends_with("Ask again to see where."));
    run.act(Step{Direction::Up});
    CHECK(hinter.next(run.known()).lit.safe == RoomSet{room("A3"), room("B1"), room("B2")});
    CHECK(hinter.next(run.known()).lit.evidence == RoomSet{room("A2")});
    run.act(Step{Direction::Right});
    CHECK(hinter.next(run.known()).lit.safe.empty());
}

TEST_CASE("with no sure move, a hint names the best gamble and how it was chosen") {
    CHECK(has(hint_after(sample("two-breezes.txt"), "udr"),
              "Best play is C4, with a 26% risk. Play on perfectly, and your chance to win is "));
    CHECK(has(hint_after(cave_of("PM000/00000/00000/00000/0000G"), ""), "smallest risk"));
    CHECK(has(hint_after(cave_of("P0M0/00M0/00MG"), "ddruu"), "No way on is left"));
}

TEST_CASE("each kind of verdict") {
    const Cave open = cave_of("P0G/00M/M00");
    CHECK(summary_of(played(open, "rr")) == "Won by reasoning: every step was proved.");
    CHECK(summary_of(played(cave_of("PG0/M00/000"), "r")) ==
          "Won with luck: you took a 50% risk, and it paid off.");
    CHECK(summary_of(played(cave_of("PG0/M00/000"), "d")) ==
          "Bad luck: A2 was a 50% risk, and no move was better.");
    CHECK(summary_of(played(open, "dd")) ==
          "Mistake: A3 was a 56% risk, and B1 was certainly safe.");
    CHECK(summary_of(played(sample("two-breezes.txt"), "udru")) ==
          "Mistake: B3 was an 88% risk, while C4 was a 26% risk.");
    CHECK(summary_of(played(cave_of("P0M0/00M0/00MG"), "ddruur")) ==
          "Bad luck: no way on was left. This cave could not be won at all.");

    Run quitter = played(open);
    quitter.give_up();
    CHECK(summary_of(quitter) == "Gave up: A2 was certainly safe.");
    Run trapped = played(cave_of("P0M0/00M0/00MG"), "ddruu");
    trapped.give_up();
    CHECK(summary_of(trapped).starts_with("Bad luck: no way on was left."));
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
        REQUIRE((run.won() || summary_of(run).starts_with("Bad luck")));
    }
}

TEST_CASE("a Daily's share line names the date and the generator, and no room") {
    CHECK(text::share_line(store::load_record(test_path("data/v1/daily.lair"))) ==
          "Lair Daily 2026-12-25 Monsters' World [#x-----] 1/7, 2 steps (gen 1)");
    CHECK_FALSE(text::share_line(played(cave_of("PG0/M00/000"), "r")));
}

} // namespace lair::test
