#include "line/maps.hpp"

#include "lair/reason/routine.hpp"
#include "lair/text/english.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <array>
#include <functional>

namespace lair::line {
namespace {

/// The ways in which the classic versions of the two games draw their maps differently.
struct MapForm {
    bool is_labelled; ///< names its columns and rows
    char warning;     ///< the symbol for a howl or a breeze
    std::string_view legend;
};

constexpr auto map_forms = std::to_array<MapForm>({
    // Monsters' World
    {.is_labelled = false,
     .warning = 'H',
     .legend = "On the map, P is you, S safe, H a howl and ? unexplored."},
    // Hunt the Wumpus
    {.is_labelled = true,
     .warning = '~',
     .legend = "On the map, P is you, S safe, ~ a breeze, ! a stench and ? unexplored."},
});
static_assert(map_forms.size() == all_games.size());

/// The Wumpus of the Lair is walled in, and is never smelled.
constexpr std::string_view legend_without_stench =
    "On the map, P is you, S safe, ~ a breeze and ? unexplored.";

const MapForm& form_of(const Rules& rules) {
    return map_forms.at(ordinal(rules.game));
}

constexpr int narrow_room = 3; ///< the width of "P~!"
constexpr int wide_room = 4;   ///< the width of "P~2!", and of "100%"

/// Draws a grid with a letter above each column and a number before each row. `text_in` gives the
/// text of a room, which is right-aligned.
std::string labelled_grid(Size size, int room_width,
                          const std::function<std::string(Room)>& text_in) {
    std::string grid = "  ";
    for (int column = 0; column < size.width; ++column) {
        grid += fmt::format(" {:>{}}", column_letter(column), room_width);
    }
    for (int row = 0; row < size.height; ++row) {
        grid += fmt::format("\n{:>2}", row + 1);
        for (int column = 0; column < size.width; ++column) {
            grid += fmt::format(" {:>{}}", text_in({column, row}), room_width);
        }
    }
    return grid + '\n';
}

/// The symbols of a visited room: "P" if the player is in it, and then one for each thing that was
/// sensed there. A room with no such symbol is "S".
std::string symbols_for_visited(const Knowledge& known, Room room) {
    const Warnings warnings = known.warnings_in(room);
    std::string symbols;
    if (room == known.player) {
        symbols += 'P';
    }
    if (warnings.hazard > 0) {
        symbols += form_of(known.rules).warning;
    }
    if (warnings.hazard > 1) {
        symbols += std::to_string(warnings.hazard);
    }
    if (warnings.stench) {
        symbols += '!';
    }
    if (warnings.flooded) {
        symbols += 'F';
    }
    return symbols.empty() ? "S" : symbols;
}

/// What is known of the unvisited rooms, by a stone, a charm or reasoning. No room is in two sets.
struct Finds {
    RoomSet hazards;
    RoomSet wumpus;
    RoomSet safe;   ///< These leave out the gems, which have a symbol of their own.
    RoomSet no_pit; ///< The Wumpus may be in one of these.

    explicit Finds(const Knowledge& known)
        : hazards(shown_hazards(known)), wumpus(shown_deadly(known) - hazards),
          safe((known.cleared | shown_safe(known)) - known.visited - known.rules.gems),
          no_pit(shown_clear(known) - safe - wumpus - known.rules.gems) {}

    bool empty() const { return (hazards | wumpus | safe | no_pit).empty(); }
};

std::string symbols_for(const Knowledge& known, const Finds& finds, Room room) {
    const Traits& traits = known.rules.traits();
    if (!known.rules.map.contains(room)) {
        return "X";
    }
    if (finds.hazards.contains(room)) {
        return {static_cast<char>(traits.hazard)};
    }
    if (finds.wumpus.contains(room)) {
        return {static_cast<char>(traits.goal)};
    }
    if (known.gems_left().contains(room)) {
        return "*";
    }
    if (known.visited.contains(room)) {
        return symbols_for_visited(known, room);
    }
    if (finds.safe.contains(room)) {
        return "c";
    }
    return finds.no_pit.contains(room) ? "o" : "?";
}

std::string legend_of_finds(const Rules& rules) {
    const auto symbol = static_cast<char>(rules.traits().hazard);
    const std::string_view hazard = text::words_of(rules.game).hazard;
    if (rules.has_wumpus()) {
        return fmt::format(
            "Found: {} is a {}, w the Wumpus, and c a room that is known to be safe.\n", symbol,
            hazard);
    }
    return fmt::format("Found: {} is a {}, and c a room that is known to be safe.\n", symbol,
                       hazard);
}

} // namespace

std::string labelled_map(const Knowledge& known) {
    const Finds finds(known);
    const auto symbols_in = [&](Room room) { return symbols_for(known, finds, room); };
    const int room_width = known.rules.twisted() ? wide_room : narrow_room;
    std::string map = labelled_grid(known.rules.size(), room_width, symbols_in);
    if (!finds.empty()) {
        map += legend_of_finds(known.rules);
    }
    if (!finds.no_pit.empty()) {
        map += "A room with o has no pit, but the Wumpus may be there.\n";
    }
    return map;
}

std::string classic_map(const Knowledge& known) {
    if (form_of(known.rules).is_labelled) {
        return labelled_map(known);
    }
    // The grid without labels has one symbol for each room, so the player's "P" hides a howl in the
    // same room.
    const Finds finds(known);
    const auto first_symbol_in = [&](Room room) {
        return symbols_for(known, finds, room).substr(0, 1);
    };
    return grid_of(known.rules.size(), first_symbol_in);
}

std::string map_legend(const Knowledge& known) {
    std::string legend(known.walled_in ? legend_without_stench : form_of(known.rules).legend);
    if (known.rules.twisted()) {
        legend += " X is rock, * a gem and F a flooded room.";
    }
    if (warnings_count(known.rules.twists)) {
        const std::string hazards = text::plural(text::words_of(known.rules.game).hazard);
        legend += fmt::format(
            " A number after a warning tells how many {} cause it, if there is more than one.",
            hazards);
    }
    return legend;
}

std::string odds_map(const Knowledge& known) {
    const auto odds = Odds::within_budget(known);
    if (!odds) {
        return fmt::format("{}\n", text::too_tangled);
    }
    const auto risk_in = [&](Room room) {
        return known.visited.contains(room) ? "-" : text::percent(odds->risk(room));
    };
    return labelled_grid(known.rules.size(), wide_room, risk_in);
}

} // namespace lair::line
