#include "lair/agent/agent.hpp"
#include "lair/core/strings.hpp"
#include "lair/play/autoplay.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace lair::test {
namespace {

/// A breeze in A4, and a stench in A3.
constexpr std::string_view hunt = "0p0p00/w00000/0000p0/0p0000";

/// Gives the answers in turn, and keeps what it hears in the file "heard".
std::string script(const Sandbox& sandbox, std::string_view answers) {
    return fmt::format("printf '{}'; cat >'{}'", answers, (sandbox.home() / "heard").string());
}

Run played_by(const std::string& command, const Cave& cave) {
    Run run(plan_for_world(cave));
    agent::Process program(command);
    agent::play(program, run, 0);
    agent::dismiss(program);
    return run;
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "an agent hears a line a turn, and one more at the end") {
    CHECK(played_by(script(*this, R"(left\n UP \r\nshoot up\n)"), cave_of(hunt)).won());
    const std::string start = R"({"cave":0,"game":"wumpus","width":6,"height":4,"hazards":4,)";
    const std::string heard = read("heard");
    const auto lines = split_lines(heard);
    REQUIRE(lines.size() == 4);
    CHECK(lines[0] ==
          start + R"("x":0,"y":3,"steps":0,"warning":1,"stench":false,"bump":false,"over":false})");
    CHECK(lines[1].ends_with(R"("warning":1,"stench":false,"bump":true,"over":false})"));
    CHECK(has(lines[2], R"("x":0,"y":2,)"));
    CHECK(lines[2].ends_with(R"("warning":0,"stench":true,"bump":false,"over":false})"));
    CHECK(lines[3].ends_with(R"("over":true,"won":true,"fate":"slain"})"));
}

TEST_CASE("a twisted cave adds what a player would know") {
    Rules rules = Rules::sized(GameId::Monsters, {3, 3});
    rules.map = Map({3, 3}, {room("C1")});
    rules.hazards = 2;
    rules.twists = {Twist::Echo, Twist::Corners, Twist::Survey};
    rules.gems = {room("A3")};
    rules.floods = 1;
    Game game(Cave(rules, {{room("B1"), room("B2")}, room("C3"), {room("A2")}}));
    CHECK(agent::turn_line(game, 7, false) ==
          R"({"cave":7,"game":"monsters","width":3,"height":3,"hazards":2,"x":0,"y":0,"steps":0,)"
          R"("warning":2,"stench":false,"bump":false,"over":false,)"
          R"("twists":["echo","corners","survey"],"rock":[[2,0]],"gems":[[0,2]],"tallies":[0,2,0],)"
          R"("floods":1,"flooded":false})");
    game.act(Step{Direction::Down});
    CHECK(has(agent::turn_line(game, 7, false), R"("warning":0,)"));
    CHECK(has(agent::turn_line(game, 7, false), R"("flooded":true)"));
    game.act(Step{Direction::Down});
    CHECK(has(agent::turn_line(game, 7, false), R"("gems":[],)"));
}

TEST_CASE("a cave's last line names its fate") {
    const auto fate = [](std::string_view cave, std::string_view moves) {
        const std::string line = agent::turn_line(played(cave_of(cave), moves).game(), 0, false);
        return line.substr(line.find("fate") + 6);
    };
    CHECK(fate("PG0/M00/000", "r") == R"("gold"})");
    CHECK(fate("PG0/M00/000", "d") == R"("monster"})");
    CHECK(fate(hunt, "uu") == R"("wumpus"})");
    CHECK(fate(hunt, "r") == R"("pit"})");
    CHECK(fate(hunt, "R") == R"("missed"})");
}

TEST_CASE("an agent is told of veins") {
    const Game game(cave_of("twists: veins/vein: A3 B3/vein: C1/P00/000/M0G"));
    CHECK(
        agent::turn_line(game, 0, false)
            .ends_with(
                R"("tallies":[],"floods":0,"flooded":false,"veins":[{"rooms":[[0,2],[1,2]],"hazards":1},{"rooms":[[2,0]],"hazards":0}]})"));
}

TEST_CASE("an agent is told of a short arrow") {
    const Game game(cave_of(hunt, Arrow::Adjacent));
    CHECK(agent::turn_line(game, 0, false).ends_with(R"("over":false,"arrow":"adjacent"})"));
}

TEST_CASE("caves that feel the same give the same line") {
    CHECK(agent::turn_line(Game(cave_of(hunt)), 0, false) ==
          agent::turn_line(Game(cave_of("pp000w/000000/p00000/00000p")), 0, false));
}

TEST_CASE("only the listed answers are taken") {
    for (const char* answer : {"up", "Left\r", "shoot  down", "give-up"}) {
        CHECK(agent::parse_answer(answer));
    }
    for (const char* answer : {"", "u", "move up", "shoot", "up up", "fumble", "helped", "descend",
                               "leave", "door 1", "throw B3", "mark B3 safe"}) {
        CAPTURE(answer);
        CHECK_FALSE(agent::parse_answer(answer));
    }
}

TEST_CASE_FIXTURE(Sandbox, "a wrong answer is quoted") {
    const auto fault = [&](std::string_view answers, std::string_view cave) {
        return error_of([&] { played_by(script(*this, answers), cave_of(cave)); });
    };
    CHECK(fault(R"(\033[2Jnorth\n)", hunt).starts_with("said '\\x1b[2Jnorth'; an answer is"));
    CHECK(fault(R"(shoot up\n)", "P00/00M/00G").starts_with("said 'shoot up', but"));
    CHECK(fault(R"(give-up\nup\n)", hunt).starts_with("said 'up' out of turn"));
    CHECK(has(fault(R"(\357\273\277up\n)", hunt),
              R"('\xef\xbb\xbfup', which starts with a byte-order mark)"));
    CHECK(fault(R"(give-up\nGoodbye.\n)", hunt).empty());
}

TEST_CASE_FIXTURE(Sandbox, "a cave is given up after 1,000 answers, also if all hit a wall") {
    const Run run = played_by("yes left | head -n 1000 & " + script(*this, ""), cave_of(hunt));
    CHECK(run.game().ending().value().fate == Fate::GaveUp);
    CHECK(occurrences(read("heard"), R"("over":false)") == agent::most_steps);
    CHECK(read("heard").ends_with("\"over\":true,\"won\":false,\"fate\":\"gave-up\"}\n"));
}

TEST_CASE("the report counts each kind of result, and proves the first three mistakes") {
    const Cave cave = cave_of("000w/0000/00p0/0000");
    agent::Comparison comparison;
    comparison.add(played(cave, "uuuR"), "seed 1", true);
    comparison.add(played(cave_of(hunt), "r"), "seed 2", false);
    for (const char* label : {"seed 3", "seed 4", "seed 5", "seed 6"}) {
        comparison.add(played(cave, "rru"), label, true);
    }
    Run quitter = played(cave);
    quitter.give_up();
    comparison.add(quitter, "seed 7", true);

    const std::string report = comparison.report();
    CHECK(report.starts_with("\n"
                             "                    agent  advisor\n"
                             "won                     1        6\n"
                             "lost by bad luck        1        1\n"
                             "lost by mistake         4        0\n"
                             "gave up                 1        0\n\n"
                             "Mistake, seed 3. Step 3, into C3: needless risk.\n  "));
    CHECK(has(report, "seed 5"));
    CHECK_FALSE(has(report, "seed 6"));
}

TEST_CASE("the advisor loses only by bad luck, as the report takes for granted") {
    for (const GameId game : all_games) {
        for (Seed seed = 0; seed < 40; ++seed) {
            Run run(plan_for_world(generate(Rules::classic(game), std::nullopt, seed)));
            play_by_hints(run);
            CHECK((run.won() || run.verdict() == Verdict::BadLuck));
        }
    }
}

} // namespace lair::test
