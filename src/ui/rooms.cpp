#include "lair/ui/rooms.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"

namespace lair::ui {
namespace {

using Lines = std::vector<std::vector<Span>>;

constexpr Cell fog{u'░', faint};
constexpr Pen player_pen = badge(Ink::Accent);

Span safe_sign() {
    return {"S", bold(Ink::Safe)};
}

Span hazard_sign(const Rules& rules, const Board& board) {
    if (!rules.traits().hunt) {
        return {"H", bold(Ink::Howl)};
    }
    return {board.spacious() ? "breeze" : "~", bold(Ink::Breeze)};
}

Span stench_sign(const Board& board) {
    return {board.spacious() ? "stench" : "!", bold(Ink::Stench)};
}

struct Thing {
    std::string_view word;
    std::string_view letter;
    Ink ink;
    std::size_t sprite; ///< its place in sprites.txt, which gives each two lines
};

Thing thing_for(Tile tile) {
    switch (tile) {
    case Tile::Monster: return {"monster", "M", Ink::Danger, 0};
    case Tile::Gold: return {"gold", "G", Ink::Gold, 1};
    case Tile::Pit: return {"pit", "P", Ink::Danger, 2};
    default: return {"Wumpus", "W", Ink::Stench, 3};
    }
}

Lines visited_lines(const Scene& scene, const Board& board, Room room) {
    const Warnings warnings = scene.known.warnings_in(room);
    std::vector<Span> signs;
    if (warnings.hazard) {
        signs.push_back(hazard_sign(scene.known.rules, board));
    }
    if (warnings.stench) {
        signs.push_back(stench_sign(board));
    }
    if (signs.empty()) {
        signs.push_back(safe_sign());
    }
    const bool here = room == (scene.ending ? scene.ending->room : scene.known.player);
    if (board.room.height == 1) {
        if (here) {
            signs.insert(signs.begin(), {"@", player_pen});
        }
        return {signs};
    }
    Lines lines{signs};
    if (board.spacious() && signs.size() == 2) {
        lines = {{signs[0]}, {signs[1]}};
    }
    if (here) {
        lines.insert(lines.end() - 1, {{" @ ", player_pen}});
    }
    return lines;
}

Span mark_sign(const Rules& rules, Mark mark, const Board& board) {
    const Thing hazard = thing_for(rules.traits().hazard);
    const bool wide = board.room.width >= 5;
    switch (mark) {
    case Mark::Hazard:
        return {'(' + std::string(wide && hazard.word.size() <= 3 ? hazard.word : hazard.letter) +
                    ')',
                bold(Ink::Danger)};
    case Mark::Wumpus: return {"(W)", bold(Ink::Stench)};
    case Mark::Safe: return {wide ? "(ok)" : "(+)", bold(Ink::Safe)};
    default: return {"(?)", bold(Ink::Howl)};
    }
}

Span odds_sign(Chance risk, bool within_reach, const Board& board) {
    std::string figure = text::percent(risk);
    if (!board.walls || text::width_of(figure) > board.room.width) {
        figure.pop_back();
    }
    if (risk == 0 || risk == 1) {
        return {figure, bold(risk == 0 ? Ink::Safe : Ink::Danger)};
    }
    if (!within_reach) {
        return {figure, faint};
    }
    return {figure, risk >= 0.5 ? bold(Ink::Howl) : bold()};
}

RoomFace unexplored_face(const Scene& scene, const Board& board, Room room) {
    RoomFace face{fog, {}};
    if (scene.marks != nullptr && (*scene.marks)[room] != Mark::None) {
        face.lines.push_back({mark_sign(scene.known.rules, (*scene.marks)[room], board)});
    }
    if (scene.odds != nullptr) {
        const bool within_reach = RoomSet::beside(room).meets(scene.known.visited);
        face.lines.push_back({odds_sign(scene.odds->risk(room), within_reach, board)});
        // Without walls, scraps of fog between the figures are only noise.
        face.floor = board.walls ? fog : Cell{};
    } else if (scene.lit.safe.contains(room)) {
        face.lines.push_back({{board.room.width >= 4 ? "safe" : "ok", {}}});
    }
    if (face.lines.empty()) {
        face.lines.emplace_back().push_back({"?", faint});
    }
    // A clearing in the fog makes the sign legible.
    for (auto& line : face.lines) {
        if (std::string& sign = line.front().text;
            board.room.height > 1 && text::width_of(sign) + 2 < board.room.width) {
            sign.insert(sign.begin(), ' ');
            sign.push_back(' ');
        }
    }
    if (scene.lit.shot && scene.known.rules.flight(*scene.lit.shot).contains(room)) {
        face.floor.pen = plain(Ink::Gold);
    }
    return face;
}

RoomFace revealed_face(const Scene& scene, const Board& board, Room room) {
    const Tile tile = scene.revealed->at(room);
    if (tile == Tile::Empty) {
        return {{}, {{{"·", faint}}}};
    }
    const Thing thing = thing_for(tile);
    const Pen pen = bold(thing.ink);
    if (!board.spacious()) {
        const bool here = room == scene.ending->room;
        return {{}, {{{here ? "@" : "", pen}, {std::string(thing.letter), badge(thing.ink)}}}};
    }
    const auto sprites = split_lines(assets::art_sprites);
    return {{},
            {{{std::string(sprites.at(2 * thing.sprite)), pen}},
             {{std::string(sprites.at(2 * thing.sprite + 1)), pen}},
             {{std::string(thing.word), pen}}}};
}

/// The ink that floods a room to make it stand out.
std::optional<Ink> light_on(const Scene& scene, Room room) {
    if (const auto& ending = scene.ending; ending && scene.revealed->at(room) != Tile::Empty) {
        const bool slain =
            ending->fate == Fate::SlewWumpus && room == scene.revealed->layout().goal;
        const bool last = room == ending->room || slain;
        return last ? std::optional(thing_for(scene.revealed->at(room)).ink) : std::nullopt;
    }
    if (scene.lit.safe.contains(room)) {
        return Ink::Safe;
    }
    if (scene.lit.risky.contains(room)) {
        return Ink::Howl;
    }
    return scene.lit.evidence.contains(room) ? std::optional(Ink::Breeze) : std::nullopt;
}

} // namespace

RoomFace face_of(const Scene& scene, const Board& board, Room room) {
    RoomFace face;
    if (scene.known.visited.contains(room)) {
        face.lines = visited_lines(scene, board, room);
    } else {
        face =
            scene.ending ? revealed_face(scene, board, room) : unexplored_face(scene, board, room);
    }
    // Small rooms have no wall to draw the cursor on.
    const bool under_cursor = room == scene.cursor && !board.walls;
    if (const auto light = under_cursor ? Ink::Plain : light_on(scene, room)) {
        face.floor = {u' ', badge(*light)};
        for (auto& line : face.lines) {
            for (Span& span : line) {
                span.pen = span.pen == player_pen ? bold(Ink::Accent) : badge(*light);
            }
        }
    }
    return face;
}

std::vector<LegendEntry> legend_for(const Scene& scene, const Board& board) {
    const Rules& rules = scene.known.rules;
    const Traits& traits = rules.traits();
    std::vector<LegendEntry> legend;
    constexpr std::size_t most_entries = 6;
    legend.reserve(most_entries);
    const auto add = [&](Span symbol, std::string_view meaning, std::string_view brief) {
        legend.push_back({std::move(symbol), meaning, brief});
    };
    if (scene.ending && board.spacious()) {
        return legend; // the rooms name what they hold
    }
    add({"@", bold(Ink::Accent)}, "you", "you");
    if (scene.ending) {
        add({"━", plain(Ink::Accent)}, "your path", "path");
        for (const Thing thing : {thing_for(traits.hazard), thing_for(traits.goal)}) {
            add({std::string(thing.letter), badge(thing.ink)}, thing.word, thing.word);
        }
        return legend;
    }
    const std::string_view warning = text::words_of(rules.game).warning;
    add(safe_sign(), "safe", "safe");
    if (!traits.hunt) {
        add(hazard_sign(rules, board), "howl: monster near", warning);
    } else {
        add(hazard_sign(rules, board), board.spacious() ? "a pit is near" : "breeze: pit near",
            warning);
        add(stench_sign(board), board.spacious() ? "Wumpus is near" : "stench: Wumpus", "stench");
    }
    if (scene.odds != nullptr) {
        add({board.walls ? "%" : "1-99", bold()}, "risk of death", "% risk");
    } else {
        add({"?", faint}, "unexplored", "unexplored");
    }
    if (scene.marks != nullptr) {
        add({"()", bold()}, "your marks", "marks");
    }
    return legend;
}

} // namespace lair::ui
