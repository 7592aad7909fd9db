#include "line/descriptions.hpp"

#include "lair/text/english.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>
#include <map>
#include <set>

namespace lair::line {
namespace {

/// "A2, C1 to H1": tunnels and columns make long lists of rooms in a line.
std::string in_spans(RoomSet rooms) {
    constexpr int shortest = 4;
    std::vector<std::string> spans;
    while (!rooms.empty()) {
        RoomSet span{rooms.front()};
        std::string told = name(rooms.front());
        for (const Direction way : {Direction::Right, Direction::Down}) {
            RoomSet line;
            for (Room room = rooms.front(); rooms.contains(room); room = next_to(room, way)) {
                line.insert(room);
                if (line.size() >= std::max(shortest, span.size())) {
                    span = line;
                    told = fmt::format("{} to {}", name(rooms.front()), name(room));
                }
            }
        }
        rooms -= span;
        spans.push_back(told);
    }
    return fmt::to_string(fmt::join(spans, ", "));
}

/// What a clue about monsters or pits says beyond those that are `placed`: "a pit in A1 or B2" or,
/// for a count, "2 of A1, A2, B2". Nothing if it has no more to tell.
std::string rest_of(const Clue& clue, std::string_view hazard, const RoomSet& placed) {
    const RoomSet open = clue.rooms - placed;
    const int left = clue.holds.least - (clue.rooms & placed).size();
    if (clue.holds.least != clue.holds.most) {
        return left > 0 && !open.empty()
                   ? fmt::format("a {} in {}", hazard, text::listed(open, "or"))
                   : "";
    }
    if (left < 0) {
        return fmt::format("only {}, but you hold {} to be deadly",
                           text::counted(clue.holds.most, hazard),
                           text::listed(clue.rooms & placed, "and"));
    }
    return open.empty()
               ? ""
               : fmt::format("{} of {}", left == 0 ? "none" : std::to_string(left), in_spans(open));
}

/// Each clue's source and what it says, by the steps to its room. Tallies come last.
using ClueList = std::multimap<std::size_t, std::pair<std::string, std::string>>;

ClueList::value_type entry_for(const Knowledge& known, const Clue& clue, const std::string& says) {
    if (clue.source == Source::Tally) {
        return {room_slots, {text::capitalised(known.tallies.at(clue.tally).name), says}};
    }
    return {route(known, clue.place).value().size(), {name(clue.place), says}};
}

/// Of clues that say the same, the nearest stays.
std::string clue_lines(const ClueList& list) {
    std::set<std::string> said{""};
    std::string told;
    for (const auto& [steps, entry] : list) {
        const auto& [source, says] = entry;
        told += said.insert(says).second ? fmt::format("{}: {}.\n", source, says) : "";
    }
    return told;
}

bool touches(const Clue& clue, std::optional<Room> room) {
    return !room || clue.rooms.contains(*room) ||
           (clue.source == Source::Warning && clue.place == room);
}

/// Returns the rooms that a stench leaves no doubt about.
RoomSet add_stenches(const Knowledge& known, std::optional<Room> touching, ClueList& list) {
    const std::vector<Clue> clues = wumpus_clues(known);
    RoomSet open = known.rules.rooms();
    for (const Clue& clue : clues) {
        open -= is_silence(clue) ? clue.rooms : RoomSet{};
    }
    RoomSet deadly;
    for (const Clue& clue : clues) {
        if (const RoomSet rooms = clue.rooms & open; !rooms.empty() && touches(clue, touching)) {
            list.insert(entry_for(known, clue, "a stench, from " + text::listed(rooms, "or")));
            deadly |= rooms.size() == 1 ? rooms : RoomSet{};
        }
    }
    return deadly;
}

std::string total_of(const Rules& rules, int placed) {
    const std::string all = text::counted(rules.hazards, text::words_of(rules.game).hazard);
    if (placed > rules.hazards) {
        return fmt::format("Only {}, but you have placed {}.\n", all, placed);
    }
    if (placed == rules.hazards && placed > 0) {
        return fmt::format("{} in all, and none left to find.\n", all);
    }
    return placed == 0 ? all + " in all.\n"
                       : fmt::format("{} of {} to find.\n", rules.hazards - placed, all);
}

} // namespace

std::string wumpus_line(const Knowledge& known) {
    constexpr int few = 4;
    const RoomSet wumpus_rooms = routine_of(known).wumpus_rooms;
    const bool worth_saying = !wumpus_rooms.empty() && (wumpus_rooms.size() <= few ||
                                                        !sure_shots(known, wumpus_rooms).empty());
    return worth_saying ? fmt::format("The Wumpus is in {}.\n", text::listed(wumpus_rooms, "or"))
                        : "";
}

text::Remark open_warnings(const Attempt& attempt, std::optional<Room> touching) {
    const Knowledge& known = attempt.known();
    const bool routine = known.assist == Assist::Routine;
    const RoomSet placed = placed_hazards(attempt.marks(), known);
    const RoomSet suspects =
        routine ? routine_of(known).suspects : Evidence(known).dangers.suspects;
    const std::string_view hazard = text::words_of(known.rules.game).hazard;
    ClueList list;
    RoomSet deadly;
    RoomSet warned_of;
    for (Clue clue : hazard_clues(known)) {
        // A column that no warning touches yet can tell nothing about the next step.
        const bool idle = !touching && clue.source == Source::Tally &&
                          known.tallies.at(clue.tally).column &&
                          !clue.rooms.meets(warned_of | known.frontier());
        if (clue.source == Source::Seen || is_silence(clue) || idle || !touches(clue, touching)) {
            continue;
        }
        warned_of |= clue.source == Source::Warning ? clue.rooms & suspects : RoomSet{};
        clue.rooms &= suspects | placed;
        list.insert(entry_for(known, clue, rest_of(clue, hazard, placed)));
        if (const RoomSet open = clue.rooms & suspects; open.size() == clue.holds.least) {
            deadly |= open;
        }
    }
    const bool cornered = routine || known.goal;
    deadly |= cornered ? RoomSet{} : add_stenches(known, touching, list);
    std::string told = clue_lines(list) + (cornered ? wumpus_line(known) : "");
    told = told.empty() ? "No warning is open.\n" : told;
    if (!touching) {
        const RoomSet ahead = known.frontier() - held_deadly(attempt.marks(), known) - deadly;
        told += total_of(known.rules, placed.size());
        told += ahead.empty() ? "" : fmt::format("Next: {}.", in_spans(ahead));
    }
    return {told, {.deadly = deadly}};
}

std::string odds_list(const Knowledge& known, const Odds& odds) {
    std::multimap<Chance, Move> moves;
    for (const Move& move : open_moves(known)) {
        moves.emplace(odds.risk(move), move);
    }
    std::vector<std::pair<std::string, RoomSet>> ranks;
    std::string best_shot;
    for (const auto& [chance, move] : moves) {
        const std::string risk = text::percent(chance);
        if (const auto* room = std::get_if<Room>(&move)) {
            if (ranks.empty() || ranks.back().first != risk) {
                ranks.emplace_back(risk, RoomSet{});
            }
            ranks.back().second.insert(*room);
        } else if (best_shot.empty() && chance < 1) {
            best_shot = fmt::format("At best, {} has {} of missing.", text::name(move),
                                    text::a_risk_of(chance));
        }
    }
    std::string lines = ranks.empty() ? "No room is left to explore.\n" : "";
    for (const auto& [risk, rooms] : ranks) {
        lines += fmt::format("{} risk: {}.\n", risk, text::listed(rooms, "and"));
    }
    return lines + best_shot;
}

} // namespace lair::line
