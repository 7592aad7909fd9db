#include "lair/menu/cave_form.hpp"
#include "lair/store/record.hpp"
#include "lair/text/events.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

using text::Voice;

std::string told(const std::vector<text::Remark>& remarks) {
    std::string all;
    for (const text::Remark& remark : remarks) {
        all += remark.text + '\n';
    }
    return all;
}

std::string why(std::string_view grid, std::string_view moves, std::string_view place) {
    return told(text::why(played(cave_of(grid), moves).known(), room(place), Voice::Speech));
}

std::string odds_after(std::string_view file, std::string_view moves) {
    const Knowledge known = played(sample(file), moves).known();
    return text::odds_grid(known.rules, Odds(known));
}

} // namespace

TEST_CASE("the odds of twisted caves, with X for rock") {
    CHECK(odds_after("echo-corners.txt", "rdldr") ==
          "0.000000 0.000000 1.000000 0.214286 0.000000 0.214286\n"
          "0.000000 0.000000 0.000000 X 0.214286 0.214286\n"
          "0.000000 0.000000 0.000000 0.214286 0.214286 X\n"
          "0.500000 0.500000 0.000000 0.214286 0.214286 0.214286\n"
          "0.214286 0.214286 0.214286 X 0.214286 0.214286\n");
    CHECK(odds_after("survey.txt", "ruuddrrrudr") ==
          "0.094488 0.314961 0.314961 0.094488 0.385827 0.396325\n"
          "0.094488 0.755906 0.314961 0.094488 0.385827 0.396325\n"
          "0.000000 0.000000 0.511811 0.094488 0.354331 0.396325\n"
          "X 0.000000 X 1.000000 0.000000 X\n"
          "0.000000 0.000000 0.000000 0.000000 0.000000 0.000000\n");
}

TEST_CASE("each short step is a sentence, and they chain") {
    CHECK(why("twists: echo/P0X0/0M00/0000/M00G", "rld", "A3") ==
          "A3 is safe. The howl in B1 needs a monster, and only B2 is left.\n"
          "The howl in A2 has its one monster in B2, so A3 is safe.\n");
    CHECK(has(why(test_file("data/echo-corners.txt"), "rdldr", "C4"),
              "The howl in A3 needs a monster in A4 or B4. That is all that the howl in B3 has, so "
              "C4 is safe."));
    CHECK(why("twists: survey/PM0/000/0MG", "", "A2") ==
          "Column A has no monsters, so A2 is safe.\n");
}

TEST_CASE("any room can be asked about") {
    constexpr std::string_view grid = "twists:/00*0/0w0X/00p0";
    CHECK(why(grid, "", "D2") == "D2 is solid rock.\n");
    CHECK(has(why(grid, "", "A3"), "you have been there"));
    CHECK(has(why(grid, "", "C1"), "A gem glints in C1"));
    CHECK(why(grid, "r", "C3") ==
          "C3 is deadly: it holds a pit in 50% and the Wumpus in 50% of the "
          "caves that fit what you know.\n");
    CHECK(why(grid, "udr", "B2").starts_with("B2 holds the Wumpus. "));
    CHECK(why(grid, "udr", "C3").starts_with("C3 holds a pit. "));
}

TEST_CASE("every position has a hint, and every room an answer, in whole sentences") {
    Random random(14);
    for (int round = 0; round < 40; ++round) {
        for (const Knowledge& known :
             reckless_positions(random_twisted_cave(random, {5, 4}), random)) {
            std::vector<text::Remark> remarks = text::hint_steps(known, Voice::Screen);
            for (const Room place : known.rules.rooms()) {
                const auto more = text::why(known, place, Voice::Speech);
                REQUIRE(more.front().lit.deadly.contains(place) == (Odds(known).risk(place) == 1));
                remarks.insert(remarks.end(), more.begin(), more.end());
            }
            const Odds odds(known);
            for (const text::Remark& remark : remarks) {
                CAPTURE(remark.text);
                for (const Room place : remark.lit.deadly) {
                    REQUIRE(odds.risk(place) == 1);
                }
                REQUIRE(remark.text.ends_with('.'));
                REQUIRE_FALSE(has(remark.text, "  "));
                REQUIRE_FALSE(has(remark.text, " ."));
                REQUIRE_FALSE(remark.lit.safe.meets(remark.lit.danger));
            }
        }
    }
}

TEST_CASE("a counting proof lights and numbers just the warnings that it counts") {
    const Run run = store::load_record(test_path("data/nine-lit.lair"));
    int proofs = 0;
    for (const Attempt& attempt : run.attempts()) {
        for (const Decision& decision : attempt.decisions()) {
            const auto [said, lit, next] =
                text::explain(decision.known, judge(decision.known, decision.move), Voice::Screen,
                              text::ProofLength::LastLink);
            if (has(said, " lit breezes")) {
                ++proofs;
                CHECK(has(said, std::to_string(lit.evidence.size()) + " lit breezes"));
                CHECK(static_cast<int>(lit.groups.size()) == lit.evidence.size());
            }
        }
    }
    CHECK(proofs > 0);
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

TEST_CASE("of equal gambles, a hint names the nearest, in any voice") {
    const Knowledge known = played(cave_of("P0M00/0X000/M0000/00000/0000G"), "dur").known();
    CHECK(has(told(text::hint_steps(known, Voice::Screen)), "No way on"));
    const Knowledge open = played(cave_of("P0M00/00000/M0000/00000/M0M0G"), "dur").known();
    for (const Voice voice : {Voice::Classic, Voice::Screen, Voice::Speech}) {
        CHECK(has(told(text::hint_steps(open, voice)), "gamble is A3"));
    }
}

TEST_CASE("messages name the keys in force, and only the classic Wumpus sleeps through a miss") {
    CHECK(text::messages_for(classic_monsters, Fumbled{}, Voice::Screen, "kjhl").at(0) ==
          "There is no such direction! Choose right (l), left (h), up (k) or down (j).");
    const Ending miss{Fate::Missed, {}, Direction::Up};
    CHECK(has(text::messages_for(classic_wumpus, miss, Voice::Speech).at(0), "wakes the Wumpus"));
    CHECK(has(text::messages_for(classic_wumpus, miss, Voice::Classic).at(0), "clatters away"));
}

TEST_CASE("an Expedition's share line has a glyph and a door for each depth") {
    const Run run =
        small_expedition("door 1, right, descend, door 2, helped, right, right, descend,"
                         "door 2, right, down, right, descend, door 1, give-up",
                         parse_date("2026-12-25").value());
    CHECK(text::share_line(run) ==
          "Lair Expedition 2026-12-25 [#?*x---] doors 1221--- score 2 (gen 1, aided)");
    CHECK(text::score_sum(run) == "2 gems + 3 caves, halved");
    CHECK(text::summary(small_expedition("leave")).starts_with("Climbed out: a retreat"));
}

TEST_CASE("the rules of a twisted cave claim nothing that its twists or an Expedition change") {
    const Rules corners = sample("echo-corners.txt").rules();
    CHECK(has(text::rules_of(corners), "also comes from the corners"));
    CHECK_FALSE(has(text::rules_of(corners), "never across a corner"));
    CHECK(has(text::rules_of(corners), "scores 100"));
    CHECK_FALSE(has(text::rules_of(corners, Mode::Expedition), "scores 100"));
}

TEST_CASE("the Daily Expedition's state") {
    const Date today = parse_date("2026-12-25").value();
    Lobby lobby{.saved = {}, .scores = {}, .today = today};
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Not yet played");
    lobby.scores.of({}, Mode::DailyExpedition).last_daily = {day_before(today), 9, 3, 2};
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Not yet played; 2 days in a row");
    lobby.saved = {SavedGame::of("id", small_expedition("door 1, right, descend", today))};
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) == "Under way: depth 2");
    lobby.saved.clear();
    lobby.scores.of({}, Mode::DailyExpedition).last_daily = {today, 12, 4, 3};
    CHECK(text::daily_state(lobby, Mode::DailyExpedition) ==
          "Scored 12 in 4 caves; 3 days in a row");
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

TEST_CASE("the form reads what it shows, and its dials keep to caves that can be made") {
    Order order = Order::standard(GameId::Wumpus, Mode::Custom);
    for (const auto& [field, value] : {std::pair("size", "10x7"),
                                       {"twists", "echo,survey"},
                                       {"hazards", "17"},
                                       {"grade", "9"},
                                       {"arrow", "adjacent"},
                                       {"seed", "12"}}) {
        REQUIRE(menu::cave_field(field).set(order, value));
        CHECK(menu::cave_field(field).get(order) == value);
    }
    const Order before = order;
    for (const auto& [field, value] : {std::pair("size", "11x7"),
                                       {"twists", "echo,mirrors"},
                                       {"hazards", "18"},
                                       {"grade", "100"},
                                       {"seed", "-1"}}) {
        CHECK_FALSE(menu::cave_field(field).set(order, value));
    }
    CHECK(order == before);

    order = {Mode::Custom, Rules::sized(GameId::Monsters, largest_cave), 2};
    menu::cave_field("twists").dials(order).at(0).turn(1);
    CHECK(order.rules.size() == largest_twisted_cave);
    while (order.rules.hazards > 1) {
        menu::cave_field("hazards").dials(order).at(0).turn(-1);
    }
    CHECK(order.least_grade == 0);
}

} // namespace lair::test
