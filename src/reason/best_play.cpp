#include "reason/best_play.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>

namespace lair {
namespace {

/// A set of rooms, one bit each.
using RoomBits = std::uint32_t;
/// The hazard layouts that agree with a position. The search reorders them in place.
using Layouts = std::span<RoomBits>;

/// A cave is a layout of the hazards, with the goal in one of `goals` that holds no hazard.
struct Position {
    RoomBits visited = 0;
    RoomBits warned = 0;
    RoomBits goals = 0;

    bool operator==(const Position&) const = default;
};

struct PositionHash {
    std::size_t operator()(const Position& position) const noexcept {
        const std::uint64_t seen = std::uint64_t{position.visited} << 32U | position.warned;
        return std::hash<std::uint64_t>{}(seen ^
                                          position.goals * std::uint64_t{0x9E3779B97F4A7C15});
    }
};

RoomBits lowest(RoomBits rooms) {
    return rooms & (~rooms + 1);
}

std::size_t position_of_lowest(RoomBits rooms) {
    return static_cast<std::size_t>(std::countr_zero(rooms));
}

int count_caves(Layouts layouts, RoomBits goals) {
    int caves = 0;
    for (const RoomBits hazards : layouts) {
        caves += count_bits(goals & ~hazards);
    }
    return caves;
}

/// Moves the layouts with no hazard in `rooms` to the front, and returns how many they are.
std::size_t put_clear_first(Layouts layouts, RoomBits rooms) {
    const auto is_clear = [rooms](RoomBits hazards) { return (hazards & rooms) == 0; };
    // Clang 14 cannot compile the subrange that std::ranges::partition returns.
    const auto end =
        std::partition(layouts.begin(), layouts.end(), is_clear); // NOLINT(*-use-ranges)
    return static_cast<std::size_t>(end - layouts.begin());
}

void add_choices(RoomBits chosen, RoomBits from, int count, std::vector<RoomBits>& choices) {
    if (count == 0) {
        choices.push_back(chosen);
        return;
    }
    for (; from != 0; from &= from - 1) {
        add_choices(chosen | lowest(from), from & (from - 1), count - 1, choices);
    }
}

class GameTree {
public:
    explicit GameTree(const Rules& rules);

    BestPlay best_of(const Knowledge& known, const std::vector<Move>& moves);

private:
    /// What is known of the caves that a position wins.
    struct Bound {
        int wins;
        bool exact; ///< otherwise it wins at most that many
    };

    RoomBits mask_of(const RoomSet& rooms) const;
    RoomBits beside(RoomBits rooms) const;
    std::vector<RoomBits> layouts_for(const Knowledge& known) const;
    bool has_sure_shot(const Position& position) const;
    int wins_by_shooting(const Position& position, Layouts layouts) const;

    // These return the exact number of caves won if it is above `to_beat`, and otherwise some
    // number between the two. That lets the search drop a move once it cannot be the best.
    int wins(Position position, Layouts layouts, int to_beat);
    int wins_by_gamble(const Position& position, Layouts layouts, int to_beat);
    int wins_by_entering(const Position& position, Layouts layouts, RoomBits room, int to_beat);

    Rules rules_;
    RoomBits all_rooms_;
    RoomBits top_row_ = 0;
    RoomBits bottom_row_ = 0;
    std::vector<std::array<RoomBits, all_directions.size()>> flights_; ///< from each room
    std::unordered_map<Position, Bound, PositionHash> gambles_;
};

GameTree::GameTree(const Rules& rules) : rules_(rules), all_rooms_(mask_of(rules.rooms())) {
    assert(has_best_play(rules));
    for (const Room room : rules.rooms()) {
        top_row_ |= room.row == 0 ? mask_of({room}) : 0;
        bottom_row_ |= room.row == rules.size().height - 1 ? mask_of({room}) : 0;
        auto& flights = flights_.emplace_back();
        for (const Direction direction : all_directions) {
            flights[ordinal(direction)] = mask_of(rules.flight({room, direction}));
        }
    }
}

BestPlay GameTree::best_of(const Knowledge& known, const std::vector<Move>& moves) {
    const RoomBits visited = mask_of(known.visited);
    const Position position{visited, mask_of(known.warned),
                            rules_.has_wumpus() ? mask_of(Evidence(known).dangers.wumpus_rooms)
                                                : all_rooms_ & ~visited};
    std::vector<RoomBits> layouts = layouts_for(known);
    Move best = moves.front();
    int most = -1;
    for (const Move& move : moves) {
        const int won = match(
            move,
            [&](Room room) { return wins_by_entering(position, layouts, mask_of({room}), most); },
            [&](Shot shot) {
                return count_caves(layouts, position.goals & mask_of(rules_.flight(shot)));
            });
        if (won > most) {
            best = move;
            most = won;
        }
    }
    return {best, static_cast<double>(most) / count_caves(layouts, position.goals)};
}

RoomBits GameTree::mask_of(const RoomSet& rooms) const {
    RoomBits mask = 0;
    for (const Room room : rooms) {
        mask |= 1U << static_cast<unsigned>(room.column * rules_.size().height + room.row);
    }
    return mask;
}

RoomBits GameTree::beside(RoomBits rooms) const {
    const auto column = static_cast<unsigned>(rules_.size().height);
    return ((rooms & ~top_row_) >> 1U | (rooms & ~bottom_row_) << 1U | rooms >> column |
            rooms << column) &
           all_rooms_;
}

std::vector<RoomBits> GameTree::layouts_for(const Knowledge& known) const {
    std::vector<RoomBits> layouts;
    add_choices(0, mask_of(Evidence(known).dangers.suspects), rules_.hazards, layouts);
    const RoomBits warned = mask_of(known.warned);
    std::erase_if(layouts, [&](RoomBits hazards) { return (warned & ~beside(hazards)) != 0; });
    return layouts;
}

bool GameTree::has_sure_shot(const Position& position) const {
    // Look outwards from one of the wumpus_rooms for a visited room that has them all in its line.
    const auto& outwards = flights_[position_of_lowest(position.goals)];
    const RoomBits in_range = outwards[0] | outwards[1] | outwards[2] | outwards[3];
    if ((position.goals & ~in_range) != lowest(position.goals)) {
        return false;
    }
    for (RoomBits stands = in_range & position.visited; stands != 0; stands &= stands - 1) {
        for (const RoomBits flight : flights_[position_of_lowest(stands)]) {
            if ((position.goals & ~flight) == 0) {
                return true;
            }
        }
    }
    return false;
}

int GameTree::wins(Position position, Layouts layouts, int to_beat) {
    int caves = 0;
    RoomBits deadly = 0;
    RoomBits goals = 0;
    for (const RoomBits hazards : layouts) {
        const RoomBits free_goals = position.goals & ~hazards;
        caves += count_bits(free_goals);
        goals |= free_goals;
        deadly |= free_goals != 0 ? hazards : 0;
    }
    position.goals = goals;
    const bool hunt = rules_.has_wumpus();
    if (caves <= std::max(to_beat, 0) || (hunt && has_sure_shot(position))) {
        return caves;
    }
    // A safe room can only add knowledge, so entering it first never costs a cave.
    const RoomBits safe =
        beside(position.visited) & ~(position.visited | deadly | (hunt ? goals : 0));
    if (safe != 0) {
        return wins_by_entering(position, layouts, lowest(safe), to_beat);
    }
    if (const auto seen = gambles_.find(position); seen != gambles_.end()) {
        if (seen->second.exact || seen->second.wins <= to_beat) {
            return seen->second.wins;
        }
    }
    const int won = wins_by_gamble(position, layouts, to_beat);
    gambles_[position] = {won, won > to_beat};
    return won;
}

int GameTree::wins_by_shooting(const Position& position, Layouts layouts) const {
    int most = 0;
    for (RoomBits stands = position.visited; stands != 0; stands &= stands - 1) {
        for (const RoomBits flight : flights_[position_of_lowest(stands)]) {
            if (const RoomBits hit = flight & position.goals; hit != 0) {
                most = std::max(most, count_caves(layouts, hit));
            }
        }
    }
    return most;
}

int GameTree::wins_by_gamble(const Position& position, Layouts layouts, int to_beat) {
    const bool hunt = rules_.has_wumpus();
    // Trying the safest room first sets a mark that the others seldom have enough caves to reach.
    std::vector<std::pair<int, RoomBits>> rooms;
    for (RoomBits open = beside(position.visited) & ~position.visited; open != 0;
         open &= open - 1) {
        const RoomBits room = lowest(open);
        const Layouts survived = layouts.first(put_clear_first(layouts, room));
        rooms.emplace_back(count_caves(survived, position.goals & ~(hunt ? room : 0)), room);
    }
    std::ranges::sort(rooms, std::greater());
    int most = hunt ? wins_by_shooting(position, layouts) : 0;
    for (const auto& [survivors, room] : rooms) {
        const int mark = std::max(most, to_beat);
        if (survivors <= mark) {
            return std::max(most, survivors);
        }
        most = std::max(most, wins_by_entering(position, layouts, room, mark));
    }
    return most;
}

int GameTree::wins_by_entering(const Position& position, Layouts layouts, RoomBits room,
                               int to_beat) {
    const bool hunt = rules_.has_wumpus();
    const RoomBits around = beside(room);
    const Layouts survived = layouts.first(put_clear_first(layouts, room));
    const std::size_t silent = put_clear_first(survived, around);
    const RoomBits goals = position.goals & ~room;
    const RoomBits smelled = hunt ? goals & around : 0;

    // Start as if every surviving cave were won, and take off what each outcome loses.
    int at_most = count_caves(survived, hunt ? goals : position.goals);
    for (const RoomBits outcome_goals : {smelled, goals & ~smelled}) {
        for (const bool warned : {true, false}) {
            const Layouts part = warned ? survived.subspan(silent) : survived.first(silent);
            if (at_most <= to_beat) {
                return at_most;
            }
            if (outcome_goals != 0 && !part.empty()) {
                const Position next{position.visited | room, position.warned | (warned ? room : 0),
                                    outcome_goals};
                const int elsewhere = at_most - count_caves(part, outcome_goals);
                at_most = elsewhere + wins(next, part, to_beat - elsewhere);
            }
        }
    }
    return at_most;
}

} // namespace

BestPlay best_play(const Knowledge& known, const std::vector<Move>& moves) {
    return GameTree(known.rules).best_of(known, moves);
}

} // namespace lair
