#include "picture/contents.hpp"

namespace lair::picture {
namespace {

bool has_ended_by(const Scene& scene, Fate fate) {
    return scene.reveal && scene.reveal->ending.fate == fate;
}

/// What a shown room holds. Before the game ends, only a hazard or the goal is ever shown.
Tile shown_tile(const View& view, Room room) {
    if (view.scene.reveal) {
        return view.scene.reveal->cave.at(room);
    }
    const Traits& traits = view.scene.known.rules.traits();
    return view.moment.hazards.contains(room) ? traits.hazard : traits.goal;
}

/// What the Wumpus's room shows: the Wumpus alive or slain, or the bed that it has left.
Symbol wumpus_symbol(const View& view, Room room) {
    const Moment& moment = view.moment;
    if (moment.slain == room) {
        const bool still_stands = moment.fate < Moment::last_breath;
        return still_stands ? Symbol::Wumpus : Symbol::SlainWumpus;
    }
    if (view.scene.known.won) {
        return Symbol::SlainWumpus;
    }
    const bool arrow_has_landed = moment.arrow == 1;
    const bool has_woken = has_ended_by(view.scene, Fate::Missed) && arrow_has_landed;
    return has_woken ? Symbol::WumpusBed : Symbol::Wumpus;
}

} // namespace

std::optional<Symbol> contents_of(const View& view, Room room) {
    const Knowledge& known = view.scene.known;
    const Rules& rules = known.rules;
    const bool explored = view.moment.explored.contains(room);
    if (!rules.map.contains(room)) {
        return Symbol::Rock;
    }
    if (explored && (rules.gems.contains(room) || known.flooded.contains(room))) {
        return std::nullopt; // The gem has been taken, and water is shown with the warnings.
    }
    if (rules.gems.contains(room)) {
        return Symbol::Gem;
    }
    if (!view.moment.shown.contains(room)) {
        return std::nullopt;
    }
    const Tile tile = shown_tile(view, room);
    if (tile == Tile::Wumpus) {
        return wumpus_symbol(view, room);
    }
    if (tile == Tile::Gold && explored) {
        return Symbol::TakenGold;
    }
    return symbol_of(tile);
}

std::optional<Symbol> ending_in(const View& view, Room room) {
    const auto& [board, scene, moment, look] = view;
    const bool ending_has_played = moment.fate >= 1 && moment.shown.contains(room);
    if (room != moment.player || !ending_has_played) {
        return std::nullopt;
    }
    if (has_ended_by(scene, Fate::FoundGold) && scene.reveal->ending.room == room) {
        return Symbol::Gold;
    }
    if (has_ended_by(scene, Fate::Missed)) {
        return Symbol::Wumpus;
    }
    return std::nullopt;
}

} // namespace lair::picture
