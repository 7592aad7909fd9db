#include "line/narration.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::line {
namespace {

std::string stench_lines(const Knowledge& known) {
    if (!known.wumpus_lives()) {
        return "";
    }
    if (known.goal) {
        return fmt::format("The Wumpus is in {}.\n", name(*known.goal));
    }
    const Map& map = known.rules.map;
    const RoomSet open = map.rooms() - known.visited - known.seen_safe() - known.found -
                         known.missed - map.beside(known.visited - known.stenches - known.flooded);
    std::string lines;
    for (const Room room : known.stenches) {
        lines += fmt::format("{}: a stench, from {}.\n", name(room),
                             text::listed(map.beside(room) & open, "or"));
    }
    return lines;
}

/// Words the clues about monsters or pits, less what the player has marked or found.
class HazardClues {
public:
    explicit HazardClues(const Attempt& attempt)
        : hazard_(text::words_of(attempt.known().rules.game).hazard),
          open_(Evidence(attempt.known()).dangers.suspects),
          placed_(placed_hazards(attempt.marks(), attempt.known())) {}

    /// Nothing if the clue has no more to tell.
    std::string line(std::string_view source, const RoomSet& rooms, Range holds) const {
        const RoomSet placed = rooms & placed_;
        const RoomSet open = (rooms & open_) - placed;
        const int left = holds.least - placed.size();
        const bool exact = holds.least == holds.most;
        if (left < 0 && exact) {
            return fmt::format("{}: only {}, but you hold {} to be deadly.\n", source,
                               text::counted(holds.most, hazard_), text::listed(placed, "and"));
        }
        if (open.empty() || (left <= 0 && !exact)) {
            return "";
        }
        const std::string besides =
            placed.empty() ? "" : fmt::format("besides {}, ", text::listed(placed, "and"));
        if (left > 1) {
            return fmt::format("{}: {}{} among {}.\n", source, besides,
                               text::counted(left, hazard_), text::listed(open, "and"));
        }
        const std::string_view one = exact ? "1" : "a";
        return fmt::format("{}: {}{} {} in {}.\n", source, besides, left == 0 ? "no" : one, hazard_,
                           text::listed(open, "or"));
    }

    std::string total(int hazards) const {
        return fmt::format("{} in all{}.\n", text::counted(hazards, hazard_),
                           placed_.empty()
                               ? ""
                               : fmt::format(", and you have placed {}: {}", placed_.size(),
                                             text::listed(placed_, "and")));
    }

private:
    std::string_view hazard_;
    RoomSet open_;
    RoomSet placed_;
};

} // namespace

RoomSet held_deadly(const Attempt& attempt) {
    const Knowledge& known = attempt.known();
    const RoomSet marked = marked_as(Mark::Hazard, attempt.marks(), known) |
                           marked_as(Mark::Wumpus, attempt.marks(), known);
    return known.seen_deadly() | (marked - known.seen_safe());
}

std::string open_warnings(const Attempt& attempt) {
    const Knowledge& known = attempt.known();
    const Rules& rules = known.rules;
    const HazardClues clues(attempt);
    std::string lines;
    RoomSet in_play = known.frontier();
    for (const Room room : known.warned) {
        lines += clues.line(name(room), rules.reach(room),
                            hazards_behind(rules.twists, known.warnings_in(room).hazard));
        in_play |= rules.reach(room);
    }
    for (const Tally& tally : known.tallies) {
        // A group that nothing touches yet can tell nothing about the next step.
        if (tally.rooms.meets(in_play)) {
            lines += clues.line(text::capitalised(tally.name), tally.rooms,
                                {tally.hazards, tally.hazards});
        }
    }
    lines += stench_lines(known);
    const RoomSet ahead = known.frontier() - held_deadly(attempt);
    return (lines.empty() ? "No warning is open.\n" : lines) + clues.total(rules.hazards) +
           (ahead.empty() ? "" : fmt::format("Next to explore: {}.", text::listed(ahead, "or")));
}

std::string odds_list(const Knowledge& known) {
    const Odds odds(known);
    std::vector<Move> moves = open_moves(known);
    std::ranges::stable_sort(moves, {}, [&](const Move& move) { return odds.risk(move); });

    std::vector<std::pair<std::string, RoomSet>> ranks;
    std::string best_shot;
    for (const Move& move : moves) {
        const std::string risk = text::percent(odds.risk(move));
        if (const auto* room = std::get_if<Room>(&move)) {
            if (ranks.empty() || ranks.back().first != risk) {
                ranks.emplace_back(risk, RoomSet{});
            }
            ranks.back().second.insert(*room);
        } else if (best_shot.empty() && odds.risk(move) < 1) {
            best_shot = fmt::format("At best, {} has {} of missing.", text::name(move),
                                    text::a_risk_of(odds.risk(move)));
        }
    }
    std::string lines = ranks.empty() ? "No room is left to explore.\n" : "";
    for (const auto& [risk, rooms] : ranks) {
        lines += fmt::format("{} risk: {}.\n", risk, text::listed(rooms, "and"));
    }
    return lines + best_shot;
}

} // namespace lair::line
