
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

Tag tag_at(int shape, std::string_view warning, const RoomSet& open) {
    return {
        .shape = shape,
        .clue = {.rooms = open, .holds = {}, .source = Source::Warning, .place = room(warning)}};
}

} // namespace

TEST_CASE("a hunt in the plain look") {
    CHECK(plain_map(scene_after(hunt_grid, "rrluu"), at_80x24) == R"map(
        A        B        C        D        E        F

  1     .        ?        .        .        .        .


               stench
  2     ?     @breeze     ?        .        .        .
                 |
                 |
                 |
  3     ?        S        ?        .        .        .
                 |
                 |
                 |
  4     S ------ S ---- breeze     ?        .        .


)map");
}

TEST_CASE("a won hunt shows the cave and the arrow") {
    CHECK(plain_map(scene_after(hunt_grid, "rrluuR"), at_80x24) == R"map(
        A        B        C        D        E        F
                                 .---.
  1     .        .        .     (     )     .        .
                                 `---'

      .---.    stench   (\_/)
  2  (     )  @breeze--( x x )     .        .        .
      `---'      |      \_U_/
                 |
                 |                        .---.
  3     .        S        .        .     (     )     .
                 |                        `---'
                 |
                 |               .---.
  4     S ------ S ---- breeze  (     )     .        .
                                 `---'

)map");
}

TEST_CASE("a twisted cave has tallies, counts, rock, water and a gem") {
    CHECK(plain_map(scene_after(twisted_grid, "urrllu"), {38, 14}) == R"map(
    A=0    B=2    C=0    D=0    E=1

1    ?      ?     ###     .      *

     !
2  @ 2      ?      ?      .      .
     |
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

TEST_CASE("the explorer is a figure where it fits whole beside the signs, and else an @") {
    const Drawing beside_one_word(scene_after(hunt_grid, "rr"), at_80x24);
    CHECK(beside_one_word.signs_in("C4") == "breeze");
    CHECK(beside_one_word.figures_in("C4").at(0).sprite == Sprite::Explorer);

    const Drawing beside_two_words(scene_after(hunt_grid, "ruu"), at_80x24);
    CHECK(beside_two_words.signs_in("B2") == "stench@breeze");
    CHECK(beside_two_words.figures_in("B2").empty());
}

TEST_CASE("a number is a large digit only in a room that holds the explorer beside it") {
    const Scene scene = scene_after(twisted_grid, "u");
    CHECK(Drawing(scene, at_80x24).signs_in("A3") == "1");
    const std::vector<Figure> figures = Drawing(scene, {120, 40}).figures_in("A3");
    REQUIRE(figures.size() == 2);
    CHECK(figures.front().sprite == Sprite::Digits);
    CHECK(figures.back().sprite == Sprite::Explorer);
}

TEST_CASE("the end and the review show in one corner whether a mark was right") {
    Attempt attempt = attempt_after(hunt_grid, "ruu");
    attempt.act(Marked{room("D1"), Mark::Hazard});
    attempt.act(Marked{room("B1"), Mark::Hazard});
    attempt.act(Marked{room("C2"), Mark::Safe});
    const Drawing playing(Scene(attempt), at_80x24);
    CHECK(playing.signs_in("B1") == "(pit)");
    CHECK(playing.scene.mistaken.empty());

    attempt.act(Step{Direction::Left});
    const Drawing end(Scene(attempt), at_80x24, ascii_look);
    CHECK(end.signs_in("B1") == "x(pit)");
    const auto place_in_room = [&](std::string_view name, char32_t glyph) {
        return end.find(name, glyph) - end.board.area_of(room(name)).corner();
    };
    CHECK(place_in_room("C2", U'x') == place_in_room("B1", U'x'));
    CHECK(place_in_room("D1", U'+') == place_in_room("B1", U'x'));
    const Drawing review(Scene(attempt, attempt.decisions().back()), at_80x24, ascii_look);
    CHECK(review.signs_in("B1") == "x(pit)");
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
    CHECK(drawing.signs_in("A2") == "(pit)70%");
    CHECK(drawing.signs_in("C4") == "0%");
    CHECK(drawing.signs_in("C1").empty());

    const Knowledge corners = scene_after(twisted_grid, "u").known;
    CHECK(rooms_with_odds(corners) == RoomSet{room("A2"), room("B2"), room("B3"), room("B4")});
}

TEST_CASE("each shape of tag has its own place in a room, and a clue wears it in front") {
    Scene scene = scene_after(twisted_grid, "urrl");
    scene.known.rules.map.lay(Vein::Moss, {room("B2"), room("C2"), room("E1")});
    scene.tags = {
        tag_at(0, "A3", {room("A2"), room("B2")}),
        tag_at(2, "B3", {room("A2"), room("B2"), room("C2")}),
        {.shape = 1,
         .clue = {
             .rooms = {room("B1"), room("B2")}, .holds = {}, .source = Source::Tally, .tally = 1}}};
    CHECK(plain_map(scene, {33, 13}) == R"map(
    A=0   B$2   C=0   D=0   E=1
           $
1    .     .    ###    .    "*"

    & ^   &$^     ^
2    ?    "?"   "?"    .     .


3   &1   @^1   water   ?     .
     |
     |
4    S     ?     ?    ###    .

)map");
    CHECK(plain_map(scene, {28, 9}) == R"map(
   A=0  B$2  C=0  D=0  E=1
         $
1   .    .   ###   .   "*"
   & ^  &$^    ^
2   ?   "?"  "?"   .    .

3  &1   @^1  wet   ?    .

4   S    ?    ?   ###   .
)map");
}

TEST_CASE("a breeze and a stench in one room each wear their own tag") {
    Scene scene = scene_after(hunt_grid, "ruud");
    scene.tags = {tag_at(0, "B2", {}), tag_at(1, "B2", {})};
    scene.tags.back().about = text::About::Wumpus;
    CHECK(Drawing(scene, at_80x24, ascii_look).signs_in("B2").starts_with("$stench&breeze"));
}

TEST_CASE("a proof with more clues than there are shapes numbers them") {
    Scene scene = scene_after(hunt_grid, "rrluu");
    scene.tags = {tag_at(0, "B2", {room("A2"), room("C2")}),
                  tag_at(1, "C4", {room("D4"), room("C2")}), tag_at(2, "A4", {}),
                  tag_at(3, "B4", {}), tag_at(4, "B3", {room("A3")})};
    const Drawing drawing(scene, at_80x24);
    CHECK(drawing.signs_in("C4") == "#2breeze");
    CHECK(drawing.signs_in("C2") == "12?");
    CHECK(drawing.signs_in("A3") == "5?");
}

TEST_CASE("a room that a remark speaks of has one plain sign") {
    Scene scene = scene_after(hunt_grid, "ruu");
    scene.lit.safe = {room("F1")};
    scene.lit.deadly = {room("F2")};
    scene.lit.chosen = {room("F3")};
    scene.asked = room("E4");
    const Drawing drawing(scene, at_80x24, ascii_look);
    CHECK(drawing.signs_in("F1") == "safe");
    CHECK(drawing.signs_in("F2") == "death");
    CHECK(drawing.signs_in("F3") == "this");
    CHECK(has(drawing.canvas.text(), ">   .    <"));
}

TEST_CASE("a column's head says what is left to find in it") {
    Scene scene = scene_after(twisted_grid, "");
    scene.marks[room("B1")] = Mark::Hazard;
    scene.marks[room("D1")] = Mark::Hazard;
    CHECK(has(plain_map(scene, {38, 14}), "A=0    B=1    C=0    D=x    E=1"));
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
