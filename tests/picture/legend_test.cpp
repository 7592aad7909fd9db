// Whatever a map writes must be explained by the panel's legend or by the help.
#include "picture/layers.hpp"

#include "lair/core/strings.hpp"
#include "picture/drawing.hpp"

#include <doctest/doctest.h>

#include <set>

namespace lair::test {
namespace {

/// "#1,2" is the same sign as "#1", and " H 2 " the same as "H".
std::string without_figures(std::string sign) {
    std::erase_if(sign, [](char letter) {
        return std::string_view("0123456789, ").find(letter) != std::string_view::npos;
    });
    return sign;
}

std::set<std::string> explained_signs(const picture::Scene& scene, const Drawing& drawing) {
    std::set<std::string> signs;
    for (const auto& entry : legend_for(scene, drawing.board, drawing.canvas.look())) {
        signs.insert(without_figures(entry.symbol.text));
    }
    for (const auto& entry : whole_legend(scene.known.rules, picture::Detail::Words)) {
        signs.insert(without_figures(entry.symbol.text));
        if (has(entry.meaning, "in a small room, ")) {
            signs.insert(without_figures(std::string(split_words(entry.meaning).back())));
        }
    }
    return signs;
}

/// The scene bare, with odds, with each mark, and with all that a remark can light.
std::vector<picture::Scene> overlaid(const picture::Scene& bare) {
    const RoomSet dark = bare.known.rules.rooms() - bare.known.visited;
    std::vector scenes(8, bare);
    if (bare.reveal) {
        return {bare};
    }
    scenes[1].odds = Odds(bare.known);
    scenes[2].lit.safe = dark;
    scenes[3].lit.chosen = dark;
    scenes[4].lit.groups = {{bare.known.visited.front(), dark}, {std::nullopt, dark}};
    scenes[5].cursor = dark.front();
    scenes[6].known.missed = dark;
    std::size_t next = 0;
    for (const Room room : dark) {
        const std::array marks{Mark::Hazard, Mark::Unsure, Mark::Safe, Mark::Wumpus};
        scenes[7].marks[room] = marks.at(next++ % (bare.known.rules.has_wumpus() ? 4 : 3));
    }
    return scenes;
}

/// Returns the signs that were drawn.
std::set<std::string> check_signs(const picture::Scene& scene, Size size, picture::Look look) {
    Drawing drawing(scene, size, look);
    const std::set<std::string> explained = explained_signs(scene, drawing);
    const picture::Layers layers = layers_of(drawing.board, scene, moment_of(scene), look);
    std::set<std::string> drawn;
    for (const auto& line : layers.lines) {
        for (const picture::Span& span : line.spans) {
            drawn.insert(without_figures(span.text));
        }
    }
    for (const std::string& sign : drawn) {
        CHECK_MESSAGE(explained.contains(sign), sign);
    }
    if (look.full || !layers.figures.empty()) {
        return drawn;
    }
    // With no sprite, all else in the plain look is a label, a wall, an arrow or a sign as well.
    std::string glyphs = "▒─│↑↓←→0123456789,ABCDEF \n";
    for (const std::string& sign : explained) {
        glyphs += sign;
    }
    const std::string map = drawing.canvas.text();
    for (std::string_view rest = map; !rest.empty();) {
        const std::string glyph = to_utf8(std::u32string{take_character(rest).value()}).value();
        CHECK_MESSAGE(has(glyphs, glyph), glyph);
    }
    return drawn;
}

} // namespace

TEST_CASE("every sign that a map draws is in the legend or the help") {
    std::vector scenes{scene_after(hunt_grid, "ruu"),
                       scene_after(hunt_grid, "ruul"),
                       scene_after(hunt_grid, "ruur"),
                       scene_after(hunt_grid, "ruuR"),
                       scene_after(hunt_grid, "ruuU"),
                       scene_after(monsters_grid, "rr"),
                       scene_after(monsters_grid, "rrr"),
                       scene_after(monsters_grid, "rrdrdd"),
                       scene_after(twisted_grid, "uudrr"),
                       scene_after("twists: echo/P ~ G 0/0 X 0 */0 M 0 0", "r")};
    scenes.emplace_back(attempt_after("twists:/P 0 G 0/0 0 0 */0 M 0 0", "rrr", Pack{}));
    std::set<std::string> drawn;
    for (const picture::Scene& bare : scenes) {
        for (const picture::Scene& scene : overlaid(bare)) {
            for (const Size size : {Size{21, 5}, {40, 12}, {62, 17}, {120, 36}}) {
                drawn.merge(check_signs(scene, size, picture::Look::plain(true, true)));
            }
            drawn.merge(check_signs(scene, {62, 17}, {}));
        }
    }
    // The scenes are varied enough only if they show each symbol that a room can hold.
    for (std::size_t i = 0; i < ordinal(picture::Symbol::Path); ++i) {
        const auto symbol = static_cast<picture::Symbol>(i);
        const std::string sign = without_figures(sign_of(symbol, picture::Detail::Tiny).text);
        CHECK_MESSAGE(drawn.contains(sign), sign);
    }
}

} // namespace lair::test
