// The spoken dialogue: its commands, its answers, its lessons and its review.
#include "lair/line/dialogues.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/text/rule_text.hpp"
#include "line/spoken_command.hpp"
#include "support/caves.hpp"
#include "support/pty.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdio>
#include <memory>

namespace lair::test {
namespace {

/// All that is said while the player types the commands, and then quits.
std::string heard(Run& run, std::string commands, Names* met = nullptr) {
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
    commands += "quit\n";
    std::string said(200'000, '\0');
    {
        const File input(::fmemopen(commands.data(), commands.size(), "r"), std::fclose);
        const File output(::fmemopen(said.data(), said.size(), "w"), std::fclose);
        line::Console console(input.get(), output.get(), /*echoes_answers=*/true);
        line::play_by_ear(run, console, met);
    }
    said.resize(said.find('\0'));
    std::ranges::replace(said, '\n', ' ');
    return said;
}

std::string heard(std::string_view grid, const std::string& commands) {
    Run run = played(cave_of(grid));
    return heard(run, commands);
}

void check_says(const std::string& said, std::initializer_list<std::string_view> parts) {
    CAPTURE(said);
    for (const std::string_view part : parts) {
        CAPTURE(part);
        CHECK(has(said, part));
    }
}

constexpr std::string_view two_monsters = "P 0 0 0/0 0 M 0/M 0 0 G";

} // namespace

TEST_CASE("a command is the record's, or what a player would say for it") {
    const std::vector<std::pair<const char*, const char*>> meanings{
        {" UP ", "move up"},        {"go left", "move left"}, {"Shoot Right", "shoot right"},
        {"U", "move up"},           {"d", "move down"},       {"go l", "move left"},
        {"shoot r", "shoot right"}, {"give  up", "give-up"},  {"door 2", "door 2"},
        {"throw c1", "throw C1"}};
    for (const auto& [typed, meant] : meanings) {
        CHECK(spelling(std::get<Action>(
                  std::get<turn::Wish>(line::parse_utterance(typed).value()))) == meant);
    }
    CHECK(
        std::get<turn::Go>(std::get<turn::Wish>(line::parse_utterance("Go to B3").value())).room ==
        room("B3"));
    for (const char* typed : {"", "w", "fumble", "helped", "why", "go", "map b3", "go z99", "up up",
                              "mark", "mark pit", "mark b3 z99", "unmark b3 pit"}) {
        CHECK_FALSE(line::parse_utterance(typed).has_value());
    }
}

TEST_CASE("shoot with a room walks into line with it, and shoots") {
    Run run = played(cave_of("w000/0000/0000/000p"));
    check_says(heard(run, "right\nshoot c2\nshoot a4\nshoot h8\n"),
               {"No arrow can reach C2", "You have been in A4", "The rooms go from A1 to D4"});
    CHECK(run.game().steps() == 1);
    heard(run, "shoot a1\n");
    CHECK(run.known().player == room("A4"));
    CHECK(run.won());
}

TEST_CASE("mark takes several rooms, which are then not called unexplored") {
    Run run = played(cave_of(two_monsters));
    check_says(
        heard(run, "e\nmark a3, c2 and d1 monster\nwhere\nunmark d1 c2\nmark c2 b3 safe\nwhere\n"),
        {"C1: a howl; marked down and right.", "C1: a howl; unexplored right; marked down."});
    CHECK(run.attempt().marks()[room("A3")] == Mark::Hazard);
    CHECK(run.attempt().marks()[room("B3")] == Mark::Safe);
    CHECK(run.attempt().marks()[room("D1")] == Mark::None);
}

TEST_CASE("warnings says each clue once and the nearest first, or those that touch a room") {
    // A2 and B1 both leave B2, and nothing else.
    const std::string said = heard("twists: echo/P 0 X/0 M 0/X 0 G", "e\nwarnings\n");
    CHECK(occurrences(said, "1 of B2") == 1);
    check_says(heard("twists: echo tunnels/P 0 0 0 M/0 0 0 0 0/0 0 0 0 G", "warnings\n"),
               {"A1: 1 of A2, A3, B1 to E1."});
    check_says(heard(two_monsters, "e\ngo a2\nwarnings\nwarnings d1\nwarnings d3\n"),
               {"> warnings A2: a monster in A3. B2: a monster in B3 or C2. C1:",
                "> warnings d1 C1: a monster in C2 or D1. >",
                "> warnings d3 No warning has more to tell you. >"});
}

TEST_CASE("help with a word explains that command or word, and nothing else") {
    const std::vector<std::pair<std::string, std::string>> answers{
        {"clear", "clear: When you have marked"},
        {"E", "explore: Takes the easy steps"},
        {"left", "up, down, left, right: Takes one step"},
        {"give up", "give up: Ends the game"},
        {"knots", "Knot: You are at a knot"},
        {"deep  knot", "Deep knot: "},
        {"the easy steps", "Easy steps: "},
        {"breeze", "Breeze: You feel"},
        {"vein", "Veins: "},
        {"xyzzy", "There is no help on 'xyzzy'."}};
    for (const auto& [word, answer] : answers) {
        const std::string said = heard(two_monsters, "help " + word + '\n');
        check_says(said, {answer});
        CHECK_FALSE(has(said, "quit: Stops"));
    }
    check_says(heard(two_monsters, "help\n"), {"go: Walks", "repeat: Says", "quit: Stops"});
}

TEST_CASE("repeat says the last answer again, as often as it is asked, and does nothing else") {
    Run run = played(cave_of(two_monsters));
    const std::string said = heard(run, "repeat\ndown\nrepeat\nREPEAT\n");
    CHECK(occurrences(said, "Find the gold") == 2);
    CHECK(occurrences(said, "A2: a howl; unexplored down and right.") == 3);
    CHECK(occurrences(said, "> down") == 1);
    CHECK(run.game().steps() == 1);
}

TEST_CASE("repeat asks a question again, and is not taken for a no") {
    const std::string said = heard(two_monsters, "down\nmark a3\ndown\nrepeat\nyes\n");
    CHECK(occurrences(said, "Yes or no?") == 2);
    check_says(said, {"eaten"});
}

TEST_CASE("in the lesson on overlap, only one room answers the last question") {
    const std::string out = Sandbox().shell("lair learn", "10\ne\ngo c3\nodds\nquit\n").out;
    check_says(out, {"Your turn.", "\n0% risk: C1.\n"});
}

TEST_CASE("speech leaves long sentences whole") {
    const std::string out = Sandbox().shell("lair wumpus --speech", "quit\n").out;
    CHECK(has(out, "over pits. A stench warns of the Wumpus beside you, and a breeze of a pit.\n"));
}

TEST_CASE("clear trusts the marks, and veins can be heard") {
    const std::string cave = "twists: echo veins/vein: A3 B3 C3/P 0 0 0/0 0 0 M/M 0 0 0/0 0 G M";
    check_says(heard(cave, "e\nclear\nlook c3\nwarnings\nmark a3\nclear b3\n"),
               {"The moss vein, with 1 monster: A3, B3 and C3.",
                "C3, in the moss vein: unexplored.", "The moss vein: 1 of A3, C3.",
                "There is nothing to clear", "B4: no warning"});
    check_says(heard(cave, "e\nmark c3\nclear\n"), {"eaten"});
}

TEST_CASE("above the first rank, speech tells the knots, what the easy steps prove, and the Lair") {
    const Plan plan = make_plan(Order::expedition(Seed{1}, Rank::Delver), 1, {});
    Run advised(plan);
    std::string commands;
    while (!advised.over()) {
        for (const Action& action : advised_actions(advised)) {
            commands += "warnings\n" + spelling(action) + '\n';
            advised.act(action);
        }
    }
    Run run(plan);
    check_says(heard(run, commands),
               {"Delver", "1 knot.", "Proved deadly: ", "; deadly ", "Both lead to the Lair.",
                "The Wumpus is in ", "a roar shakes the Lair", "conquered the Lair"});
}

TEST_CASE("in a Sage's Lair, warnings name the rooms of the total, and doubt no known Wumpus") {
    const Plan plan = make_plan(Order::expedition(Seed{22}, Rank::Sage), 1, {});
    Run advised(plan);
    std::string commands;
    while (!advised.over()) {
        for (const Action& action : advised_actions(advised)) {
            if (advised.phase() == Phase::Cave && advised.known().rules.has_wumpus()) {
                commands += "warnings\n";
            }
            commands += spelling(action) + '\n';
            advised.act(action);
        }
    }
    Run run(plan);
    const std::string said = heard(run, commands);
    CHECK(has(said, "Rooms that may hold a pit: "));
    for (const Room place : run.known().rules.rooms()) {
        const std::size_t found = said.rfind("The Wumpus is in " + name(place) + ".");
        CHECK(said.find("perhaps the Wumpus: " + name(place) + ".", found) == std::string::npos);
    }
}

TEST_CASE("the title of a review names an Expedition once") {
    const std::string out =
        Sandbox().shell("lair review '" + test_path("data/v4/sage.lair") + "'").out;
    CHECK(has(out, "Review of Sage Expedition, seed "));
}

TEST_CASE("the tip on tools tells of no charm that the player lacks") {
    Names met;
    Run run = small_expedition("door 2,down,right"); // the last step spends the charm
    const std::string said = heard(run, "go b1\ne\n", &met);
    REQUIRE(run.pack().charms == 0);
    CHECK(has(said, "A stone tests a room"));
    CHECK_FALSE(has(said, "A charm undoes"));
}

TEST_CASE("an Expedition introduces each new thing once") {
    Names met;
    const std::string commands = "door 2\nright\nleft\ndown\ne\ngo b1\n";
    Run first = small_expedition("");
    const std::string said = heard(first, commands, &met);
    for (const char* line : {"Door 1 is easier", "A gem's room", "Rock is a wall",
                             "A stone tests a room: type throw"}) {
        CAPTURE(line);
        CHECK(occurrences(said, line) == 1);
        Run second = small_expedition("");
        CHECK_FALSE(has(heard(second, commands, &met), line));
    }
}

TEST_CASE("a game by ear names its rooms, and ends with the verdict and where things were") {
    const std::string said = heard(two_monsters, "down\ngo b1\ndown\ndown\nright\nright\n");
    check_says(said, {"4x3 with 2 monsters", "Find the gold", "Type help",
                      "A1: no warning; unexplored down and right.",
                      "A2: a howl; unexplored down and right.", "Won with luck",
                      "The gold was in D3, and the monsters in A3 and C2."});
    CHECK(said.find_first_of("?~*") == std::string::npos);
}

TEST_CASE("nonsense, refusals and questions cost no step") {
    Run run = played(cave_of(two_monsters));
    check_says(
        heard(run, "xyzzy\nshoot\n\x1b[2J\n\nshoot up\nthrow b1\ndescend\ndoor 1\nleave\ngo d3\n"
                   "go t9\nlook t9\nwhy t9\nmark t9\nmark a1\nwhere\nlook\nwarnings\nrules\n"
                   "map\nhelp\nhint\nwhy b1\nodds\n"),
        {"xyzzy' is not understood", "shoot: Shoots your one arrow", "This game has no arrow.",
         "No visited room is beside D3.", "The rooms go from A1 to D3.", "0% risk: A2 and B1."});
    CHECK(run.game().steps() == 0);
}

TEST_CASE("a single cave says that it is practice, and has no doors and no way down") {
    check_says(
        heard("P00/000/M0G", "door 1\ndescend\n"),
        {"This game is practice: world file.", "Only an Expedition has doors.", "only one cave."});
}

TEST_CASE("help makes a game practice, unasked if it is not scored, and other questions do not") {
    Run run = small_expedition("");
    heard(run, "door 1\nwhere\nlook\nwarnings\nmap\nhelp\n");
    CHECK(run.counts_for_bests());
    CHECK_FALSE(has(heard(run, "why b1\nhint\nodds\n"), "Yes or no?"));
    CHECK_FALSE(run.counts_for_bests());
}

TEST_CASE("explore stops where thought is needed, and warnings lists what is open") {
    check_says(heard(two_monsters, "explore\nwarnings\nmark a3\nwarnings\n"),
               {"No warning: B1. A2: a howl. B2: a howl. C1: a howl;", "No easy steps are left",
                "C1: a monster in C2 or D1. B2: a monster in B3 or C2. A2: a monster in A3. "
                "The cave has 2 monsters.",
                "B3 or C2. The cave has 2 monsters, with 1 left to find."});
}

TEST_CASE("above the first rank, a stench on the way is told, and so is where the Wumpus is") {
    const Door door{cave_of("twists: echo survey/pp0w0/0*000/*ppp0/0000*/00X00")};
    Run run({Order::expedition(Seed{0}, Rank::Delver), Origin::Fresh, {{door, door}}});
    heard(run, "door 2\nexplore\n");
    check_says(heard(run, "mark c3\nclear\nwarnings\n"),
               {"and a stench.", "The Wumpus is in D1.", "none left to find"});
}

TEST_CASE("a step into a marked room is asked about") {
    Run run = played(cave_of(two_monsters));
    check_says(heard(run, "down\nmark a3 monster\ndown\nno\ngo a3\ndown\n"),
               {"You marked A3 as deadly. Enter it? Yes or no?", "You stay in A2."});
    CHECK(run.game().steps() == 1);
    check_says(heard(run, "down\nyes\n"), {"eaten", "Mistake"});
}

TEST_CASE("a room that warnings has named deadly is not offered, and is asked about") {
    Run run = played(cave_of(two_monsters));
    check_says(heard(run, "explore\nwarnings\ngo a3\nno\n"),
               {"a monster in A3.", "within reach: B3, C2, D1.", "You know that A3 is deadly"});
    CHECK_FALSE(run.over());
}

TEST_CASE("a needless descend costs nothing, at the doors or in a cave") {
    Run run = small_expedition("");
    check_says(heard(run, "descend\ndoor 2\ndescend\nright\n"), {"B1: "});
    CHECK(run.depth() == 1);
    CHECK(run.game().steps() == 1);
    CHECK(run.counts_for_bests());
}

TEST_CASE("rock, gems, floods, counts and tallies can all be heard") {
    check_says(heard("twists: echo corners survey/P ~ 0 M/0 0 X G/M M 0 *",
                     "right\nlook b2\ndown\nwarnings\nmark a3\nmark b3\nmark c3\nwarnings\n"),
               {"Rock: C2.", "D3", "by column: A has 1, B has 1, C has 0, D has 1", "B1: flooded",
                "Right, C2: rock.", "can also come from: A1, A3, C1 and C3.",
                "B2: a howl of 2 monsters", "Column A: 1 of A3.", "B2: only 2 monsters, but"});
}

TEST_CASE("an Expedition's doors, tools, gems and way out") {
    Run run = small_expedition("");
    check_says(
        heard(run, "up\nexplore\nhint\nmap\nlook\ndoor 3\ndoor 2\nright\nthrow b2\ndown\nyes\n"
                   "right\nwhere\ndescend\nleave\n"),
        {"Door 2, the Vault: Monsters' World", "A door must be opened first", "a monster is in B2",
         "charm shatters", "Gems left: B3 and C2.", "You take a gem.", "Depth 2 of 7: two doors"});
    CHECK(run.climbed_out());
    CHECK(run.score() == 2);
}

TEST_CASE("the map shows what a stone or a charm has found") {
    Run run = small_expedition("door 2");
    CHECK_FALSE(has(heard(run, "map\n"), "Found"));
    check_says(heard(run, "right\nthrow b2\nmap\n"),
               {" 2    ?    M    * ", "Found: M is a monster"});
    Run cleared = small_expedition("door 2");
    check_says(heard(cleared, "throw a2\nmap\n"),
               {" 2    c    ?    * ", "c a room that is known to be safe"});
}

TEST_CASE("an Expedition can end before its first door") {
    for (const char* command : {"leave\n", "give up\n"}) {
        Run run = small_expedition("");
        CHECK(has(heard(run, command), "Climbed out"));
        CHECK(run.over());
    }
}

TEST_CASE("whole runs are won by ear") {
    const Depth door{{cave_of(two_monsters)}};
    const std::vector<Plan> plans{{Order{.mode = Mode::Descent, .seed_source = Seed{0}},
                                   Origin::Fresh, std::vector(run_depths, door)},
                                  small_expedition("leave").retry()};
    for (const Plan& plan : plans) {
        Run advised(plan);
        std::string commands;
        while (!advised.over()) {
            for (const Action& action : advised_actions(advised)) {
                commands +=
                    advised.phase() == Phase::Cleared ? "" : "warnings\n" + spelling(action) + '\n';
                advised.act(action);
            }
        }
        Run run(plan);
        check_says(heard(run, commands), {"Depth 7 of 7", "Won by reasoning"});
        CHECK(run.won());
    }
}

TEST_CASE("twisted caves and Expeditions are spoken unasked") {
    check_says(Sandbox().shell("lair wumpus --twists echo", "quit\n").out, {"A4: "});
    check_says(
        Sandbox().shell("lair review '" + test_path("data/v2/daily-expedition.lair") + "'").out,
        {"Review of ", "from a room with no warning"});
}

TEST_CASE("the lessons by ear take a wrong step back, and are ticked off") {
    const Finished done =
        Sandbox().shell("lair learn", "\ndown\nright\nexplore\n\ndown\ndown\ngive up\n13\n");
    check_says(done.out, {"To walk, type", "Gold!", "I pull you back", "1. First steps, done",
                          "2. A howl\n"});
    CHECK(done.err.empty());
}

TEST_CASE("in a lesson, exploring does what the coach asks, and waits for a mark") {
    const std::string out = Sandbox().shell("lair learn", "3\ne\ne\nmark a3\ne\nquit\n").out;
    check_says(out, {"Exploring waits for your mark.", "Your turn. You heard a howl in C1"});
}

TEST_CASE("the lessons are listed in their order, and the way out comes last") {
    std::string list;
    int number = 0;
    for (const turn::Lesson& lesson : turn::lessons()) {
        ++number;
        list += "  " + std::to_string(number) + ". " + lesson.title + '\n';
    }
    list += "  " + std::to_string(number + 1) + ". Leave the lessons\n";
    check_says(Sandbox().shell("lair learn", "quit\n").out, {list});
}

TEST_CASE("each lesson leads on to the next") {
    check_says(Sandbox().shell("lair learn", "10\ne\ngo c3\ngo c1\nno\n").out,
               {"at a knot", "Go on to Columns and veins"});
    check_says(Sandbox().shell("lair learn", "8\ne\nmark a3 d2\nclear\nno\n").out,
               {"That is called clearing.", "Go on to Corners"});
}

TEST_CASE("by ear, the lesson on a deep knot tells one clue at a time, and speaks of no pin") {
    const std::string out =
        Sandbox().shell("lair learn", "12\ne\nwarnings d1\nwarnings d2\nwarnings c2\nquit\n").out;
    check_says(out, {"type warnings D1", "D1: 1 of E1, E2.\nFrom D1 you hear one",
                     "type warnings D2", "type warnings C2", "there is none in B3"});
    CHECK_FALSE(has(out, " pin"));
}

TEST_CASE("from a pipe too, the last lesson leads into an Expedition, and a number opens a door") {
    const Finished done = Sandbox().shell("lair learn", "12\ne\ngo b3\nyes\n1\nquit\n");
    check_says(done.out, {"Go on to an Expedition", "Depth 1 of 7: two doors", "Columns A to "});
    CHECK(done.err.empty());
}

TEST_CASE("at a terminal, the last lesson leads into an Expedition") {
    const Sandbox sandbox;
    Pty pty(sandbox, {lair_program(), "learn", "--speech"});
    pty.send("12\ne\ngo b3\n");
    CHECK(pty.sees("Go on to an Expedition, yes or no [yes]?"));
    pty.send("\nquit\n");
    CHECK(pty.sees("Door 1 is easier"));
    CHECK(pty.status() == 0);
    const std::string settings = sandbox.read(sandbox.config() / "settings");
    CHECK(has(settings, "lesson deep-knot\n"));
    CHECK(has(settings, "lesson met-doors\n"));
}

TEST_CASE("at a terminal, a number opens a door, and quit answers any question") {
    const Sandbox sandbox;
    Pty pty(sandbox, {lair_program(), "expedition", "--speech", "--seed", "1"});
    pty.send("2\ngive up\nquit\n");
    CHECK(pty.sees("Give up?"));
    CHECK(pty.sees("The game is kept"));
    CHECK(pty.status() == 0);
}

TEST_CASE("a review by ear starts with the verdict, and has no grid") {
    const std::string out =
        Sandbox().shell("lair review --speech '" + test_path("data/v1/lost.lair") + "'").out;
    check_says(out, {".\nMistake: ", "needless risk", "The Wumpus was in"});
    CHECK_FALSE(has(out, "?"));
}

TEST_CASE("the Lair's rules and map promise no stench, and the end tells the missing points") {
    const Door lair{.cave = cave_of("twists:/0pw/*0p/000"),
                    .plaque = {.name = "the Lair", .lair = true}};
    Run run({Order::expedition(Seed{7}, Rank::Delver), Origin::Fresh,
             std::vector(run_depths, Depth{lair, lair})});
    const std::string said = heard(run, "door 1\nrules\nmap\ngive up\nyes\n");
    check_says(said, {"never smelled", "~ a breeze and ? unexplored",
                      "A breeze warns of a pit beside you.", "You missed 21 points.",
                      "Depths 2 to 7: 12 for caves not reached."});
    CHECK_FALSE(has(said, "stench"));
    CHECK_FALSE(has(text::rules_of(run.known(), run.mode()), "stench"));
}

} // namespace lair::test
