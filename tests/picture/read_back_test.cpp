// Every sign that the player knows can be read back from the drawn cells, in its own room. The test
// wanders through caves at random, piles marks, tags, odds and the cursor on each position, and
// draws it at a random size in every look.
#include "picture/drawing.hpp"

#include "lair/generate/random.hpp"
#include "lair/reason/clues.hpp"
#include "lair/text/english.hpp"

#include <doctest/doctest.h>

#include <array>

using namespace lair;
using namespace lair::picture;
using namespace lair::test;

namespace {

constexpr std::array every_look{Look{}, Look{.true_color = false}, Look{.full = false}, ascii_look};

constexpr std::string_view ten_by_seven =
    "twists: echo corners survey/0 0 p 0 0 X 0 0 p 0/0 0 0 0 * 0 0 0 0 0/p 0 0 ~ 0 0 p 0 X 0"
    "/0 0 w 0 0 0 0 0 0 p/0 0 0 0 p 0 0 * 0 0/0 0 p 0 0 0 0 0 0 0/0 0 0 0 0 X 0 p 0 0";

/// Reads one room of a drawing, as a player would.
class RoomReader {
public:
    RoomReader(const Drawing& drawing, const Layers& layers, Room room)
        : drawing_(drawing), layers_(layers), area_(drawing.board.area_of(room)) {
        Canvas copy(area_.size(), drawing.canvas.look());
        for (const Point cell : points_of(area_)) {
            if (drawing.canvas.at(cell).glyph != half_block) {
                copy.set(cell - area_.corner(), drawing.canvas.at(cell));
            }
        }
        text_ = copy.text();
    }

    const std::string& text() const { return text_; }

    /// Whether the room has this text, as the look would write it.
    bool reads(std::string_view sign) const {
        constexpr Size longest_sign{8, 1};
        Canvas written(longest_sign, drawing_.canvas.look());
        written.write({0, 0}, sign, plain());
        std::string glyphs = written.text();
        std::erase_if(glyphs, [](char letter) { return letter == ' ' || letter == '\n'; });
        return has(text_, glyphs);
    }

    bool reads(Symbol symbol) const {
        const Sign sign = forms_of(symbol, area_.width, example_count);
        return reads(sign.usual) || reads(sign.narrow) || reads(sign.bare);
    }

    /// Whether the room has the sprite. check_sprites() makes sure that it can be seen.
    bool pictures(std::optional<Sprite> sprite, int frame = 0) const {
        return std::ranges::any_of(layers_.figures, [&](const Figure& figure) {
            return figure.sprite == sprite && figure.frame == frame &&
                   area_.contains(cell_of(figure.space.corner()));
        });
    }

    bool shows(Symbol symbol) const {
        return pictures(symbol_rows()[ordinal(symbol)].sprite) || reads(symbol);
    }

private:
    const Drawing& drawing_;
    const Layers& layers_;
    Rect area_;
    std::string text_;
};

void check_warnings(const RoomReader& reader, const Scene& scene, Room room) {
    const Rules& rules = scene.known.rules;
    const Warnings warnings = scene.known.warnings_in(room);
    if (warnings.hazard > 0 && warnings_count(rules.twists)) {
        const std::string count = std::to_string(warnings.hazard);
        CHECK((reader.reads(count) || reader.pictures(Sprite::Digits, warnings.hazard)));
        const int marked = (rules.reach(room) & moment_of(scene).found_or_marked).size();
        CHECK((marked <= warnings.hazard || reader.reads(count + "×")));
    } else if (warnings.hazard > 0) {
        CHECK(reader.reads(warning_symbol(rules)));
    } else if (warnings.flooded) {
        CHECK(reader.shows(Symbol::Water));
    } else if (!warnings.stench) {
        CHECK(reader.reads("S"));
    }
    CHECK((!warnings.stench || reader.reads(Symbol::Stench)));
}

/// Checks a room that has not been entered, in a game that goes on. A room of a single row has no
/// space for odds beside a mark.
void check_unexplored(const RoomReader& reader, const Drawing& drawing, Room room) {
    const Scene& scene = drawing.scene;
    if (scene.known.rules.gems.contains(room)) {
        CHECK(reader.shows(Symbol::Gem));
        return;
    }
    const auto mark = symbol_of(scene.marks[room], scene.known.rules);
    CHECK((!mark || reader.reads(*mark)));
    const bool has_space = !mark || drawing.board.holds().tag_row;
    if (scene.odds && has_space && rooms_with_odds(scene.known).contains(room)) {
        const std::string percent = text::percent(scene.odds->risk(room));
        CHECK(reader.reads(percent.substr(0, percent.find('%'))));
    }
}

void check_revealed(const RoomReader& reader, const Drawing& drawing, Room room) {
    const Scene& scene = drawing.scene;
    if (const auto contents = symbol_of(scene.reveal->cave.at(room))) {
        CHECK(reader.shows(*contents));
    }
    const Mark mark = scene.marks[room];
    if (mark != Mark::None && mark != Mark::Unsure) {
        CHECK(reader.reads(scene.mistaken.contains(room) ? "×" : "✓"));
    }
}

/// Only a room of a single row may lack the space for its tags and its vein's sign.
void check_tags_and_vein(const RoomReader& reader, const Drawing& drawing, Room room) {
    const Scene& scene = drawing.scene;
    if (!drawing.board.holds().walls) {
        return;
    }
    for (const Tag& tag : scene.tags) {
        const bool is_the_clue = tag.clue.source == Source::Warning && tag.clue.place == room;
        if (is_the_clue || tag.clue.rooms.contains(room)) {
            CHECK(reader.reads(tag_sign(tag.shape, drawing.canvas.look()).text));
        }
    }
    const auto vein = scene.known.rules.map.vein_in(room);
    if (vein && !scene.known.visited.contains(room)) {
        CHECK(reader.reads(vein_cue(*vein).text));
    }
}

/// Each sprite has a form that fits, and stays in its room. No text stands on a small one.
void check_sprites(const Drawing& drawing, const Layers& layers) {
    Grid<int> small_sprites(pixels_in(drawing.canvas.area()));
    for (const Figure& figure : layers.figures) {
        const Rect space = figure.space;
        const auto room_at = [&](Point pixel) {
            const Point offset = cell_of(pixel) - drawing.board.grid().corner();
            const Size room = drawing.board.room_size();
            return Room{offset.x / room.width, offset.y / room.height};
        };
        CHECK(room_at(space.corner()) == room_at({space.right() - 1, space.bottom() - 1}));

        Pixels alone(space);
        stamp(alone, space, figure.sprite, white, figure.frame);
        const bool is_small = figure.sprite == Sprite::Explorer || figure.sprite == Sprite::Digits;
        int drawn = 0;
        int covered = 0;
        for (const Point pixel : points_of(space)) {
            drawn += alone[pixel] ? 1 : 0;
            if (alone[pixel] && is_small) {
                const char32_t glyph = drawing.canvas.at(cell_of(pixel)).glyph;
                const bool is_text = glyph != U' ' && glyph != half_block;
                covered += small_sprites[pixel] + (is_text ? 1 : 0);
                small_sprites[pixel] = 1;
            }
        }
        CHECK(drawn > 0);
        CHECK(covered == 0);
    }
}

void check_contrast(const Canvas& canvas) {
    double least = least_contrast;
    for (const Point point : points_of(canvas.area())) {
        const Cell& cell = canvas.at(point);
        if (cell.glyph != U' ' && cell.glyph != half_block) {
            least = std::min(least, contrast_of(cell.style));
        }
    }
    CHECK(least >= least_contrast);
}

/// The cursor changes something in its room, or in the wall on its right, even without colour.
void check_cursor(const Drawing& drawing) {
    Scene without = drawing.scene;
    without.cursor.reset();
    const Drawing before(without, drawing.canvas.size(), drawing.canvas.look());
    Rect area = drawing.board.area_of(*drawing.scene.cursor);
    area.width += 1;
    CHECK(std::ranges::any_of(points_of(area), [&](Point cell) {
        return drawing.canvas.at(cell) != before.canvas.at(cell);
    }));
}

void check_drawing(const Drawing& drawing) {
    const Scene& scene = drawing.scene;
    const Layers layers = layers_of(drawing.view());
    for (const Room room : scene.known.rules.rooms()) {
        const RoomReader reader(drawing, layers, room);
        INFO(name(room), " in rooms of ", name(drawing.board.room_size()), ":\n", reader.text());
        const bool has_player = room == drawing.view().moment.player;
        CHECK(has_player == (reader.reads("@") || reader.pictures(Sprite::Explorer)));
        const bool ends_here = scene.reveal && has_player;
        if (scene.known.visited.contains(room) && !ends_here) {
            check_warnings(reader, scene, room);
        } else if (scene.reveal) {
            check_revealed(reader, drawing, room);
        } else {
            check_unexplored(reader, drawing, room);
        }
        check_tags_and_vein(reader, drawing, room);
    }
    INFO("rooms of ", name(drawing.board.room_size()));
    if (drawing.canvas.look().full) {
        check_sprites(drawing, layers);
        check_contrast(drawing.canvas);
    }
    if (scene.cursor) {
        check_cursor(drawing);
    }
}

class Dice {
public:
    /// A number from 0 up to, but not including, `sides`.
    int roll(int sides) { return random_.below(sides); }
    bool one_in(int sides) { return roll(sides) == 0; }
    Room room_of(RoomSet rooms) {
        for (int skipped = roll(rooms.size()); skipped > 0; --skipped) {
            rooms.erase(rooms.front());
        }
        return rooms.front();
    }

private:
    Random random_{1};
};

/// Marks a few rooms, and then takes random steps until there are enough or the game ends.
Attempt wander(std::string_view grid, Dice& dice) {
    Attempt attempt = attempt_after(grid, "");
    const RoomSet dark = attempt.known().rules.rooms() - attempt.known().visited;
    for (int marks = dice.roll(dark.size()); marks > 0; --marks) {
        constexpr std::array kinds{Mark::Hazard, Mark::Hazard, Mark::Unsure, Mark::Safe};
        const Mark mark = kinds.at(static_cast<std::size_t>(dice.roll(kinds.size())));
        attempt.act(Marked{dice.room_of(dark), mark});
    }
    constexpr int most_steps = 24;
    for (int steps = dice.roll(most_steps); steps > 0 && !attempt.game().ending(); --steps) {
        const auto way = static_cast<std::size_t>(dice.roll(all_directions.size()));
        attempt.act(Step{all_directions.at(way)});
    }
    return attempt;
}

/// The attempt's scene, with veins, the cursor and, while the game goes on, tags and odds.
Scene busy_scene(const Attempt& attempt, Dice& dice) {
    Scene scene(attempt);
    Rules& rules = scene.known.rules;
    if (!scene.reveal && dice.one_in(2)) {
        scene.odds.emplace(scene.known);
    }
    for (const Room room : rules.rooms()) {
        if (rules.twisted() && dice.one_in(2)) {
            rules.map.lay(all_veins.at(static_cast<std::size_t>(room.column) % all_veins.size()),
                          {room});
        }
    }
    scene.cursor = dice.room_of(RoomSet::all(rules.size()));
    for (Clue clue : hazard_clues(scene.known)) {
        const int shape = static_cast<int>(scene.tags.size());
        if (!scene.reveal && clue.source != Source::Seen && shape < tag_shapes && dice.one_in(2)) {
            clue.rooms = clue.rooms - scene.known.visited - rules.gems;
            scene.tags.push_back({.shape = shape, .clue = clue});
        }
    }
    return scene;
}

/// A space for the map, with rooms of one to ten rows. Small rooms are the likeliest.
Size some_space(const Rules& rules, Dice& dice) {
    const int rows = 1 + dice.roll(dice.one_in(4) ? 10 : 4);
    const int columns = dice.roll(3 * rows);
    const Size least = Board::least_size(rules);
    return {least.width + rules.size().width * columns,
            least.height + rules.size().height * (rows - 1)};
}

} // namespace

TEST_CASE("every sign that the player knows can be read back, in its own room") {
    constexpr int positions_per_cave = 60;
    Dice dice;
    for (const std::string_view grid : {hunt_grid, monsters_grid, twisted_grid, ten_by_seven}) {
        for (int position = 0; position < positions_per_cave; ++position) {
            const Scene scene = busy_scene(wander(grid, dice), dice);
            const Size space = some_space(scene.known.rules, dice);
            for (const Look look : every_look) {
                check_drawing(Drawing(scene, space, look));
            }
        }
    }
}
