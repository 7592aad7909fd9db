#include "line/narration.hpp"

#include "lair/text/english.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::line {
namespace {

/// One clue about monsters or pits, less what the player has marked or found. Nothing if it has no
/// more to tell.
std::string clue_line(const Clue& clue, const Knowledge& known, const RoomSet& all_placed) {
    const std::string_view hazard = text::words_of(known.rules.game).hazard;
    const std::string source = clue.source == Source::Tally
                                   ? text::capitalised(known.tallies.at(clue.tally).name)
                                   : name(clue.place);
    const RoomSet placed = clue.rooms & all_placed;
    const RoomSet open = clue.rooms - placed;
    const int left = clue.holds.least - placed.size();
    const bool exact = clue.holds.least == clue.holds.most;
    if (left < 0 && exact) {
        return fmt::format("{}: only {}, but you hold {} to be deadly.\n", source,
                           text::counted(clue.holds.most, hazard), text::listed(placed, "and"));
    }
    if (open.empty() || (left <= 0 && !exact)) {
        return "";
    }
    const std::string besides =
        placed.empty() ? "" : fmt::format("besides {}, ", text::listed(placed, "and"));
    if (left > 1) {
        return fmt::format("{}: {}{} among {}.\n", source, besides, text::counted(left, hazard),
                           text::listed(open, "and"));
    }
    const std::string_view one = exact ? "1" : "a";
    return fmt::format("{}: {}{} {} in {}.\n", source, besides, left == 0 ? "no" : one, hazard,
                       text::listed(open, "or"));
}

void add_stenches(const Knowledge& known, text::Remark& list) {
    const std::vector<Clue> clues = wumpus_clues(known);
    RoomSet open = known.rules.rooms();
    for (const Clue& clue : clues) {
        open -= is_silence(clue) ? clue.rooms : RoomSet{};
    }
    for (const Clue& clue : clues) {
        const RoomSet rooms = clue.rooms & open;
        if (clue.source == Source::Seen && !rooms.empty()) {
            list.text += fmt::format("The Wumpus is in {}.\n", name(clue.place));
        } else if (!rooms.empty() && !known.goal) {
            list.text += fmt::format("{}: a stench, from {}.\n", name(clue.place),
                                     text::listed(rooms, "or"));
            list.lit.deadly |= rooms.size() == 1 ? rooms : RoomSet{};
        }
    }
}

} // namespace

text::Remark open_warnings(const Attempt& attempt) {
    const Knowledge& known = attempt.known();
    const RoomSet placed = placed_hazards(attempt.marks(), known);
    const RoomSet suspects = Evidence(known).dangers.suspects;
    text::Remark list;
    // A tally that no warning touches yet can tell nothing about the next step.
    RoomSet in_play = known.frontier();
    for (Clue clue : hazard_clues(known)) {
        if (clue.source == Source::Seen || is_silence(clue) ||
            (clue.source == Source::Tally && !clue.rooms.meets(in_play))) {
            continue;
        }
        in_play |= clue.source == Source::Warning ? clue.rooms : RoomSet{};
        clue.rooms &= suspects | placed;
        list.text += clue_line(clue, known, placed);
        if (const RoomSet open = clue.rooms & suspects; open.size() == clue.holds.least) {
            list.lit.deadly |= open;
        }
    }
    add_stenches(known, list);

    const RoomSet ahead = known.frontier() - held_deadly(attempt.marks(), known) - list.lit.deadly;
    list.text = fmt::format(
        "{}{} in all{}.\n{}", list.text.empty() ? "No warning is open.\n" : list.text,
        text::counted(known.rules.hazards, text::words_of(known.rules.game).hazard),
        placed.empty() ? ""
                       : fmt::format(", and you have placed {}: {}", placed.size(),
                                     text::listed(placed, "and")),
        ahead.empty() ? "" : fmt::format("Next to explore: {}.", text::listed(ahead, "or")));
    return list;
}

std::string odds_list(const Knowledge& known, const Odds& odds) {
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
