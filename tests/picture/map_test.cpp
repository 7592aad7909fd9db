
#include "picture/drawing.hpp"

#include <doctest/doctest.h>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

namespace {

constexpr Size at_80x24{62, 17};

std::string plain_map(const Scene& scene, Size size) {
    return '\n' + Drawing(scene, size, ascii_look).canvas.text();
}

} // namespace

TEST_CASE("a stench and a count both stand on their own room's floor") {
    const Drawing drawing(scene_after(twisted_grid, "uu"), {50, 13});
    REQUIRE(drawing.board.room_size().height == 3);
    const Rect floor = drawing.board.floor_of(room("A2"));
    REQUIRE(drawing.signs_in("A2") == "stench@2");
    for (const auto& [sign, start] : layers_of(drawing.view()).signs) {
        const bool here = drawing.board.area_of(room("A2")).contains(start);
        CHECK((!here || 2 * start.y + 1 < floor.bottom()));
    }
}

TEST_CASE("a hunt in the plain look") {
    CHECK(plain_map(scene_after(hunt_grid, "rrluu"), at_80x24) == R"map(
        A        B        C        D        E        F

  1     .        ?        .        .        .        .


               breeze
  2     ?        @        ?        .        .        .
               stench
                 |
                 |
  3     ?        S        ?        .        .        .
                 |
                 |
                 |
  4     S ------ S ---- breeze     ?        .        .


)map");
}

TEST_CASE("a won hunt shows the cave, the path and the arrow") {
    CHECK(plain_map(scene_after(hunt_grid, "rrluuR"), at_80x24) == R"map(
        A        B        C        D        E        F
                                 .---.
  1     .        .        .     (     )     .        .
                                 `---'

      .---.    breeze   (\_/)
  2  (     )     @ ----( x x )     .        .        .
      `---'    stench   \_U_/
                 o
                 o                        .---.
  3     .        S        .        .     (     )     .
                 o                        `---'
                 o
                 o               .---.
  4     S -oooo- S -ooo breeze  (     )     .        .
                                 `---'

)map");
}

TEST_CASE("a twisted cave has tallies, counts, rock, water and a gem") {
    CHECK(plain_map(scene_after(twisted_grid, "urrllu"), {38, 14}) == R"map(
    A=0    B=2    C=0    D=0    E=1

1    ?      ?     ###     .      *


2  @  2     ?      ?      .      .
   stench
     |
3    1  --  1  - water    ?      .
     |
     |
4    S      ?      ?     ###     .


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

TEST_CASE("the player is a figure or an @, and hides no warning, which is a word where that fits") {
    for (const auto& [grid, moves, name] :
         {std::array<std::string_view, 3>{hunt_grid, "ruu", "B2"}, {twisted_grid, "uu", "A2"}}) {
        const Scene scene = scene_after(grid, moves);
        const Size least = Board::least_size(scene.known.rules);
        for (int step = 0; step < 90; ++step) {
            const Size size{least.width + step + step / 2, least.height + step * 7 % 36};
            CAPTURE(lair::name(size));
            const Drawing drawing(scene, size);
            const bool words = Size{7, 2}.fits_in(drawing.board.room_size());
            const std::string signs = drawing.signs_in(name);
            const auto shows = [&, place = name](Sprite sprite) {
                return std::ranges::count(drawing.figures_in(place), sprite, &Figure::sprite) == 1;
            };
            CHECK(has(signs, "@") != shows(Sprite::Explorer));
            CHECK(has(signs, words ? "stench" : "!"));
            CHECK((grid == hunt_grid ? has(signs, words ? "breeze" : "~")
                                     : has(signs, "2") != shows(Sprite::Digits)));
        }
    }
}

TEST_CASE("a mark is a pale sprite, and the end and the review show whether it was right") {
    Attempt attempt = attempt_after(hunt_grid, "ruu");
    attempt.act(Marked{room("A2"), Mark::Hazard});
    attempt.act(Marked{room("B1"), Mark::Hazard});
    attempt.act(Marked{room("C2"), Mark::Safe});
    const Drawing playing(Scene(attempt), at_80x24);
    CHECK(playing.figures_in("B1").at(0).sprite == Sprite::Pit);
    CHECK(playing.figures_in("B1").at(0).ink == Ink::Plain);
    CHECK(playing.scene.mistaken.empty());

    attempt.act(Step{Direction::Left});
    const Drawing end(Scene(attempt), at_80x24);
    CHECK(end.signs_in("B1") == "(pit)wrong");
    CHECK(end.signs_in("C2") == "wrong");
    const Drawing review(Scene(attempt, attempt.decisions().back()), at_80x24);
    CHECK(review.signs_in("B1") == "(pit)wrong");
    CHECK(Scene(attempt, attempt.decisions().front()).marks[room("B1")] == Mark::None);
}

TEST_CASE("the slain Wumpus lies in glory until the player walks on, and then stays a sprite") {
    Attempt attempt = attempt_after(hunt_grid, "ruuR", Pack{});
    CHECK(moment_of(Scene(attempt)).prize == room("C2"));
    attempt.act(Step{Direction::Down});
    CHECK_FALSE(moment_of(Scene(attempt)).prize);
    CHECK(Drawing(Scene(attempt), {45, 13}).figures_in("C2").at(0).sprite == Sprite::SlainWumpus);
}

TEST_CASE("the terminal's cursor rests on the player, or on the look cursor") {
    Scene scene = scene_after(hunt_grid, "ruu");
    for (const Size size : {Size{21, 5}, at_80x24, {150, 45}}) {
        const Drawing drawing(scene, size, ascii_look);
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
    CHECK(drawing.signs_in("B2") == "breezestench#1");
    CHECK(drawing.signs_in("A2") == "#1");
    CHECK(drawing.signs_in("C4") == "breeze#2");
    CHECK(drawing.signs_in("D4") == "#2");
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
    CHECK(drawing.signs_in("D4") == "Hg");
}

TEST_CASE("after a miss the Wumpus is in the player's room") {
    const Drawing drawing(scene_after(hunt_grid, "ruuU"), {27, 9});
    CHECK(drawing.signs_in("B2") == "@W");
    CHECK(drawing.signs_in("C2") == "L");
}
