// What Lair says where the count is beyond its budget, and of rooms that were certain death.
#include "lair/text/afterthought.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/judgements.hpp"
#include "lair/text/verdicts.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

using text::Voice;

/// A game whose odds are too tangled to count, perhaps after `more` moves.
Run tangle(std::string_view more = "") {
    return played(sample("tangle.txt"), "rrururururururr" + std::string(more));
}

/// The afterthought if the player stepped into the room, and a charm undid that.
std::string spared_at(const Run& run, std::string_view place) {
    const Decision undone{.known = run.known(), .move = room(place), .step = 1, .spared = true};
    return text::afterthought(undone).value_or(text::Remark{}).text;
}

} // namespace

TEST_CASE("past the budget, hints and judgements say so, and a step says nothing") {
    const Knowledge known = tangle().known();
    REQUIRE_FALSE(Odds::within_budget(known));
    CHECK(text::hint_steps(known, Voice::Screen).front().text.starts_with(text::too_tangled));

    const Room unknown = room("G1");
    CHECK(text::why(known, unknown, Voice::Speech).front().text.starts_with(text::too_tangled));
    CHECK_FALSE(text::afterthought({known, unknown}));
    const Judgement judgement = judge(known, unknown);
    CHECK(judgement.quality == Quality::NotJudged);
    CHECK(has(text::explain(known, judgement, Voice::Screen).text, "too tangled to count"));
}

TEST_CASE("a verdict past the budget claims nothing that is not proved") {
    Run quitter = tangle();
    quitter.give_up();
    CHECK(text::summary(quitter) == "Gave up: the position was too tangled to count.");
    CHECK(text::summary(tangle("lll")) == "Lost: the position was too tangled to count.");
    const Run winner = tangle("lldldldldlU");
    CHECK(text::summary(winner) ==
          "Won with luck: you gambled, and some steps were too tangled to count.");

    Budget spent = Budget::for_step();
    spent.spend(spent.left());
    const Run lucky = played(cave_of("twists: echo/PG0/M00/000"), "r");
    CHECK(lucky.attempt().assess(spent).verdict == Verdict::Won);
    CHECK(lucky.attempt().verdict() == Verdict::WonWithLuck);
}

TEST_CASE("without the odds, all that is claimed is what the odds say too") {
    Random random(15);
    for (int round = 0; round < 60; ++round) {
        for (const Knowledge& known :
             reckless_positions(random_twisted_cave(random, {5, 4}), random)) {
            const Odds odds(known);
            const Outlook outlook(known, std::nullopt);
            for (const Move& move : open_moves(known)) {
                REQUIRE(outlook.risk(move).value_or(odds.risk(move)) == odds.risk(move));
            }
            for (const Room place : known.frontier()) {
                for (const auto& remark : text::why(known, outlook, place, Voice::Speech)) {
                    REQUIRE_FALSE(remark.lit.safe.meets(odds.possible().suspects));
                }
            }
            REQUIRE(text::hint_steps(known, outlook, Voice::Speech).back().text.ends_with('.'));
        }
    }
}

TEST_CASE("a step that a charm spared is told to be a mistake or bad luck, and why") {
    const Run run = played(cave_of("twists: echo/P0X0/0M00/0000/M00G"), "rld");
    CHECK(spared_at(run, "B2") == "That was a mistake: B2 holds a monster. The howl in B1 needs a "
                                  "monster, and only B2 is left.");
    CHECK(spared_at(played(cave_of("P0G/00M/M00"), "d"), "A3") ==
          "That was a mistake: A3 was a 56% risk, and B1 was certainly safe.");
    CHECK(spared_at(played(cave_of("PG0/M00/000")), "A2") ==
          "That was bad luck: A2 was a 50% risk, and no move was better.");
}

TEST_CASE("the review of a certain death says first why the room was deadly") {
    const Knowledge known = played(cave_of("twists: echo/P0X0/0M00/0000/M00G"), "rld").known();
    const Judgement fatal = judge(known, room("B2"));
    const text::Remark seen =
        text::explain(known, fatal, Voice::Screen, text::ProofLength::LastLink);
    CHECK(seen.text == "B2 holds a monster. The howl in B1 needs a monster, and only B2 is left. "
                       "B2 was certain death, and A3 was certainly safe.");
    CHECK(seen.lit.deadly == RoomSet{room("B2")});
    CHECK(text::explain(known, fatal, Voice::Speech).text.starts_with(seen.text));
    CHECK(text::explain(known, fatal, Voice::Classic).text ==
          text::explain(known, fatal, Voice::Speech).text);
}

} // namespace lair::test
