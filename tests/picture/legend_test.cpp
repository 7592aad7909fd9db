// Whatever a map writes must be explained by the panel's legend.
#include "picture/layers.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"
#include "picture/drawing.hpp"

#include <doctest/doctest.h>

#include <set>

namespace lair::test {
namespace {

/// "#2" is the same sign as "#1", and " H 2 " the same as "H".
std::string without_figures(std::string sign) {
    std::erase_if(sign, [](char letter) {
        return std::string_view("0123456789, ").find(letter) != std::string_view::npos;
    });
    return sign;
}

/// The scene bare, with odds, with each mark, and with all that a remark can light.
std::vector<picture::Scene> overlaid(const picture::Scene& bare) {
    const RoomSet dark = bare.known.rules.rooms() - bare.known.visited;
    picture::Scene marked = bare;
    marked.mistaken = {dark.front()};
    std::vector marks{Mark::Hazard, Mark::Unsure, Mark::Safe};
    if (bare.known.rules.has_wumpus()) {
        marks.push_back(Mark::Wumpus);
    }
    std::size_t next = 0;
    for (const Room room : dark) {
        marked.marks[room] = marks.at(next % marks.size());
        ++next;
    }
    std::vector scenes{bare, marked};
    if (bare.reveal) {
        return scenes;
    }
    // Each of these lines adds a copy of the bare scene, and changes one thing in it.
    scenes.emplace_back(bare).odds = Odds(bare.known);
    scenes.emplace_back(bare).lit.safe = dark;
    scenes.emplace_back(bare).lit.chosen = dark;
    scenes.emplace_back(bare).lit.danger = dark;
    scenes.emplace_back(bare).lit.deadly = dark;
    scenes.emplace_back(bare).lit.groups = {{bare.known.visited.front(), dark},
                                            {std::nullopt, dark}};
    scenes.emplace_back(bare).cursor = dark.front();
    scenes.emplace_back(bare).known.missed = dark;
    return scenes;
}

/// Checks that the legend explains each sign on the map, and returns the symbols that were drawn.
std::set<picture::Symbol> check_signs(const picture::Scene& scene, Size size, picture::Look look) {
    const Drawing drawing(scene, size, look);
    std::set<std::string> explained{"[", "]"}; // the cursor moves with the keys, and needs no words
    for (const auto& entry : legend_for(scene, drawing.board, look)) {
        explained.insert(without_figures(entry.symbol.text));
        CHECK(text::width_of(entry.brief) <= 10);
        CHECK(text::width_of(entry.meaning) <= 30);
    }
    const picture::View view = drawing.view();
    for (const auto& [sign, start] : layers_of(view).signs) {
        const bool is_figure = without_figures(sign.text).empty();
        CHECK_MESSAGE((is_figure || explained.contains(without_figures(sign.text))), sign.text);
    }
    std::set<picture::Symbol> drawn;
    for (const Room room : RoomSet::all(scene.known.rules.size())) {
        const picture::Face face = face_of(view, room);
        drawn.insert(face.symbols.begin(), face.symbols.end());
    }
    return drawn;
}

} // namespace

TEST_CASE("every sign that a map draws is in its legend") {
    std::vector scenes{scene_after(hunt_grid, "ruu"),
                       scene_after(hunt_grid, "ruul"),
                       scene_after(hunt_grid, "ruur"),
                       scene_after(hunt_grid, "ruuR"),
                       scene_after(hunt_grid, "ruuU"),
                       scene_after(monsters_grid, "rr"),
                       scene_after(monsters_grid, "rrr"),
                       scene_after(monsters_grid, "rrdrdd"),
                       scene_after(twisted_grid, "uudrr"),
                       scene_after("twists: echo corners/P M 0/0 0 0/0 0 G", ""),
                       scene_after("twists: echo/P ~ G 0/0 X 0 */0 M 0 0", "r")};
    scenes.emplace_back(attempt_after("twists:/P 0 G 0/0 0 0 */0 M 0 0", "rrr", Pack{}));
    std::set<picture::Symbol> drawn;
    for (const picture::Scene& bare : scenes) {
        for (const picture::Scene& scene : overlaid(bare)) {
            for (const Size size : {Size{21, 5}, {40, 12}, {62, 17}, {120, 36}}) {
                drawn.merge(check_signs(scene, size, picture::Look{.full = false}));
            }
            drawn.merge(check_signs(scene, {62, 17}, {}));
        }
    }
    // The scenes are varied enough only if they show each symbol that a room can hold.
    CHECK(drawn.size() == ordinal(picture::Symbol::Path));
}

} // namespace lair::test
