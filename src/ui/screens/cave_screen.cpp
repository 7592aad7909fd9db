// What the cave's screen shows: the log, hints, and the captions of the cursor, the bow and the
// odds.
#include "ui/screens/cave_screen.hpp"

#include "lair/text/english.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::ui {
namespace {

std::string describe_flight(const RoomSet& flight) {
    if (flight.empty()) {
        return "straight into the wall";
    }
    return "through " + text::counted(flight.size(), "room");
}

/// Says where the arrow would fly and, if the odds are shown, the risk that it would miss.
text::Remark aim_caption(const Knowledge& known, std::optional<Direction> direction,
                         std::optional<Room> target, const std::optional<Odds>& odds) {
    if (!direction) {
        return {.text = "Shoot which way? You have one arrow."};
    }
    const Shot shot{known.player, *direction};
    const std::string_view way = spelling(shot.direction);
    const std::string flight = describe_flight(known.rules.flight(shot));
    std::string key = key_name(input::release_arrow);
    if (target) {
        key = fmt::format("{} or a click on {}", key, name(*target));
    }
    text::Remark caption{.text = fmt::format("Aiming {}, {}. {} shoots.", way, flight, key),
                         .lit = {.shot = shot}};
    if (odds) {
        caption.text = fmt::format("Aiming {}, {}: {} of missing. {} shoots.", way, flight,
                                   text::a_risk_of(odds->risk(shot)), key);
    }
    return caption;
}

/// Tells what Enter will do with the cursor on the Wumpus, given the nearest shot at it.
std::string wumpus_caption(const Knowledge& known, Room wumpus, std::optional<Shot> shot) {
    const std::string enter = key_name(input::use_cursor);
    if (!shot) {
        return fmt::format("No arrow can reach {} from a room that you have visited.",
                           name(wumpus));
    }
    if (shot->from == known.player) {
        return fmt::format("{} aims at the Wumpus in {}.", enter, name(wumpus));
    }
    return fmt::format("{} walks to {}, and aims at the Wumpus in {}.", enter, name(shot->from),
                       name(wumpus));
}

/// Gives the odds of the room under the cursor.
std::string room_caption(const Knowledge& known, const Odds& odds, Room room) {
    if (!known.rules.map.contains(room)) {
        return name(room) + " is rock.";
    }
    const std::string_view hazard = text::words_of(known.rules.game).hazard;
    const std::string risk = text::percent(odds.hazard(room));
    if (known.wumpus_lives()) {
        return fmt::format("{}: {} {}, Wumpus {}.", name(room), hazard, risk,
                           text::percent(odds.wumpus(room)));
    }
    return fmt::format("{}: {} {}.", name(room), hazard, risk);
}

/// Gives the risk of the unexplored rooms on which the map prints no figure.
std::string odds_caption(const Knowledge& known, const Odds& odds) {
    const RoomSet without_figure =
        known.rules.rooms() - known.visited - known.seen_safe() - picture::rooms_with_odds(known);
    if (without_figure.empty()) {
        return "Each figure is the risk of entering that room.";
    }
    std::vector<Chance> risks;
    for (const Room room : without_figure) {
        risks.push_back(odds.risk(room));
    }
    const std::string low = text::percent(std::ranges::min(risks));
    const std::string high = text::percent(std::ranges::max(risks));
    if (low == high) {
        return fmt::format("The risk in each unexplored room with no figure: {}.", low);
    }
    return fmt::format("The risk in each unexplored room with no figure: {} to {}.", low, high);
}

} // namespace

CaveView CaveScreen::view() const {
    CaveView shown = CaveView::of(run());
    if (const auto task = referee_.task()) {
        shown.scene.lit = task->lit;
        shown.messages.remarks = {{task->text, plain()}};
    }
    return shown;
}

void CaveScreen::draw(Frame& frame, Rect area) {
    whole_view().draw(frame, area, context());
}

CaveView CaveScreen::whole_view() {
    CaveView shown = view();
    shown.messages.log = log();
    shown.on_click = [this](Room room, Button button) { return click(room, button); };
    shown.on_count_click = [this](const text::Citation& count) { return toggle_pin(count); };
    // A lesson's task keeps the tags for its own clues.
    if (shown.scene.lit.clues.empty()) {
        shown.scene.lit.clues = praised_clues_;
    }
    shown.pins = pins_;
    shown.pointed_at = clue_under_cursor();
    if (const auto* pointing = std::get_if<Pointing>(&state_)) {
        shown.scene.cursor = pointing->cursor;
    }
    if (shows_odds_) {
        shown.scene.odds = referee_.odds();
    }
    add_remark(shown);
    add_odds_caption(shown);
    return shown;
}

/// The events of the last move, then how to use the cursor if it is open, then the referee's notes.
std::vector<Message> CaveScreen::log() const {
    std::vector<Message> entries = events_;
    if (const auto* pointing = std::get_if<Pointing>(&state_)) {
        entries.emplace_back(pointing_caption(*pointing), plain());
    } else if (std::holds_alternative<AboveMap>(state_)) {
        entries.emplace_back(above_map_caption(), plain());
    }
    entries.insert(entries.end(), notes_.begin(), notes_.end());
    return entries;
}

std::string CaveScreen::pointing_caption(Pointing pointing) const {
    switch (pointing.purpose) {
    case Purpose::Walk: return enter_caption(pointing.cursor);
    case Purpose::Mark:
        return fmt::format("Point at a room, and press {} to mark it, or to pin its clue.",
                           key_name(input::mark));
    case Purpose::Throw: break;
    }
    return fmt::format("Point at an unexplored room, and press {} to throw.",
                       key_name(input::throw_stone));
}

/// Tells what Enter will do with the cursor on this room: aim, chord, walk, or nothing.
std::string CaveScreen::enter_caption(Room room) const {
    const std::string enter = key_name(input::use_cursor);
    const std::string why = key_name(input::why);
    if (std::holds_alternative<turn::Aim>(referee_.pointed_at(room))) {
        return wumpus_caption(known(), room, referee_.shot_at(room));
    }
    const RoomSet opened = referee_.rooms_opened_by(turn::Chord{room});
    if (!opened.empty()) {
        return fmt::format("{} clears around {}: it trusts your marks, and enters {}.", enter,
                           name(room), text::listed(opened, "and"));
    }
    if (!route(known(), room)) {
        return fmt::format("Point at a room. {} cannot reach this one, but {} explains it.", enter,
                           why);
    }
    return fmt::format("Point at a room. {} walks there, and {} explains it.", enter, why);
}

/// While the player aims, shows where the arrow would fly. Otherwise shows the hint, if there is
/// one. Either of them replaces the player's task, and dims the log.
void CaveScreen::add_remark(CaveView& shown) const {
    std::optional<text::Remark> remark = remark_;
    if (const auto* aiming = std::get_if<Aiming>(&state_)) {
        remark = aim_caption(known(), aiming->direction, aiming->target, shown.scene.odds);
    }
    if (!remark) {
        return;
    }
    shown.scene.lit = remark->lit;
    shown.messages.remarks = {{remark->text, plain()}};
    for (Message& entry : shown.messages.log) {
        entry.dim();
    }
}

/// While the odds are shown, adds what the figures on the map leave unsaid.
void CaveScreen::add_odds_caption(CaveView& shown) const {
    if (!shows_odds_) {
        return;
    }
    const picture::Scene& scene = shown.scene;
    std::vector<Message>& remarks = shown.messages.remarks;
    if (!scene.odds) {
        remarks.emplace_back(std::string(text::too_tangled), plain());
    } else if (scene.cursor) {
        remarks.emplace_back(room_caption(known(), *scene.odds, *scene.cursor), plain());
    } else if (!std::holds_alternative<Aiming>(state_)) { // The bow's caption has its own odds.
        remarks.emplace_back(odds_caption(known(), *scene.odds), plain());
    }
}

} // namespace lair::ui
