#include "picture/shapes.hpp"

#include "picture/drawing.hpp"

#include <doctest/doctest.h>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

namespace {

constexpr Size at_80x24{62, 17};

std::string legend_text(const std::vector<LegendEntry>& legend) {
    std::string text;
    for (const LegendEntry& entry : legend) {
        text += entry.symbol.text + '=' + std::string(entry.brief) + ';';
    }
    return text;
}

std::string plain_map(const Scene& scene, Size size) {
    return '\n' + Drawing(scene, size, ascii_look).canvas.text();
}

} // namespace

TEST_CASE("a hunt in the plain look") {
    CHECK(plain_map(scene_after(hunt_grid, "rrluu"), at_80x24) == R"map(
        A        B        C        D        E        F

  1     .        ?        .        .        .        .


             ### . ####
  2     ?    # breeze #   ?        .        .        .
             . stench
             #.  @  . #
             ### . ####
  3     ?    #   S    #   ?        .        .        .

             #        #
    ###   ######   ######   ####
  4 #   S    #   S    # breeze #   ?        .        .
    #
    ############################
)map");
}

TEST_CASE("a won hunt shows the cave, the path and the arrow") {
    CHECK(plain_map(scene_after(hunt_grid, "rrluuR"), at_80x24) == R"map(
        A        B        C        D        E        F
    #######################################################
  1 #        #        #        # .---.  #        #        #
    #                           (     )                   #
    #        #        #        # `---'  #        #        #
    ###   ###### . ######   ######   ######   ######   ####
  2 # .---.  # breeze > (\_/)  #        #        #        #
    #(     ) . stench  ( x x )                            #
    # `---'  #.  @  . # \_U_/  #        #        #        #
    ###   ###### o ######   ######   ######   ######   ####
  3 #        #   S    #        #        # .---.  #        #
    #            o                       (     )          #
    #        #   o    #        #        # `---'  #        #
    ###   ###### o ######   ######   ######   ######   ####
  4 #   S oooooo S oooo breeze # .---.  #        #        #
    #                           (     )                   #
    ############################ `---' ####################
)map");
}

TEST_CASE("a twisted cave has tallies, counts, rock, water and a gem") {
    CHECK(plain_map(scene_after(twisted_grid, "urrllu"), {38, 14}) == R"map(
    A=0    B=2    C=0    D=0    E=1

1    ?      .      X      .      *

  ###  ###
2 # ~2!     ?      ?      .      .
  #  @  .#
  ###. #####  #####  ###
3 #  ~1     ~1    wet     ?      .
  #      #      #      #
  ###  #####  #####  ###
4 #  S      ?      ?      X      .
  #      #
  ########
)map");
}

TEST_CASE("the smallest rooms have letters for sprites") {
    CHECK(plain_map(scene_after(monsters_grid, "rdd"), {15, 5}) == R"map(
   A  B  C  D
1  S  S  .  M
2  .  H  .  .
3  . @M  .  .
4  .  .  M  G
)map");
}

TEST_CASE("the player hides no warning, and no warning touches a wall") {
    for (const auto& [grid, moves, name] :
         {std::array<std::string_view, 3>{hunt_grid, "ruu", "B2"}, {twisted_grid, "uu", "A2"}}) {
        const Scene scene = scene_after(grid, moves);
        const Size least = Board::least_size(scene.known.rules);
        for (int step = 0; step < 90; ++step) {
            const Size size{least.width + step + step / 2, least.height + step * 7 % 36};
            CAPTURE(lair::name(size));
            const Drawing drawing(scene, size);
            const bool words = drawing.board.detail() >= Detail::Words;
            const std::string signs = drawing.signs_in(name);
            CHECK(has(signs, "@"));
            CHECK(has(signs, words ? "breeze" : "~"));
            CHECK(has(signs, words ? "stench" : "!"));
            if (drawing.board.detail() == Detail::Tiny) {
                continue;
            }
            const Terrain terrain =
                terrain_of(drawing.board, scene.known.rules.map, moment_of(scene));
            for (const Point cell : points_of(drawing.board.area_of(room(name)))) {
                const char32_t glyph = drawing.canvas.at(cell).glyph;
                if (glyph > U' ' && glyph <= U'~' && glyph != U'@') {
                    for (const Point pixel : points_of(pixels_in({cell.x - 1, cell.y, 3, 1}))) {
                        CHECK(terrain.get(pixel) != solid);
                    }
                }
            }
        }
    }
}

TEST_CASE("the terminal's cursor rests on the player, or on the look cursor") {
    Scene scene = scene_after(hunt_grid, "ruu");
    for (const Size size : {Size{21, 5}, at_80x24, {150, 45}}) {
        const Drawing drawing(scene, size);
        CHECK(drawing.canvas.cursor() == drawing.find("B2", U'@'));
    }
    scene.cursor = room("E1");
    const Drawing drawing(scene, at_80x24);
    CHECK(drawing.board.area_of(room("E1")).contains(drawing.canvas.cursor().value()));
}

TEST_CASE("odds stand only where a warning touches or a step can reach") {
    Scene scene = scene_after(hunt_grid, "ruu");
    scene.odds.emplace(scene.known);
    scene.marks[room("A2")] = Mark::Hazard;
    const Drawing drawing(scene, at_80x24);
    CHECK(drawing.signs_in("A2") == "70%(pit)");
    CHECK(drawing.signs_in("C4") == "0%");
    CHECK(drawing.signs_in("C1").empty());

    const Knowledge corners = scene_after(twisted_grid, "u").known;
    CHECK(rooms_with_odds(corners) == RoomSet{room("A2"), room("B2"), room("B3"), room("B4")});
}

TEST_CASE("a proof's groups are numbered on the warning and on its rooms") {
    Scene scene = scene_after(hunt_grid, "rrluu");
    scene.lit.groups = {{room("B2"), {room("A2"), room("C2")}}, {room("C4"), {room("D4")}}};
    scene.lit.safe = {room("F1")};
    const Drawing drawing(scene, at_80x24);
    CHECK(drawing.signs_in("B2") == "breezestench@#1");
    CHECK(drawing.signs_in("A2") == "?#1");
    CHECK(drawing.signs_in("C4") == "breeze#2");
    CHECK(drawing.signs_in("D4") == "?#2");
    CHECK(drawing.signs_in("F1") == "safe");
}

TEST_CASE("what a stone or a charm finds stays on the map") {
    Attempt attempt = attempt_after(hunt_grid, "ruu", Pack{.stones = 2, .charms = 1});
    attempt.act(Throw{room("A2")});
    attempt.act(Throw{room("B1")});
    attempt.act(Step{Direction::Right});
    const Size small{27, 9};
    const Drawing before(Scene(attempt), small);
    CHECK(before.signs_in("A2") == "P");
    CHECK(before.signs_in("B1") == "ok");
    CHECK(before.signs_in("C2") == "W");

    attempt.act(Shoot{Direction::Right});
    const Drawing after(Scene(attempt), small);
    CHECK(after.signs_in("C2") == "w");
    CHECK(after.signs_in("D1").empty());
}

TEST_CASE("taken gold leaves a note under its room's warning") {
    const Scene scene(attempt_after(monsters_grid, "rdrrddu", Pack{}));
    CHECK(Drawing(scene, at_80x24).signs_in("D4") == "H(gold)");
}

TEST_CASE("the winner stands on the gold") {
    CHECK(Drawing(scene_after(monsters_grid, "rdrrdd"), {15, 5}).signs_in("D4") == "@G");
}

TEST_CASE("a player who stays on after the goal is revealed where they left") {
    Attempt attempt = attempt_after(monsters_grid, "rdrrddu", Pack{});
    attempt.act(Descend{});
    const Drawing drawing(Scene(attempt), {15, 5});
    CHECK(drawing.signs_in("D3") == "@S");
    CHECK(drawing.signs_in("D4") == "H");
}

TEST_CASE("after a miss the Wumpus is in the player's room") {
    const Drawing drawing(scene_after(hunt_grid, "ruuU"), {27, 9});
    CHECK(drawing.signs_in("B2") == "W@");
    CHECK(drawing.signs_in("C2") == "L");
}

TEST_CASE("the panel's legend follows the scene and the size of its rooms") {
    Scene scene = scene_after(hunt_grid, "ruu");
    const Board words(scene.known.rules, {0, 0, 62, 17});
    const Board tiny(scene.known.rules, {0, 0, 21, 5});
    CHECK(legend_text(legend_for(scene, words)) ==
          " @ =you;S=safe;breeze=a pit;stench=Wumpus;?=unexplored;");
    scene.marks[room("A2")] = Mark::Hazard;
    CHECK(legend_text(legend_for(scene, tiny)) ==
          "@=you;S=safe;~=breeze;!=stench;?=unexplored;(P)=your mark;");

    const Scene over = scene_after(hunt_grid, "ruul");
    CHECK(has(legend_text(legend_for(over, tiny)), "P=pit;W=Wumpus;"));
    CHECK_FALSE(has(legend_text(legend_for(over, words)), "P=pit"));
    CHECK(has(legend_text(whole_legend(cave_of(twisted_grid).rules(), Detail::Words)), "X=rock"));
}
