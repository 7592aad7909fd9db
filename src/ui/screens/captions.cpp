#include "ui/screens/cave_screen.hpp"

#include "lair/picture/scene.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {

text::Remark aim_caption(const Knowledge& known, std::optional<Direction> direction, const std::optional<Odds>& odds, const Letters& letters) {
    if (!direction) {
        return {"Shoot which way? You have one arrow."};
    }
    const Shot shot{known.player, *direction};
    const RoomSet flight = known.rules.flight(shot);
    return {fmt::format("Aiming {}, {}{}. {} shoots.", spelling(shot.direction),
                        flight.empty() ? "straight into the wall"
                                       : "through " + text::counted(flight.size(), "room"),
                        odds ? ": " + text::a_risk_of(odds->risk(shot)) + " of missing" : "", key_name(Input::Loose, letters)),
            {.shot = shot}};
}

std::string pointing_caption(Input purpose, const Letters& letters) {
    if (purpose == Input::WalkThere) {
        return fmt::format("Point at a room. {} walks there, and {} explains it.", key_name(purpose, letters), key_name(Input::Why, letters));
    }
    const bool throws = purpose == Input::ThrowThere;
    return fmt::format("Point at an unexplored room, and press {} to {}.", key_name(throws ? Input::Throw : Input::Mark, letters), throws ? "throw" : "mark it");
}

std::string room_caption(const Knowledge& known, const Odds& odds, Room room) {
    if (!known.rules.map.contains(room)) {
        return name(room) + " is rock.";
    }
    return fmt::format("{}: {} {}{}.", name(room), text::words_of(known.rules.game).hazard,
                       text::percent(odds.hazard(room)),
                       known.wumpus_lives() ? ", Wumpus " + text::percent(odds.wumpus(room)) : "");
}

std::string odds_caption(const Knowledge& known, const Odds& odds) {
    const RoomSet rest =
        known.rules.rooms() - known.visited - known.seen_safe() - picture::rooms_with_odds(known);
    if (rest.empty()) {
        return "Each figure is the risk of entering that room.";
    }
    Chance least = 1;
    Chance most = 0;
    for (const Room room : rest) {
        least = std::min(least, odds.risk(room));
        most = std::max(most, odds.risk(room));
    }
    const std::string low = text::percent(least);
    const std::string high = text::percent(most);
    return fmt::format("The risk in each unexplored room with no figure: {}.",
                       low == high ? low : low + " to " + high);
}

} // namespace lair::ui
