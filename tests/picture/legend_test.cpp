// The legend explains what this cave can show, and only what its map draws as text.
#include "lair/picture/legend.hpp"

#include "lair/core/strings.hpp"
#include "picture/drawing.hpp"

#include <doctest/doctest.h>

#include <set>

namespace lair::test {
namespace {

constexpr Size usual_map{58, 19};
constexpr Size tiny_map{24, 5};

/// The entries as one text: "S=safe;?=unexplored;".
std::string in_one_text(const std::vector<picture::SignEntry>& entries) {
    std::string text;
    for (const picture::SignEntry& entry : entries) {
        text += std::string(trim(entry.sign.text)) + '=' + entry.meaning + ';';
    }
    return text;
}

std::string legend_of(const picture::Scene& scene, Size map) {
    const Drawing drawing(scene, map);
    return in_one_text(short_legend(scene.known, drawing.board, drawing.canvas.look()));
}

} // namespace

TEST_CASE("a classic cave's legend explains its warnings before any is met") {
    CHECK(legend_of(scene_after(hunt_grid, ""), usual_map) ==
          "breeze=pit next door;stench=Wumpus next door;S=safe: no warning;?=unexplored;");
    CHECK(legend_of(scene_after(monsters_grid, ""), usual_map) ==
          "H=howl: a monster next door;S=safe: no warning;?=unexplored;");
}

TEST_CASE("a legend has the signs of its own board, and nothing that is drawn as a sprite") {
    const picture::Scene scene = scene_after(hunt_grid, "ruul");
    CHECK(has(legend_of(scene, tiny_map), "~=pit next door;!=Wumpus next door;"));
    CHECK(has(legend_of(scene, tiny_map), "P=pit;W=Wumpus;"));
    CHECK_FALSE(has(legend_of(scene, usual_map), "=pit;"));
    CHECK(has(legend_of(scene, tiny_map), "@=you;"));
    CHECK_FALSE(has(legend_of(scene, usual_map), "@=you;"));
}

TEST_CASE("a legend leaves out what its cave cannot show") {
    const picture::Scene bare = scene_after("twists: echo/P M 0/0 0 0/0 0 G", "");
    picture::Scene rich = scene_after(twisted_grid, "");
    for (const char* thing : {"gem", "flooded", "rock"}) {
        CHECK(has(legend_of(rich, tiny_map), thing));
        CHECK_FALSE(has(legend_of(bare, tiny_map), thing));
        CHECK_FALSE(has(in_one_text(picture::all_signs(bare.known)), thing));
    }
    CHECK(has(legend_of(rich, tiny_map), "Wumpus next door"));
    rich.known.walled_in = true;
    CHECK_FALSE(has(legend_of(rich, tiny_map), "Wumpus next door"));
}

TEST_CASE("no two sprites in Help have the same name") {
    const auto sprites = picture::all_sprites(cave_of(twisted_grid).rules());
    std::set<std::string_view> names;
    for (const picture::SpriteEntry& entry : sprites) {
        CHECK_MESSAGE(names.insert(entry.name).second, entry.name);
    }
    CHECK(names.contains("Wumpus"));
    CHECK(names.contains("slain"));
}

} // namespace lair::test
