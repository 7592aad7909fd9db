#include "line/spoken_warnings.hpp"

#include "lair/text/english.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace lair::line {
namespace {

/// The unbroken line of `rooms` that starts at `first` and runs in one direction.
RoomSet line_from(Room first, Direction direction, const RoomSet& rooms) {
    RoomSet line;
    for (Room room = first; rooms.contains(room); room = next_to(room, direction)) {
        line.insert(room);
    }
    return line;
}

/// Lists rooms, and names only the ends of each long line of them: "A2, C1 to H1". Tunnels and
/// columns make many such lines.
std::string in_spans(RoomSet rooms) {
    constexpr int shortest_span = 4;
    std::vector<std::string> parts;
    while (!rooms.empty()) {
        const Room first = rooms.front();
        const RoomSet across = line_from(first, Direction::Right, rooms);
        const RoomSet down = line_from(first, Direction::Down, rooms);
        const RoomSet& span = across.size() > down.size() ? across : down;
        if (span.size() < shortest_span) {
            parts.push_back(name(first));
            rooms.erase(first);
            continue;
        }
        // A set gives its rooms in order, so the last that it gives is the far end of the span.
        Room last = first;
        for (const Room room : span) {
            last = room;
        }
        parts.push_back(fmt::format("{} to {}", name(first), name(last)));
        rooms -= span;
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

/// Words what a clue about monsters or pits still says. `placed` are the hazards that the map shows
/// or that the player has marked, and the clue is told without them. A plain warning reads "a pit
/// in A1 or B2", and a count reads "2 of A1, A2, B2". Returns nothing if the placed hazards leave
/// the clue with no more to say.
std::optional<std::string> hazard_clue_text(const Clue& clue, std::string_view hazard,
                                            const RoomSet& placed) {
    const RoomSet placed_here = clue.rooms & placed;
    const RoomSet other_rooms = clue.rooms - placed;
    const int unplaced = clue.holds.least - placed_here.size();
    const bool is_count = clue.holds.least == clue.holds.most;

    if (is_count && unplaced < 0) {
        return fmt::format("only {}, but {} are marked or known to be deadly",
                           text::counted(clue.holds.most, hazard),
                           text::listed(placed_here, "and"));
    }
    if (other_rooms.empty()) {
        return std::nullopt;
    }
    if (is_count && unplaced == 0) {
        return fmt::format("none of {}", in_spans(other_rooms));
    }
    if (is_count) {
        return fmt::format("{} of {}", unplaced, in_spans(other_rooms));
    }
    if (unplaced > 0) {
        return fmt::format("a {} in {}", hazard, text::listed(other_rooms, "or"));
    }
    return std::nullopt;
}

/// One line of the list.
struct ClueLine {
    std::size_t steps_away; ///< from the player to the room in which the warning was met
    std::string source;     ///< that room, or the name of a tally
    std::string says;
};

ClueLine clue_line(const Knowledge& known, const Clue& clue, const std::string& says) {
    if (clue.source == Source::Tally) {
        // The tally of a column or a vein belongs to no room. It counts as farther away than any
        // room can be, so that it comes last.
        return {.steps_away = room_slots,
                .source = text::capitalised(known.tallies.at(clue.tally).name),
                .says = says};
    }
    return {.steps_away = route(known, clue.place).value().size(),
            .source = name(clue.place),
            .says = says};
}

/// Joins the lines, the nearest first. Of several that say the same, only the nearest is kept.
std::string nearest_first(std::vector<ClueLine> clues) {
    std::ranges::stable_sort(clues, {}, &ClueLine::steps_away);
    std::set<std::string> already_said;
    std::string lines;
    for (const ClueLine& clue : clues) {
        if (!already_said.contains(clue.says)) {
            lines += fmt::format("{}: {}.\n", clue.source, clue.says);
            already_said.insert(clue.says);
        }
    }
    return lines;
}

/// The line that compares the cave's number of monsters or pits with `placed`, the number that the
/// map shows or that the player has marked.
std::string hazard_total_line(const Rules& rules, int placed) {
    const std::string all = text::counted(rules.hazards, text::words_of(rules.game).hazard);
    if (placed == 0) {
        return fmt::format("The cave has {}.\n", all);
    }
    if (placed > rules.hazards) {
        return fmt::format("The cave has only {}, but you have marked or found {}.\n", all, placed);
    }
    if (placed == rules.hazards) {
        return fmt::format("The cave has {}, with none left to find.\n", all);
    }
    return fmt::format("The cave has {}, with {} left to find.\n", all, rules.hazards - placed);
}

/// The line that names the rooms which the total is about, once few are left in a Sage's Lair. Its
/// last knot depends on rooms that touch no warning, and which no other line names.
std::string rooms_of_total_line(const Knowledge& known, const RoomSet& placed) {
    constexpr int most_rooms_named = 16;
    const bool is_sages_lair = known.assist == Assist::Pairs && known.rules.has_wumpus();
    if (!is_sages_lair || placed.size() >= known.rules.hazards) {
        return "";
    }
    const RoomSet rooms = assisted(known).suspects - placed;
    if (rooms.empty() || rooms.size() > most_rooms_named) {
        return "";
    }
    return fmt::format("Rooms that may hold a pit: {}.\n", in_spans(rooms));
}

/// The lines that name the unexplored rooms which the map shows clear. A gem's room is always safe,
/// and is left out.
std::string clear_room_lines(const Knowledge& known) {
    const RoomSet clear = shown_clear(known) - known.rules.gems;
    const RoomSet safe = clear & shown_safe(known);
    std::string lines;
    if (!safe.empty()) {
        lines += fmt::format("Known to be safe: {}.\n", in_spans(safe));
    }
    // If wumpus_line() has named the Wumpus's one room, there is no "perhaps" about it.
    const bool is_wumpus_found = assisted(known).wumpus_rooms.size() == 1 && !shot_is_a_knot(known);
    if (clear != safe && !is_wumpus_found) {
        lines += fmt::format("No pit, but perhaps the Wumpus: {}.\n", in_spans(clear - safe));
    }
    return lines;
}

} // namespace

std::string warnings_list(const turn::OpenWarnings& open, const Attempt& attempt,
                          std::optional<Room> touching) {
    const Knowledge& known = attempt.known();
    const RoomSet placed = placed_hazards(attempt.marks(), known);
    const std::string_view hazard = text::words_of(known.rules.game).hazard;

    // 1. Word each clue that still has something to say.
    std::vector<ClueLine> clues;
    for (const Clue& clue : open.hazards) {
        if (const auto says = hazard_clue_text(clue, hazard, placed)) {
            clues.push_back(clue_line(known, clue, *says));
        }
    }
    for (const Clue& clue : open.stenches) {
        clues.push_back(clue_line(known, clue, "a stench, from " + text::listed(clue.rooms, "or")));
    }

    // 2. List them, followed by the Wumpus's rooms if Lair keeps track of those.
    std::string lines = nearest_first(std::move(clues));
    if (open.wumpus_is_tracked) {
        lines += wumpus_line(known);
    }
    if (lines.empty()) {
        lines = "No warning has more to tell you.\n";
    }
    if (touching) {
        return lines; // a question about one room gets no summary of the cave
    }

    // 3. Sum up the whole cave.
    lines += hazard_total_line(known.rules, placed.size());
    lines += rooms_of_total_line(known, placed);
    lines += clear_room_lines(known);
    // The rooms that a step can reach, without those that the map, a mark or one warning shows
    // deadly.
    const RoomSet next_rooms = known.frontier() - held_deadly(attempt.marks(), known) - open.deadly;
    if (!next_rooms.empty()) {
        lines += fmt::format("Unexplored and within reach: {}.", in_spans(next_rooms));
    }
    return lines;
}

std::string wumpus_line(const Knowledge& known) {
    constexpr int few_rooms = 4;
    const RoomSet rooms = assisted(known).wumpus_rooms;
    if (rooms.empty() || shot_is_a_knot(known)) {
        return "";
    }
    if (rooms.size() > few_rooms && sure_shots(known, rooms).empty()) {
        return "";
    }
    return fmt::format("The Wumpus is in {}.\n", text::listed(rooms, "or"));
}

} // namespace lair::line
