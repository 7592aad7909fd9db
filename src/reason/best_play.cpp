// Finds best play by searching the whole game tree.
//
// Every cave that agrees with what the player has seen is equally likely, so the best move is the
// one that wins the most of them, and the search need only count caves. A shot wins the caves whose
// Wumpus is in its flight. A step loses the caves in which the room is deadly, and splits the rest
// by what the player would feel there. Each part is a new position, which is searched in turn:
//
//     100 caves --- enter B2 --+-- 20 kill                                  0 won
//                              +-- 50 are silent     --- best play ...     45 won
//                              +-- 30 give a breeze  --- best play ...     12 won
//
// So entering B2 wins 57 of the 100. Three things make the search quick enough:
//
//   - A room that is safe in every cave is entered at once, and no other move is tried.
//   - A move is dropped as soon as it cannot win more caves than the best one so far.
//   - The result of each position that needs a gamble is remembered.
#include "reason/best_play.hpp"

#include "reason/small_cave.hpp"

#include <algorithm>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>

namespace lair {
namespace {

using small_cave::first_of;
using small_cave::rest_of;
using small_cave::RoomBits;

/// The placings of the hazards that agree with a position. All positions share one list: the search
/// reorders it in place, and hands a part of it to each later position.
using Layouts = std::span<RoomBits>;

/// What the player knows at one point of the search. The goal is the gold or the Wumpus. A "cave"
/// of the position is one of its Layouts, together with a room for the goal: any of `goals` that
/// holds no hazard in that layout.
struct Position {
    RoomBits visited = 0;
    RoomBits warned = 0; ///< The visited rooms with a howl or a breeze.
    RoomBits goals = 0;  ///< The rooms that may hold the goal.

    bool operator==(const Position&) const = default;
};

struct PositionHash {
    std::size_t operator()(const Position& position) const noexcept {
        constexpr std::uint64_t scrambler = 0x9E3779B97F4A7C15; // 2^64 over the golden ratio
        constexpr unsigned half_word = 32;
        const std::uint64_t seen = (std::uint64_t{position.visited} << half_word) | position.warned;
        return std::hash<std::uint64_t>{}(seen ^ (position.goals * scrambler));
    }
};

/// The number of caves that have one of the layouts, and the goal in one of `goals`.
int count_caves(Layouts layouts, RoomBits goals) {
    int caves = 0;
    for (const RoomBits hazards : layouts) {
        caves += count_bits(goals & ~hazards);
    }
    return caves;
}

/// Moves the layouts with no hazard in `rooms` to the front, and returns that part of the list.
Layouts put_clear_first(Layouts layouts, RoomBits rooms) {
    const auto is_clear = [rooms](RoomBits hazards) { return (hazards & rooms) == 0; };
    // Clang 14 cannot compile the subrange that std::ranges::partition returns.
    const auto end =
        std::partition(layouts.begin(), layouts.end(), is_clear); // NOLINT(*-use-ranges)
    return layouts.first(static_cast<std::size_t>(end - layouts.begin()));
}

/// Adds to `layouts` every way to place `count` more hazards in `free_rooms`, besides the `placed`.
void add_layouts(RoomBits placed, RoomBits free_rooms, int count, std::vector<RoomBits>& layouts) {
    if (count == 0) {
        layouts.push_back(placed);
        return;
    }
    for (RoomBits left = free_rooms; left != 0; left = rest_of(left)) {
        add_layouts(placed | first_of(left), rest_of(left), count - 1, layouts);
    }
}

/// What the caves of a position have in common.
struct CaveSummary {
    int caves = 0;
    RoomBits hazards = 0; ///< The rooms that hold a hazard in at least one cave.
    RoomBits goals = 0;   ///< The rooms that hold the goal in at least one cave.
};

CaveSummary summarise_caves(Layouts layouts, RoomBits goals) {
    CaveSummary summary;
    for (const RoomBits hazards : layouts) {
        const RoomBits free_goals = goals & ~hazards;
        summary.caves += count_bits(free_goals);
        summary.goals |= free_goals;
        // A layout that leaves the goal no room belongs to no cave.
        summary.hazards |= free_goals != 0 ? hazards : 0;
    }
    return summary;
}

/// A room that the player might gamble on. A safer room compares as greater.
struct RiskyRoom {
    int survivals; ///< The number of caves in which entering it does not kill.
    RoomBits room;

    auto operator<=>(const RiskyRoom&) const = default;
};

/// One thing that the player may feel on entering a room, with the caves in which that happens.
struct Feeling {
    RoomBits warned; ///< The room itself if it has a howl or a breeze, and otherwise no room.
    Layouts layouts;
    RoomBits goals;
};

class GameTree {
public:
    explicit GameTree(const Rules& rules) : rules_(rules), geometry_(rules) {
        assert(has_best_play(rules));
    }

    BestPlay best_of(const Knowledge& known, const std::vector<Move>& moves);

private:
    /// What an earlier search of a position found.
    struct Remembered {
        int wins;
        bool exact; ///< If this is false, the position wins at most `wins` caves.
    };

    Position position_of(const Knowledge& known) const;
    std::vector<RoomBits> layouts_for(const Knowledge& known) const;
    bool has_sure_shot(const Position& position) const;
    int wins_by_shooting(const Position& position, Layouts layouts) const;
    std::vector<RiskyRoom> rooms_by_safety(const Position& position, Layouts layouts) const;

    /// Those of the `goals` that kill a player who enters: all for the Wumpus, and none for gold.
    RoomBits deadly_goals(RoomBits goals) const { return hunts_wumpus_ ? goals : 0; }

    // Each of these returns the number of caves that best play wins, if that is more than
    // `to_beat`. Otherwise the caller has a better move already, so they may stop early and return
    // any number from the true one up to `to_beat`.
    int wins(Position position, Layouts layouts, int to_beat);
    int wins_by_gamble(const Position& position, Layouts layouts, int to_beat);
    int wins_by_entering(const Position& position, Layouts layouts, RoomBits room, int to_beat);

    Rules rules_;
    small_cave::Geometry geometry_;
    bool hunts_wumpus_ = rules_.has_wumpus();
    std::unordered_map<Position, Remembered, PositionHash> remembered_;
};

BestPlay GameTree::best_of(const Knowledge& known, const std::vector<Move>& moves) {
    const Position position = position_of(known);
    std::vector<RoomBits> layouts = layouts_for(known);

    Move best = moves.front();
    int most_wins = -1; // The first move beats this, even if it wins no cave.
    for (const Move& move : moves) {
        int won = 0;
        if (const Shot* shot = std::get_if<Shot>(&move)) {
            const RoomBits flight = geometry_.bits_of(rules_.flight(*shot));
            won = count_caves(layouts, position.goals & flight);
        } else {
            const RoomBits room = geometry_.bits_of({place_of(move)});
            won = wins_by_entering(position, layouts, room, most_wins);
        }
        if (won > most_wins) {
            best = move;
            most_wins = won;
        }
    }
    const int caves = count_caves(layouts, position.goals);
    return {.move = best, .to_win = static_cast<double>(most_wins) / caves};
}

Position GameTree::position_of(const Knowledge& known) const {
    Position position{.visited = geometry_.bits_of(known.visited),
                      .warned = geometry_.bits_of(known.warned)};
    if (hunts_wumpus_) {
        position.goals = geometry_.bits_of(Evidence(known).dangers.wumpus_rooms);
    } else {
        position.goals = geometry_.all_rooms() & ~position.visited;
    }
    return position;
}

/// Lists every placing of the hazards among the suspects that explains all the warnings.
std::vector<RoomBits> GameTree::layouts_for(const Knowledge& known) const {
    const RoomBits suspects = geometry_.bits_of(Evidence(known).dangers.suspects);
    std::vector<RoomBits> layouts;
    add_layouts(0, suspects, rules_.hazards, layouts);

    const RoomBits warned = geometry_.bits_of(known.warned);
    const auto leaves_a_warning_unexplained = [&](RoomBits hazards) {
        return (warned & ~geometry_.beside(hazards)) != 0;
    };
    std::erase_if(layouts, leaves_a_warning_unexplained);
    return layouts;
}

/// Whether a shot from a visited room passes through every room that may hold the Wumpus. Such a
/// shot passes through the first of those rooms, so only rooms in line with that one are tried.
bool GameTree::has_sure_shot(const Position& position) const {
    const RoomBits first_goal = first_of(position.goals);
    RoomBits in_line = 0;
    for (const RoomBits flight : geometry_.flights_from(first_goal)) {
        in_line |= flight;
    }
    const RoomBits goals_out_of_line = rest_of(position.goals) & ~in_line;
    if (goals_out_of_line != 0) {
        return false;
    }
    const RoomBits shooting_rooms = in_line & position.visited;
    for (RoomBits left = shooting_rooms; left != 0; left = rest_of(left)) {
        for (const RoomBits flight : geometry_.flights_from(first_of(left))) {
            if ((position.goals & ~flight) == 0) {
                return true;
            }
        }
    }
    return false;
}

/// The number of caves that the best shot from a visited room wins.
int GameTree::wins_by_shooting(const Position& position, Layouts layouts) const {
    int most_wins = 0;
    for (RoomBits left = position.visited; left != 0; left = rest_of(left)) {
        for (const RoomBits flight : geometry_.flights_from(first_of(left))) {
            const RoomBits goals_hit = flight & position.goals;
            if (goals_hit != 0) {
                most_wins = std::max(most_wins, count_caves(layouts, goals_hit));
            }
        }
    }
    return most_wins;
}

/// The rooms of the frontier, safest first. Counting their survivals reorders the `layouts`.
std::vector<RiskyRoom> GameTree::rooms_by_safety(const Position& position, Layouts layouts) const {
    const RoomBits frontier = geometry_.beside(position.visited) & ~position.visited;
    std::vector<RiskyRoom> rooms;
    for (RoomBits left = frontier; left != 0; left = rest_of(left)) {
        const RoomBits room = first_of(left);
        const Layouts survived = put_clear_first(layouts, room);
        const int survivals = count_caves(survived, position.goals & ~deadly_goals(room));
        rooms.push_back({.survivals = survivals, .room = room});
    }
    std::ranges::sort(rooms, std::greater());
    return rooms;
}

/// Searches a position, taking the cheapest way to an answer that it allows.
int GameTree::wins(Position position, Layouts layouts, int to_beat) {
    const CaveSummary summary = summarise_caves(layouts, position.goals);
    position.goals = summary.goals; // This drops the rooms that hold a hazard in every layout.

    // 1. There is nothing to search if the position has no cave, if even winning every cave would
    //    not be enough, or if a shot does win every cave.
    if (summary.caves == 0 || summary.caves <= to_beat) {
        return summary.caves;
    }
    if (hunts_wumpus_ && has_sure_shot(position)) {
        return summary.caves;
    }

    // 2. A safe room can only add knowledge, so entering it first never costs a cave.
    const RoomBits frontier = geometry_.beside(position.visited) & ~position.visited;
    const RoomBits safe = frontier & ~summary.hazards & ~deadly_goals(summary.goals);
    if (safe != 0) {
        return wins_by_entering(position, layouts, first_of(safe), to_beat);
    }

    // 3. The player must gamble. The same position may have been reached by other steps before.
    const auto earlier = remembered_.find(position);
    if (earlier != remembered_.end()) {
        const Remembered& result = earlier->second;
        if (result.exact || result.wins <= to_beat) {
            return result.wins;
        }
    }

    // 4. Try the gambles, and remember the result.
    const int won = wins_by_gamble(position, layouts, to_beat);
    remembered_[position] = {.wins = won, .exact = won > to_beat};
    return won;
}

/// Tries the best shot, and then the rooms of the frontier. A room cannot win more caves than it
/// survives, so with the safest tried first, the riskier rooms seldom need a search.
int GameTree::wins_by_gamble(const Position& position, Layouts layouts, int to_beat) {
    int most_wins = hunts_wumpus_ ? wins_by_shooting(position, layouts) : 0;
    for (const RiskyRoom& risky : rooms_by_safety(position, layouts)) {
        const int best_so_far = std::max(most_wins, to_beat);
        if (risky.survivals <= best_so_far) {
            // Neither this room nor a riskier one can do better. They go unsearched, so the result
            // allows for the most that they might win, and is never below the true number.
            return std::max(most_wins, risky.survivals);
        }
        const int won = wins_by_entering(position, layouts, risky.room, best_so_far);
        most_wins = std::max(most_wins, won);
    }
    return most_wins;
}

/// Enters a room, and searches each position that may follow.
int GameTree::wins_by_entering(const Position& position, Layouts layouts, RoomBits room,
                               int to_beat) {
    // 1. Split the layouts in which the room holds no hazard, by whether it has a warning.
    const RoomBits around = geometry_.beside(room);
    const Layouts survived = put_clear_first(layouts, room);
    const Layouts silent = put_clear_first(survived, around);
    const Layouts warning = survived.subspan(silent.size());

    // 2. Split the other rooms that may hold the goal, by whether it would be smelled from here.
    const RoomBits other_goals = position.goals & ~room;
    const RoomBits smelled = hunts_wumpus_ ? other_goals & around : 0;
    const RoomBits not_smelled = other_goals & ~smelled;

    // 3. Start as if every cave that the player survives were won. Those with the gold in this very
    //    room are won indeed, and belong to none of the feelings below.
    int wins_at_most = count_caves(survived, position.goals & ~deadly_goals(room));

    // 4. For each thing that the player may feel, search the position that follows, and take off
    //    the caves that it does not win. Stop once the move cannot be the best.
    for (const Feeling& feeling : {
             Feeling{.warned = room, .layouts = warning, .goals = smelled},
             Feeling{.warned = 0, .layouts = silent, .goals = smelled},
             Feeling{.warned = room, .layouts = warning, .goals = not_smelled},
             Feeling{.warned = 0, .layouts = silent, .goals = not_smelled},
         }) {
        if (wins_at_most <= to_beat) {
            break;
        }
        if (feeling.goals == 0 || feeling.layouts.empty()) {
            continue;
        }
        const Position next{.visited = position.visited | room,
                            .warned = position.warned | feeling.warned,
                            .goals = feeling.goals};
        const int wins_elsewhere = wins_at_most - count_caves(feeling.layouts, feeling.goals);
        wins_at_most = wins_elsewhere + wins(next, feeling.layouts, to_beat - wins_elsewhere);
    }
    return wins_at_most;
}

} // namespace

BestPlay best_play(const Knowledge& known, const std::vector<Move>& moves) {
    return GameTree(known.rules).best_of(known, moves);
}

} // namespace lair
