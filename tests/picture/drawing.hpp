// Scenes to draw, and ways to read a drawn map.
#pragma once

#include "lair/picture/map.hpp"
#include "picture/layers.hpp"

#include "support/caves.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace lair::test {

inline constexpr picture::Look ascii_look{.full = false, .unicode = false, .color = false};

/// From the start at A4, "ruu" leads to B2, which has a breeze and a stench.
inline constexpr std::string_view hunt_grid = "0 0 0 p 0 0/p 0 w 0 0 0/0 0 0 0 p 0/0 0 0 p 0 0";
inline constexpr std::string_view monsters_grid = "P 0 0 M/0 0 0 0/0 M 0 0/0 0 M G";
/// From the start at A4, "urr" leads to the flood at C3, and A2 has a breeze of 2 and a stench.
inline constexpr std::string_view twisted_grid =
    "twists: echo corners survey/w p X 0 */0 p 0 0 0/0 0 ~ 0 p/0 0 0 X 0";

inline Attempt attempt_after(std::string_view grid, std::string_view moves,
                             std::optional<Pack> pack = {}) {
    Attempt attempt(Door{cave_of(grid)}, 1, pack ? Exit::ByStair : Exit::AtGoal,
                    pack.value_or(Pack{}));
    for (const Action& action : actions_of(moves)) {
        attempt.act(action);
    }
    return attempt;
}

inline picture::Scene scene_after(std::string_view grid, std::string_view moves) {
    return picture::Scene(attempt_after(grid, moves));
}

inline double contrast_of(const picture::Attributes& style) {
    return picture::contrast(style.foreground.value_or(picture::ground),
                             style.background.value_or(picture::ground));
}

struct Drawing {
    Drawing(picture::Scene shown, Size size, picture::Look look = {})
        : scene(std::move(shown)), canvas(size, look), board(scene.known.rules, canvas.area()) {
        draw_map(canvas, board, scene);
    }

    /// The signs in a room, without the pixels and the spaces.
    std::string signs_in(std::string_view name) const {
        std::string signs;
        for (const picture::Point point : points_of(board.area_of(room(name)))) {
            if (const char32_t glyph = canvas.at(point).glyph; glyph > U' ' && glyph <= U'~') {
                signs += static_cast<char>(glyph);
            }
        }
        return signs;
    }

    /// The sprites in a room.
    std::vector<picture::Figure> figures_in(std::string_view name) const {
        std::vector<picture::Figure> figures = face_of(view(), room(name)).figures;
        if (const auto thing = face_of(view(), room(name)).thing) {
            figures.push_back(*thing);
        }
        return figures;
    }

    picture::View view() const { return {board, scene, moment_of(scene), canvas.look()}; }

    /// Of the full look: the colour just inside the left edge of the room's floor.
    picture::Rgb floor_in(std::string_view name) const {
        const picture::Rect floor = board.floor_of(room(name));
        return canvas.at({floor.x + (floor.width > 5 ? 1 : 0), (floor.centre().y + 1) / 2})
            .style.background.value_or(picture::ground);
    }

    /// The first cell of the room that has this glyph.
    picture::Point find(std::string_view name, char32_t glyph) const {
        for (const picture::Point point : points_of(board.area_of(room(name)))) {
            if (canvas.at(point).glyph == glyph) {
                return point;
            }
        }
        throw std::out_of_range("the room has no such glyph");
    }

    picture::Scene scene;
    picture::Canvas canvas;
    picture::Board board;
};

} // namespace lair::test
