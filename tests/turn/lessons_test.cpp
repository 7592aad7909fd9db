// The lessons and their coach: every lesson can be won as told, and all that it claims is true.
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

/// A lesson in progress: a run in its cave, and the coach who watches that run.
struct Pupil {
    Run run;
    Coach coach;

    explicit Pupil(const Lesson& lesson)
        : run(plan_for_world(lesson.cave)), coach(lesson, run,
                                                  {.walk = "WALK",
                                                   .explore = "EXPLORE",
                                                   .mark = "MARK",
                                                   .shoot = "SHOOT",
                                                   .hint = "HINT",
                                                   .chord = "CHORD",
                                                   .study = "STUDY {room}",
                                                   .study_next = "NEXT {room}"},
                                                  text::Voice::Speech) {}
};

const Lesson& lesson_named(std::string_view name) {
    const auto lessons = turn::lessons();
    const auto found = std::ranges::find(lessons, name, &Lesson::name);
    REQUIRE(found != lessons.end());
    return *found;
}

/// Does each action that the coach allows. Returns the coach's last correction, if there was any.
std::string faults_in(Pupil& pupil, const std::vector<Action>& actions) {
    std::string fault;
    for (const Action& action : actions) {
        if (const auto correction = pupil.coach.correction_of(action)) {
            fault = correction->text;
        } else {
            pupil.run.act(action);
            pupil.coach.catch_up();
        }
    }
    return fault;
}

/// Holds what a stage lights and asks for against every cave that the player could be in.
void check_claims(const turn::Stage& stage, const Knowledge& known, const Oracle& oracle) {
    const Census census = oracle.count(known);
    const text::Spotlight& lit = stage.remark.lit;
    CHECK(stage.cited_rooms.within(known.visited));
    for (const Room room : lit.safe) {
        CHECK(census.risk(room) == 0);
    }
    for (const Room room : lit.deadly | stage.to_mark) {
        CHECK(census.risk(room) == 1);
    }
    for (const std::string& name : stage.cited_tallies) {
        CHECK(std::ranges::count(known.tallies, name, &Tally::name) == 1);
    }
    if (lit.shot) {
        CHECK(Odds(known).risk(*lit.shot) == 0);
    }
}

/// The next thing that a pupil would do, who follows the coach, or else the hints.
std::vector<Action> obedient_actions(const Pupil& pupil) {
    const turn::Stage& stage = pupil.coach.lesson().stages.at(pupil.coach.stage());
    const Knowledge& known = pupil.run.known();
    std::vector<Action> actions;
    for (const Room room : stage.to_mark) {
        const bool wumpus = pupil.coach.lesson().cave.at(room) == Tile::Wumpus;
        actions.emplace_back(Marked{room, wumpus ? Mark::Wumpus : Mark::Hazard});
    }
    if (!actions.empty()) {
        return actions;
    }
    const RoomSet asked = sure_moves(known, Odds(known).possible()).rooms & stage.to_reach;
    return asked.empty() ? advised_actions(pupil.run) : actions_for(known, asked.front());
}

bool is_won_by_silence(const Cave& cave) {
    Run run = played(cave);
    while (!run.over() && !plainly_safe(run.known()).empty()) {
        run.act(Step{route(run.known(), nearest(run.known(), plainly_safe(run.known())))->front()});
    }
    return run.won();
}

/// The rooms that two clues settle between them, found by trying every way to fill their rooms.
RoomSet settled_by(const Clue& first, const Clue& second, const RoomSet& unexplored) {
    const RoomSet rooms = (first.rooms | second.rooms) & unexplored;
    std::vector<RoomSet> fillings{RoomSet{}};
    for (const Room room : rooms) {
        const std::vector<RoomSet> without_room = fillings;
        for (const RoomSet& filling : without_room) {
            fillings.push_back(filling | RoomSet{room});
        }
    }
    const auto fits = [](const Clue& clue, const RoomSet& filling) {
        const int held = (clue.rooms & filling).size();
        return clue.holds.least <= held && held <= clue.holds.most;
    };
    RoomSet may_be_deadly;
    RoomSet may_be_clear;
    for (const RoomSet& filling : fillings) {
        if (fits(first, filling) && fits(second, filling)) {
            may_be_deadly |= filling;
            may_be_clear |= rooms - filling;
        }
    }
    return rooms - (may_be_deadly & may_be_clear);
}

} // namespace

TEST_CASE("each lesson is won by following the coach, whose every claim is true") {
    std::set<std::string> names;
    for (const Lesson& lesson : turn::lessons()) {
        CAPTURE(lesson.name);
        names.insert(lesson.name);
        const Oracle oracle(lesson.cave.rules());
        Pupil pupil(lesson);
        for (std::size_t stage = 0; stage < lesson.stages.size(); ++stage) {
            CAPTURE(stage);
            REQUIRE(pupil.coach.stage() == stage);
            REQUIRE_FALSE(pupil.coach.done());
            check_claims(lesson.stages[stage], pupil.run.known(), oracle);
            CHECK(pupil.coach.remark().text.size() <= 150);
            CHECK_FALSE(pupil.coach.remark().lit.safe.meets(pupil.run.known().visited));
            CHECK(is_ascii(pupil.coach.remark().text));
            if (const std::optional<Room> clue = lesson.stages[stage].to_study) {
                pupil.coach.study(*clue);
            }
            while (pupil.coach.stage() == stage && !pupil.coach.done()) {
                REQUIRE(faults_in(pupil, obedient_actions(pupil)).empty());
            }
        }
        CHECK(pupil.run.verdict() == Verdict::WonByReasoning);
        CHECK(pupil.coach.remark().text == lesson.moral);
        CHECK_FALSE(pupil.run.counts_for_bests());
    }
    CHECK(names.size() == 12);
    // The settings of release 2 hold these.
    for (const char* name :
         {"silence", "howl", "marks", "stenches", "shot", "counting", "echoes", "overlap"}) {
        CHECK(names.contains(name));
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
        Pupil pupil(lesson_named("howl"));
        REQUIRE(faults_in(pupil, {Step{Direction::Down}}).empty());
        const Knowledge before = pupil.run.known();
        CHECK(has(faults_in(pupil, actions_of(guess)), "50%"));
        CHECK(pupil.run.known() == before);
        CHECK(pupil.run.game().steps() == 1);
    }
}

TEST_CASE("a shot that could miss is taken back") {
    Pupil pupil(lesson_named("stenches"));
    CHECK(has(faults_in(pupil, actions_of("uR")), "may be in A1"));
    CHECK_FALSE(pupil.run.over());
}

TEST_CASE("the coach waits for the right mark") {
    Pupil pupil(lesson_named("marks"));
    CHECK(faults_in(pupil, actions_of("dur")).empty());
    CHECK(has(pupil.coach.remark().text, "Put a mark on A3: MARK."));
    CHECK(has(faults_in(pupil, {Marked{room("C3"), Mark::Hazard}}), "Nothing proves C3 deadly"));
    REQUIRE(faults_in(pupil, {Marked{room("A3"), Mark::Safe}}).empty());
    CHECK(pupil.coach.stage() == 1);
    REQUIRE(faults_in(pupil, {Marked{room("A3"), Mark::Hazard}}).empty());
    CHECK(faults_in(pupil, actions_of("d")).empty());
}

TEST_CASE("the Wumpus must be marked as the Wumpus") {
    Pupil pupil(lesson_named("stenches"));
    REQUIRE(faults_in(pupil, actions_of("udr")).empty());
    const std::size_t stage = pupil.coach.stage();
    REQUIRE(faults_in(pupil, {Marked{room("B2"), Mark::Hazard}}).empty());
    CHECK(pupil.coach.stage() == stage);
    REQUIRE(faults_in(pupil, {Marked{room("B2"), Mark::Wumpus}}).empty());
    CHECK(pupil.coach.stage() == stage + 1);
}

TEST_CASE("the coach accepts any proved move, in every lesson") {
    Random random(5);
    for (const Lesson& lesson : turn::lessons()) {
        for (int round = 0; round < 10; ++round) {
            Pupil pupil(lesson);
            while (!pupil.coach.done()) {
                const Knowledge& known = pupil.run.known();
                const SureMoves sure = sure_moves(known, Odds(known).possible());
                const Move move =
                    sure.rooms.empty() ? Move(sure.shots.at(0)) : random.one_of(sure.rooms);
                REQUIRE(faults_in(pupil, actions_for(known, move)).empty());
            }
        }
    }
    Pupil pupil(lesson_named("howl"));
    CHECK(has(faults_in(pupil, actions_of("rldd")), "needs a monster, and only A3 is left"));
}

TEST_CASE("at the lesson's deep knot no two clues settle a room, and all of them settle only B3") {
    const Lesson& lesson = lesson_named("deep-knot");
    Pupil pupil(lesson);
    REQUIRE(faults_in(pupil, actions_of("rrrdll")).empty());
    const Knowledge& known = pupil.run.known();
    const RoomSet unexplored = known.rules.rooms() - known.visited;

    std::vector<Clue> clues = hazard_clues(known);
    const int total = known.rules.hazards;
    clues.push_back({.rooms = unexplored, .holds = {.least = total, .most = total}});
    for (const Clue& first : clues) {
        for (const Clue& second : clues) {
            CHECK(settled_by(first, second, unexplored).empty());
        }
    }

    const Census census = Oracle(known.rules).count(known);
    for (const Room unknown : unexplored) {
        CAPTURE(name(unknown));
        CHECK((census.risk(unknown) == 0) == (unknown == room("B3")));
        CHECK(census.risk(unknown) < 1);
    }
}

TEST_CASE("the coach waits for the clue that it names, and remembers one that was studied early") {
    Pupil pupil(lesson_named("deep-knot"));
    pupil.coach.study(room("D1")); // It is not visited yet.
    REQUIRE(faults_in(pupil, actions_of("rrrdll")).empty());
    pupil.coach.study(room("B2"));
    pupil.coach.study(room("D2"));
    CHECK(has(pupil.coach.remark().text, "STUDY D1"));
    pupil.coach.study(room("D1"));
    CHECK(has(pupil.coach.remark().text, "NEXT C2"));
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
    CHECK(has(fault(top + "row 0 0 G\nsay Hello\nstudy D1\n"), "goals in its cave"));
}

} // namespace lair::test
