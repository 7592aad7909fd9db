#include "picture/faces.hpp"

#include "lair/text/english.hpp"
#include "picture/light.hpp"

#include <algorithm>

namespace lair::picture {
namespace {

std::optional<Highlight> highlight_of(const Scene& scene, Room room) {
    const text::Spotlight& lit = scene.lit;
    if (lit.safe.contains(room)) {
        return Highlight::Safe;
    }
    if (lit.chosen.contains(room)) {
        return Highlight::Chosen;
    }
    const auto counts = [room](const text::Group& group) { return group.rooms.contains(room); };
    if (lit.danger.contains(room) || std::ranges::any_of(lit.groups, counts)) {
        return Highlight::Danger;
    }
    const auto warns = [room](const text::Group& group) { return group.warning == room; };
    if (lit.evidence.contains(room) || std::ranges::any_of(lit.groups, warns)) {
        return Highlight::Evidence;
    }
    // While a remark lights rooms, no others are lit.
    const Rules& rules = scene.known.rules;
    const bool remarked = !(lit.safe | lit.chosen | lit.danger | lit.evidence).empty();
    if (!remarked && scene.cursor && rules.map.contains(*scene.cursor) &&
        rules.reach(*scene.cursor).contains(room)) {
        return Highlight::Reach;
    }
    return std::nullopt;
}

/// What a large room shows under its signs, so that it does not look empty.
std::optional<Sprite> scenery_in(const Knowledge& known, Room room) {
    const Warnings warnings = known.warnings_in(room);
    if (warnings.stench) {
        return Sprite::Stench;
    }
    if (warnings.hazard > 0) {
        return warning_symbol(known.rules) == Symbol::Breeze ? Sprite::Breeze : Sprite::Howl;
    }
    const double chance = noise({room.column, room.row});
    const Sprite scenery = chance < 0.3 ? Sprite::Stalagmites : Sprite::Mushrooms;
    return chance < 0.5 ? std::optional(scenery) : std::nullopt;
}

Face explored_face(const Scene& scene, const Board& board, Look look, Room room, bool here) {
    const Detail detail = board.detail();
    Face face{.lines = warning_lines(scene, detail, room)};
    if (detail == Detail::Tiny) {
        return face;
    }
    if (scene.known.flooded.contains(room)) {
        face.thing = look.full ? std::optional(Sprite::Water) : std::nullopt;
        return face;
    }
    if (detail == Detail::Large && look.full) {
        face.scenery = here ? Sprite::Explorer : scenery_in(scene.known, room);
    }
    // A warning that is alone on its line gets a margin, if there is space.
    const int space = board.sign_width() + (detail == Detail::Large ? 2 : 0);
    for (Line& line : face.lines) {
        if (Span& sign = line.front(); line.size() == 1 && text::width_of(sign.text) + 2 <= space &&
                                       sign.pen.weight == Weight::Badge) {
            sign.text = ' ' + sign.text + ' ';
        }
    }
    return face;
}

Face unexplored_face(const Scene& scene, const Moment& moment, const Board& board, Look look,
                     Room room) {
    const Detail detail = board.detail();
    Face face;
    const bool dark = !moment.shown.contains(room);
    for (const Span& note : dark ? notes_on(scene, detail, room) : Line{}) {
        face.lines.push_back({note});
    }
    if (!face.lines.empty() || room == moment.player) {
        return face;
    }
    if (dark && scene.known.rules.map.beside(room).meets(moment.explored)) {
        face.lines = {{sign_of(Symbol::Unexplored, detail)}};
    } else if (look.full ? board.room_size().height == 1 : dark || detail == Detail::Tiny) {
        face.lines = {{{"·", faint}}}; // nothing else shows that there is a room
    }
    return face;
}

/// What the ending leaves in the player's room, in place of its warnings.
std::optional<Symbol> last_sight(const Scene& scene, const Moment& moment) {
    if (!scene.reveal || moment.fate < 1 || !moment.shown.contains(moment.player)) {
        return std::nullopt;
    }
    const Ending& ending = scene.reveal->ending;
    if (ending.fate == Fate::FoundGold && ending.room == moment.player) {
        return Symbol::Gold;
    }
    return ending.fate == Fate::Missed ? std::optional(Symbol::Wumpus) : std::nullopt;
}

/// Adds the player and a proof's numbers, and drops the notes that the room has no rows for.
void add_footer(Face& face, const Board& board, bool here, bool warned, std::optional<Span> tag) {
    Line footer;
    if (here) {
        footer.push_back(sign_of(Symbol::Player, board.detail()));
    }
    if (board.room_size().height == 1) {
        if (!face.lines.empty() && (warned || !tag)) {
            footer.insert(footer.end(), face.lines.front().begin(), face.lines.front().end());
        }
        face.lines.clear();
    }
    if (tag) {
        footer.push_back(*tag);
    }
    if (!footer.empty()) {
        const std::size_t rows = board.detail() >= Detail::Words ? 3 : 2;
        face.lines.resize(std::min(face.lines.size(), rows - 1));
        face.lines.push_back(footer);
    }
}

} // namespace

std::optional<Symbol> thing_in(const Scene& scene, const Moment& moment, Room room) {
    const Knowledge& known = scene.known;
    const Traits& traits = known.rules.traits();
    if (!known.rules.map.contains(room)) {
        return Symbol::Rock;
    }
    if (known.rules.gems.contains(room)) {
        return moment.explored.contains(room) ? std::nullopt : std::optional(Symbol::Gem);
    }
    if (!moment.shown.contains(room)) {
        const bool waded = moment.explored.contains(room) && known.flooded.contains(room);
        return waded ? std::optional(Symbol::Water) : std::nullopt;
    }
    const Tile found = known.goal == room ? traits.goal : traits.hazard;
    const Tile tile = scene.reveal ? scene.reveal->cave.at(room) : found;
    const bool ends_here = scene.reveal && scene.reveal->ending.room == room;
    if (tile == Tile::Gold && moment.explored.contains(room) && !ends_here) {
        return Symbol::TakenGold;
    }
    if (tile != Tile::Wumpus) {
        return symbol_of(tile);
    }
    if (known.won || (scene.reveal && scene.reveal->ending.fate == Fate::SlewWumpus)) {
        return Symbol::SlainWumpus;
    }
    const bool woken =
        scene.reveal && scene.reveal->ending.fate == Fate::Missed && moment.arrow == 1;
    return woken ? Symbol::Lair : Symbol::Wumpus;
}

Face face_of(const Scene& scene, const Moment& moment, const Board& board, Look look, Room room) {
    const Detail detail = board.detail();
    const bool here = room == moment.player;
    const auto ending = here ? last_sight(scene, moment) : std::nullopt;
    const auto thing = ending ? ending : thing_in(scene, moment, room);
    const bool explored = moment.explored.contains(room) && !ending;

    Face face;
    if (explored) {
        face = explored_face(scene, board, look, room, here);
        if (thing && thing != Symbol::Water && !here) {
            face.lines.push_back({sign_of(*thing, detail)}); // the goal, under its room's warnings
        }
    } else if (!thing) {
        face = unexplored_face(scene, moment, board, look, room);
    } else if (sprite_of(*thing) && has_sprites(board, look)) {
        face.thing = sprite_of(*thing);
    } else {
        face.lines = {{sign_of(*thing, detail)}};
    }
    add_footer(face, board, here, explored, group_tag(scene.lit, detail, room));
    face.highlight = highlight_of(scene, room);
    return face;
}

} // namespace lair::picture
