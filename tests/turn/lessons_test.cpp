#include "lair/play/autoplay.hpp"
#include "lair/turn/coach.hpp"
#include "support/caves.hpp"
#include "support/oracle.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace lair::test {
namespace {

using turn::Coach;
using turn::Lesson;

Coach coach_for(const Lesson& lesson) {
    return {lesson, {"WALK", "EXPLORE", "MARK", "SHOOT", "HINT", "", "CHORD"}, text::Voice::Speech};
}

Coach coach_named(std::string_view name) {
    return coach_for(*std::ranges::find(turn::lessons(), name, &Lesson::name));
}

/// What the coach said of the last action that was taken back, if any was.
std::string faults_in(Coach& coach, const std::vector<Action>& actions) {
    std::string fault;
    for (const Action& action : actions) {
        const auto outcome = coach.act(action);
        if (const auto* remark = std::get_if<text::Remark>(&outcome)) {
            fault = remark->text;
        }
    }
    return fault;
}

/// Holds what a stage lights and asks for against every cave that the player could be in.
void check_claims(const turn::Stage& stage, const Knowledge& known, const Oracle& oracle) {
    const Census census = oracle.count(known);
    const text::Spotlight& lit = stage.remark.lit;
    CHECK(lit.evidence.within(known.visited));
    for (const Room room : lit.safe) {
        CHECK(census.risk(room) == 0);
    }
    for (const Room room : lit.danger | stage.to_mark) {
        CHECK(census.risk(room) == 1);
    }
    for (const text::Group& group : lit.groups) {
        const Room warned = group.warning.value();
        REQUIRE((known.warned | known.stenches).contains(warned));
        const auto& counts = known.warned.contains(warned) ? census.hazard : census.wumpus;
        for (const Room room : known.rules.reach(warned) - group.rooms) {
            CHECK(counts[room] == 0);
        }
    }
    if (lit.shot) {
        CHECK(Odds(known).risk(*lit.shot) == 0);
    }
}

/// The next thing that a pupil would do, who follows the coach, or else the hints.
std::vector<Action> obedient_actions(const Coach& coach) {
    const turn::Stage& stage = coach.lesson().stages.at(coach.stage());
    const Knowledge& known = coach.run().known();
    std::vector<Action> actions;
    for (const Room room : stage.to_mark) {
        const bool wumpus = coach.lesson().cave.at(room) == Tile::Wumpus;
        actions.emplace_back(Marked{room, wumpus ? Mark::Wumpus : Mark::Hazard});
    }
    if (!actions.empty()) {
        return actions;
    }
    const RoomSet asked = sure_moves(known, Odds(known).possible()).rooms & stage.to_reach;
    return asked.empty() ? advised_actions(coach.run()) : actions_for(known, asked.front());
}

bool is_won_by_silence(const Cave& cave) {
    Run run = played(cave);
    while (!run.over() && !plainly_safe(run.known()).empty()) {
        run.act(Step{route(run.known(), nearest(run.known(), plainly_safe(run.known())))->front()});
    }
    return run.won();
}

} // namespace

TEST_CASE("each lesson is won by following the coach, whose every claim is true") {
    std::set<std::string> names;
    for (const Lesson& lesson : turn::lessons()) {
        CAPTURE(lesson.name);
        names.insert(lesson.name);
        const Oracle oracle(lesson.cave.rules());
        Coach coach = coach_for(lesson);
        for (std::size_t stage = 0; stage < lesson.stages.size(); ++stage) {
            CAPTURE(stage);
            REQUIRE(coach.stage() == stage);
            REQUIRE_FALSE(coach.done());
            check_claims(lesson.stages[stage], coach.run().known(), oracle);
            CHECK(coach.remark().text.size() <= 150);
            CHECK(is_ascii(coach.remark().text));
            while (coach.stage() == stage && !coach.done()) {
                REQUIRE(faults_in(coach, obedient_actions(coach)).empty());
            }
        }
        CHECK(coach.run().verdict() == Verdict::WonByReasoning);
        CHECK(coach.remark().text == lesson.moral);
        CHECK_FALSE(coach.run().ranked());
    }
    CHECK(names.size() == 11);
    // The settings of release 2 hold these.
    for (const char* name :
         {"silence", "howl", "marks", "stenches", "shot", "counting", "echoes", "overlap"}) {
        CHECK_FALSE(coach_named(name).lesson().added);
    }
}

TEST_CASE("silence wins the first three lessons, and no later one") {
    int number = 0;
    for (const Lesson& lesson : turn::lessons()) {
        CAPTURE(lesson.name);
        CHECK(is_won_by_silence(lesson.cave) == (++number <= 3));
    }
}

TEST_CASE("a step that is not sure is explained and taken back, even if it would have lived") {
    for (const char* guess : {"d", "r"}) {
        Coach coach = coach_named("howl");
        coach.act(Step{Direction::Down});
        const Knowledge before = coach.run().known();
        CHECK(has(faults_in(coach, actions_of(guess)), "50%"));
        CHECK(coach.run().known() == before);
        CHECK(coach.run().game().steps() == 1);
    }
}

TEST_CASE("a shot that could miss is taken back") {
    Coach coach = coach_named("stenches");
    CHECK(has(faults_in(coach, actions_of("uR")), "may be in A1"));
    CHECK_FALSE(coach.run().over());
}

TEST_CASE("the coach waits for the right mark") {
    Coach coach = coach_named("marks");
    CHECK(faults_in(coach, actions_of("dur")).empty());
    CHECK(has(coach.remark().text, "Put a mark on A3: MARK."));
    CHECK(has(faults_in(coach, {Marked{room("C3"), Mark::Hazard}}), "Nothing proves C3 deadly"));
    coach.act(Marked{room("A3"), Mark::Safe});
    CHECK(coach.stage() == 1);
    coach.act(Marked{room("A3"), Mark::Hazard});
    CHECK(faults_in(coach, actions_of("d")).empty());
}

TEST_CASE("the Wumpus must be marked as the Wumpus") {
    Coach coach = coach_named("stenches");
    REQUIRE(faults_in(coach, actions_of("udr")).empty());
    const std::size_t stage = coach.stage();
    coach.act(Marked{room("B2"), Mark::Hazard});
    CHECK(coach.stage() == stage);
    coach.act(Marked{room("B2"), Mark::Wumpus});
    CHECK(coach.stage() == stage + 1);
}

TEST_CASE("the coach accepts any proved move, in every lesson") {
    Random random(5);
    for (const Lesson& lesson : turn::lessons()) {
        for (int round = 0; round < 10; ++round) {
            Coach coach = coach_for(lesson);
            while (!coach.done()) {
                const Knowledge& known = coach.run().known();
                const SureMoves sure = sure_moves(known, Odds(known).possible());
                const Move move =
                    sure.rooms.empty() ? Move(sure.shots.at(0)) : random.one_of(sure.rooms);
                REQUIRE(faults_in(coach, actions_for(known, move)).empty());
            }
        }
    }
    Coach coach = coach_named("howl");
    CHECK(has(faults_in(coach, actions_of("rldd")), "needs a monster, and only A3 is left"));
}

TEST_CASE("a faulty lesson names its fault") {
    const auto fault = [](std::string_view file) {
        return error_of([&] { turn::parse_lesson(file); });
    };
    CHECK(has(fault("reach A1\n"), "reach A1"));
    CHECK(has(fault("say Hello\nreach Z\n"), "Z"));
    CHECK(has(fault("say Hello\nsing A1\n"), "sing"));
    CHECK(has(fault("game monsters\nrow P G\n"), "2x1"));
    const std::string top = "game monsters\nrow P 0 0\nrow 0 M 0\n";
    CHECK(has(fault(top + "row 0 G\n"), "equally long"));
    CHECK(has(fault(top + "row 0 0 0\n"), "no gold"));
    CHECK(has(fault(top + "row 0 0 G\n"), "a stage"));
    CHECK(has(fault(top + "row 0 0 G\nsay Hello\nmark D1\n"), "goals in its cave"));
}

} // namespace lair::test
