#include "lair/store/world_file.hpp"
#include "store/home.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

Cave parsed(std::string_view bytes, GameId game = GameId::Monsters) {
    return store::parse_world(bytes, game, Arrow::Line);
}

std::string refusal(std::string_view bytes, GameId game = GameId::Monsters) {
    try {
        parsed(bytes, game);
    } catch (const store::ParseError& error) {
        return error.in("f").what();
    }
    return "accepted";
}

/// What loading the file tells or throws.
std::string loading(const Path& path, GameId game = GameId::Monsters) {
    std::string told;
    const std::string error = error_of([&] {
        store::load_world(path, game, Arrow::Line, [&](const std::string& text) { told += text; });
    });
    return told + error;
}

} // namespace

TEST_CASE("a grid sets the size and the hazards, and a column is a 4x4") {
    CHECK(sample("wumpusworld.txt").rules() == classic_wumpus);
    CHECK(sample("monstersworld.txt") == cave_of("P00M/0GM0/0000/0M00"));
    CHECK(cave_of("PMM/MMM/MMG").rules().hazards == 7);
    CHECK(cave_of("000/000/00w").rules().hazards == 0);
}

TEST_CASE("vein lines are read as people and spreadsheets write them") {
    const std::string grid = "P00\n0MX\n00G\n";
    const Cave clean = parsed("twists: veins\nvein: A2 B2\nvein: C3\n" + grid);
    CHECK(clean.rules().map.vein(Vein::Moss) == RoomSet{room("A2"), room("B2")});
    CHECK(parsed(store::to_world_file(clean)) == clean);
    CHECK(parsed("\uFEFFTwists: Veins\r\nVein:a2, b2\r\nvein c3 # small\r\n" + grid) == clean);
    CHECK(parsed("twists:,veins,\n\"vein:\",A2,B2\nvein: C3,,\nP,0,0\n0,M,X\n0,0,G\n") == clean);
    CHECK(parsed("twists: veins\n" + grid + "vein: A2 B2\nvein: C3") == clean);
}

TEST_CASE("a bad vein gets an error that names it") {
    const auto of = [](const std::string& head) { return refusal(head + "\nP00\n0MX\n00G\n"); };
    CHECK(has(of("twists: veins\nvein: A2 D1"), "line 2: a vein cannot hold 'D1'"));
    CHECK(has(of("twists: veins\nvein: moss"), "cannot hold 'moss'"));
    CHECK(has(of("twists: veins\nvein: C2"), "C2: it is rock"));
    CHECK(has(of("twists: veins\nvein: A2\nvein: A2"), "line 3: a vein cannot hold A2: it is in"));
    CHECK(has(of("twists: veins\nvein:"), "no rooms"));
    CHECK(has(of("twists: veins"), "line 1: the twist veins needs a line"));
    CHECK(has(of("twists: echo\nvein: A2"), "needs 'veins'"));
    CHECK(
        has(of("twists: veins\nvein: A1\nvein: A2\nvein: A3\nvein: B1\nvein: B2"), "at most four"));
}

TEST_CASE("walls of # and stars for empty rooms are refused with their true cause") {
    for (const char* walled : {"5\n#####\n#P0M#\n#000#\n#G00#\n#####\n", "# # # # #\n# P 0 M #\n",
                               "My cave\n\"#\",\"P\",\"#\"\n", "#P0M#\n1 1\n2 2\n3 3\n"}) {
        CHECK(has(refusal(walled), "lines that start with # are comments"));
    }
    CHECK(
        has(refusal(test_file("data/walled-grid.txt"), GameId::Wumpus),
            "line 3: lines that start with # are comments, so this row is lost; remove the walls"));
    CHECK(has(refusal("#####\n## Mine ##\npit 1 2\npit 2 2"), "list of coordinates"));
    CHECK(has(refusal("+---+\n|P0M|\n|000|\n|G00|\n+---+"),
              "line 1: '+' is no room; remove the lines"));
    CHECK(has(refusal("# to do\n"), "empty"));
    CHECK(has(refusal("P * M\n* * *\nG * *\n"), "an empty room is 0"));
}

TEST_CASE("sets of caves as people save them read like the clean set") {
    const auto set = [](std::string_view bytes) {
        return store::parse_worlds(bytes, GameId::Monsters, Arrow::Line);
    };
    const std::vector clean{parsed("P0M\n000\nG0M"),
                            parsed("twists: veins\nvein: A2 B2\nP00\n0M0\n00G")};
    const std::string windows =
        "P 0 M\r\n0 0 0\r\nG 0 M\r\n\r\ntwists: veins\r\nvein: A2 B2\r\nP 0 0\r\n0 M 0\r\n0 0 G";
    for (const std::string& saved : std::vector<std::string>{
             windows, utf16(windows), "\uFEFF" + windows + "\r\n\r\n# the end\r\n\x1A",
             "P,0,M\n0,0,0\nG,0,M\n,,\n,,\ntwists:,veins,\nvein:,A2,B2\nP,0,0\n0,M,0\n0,0,G\n,,\n",
             "The first cave\n\n3\n\nP0M\n000\nG0M\n\n# next\n\n" +
                 windows.substr(windows.find('t'))}) {
        CHECK(set(saved) == clean);
    }
    CHECK(set("P0M\n\n000\n000\n\nG0M").size() == 1);
    const auto fault = [&](const std::string& bytes) { return error_of([&] { set(bytes); }); };
    CHECK(has(fault("P0M\n000\nG0M\n\n00w\n000\n000"),
              "from line 5: this cave is for the other game"));
    CHECK(has(fault("P0M\n000\nG0M\nP0M\n000\nG0M\n"), "blank line"));
    CHECK(has(fault(std::string(70'000, '0')), "larger than 64 KiB"));
}

TEST_CASE("the game and the goals of a faulty set are told by its rooms alone") {
    const auto fault = [](std::string_view bytes) {
        return error_of([&] { store::parse_worlds(bytes, std::nullopt, Arrow::Line); });
    };
    CHECK(has(fault("My world\ntwists: echo\nP0M # west\n0Z0\n00G"), "unknown symbol 'Z'"));
    CHECK(fault("00w\n0Z0\n00G") == "unknown symbol 'Z'; use p, w and 0");
}

TEST_CASE("world files as people save them read like the clean file") {
    const Cave clean = parsed("P 0 M\n0 0 0\nG 0 M\n");
    for (const std::string& saved :
         std::vector<std::string>{"P 0 M\r\n0 0 0\r\nG 0 M\r\n",
                                  "P 0 M\r0 0 0\rG 0 M",
                                  "\xEF\xBB\xBFP 0 M\n0 0 0\nG 0 M",
                                  utf16("P 0 M\r\n0 0 0\r\nG 0 M", false),
                                  utf16("P 0 M\r\n0 0 0\r\nG 0 M", true),
                                  "\n\nP 0 M\n \n0 0 0\nG 0 M\n\n",
                                  "# mine\nP 0 M # top\n0 0 0\nG 0 M",
                                  "P\t0\tM\n0,0,0\nG; 0; M;",
                                  "P\u00A00\u00A0M\n0 0 0\nG 0 M",
                                  "P\2400\240M\n0 0 0\nG 0 M",
                                  "p0m\nOo.\ng0m",
                                  "\"P\",\"0\",\"M\"\n0,0,0\nG,0,M",
                                  "P,0.0,M\n0.0,0.0,0.0\nG,0.00,M",
                                  "P 0 M\r\n0 0 0\r\nG 0 M\r\n\x1A",
                                  "P0M\n000\nG0M\x1A\x1A",
                                  utf16("P0M\n000\nG0M") + '\n',
                                  ",,,,\n,P,0,M,\n,,,,\n,0,0,0,\n,G,0,M,\n",
                                  "```text\nP0M\n000\nG0M\n```\n",
                                  "A-M\n---\nG-M",
                                  "A.-.M\n-.-.-\nG.-.M"}) {
        CAPTURE(saved);
        CHECK(parsed(saved) == clean);
    }
    for (const std::string title :
         {"Monsters' World", "Map", "Cave 1", "My own cave", "Höhle", "level1",
          "A cave\nby a pupil", "Room 0", "H\366hle", "Map A", "--- Cave ---", "* Cave *",
          "Gold - level 1", "Twisted tunnels", "P - player, M - monster, G - gold",
          "Column1,Column2,Column3"}) {
        CAPTURE(title);
        CHECK(parsed(title + "\nP 0 M\n0 0 0\nG 0 M") == clean);
    }
    CHECK(parsed("Wumpus\n00p00w\n000000\n000000", GameId::Wumpus).rules().size() == Size{6, 3});
}

TEST_CASE("maps from courses load, and gold among pits is ignored with a notice") {
    const auto hunt = [](std::string_view bytes) { return parsed(bytes, GameId::Wumpus); };
    CHECK(hunt(test_file("data/textbook-grid.txt")) == cave_of("000p/w0p0/0000/00p0"));
    CHECK(has(loading(test_path("data/textbook-grid.txt"), GameId::Wumpus),
              "textbook-grid.txt: Hunt the Wumpus has no gold"));
    CHECK(hunt(test_file("data/dash-grid.txt")) == cave_of("00p0/000w/p000/0000"));
    CHECK(loading(test_path("data/dash-grid.txt"), GameId::Wumpus).empty());
    CHECK(hunt("-PWG------\n----------\nA--------G") ==
          cave_of("0pw0000000/0000000000/0000000000"));
}

TEST_CASE("a line with the size is taken, and must agree with the grid") {
    const std::string square = "\nP00\n0M0\n00G";
    for (const std::string size : {"3", "3 3", "3x3", "3 X 3", "3\u00D73", "3,,", "My cave\n3"}) {
        CHECK(parsed(size + square) == parsed(square));
    }
    const std::string wide = "\nP000\n0M00\n000G";
    CHECK(parsed("4x3" + wide) == parsed(wide));
    CHECK(parsed("3 4" + wide) == parsed(wide));
    CHECK(has(refusal("4" + wide), "line 1: this line gives the size as 4x4, but the grid is 4x3"));
}

TEST_CASE("a twisted cave is read, and written as it was") {
    const Cave cave = parsed("Mine\nTwists: Echo, tunnels\nP 0 X\n~ M *\n~ 0 G");
    CHECK(cave.rules().twists == Twists{Twist::Echo, Twist::Tunnels});
    CHECK(cave.rules().map.rock() == RoomSet{room("C1")});
    CHECK(cave.rules().gems == RoomSet{room("C2")});
    CHECK(cave.rules().floods == 2);
    CHECK(parsed("twists:\nP0X\n000\n00G").rules().twists.empty());
    CHECK(parsed("twists: none\nP0X\n000\n00G").rules().twists.empty());
    for (const std::string mistyped : {"twist echo", "twists = echo", "Twists - echo"}) {
        CHECK(parsed(mistyped + "\nP00\n000\n00G").rules().twists == Twists{Twist::Echo});
    }
    for (const char* file : {"echo-corners.txt", "survey.txt"}) {
        CHECK(store::to_world_file(sample(file)) == test_file(std::string("data/") + file));
    }
}

TEST_CASE("a first row with a typo is never taken for a title") {
    for (const std::string row :
         {"0 x p 0", "0xp0", "oxpo", "0 pit 0 0", "xxpx", "q q q q", "0 0 0 x 0", "Gold,Pit,-,-",
          "Pit,Empty,Pit,Empty", "0 pit 0", "#N/A,0,p,0", "0,#REF!,p,0", "Pit,-,-,-", "0qp0",
          "0 0 p 0 (top row)", "00p0 top row"}) {
        CAPTURE(row);
        CHECK(has(refusal(row + "\n000w\n0000\n0000", GameId::Wumpus), "line 1: unknown symbol"));
    }
    CHECK(has(refusal(test_file("data/first-row-taken-as-title.txt"), GameId::Wumpus),
              "line 1: unknown symbol"));
}

TEST_CASE("a title as wide as the grid is not skipped in silence") {
    const Sandbox sandbox;
    const auto told = [&](const std::string& title) {
        return loading(sandbox.write("f", title + "\n0,0,0,w\n0,0,0,0\n0,p,0,0"), GameId::Wumpus);
    };
    CHECK(has(told("BPBS"), "line 1 is as wide as the grid"));
    CHECK(has(told("Pit,Breeze,None,None"), "line 1 is as wide as the grid"));
    CHECK(has(told("Gold,Pit,-,-"), "start the line with # if it is a title"));
    CHECK(told("My cave").empty());
}

TEST_CASE("twists that are named in the middle of a line are not skipped in silence") {
    const Sandbox sandbox;
    for (const std::string line :
         {"\033[1mtwists: echo\033[0m", "**twists:** echo", "Cave two, Twists: echo"}) {
        for (const std::string grid :
             {"\n0 0 0 0 w\n0 0 0 0 0\n0 p 0 0 0", "\nX 0 w\n0 0 0\n0 p 0"}) {
            const std::string told = loading(sandbox.write("f", line + grid), GameId::Wumpus);
            CHECK(has(told, "line 1"));
            CHECK(has(told, "must start with 'twists:'"));
        }
    }
}

TEST_CASE("a line that lists rooms is never dropped from a cave with veins") {
    CHECK(has(refusal(test_file("data/vein-dropped.txt")), "line 3: the rooms of a vein"));
    for (const std::string line : {"vein 2: B1 C1", "vien: B1", "vien B1 C1", "ice B1", "B1, C1",
                                   "The second vein is B1 and C1", "Vein - B1"}) {
        CAPTURE(line);
        CHECK(has(refusal("twists: veins\nvein: A2\n" + line + "\nP00\n0M0\n00G"),
                  "line 3: the rooms of a vein go on one line"));
        CHECK(has(refusal("twists: veins\nP00\n0M0\n00G\n" + line),
                  "line 5: the rooms of a vein go on one line"));
    }
    CHECK(has(refusal("ice: B1 C1\nP00\n0M0\n00G"), "line 1: the rooms of a vein"));
}

TEST_CASE("a range of rooms is refused as one") {
    CHECK(has(refusal(test_file("data/vein-range.txt")), "line 2: a vein cannot hold a range"));
    for (const std::string range : {"B1 : C2", "B1-B3", "B1..B3", "B1 to B3"}) {
        CHECK(has(refusal("twists: veins\nvein: " + range + "\nP00\n0M0\n00G"), "a range"));
    }
}

TEST_CASE("a setting that cannot be read is refused") {
    CHECK(has(refusal(test_file("data/twists-next-line.txt"), GameId::Wumpus),
              "line 2: the twists go on one line"));
    const std::string grid = "\nP00\n0M0\n00G";
    for (const std::string line : {"twsits: echo", "Twits = Echo, corners", "twist: ecko"}) {
        CHECK(has(refusal(line + grid), "line 1: the twists go on one line"));
    }
    CHECK(has(refusal("twists: echo,\n- corners" + grid), "line 2: the twists go on one line"));
    for (const std::string line : {"arrow: adjacent", "Arrow = short", "arrow line"}) {
        CHECK(has(refusal(line + grid), "line 1: a world file cannot set the arrow"));
    }
}

TEST_CASE("a title that may be a setting gets a notice, and an ordinary one gets none") {
    const Sandbox sandbox;
    const auto told = [&](const std::string& head) {
        return loading(sandbox.write("f", head + "\nP00\n0M0\n00G"));
    };
    for (const std::string title :
         {"twsits echo", "twsits: ecko", "monsters: 3", "Dark corners", "Tunnels\ntwists: echo",
          "Solution: A2 A3 B3", "adjacent arrow"}) {
        CAPTURE(title);
        CHECK(has(told(title), "line 1 is skipped as a title"));
    }
    for (const std::string title : {"Week 3", "Assignment 2: the cave", "Lab B2", "Ice cave",
                                    "Cave:", "Week 3: the tunnels\ntwists: tunnels"}) {
        CAPTURE(title);
        CHECK(told(title).empty());
    }
}

TEST_CASE("only ten notices of one kind are given") {
    const Sandbox sandbox;
    std::string titles;
    for (int i = 0; i < 12; ++i) {
        titles += "Seed: 7\n";
    }
    const std::string told = loading(sandbox.write("f", titles + "P00\n0M0\n00G"));
    CHECK(has(told, "line 10 is skipped"));
    CHECK_FALSE(has(told, "line 11"));
    CHECK(told.ends_with("any more notices of this kind are left out"));
}

TEST_CASE("a dot or a dash between all the rooms is a separator") {
    const Cave meant = cave_of("00p0/0p0w/0000/000p");
    CHECK(parsed(test_file("data/dot-separated.txt"), GameId::Wumpus) == meant);
    CHECK(parsed("0-0-p-0\n0-p-0-w\n0-0-0-0\n0-0-0-p", GameId::Wumpus) == meant);
    CHECK(parsed("4\n.0.0.p.0.\n.0.p.0.w.\n.0.0.0.0.\n.0.0.0.p.", GameId::Wumpus) == meant);
    CHECK(parsed(".-.-w\n.-.-.\nA-.-P", GameId::Wumpus) == cave_of("00w/000/00p"));
    for (const std::string rooms : {"P.M..\n.....\nG....", "5x3\nP.M.0\n0.0.0\nG.0.0"}) {
        CHECK(parsed(rooms).rules().size() == Size{5, 3});
    }
    CHECK(parsed("P.M\n0.0\nG.0").rules().size() == Size{3, 3});
}

TEST_CASE("a line of dashes is a row only where dashes are rooms, or the size counts it") {
    CHECK(has(refusal(test_file("data/title-underline.txt"), GameId::Wumpus),
              "line 2: this line of dashes could be a row or an underline"));
    CHECK(has(refusal("P0M\n000\nG00\n---"), "line 4: this line of dashes"));
    CHECK(parsed("3x4\nP0M\n000\nG00\n---") == parsed("P-M\n---\nG--\n---"));
}

TEST_CASE("rows that could be read in another way get a notice") {
    const Sandbox sandbox;
    const auto told = [&](const std::string& text) {
        return loading(sandbox.write("f", text), GameId::Wumpus);
    };
    CHECK(has(told("My cave\n----\n-p-w\n----\n----"), "line 2 is read as a row"));
    CHECK(has(told("0 - p - w\n0 - 0 - 0\n0 - 0 - 0"), "could be a separator"));
    CHECK(has(told("0 p w\n# 0 p\n0 0 0\n0 0 0"), "line 2 is as wide as the grid, but #"));
    CHECK(told("0 p w\n# 0 0 p\n0 0 0\n0 0 0").empty());
    CHECK(has(told(test_file("data/set-first-lacks-wumpus.txt")),
              "line 5 is blank, but the rows around it are read as one 6x8 cave"));
}

TEST_CASE("a cave that lacks its goal is not joined to the next one of its set") {
    const auto set = [](const std::string& text) {
        return store::parse_worlds(text, std::nullopt, Arrow::Line);
    };
    const std::string two_grids = test_file("data/set-first-lacks-wumpus.txt");
    CHECK(
        has(error_of([&] { set(two_grids); }), "in the cave from line 1: the cave has no Wumpus"));
    CHECK(has(error_of([&] { set("00w\n000\n000\n\n0p0\n000\n000"); }),
              "in the cave from line 5: the cave has no Wumpus"));
    CHECK(set("6x8\n" + two_grids).size() == 1);
    CHECK(set("P\n0\n0\nM\n\n0\nG\nM\n0\n\n0\n0\n0\n0\n\n0\nM\n0\n0").size() == 1);
}

TEST_CASE("a set in which only some caves have twists gets a notice") {
    std::string told;
    const auto read = [&](const std::string& text) {
        store::parse_worlds(text, std::nullopt, Arrow::Line,
                            [&](const std::string& notice) { told += notice; });
    };
    read(test_file("data/survey.txt") + '\n' + test_file("data/survey.txt"));
    CHECK(told.empty());
    read(test_file("data/set-twists-on-top.txt"));
    CHECK(has(told, "the cave from line 8 has no twists"));
}

TEST_CASE("a set of any length is named as one where a single cave is wanted") {
    const Sandbox sandbox;
    for (const int count : {2, 10'000}) {
        std::string set;
        for (int i = 0; i < count; ++i) {
            set += "00w\n0p0\n000\n\n";
        }
        CHECK(has(
            loading(sandbox.write("f", set), GameId::Wumpus),
            "line 5: another cave starts here, so this is a set of caves; only 'lair autoplay'"));
    }
}

TEST_CASE("a faulty world file is refused with its line and the cause") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"P 0 M\n\n0 X 0\nG 0 0",
         "line 3: unknown symbol 'X'; an empty room is 0, and rock, floods and gems need a line"},
        {"P 0 ~\n0 0 0\nG 0 0", "need a line 'twists:'"},
        {"P 0 *\n0 0 0\nG 0 0", "need a line 'twists:'"},
        {"P 0 0\n0 \u25A0 0\nG 0 0", "line 2: unknown symbol '\u25A0'; use P, M, G and 0"},
        {"twists: echo fog\nP00\n000\nG00", "line 1: unknown twist 'fog'"},
        {"twists: echo\ntwists: survey\nP00\n000\nG00", "line 2: a second 'twists:'"},
        {"twists: echo\nP0000000000\n00000000000\nG0000000000", "twisted caves go up to 10x7"},
        {"twists:\nX00\n000\nG00", "line 2: the start room, A1, holds rock"},
        {"P,,M,0\n0,0,,0\nG,0,0,", "line 1: some cells are blank; write 0"},
        {"P\t0\tM\n0\t0\t\nG\t0\t0", "line 2: some cells are blank"},
        {"Cave\n---\nP 0 0\n0 0 0\nG 0 0", "line 2: this line of dashes"},
        {"\xFF\xFE\x01\xD8P\x01", "cannot read this UTF-16"},
        {"P 0 M\n0 \x1b 0\nG 0 0", "line 2: unknown symbol '\\x1b'"},
        {"P 0 M\n0 0\nG 0 0", "line 2: this row has a length of 2"},
        {"P 0 M 0\n0 0 0\nG 0 0", "line 1: this row has a length of 4, but line 2 has 3"},
        {"P 0 M\n0 0 0\nG 0 0\nThe end", "line 4: this text is no row"},
        {"P\n0\nG\nM", "line 4: a column needs 16 rooms, and this one has 4"},
        {"P 0 M\n0 0 0\n0 0 0", "line 3: the cave has no gold"},
        {"P 0 G\n0 0 0\nG 0 0", "line 3: a second gold"},
        {"M 0 0\n0 0 0\nG 0 0", "line 1: the start room, A1"},
        {"P 0 0\n0 P 0\nG 0 0", "line 2: P in B2"},
        {"P 0\nG 0", "the cave is 2x2; its size must be from 3x3 to 20x12"},
        {" \n# nothing\n", "empty"},
        {"just words", "no rooms"},
        {std::string("\177ELF\0\0", 6), "binary"}};
    for (const auto& fault : faults) {
        CAPTURE(refusal(fault.first));
        CHECK(has(refusal(fault.first), fault.second));
    }
    CHECK(has(refusal("0 0 w\n0 0 0\np 0 0", GameId::Wumpus), "line 3: the start room, A3"));
    CHECK(has(refusal("0 0 w\n0 w 0\n0 0 0", GameId::Wumpus), "line 2: a second Wumpus"));
    CHECK(has(refusal("0 0 p\n0 0 0\n0 0 0", GameId::Wumpus), "no Wumpus"));
    CHECK(has(refusal("A 0 w\n0 0 0\np 0 0", GameId::Wumpus),
              "line 1: A in A1 puts the start elsewhere"));
    CHECK(has(refusal(test_file("data/blank-csv-cells.txt"), GameId::Wumpus),
              "line 2: some cells are blank; write 0"));
}

TEST_CASE("a list of coordinates is refused as one") {
    for (const char* list :
         {"4\nwumpus 1 3\ngold 2 3\npit 3 1\npit 3 3", "M44\nA11\nW13\nP31",
          "4 4\n0 2\n1 2\n3\n2 0\n2 2\n3 3", "W (1,3)\nP (3,1) (3,3)", "A,1,1\nW,1,3\nP,3,1"}) {
        CAPTURE(list);
        CHECK(has(refusal(list, GameId::Wumpus), "this is a list of coordinates"));
    }
    CHECK(has(refusal("0 1 2\n1 0 1\n0 0 1", GameId::Wumpus), "unknown symbol '1'"));
}

TEST_CASE("a cave of the other game is named as such") {
    CHECK(has(loading(test_path("data/monstersworld.txt"), GameId::Wumpus),
              "'lair monsters --world"));
    CHECK(has(loading(test_path("data/wumpusworld.txt")), "'lair wumpus --world"));
    CHECK(has(loading(test_path("data/textbook-grid.txt")), "'lair wumpus --world"));
}

TEST_CASE("what is not a world file at all is named as such") {
    const Sandbox sandbox;
    CHECK(has(loading(sandbox.home() / "a\nb"), "a\\x0ab: no such file"));
    CHECK(has(loading(sandbox.home()), "folder"));
    CHECK(has(loading("/dev/zero"), "64 KiB"));
    const std::string cave = "P0M\n000\nG00\n";
    CHECK(loading(sandbox.write("full", cave + std::string(65536 - cave.size(), ' '))).empty());
    CHECK(has(loading(sandbox.write("over", cave + std::string(65537 - cave.size(), ' '))),
              "64 KiB"));
}

} // namespace lair::test
