// Plans a Novice's Expedition, which has to teach the twists as it goes.
//
// It first draws a route: the kind of cave behind each of the fourteen doors. The table of kinds
// lets a player meet only one new idea at a time, whichever doors are taken, and a route with too
// few twists is drawn again. Then novice_cave() finds each cave, with a size and a grade that rise
// with the depth.
//
// The rows of the tables and the order of the draws decide every seed's caves.
#include "generate/novice_expedition.hpp"

#include "generate/doors.hpp"
#include "generate/novice_cave.hpp"

#include <algorithm>
#include <array>

namespace lair {
namespace {

constexpr Range at_no_depth{0, 0};

/// The kinds of cave, each a mix of twists and floods. Both doors of depth 2 have echo. After that,
/// a cave adds at most one idea to echo.
constexpr auto novice_mixes = std::to_array<Mix>({
    {.monsters_name = "Dens",
     .wumpus_name = "Mine",
     .twists = {},
     .hardest = 1,
     .safe_depths = at_no_depth,
     .rich_depths = {1, 1}},
    {.monsters_name = "Halls",
     .wumpus_name = "Shafts",
     .twists = {Twist::Echo},
     .hardest = 6,
     .safe_depths = {1, 7},
     .rich_depths = {2, 7}},
    {.monsters_name = "Honeycomb",
     .wumpus_name = "Sieve",
     .twists = {Twist::Echo, Twist::Corners},
     .hardest = 7,
     .safe_depths = {3, 7},
     .rich_depths = {3, 7}},
    {.monsters_name = "Galleries",
     .wumpus_name = "Tunnels",
     .twists = {Twist::Echo, Twist::Tunnels},
     .hardest = 3,
     .safe_depths = {3, 4},
     .rich_depths = at_no_depth},
    {.monsters_name = "Cistern",
     .wumpus_name = "Sump",
     .twists = {Twist::Echo},
     .floods = 3,
     .hardest = 7,
     .safe_depths = {3, 6},
     .rich_depths = {3, 6}},
    {.monsters_name = "Colonnade",
     .wumpus_name = "Quarry",
     .twists = {Twist::Survey},
     .hardest = 4,
     .safe_depths = {3, 4},
     .rich_depths = {3, 3}},
    {.monsters_name = "Vaults",
     .wumpus_name = "Survey",
     .twists = {Twist::Echo, Twist::Survey},
     .hardest = 6,
     .safe_depths = {5, 7},
     .rich_depths = {3, 3}},
});

/// What both caves of a depth are like.
struct NoviceLevel {
    Size size;
    int hazards;
    int rock;
    int least_grade; ///< This is for the safe cave. The rich one has one more, if its mix allows.
};

constexpr std::array<NoviceLevel, run_depths> novice_levels{{
    {.size = {5, 4}, .hazards = 4, .rock = 2, .least_grade = 1},
    {.size = {6, 4}, .hazards = 4, .rock = 2, .least_grade = 2},
    {.size = {6, 5}, .hazards = 5, .rock = 3, .least_grade = 3},
    {.size = {7, 5}, .hazards = 6, .rock = 4, .least_grade = 3},
    {.size = {8, 5}, .hazards = 7, .rock = 5, .least_grade = 4},
    {.size = {8, 6}, .hazards = 8, .rock = 6, .least_grade = 5},
    {.size = {9, 6}, .hazards = 10, .rock = 7, .least_grade = 6},
}};

/// The kinds of cave behind the two doors of one depth.
struct DoorMixes {
    const Mix* safe = nullptr;
    const Mix* rich = nullptr;
};

/// The kinds of cave at all the depths, from the top down.
using Route = std::vector<DoorMixes>;

/// Draws a kind of cave for one door. It is none of the `recent` ones, unless only those fit.
const Mix* draw_novice_mix(int depth, Side side, const std::vector<const Mix*>& recent,
                           Random& random) {
    std::vector<const Mix*> fitting;
    for (const Mix& mix : novice_mixes) {
        if (mix.may_lie_at(depth, side)) {
            fitting.push_back(&mix);
        }
    }
    const auto is_recent = [&](const Mix* mix) { return std::ranges::count(recent, mix) > 0; };
    if (!std::ranges::all_of(fitting, is_recent)) {
        std::erase_if(fitting, is_recent);
    }
    return random.one_of(fitting);
}

/// Draws a route in which, where there is a choice, a cave differs from the one behind the same
/// door at the previous depth, and from the one behind the other door.
Route draw_route(Random& random) {
    Route route;
    DoorMixes previous;
    for (int depth = 1; depth <= run_depths; ++depth) {
        DoorMixes here;
        here.safe = draw_novice_mix(depth, Side::Safe, {previous.safe}, random);
        here.rich = draw_novice_mix(depth, Side::Rich, {previous.rich, here.safe}, random);
        route.push_back(here);
        previous = here;
    }
    return route;
}

/// The number of different twists that lie behind the doors of a route.
int count_twists(const Route& route) {
    int count = 0;
    for (const Twist twist : all_twists) {
        const auto has_twist = [twist](const DoorMixes& doors) {
            return doors.safe->twists.contains(twist) || doors.rich->twists.contains(twist);
        };
        if (std::ranges::any_of(route, has_twist)) {
            ++count;
        }
    }
    return count;
}

/// Draws routes until one has enough different twists.
Route draw_varied_route(Random& random) {
    constexpr int fewest_twists = 3;
    constexpr int most_draws = 1000;
    for (int draw = 0; draw < most_draws; ++draw) {
        Route route = draw_route(random);
        if (count_twists(route) >= fewest_twists) {
            return route;
        }
    }
    throw SearchFailed("found no route for this Expedition; try another seed");
}

/// Whether the cave behind this door must have an insight that takes an overlap, which is a
/// comparison of two clues that share rooms.
bool needs_overlap(const Mix& mix, int depth, Side side) {
    constexpr int first_safe_depth = 5;
    constexpr int first_rich_depth = 2;
    if (mix.floods > 0) {
        // An overlap takes two warnings close together, which floods make too rare to search for.
        return false;
    }
    return depth >= (side == Side::Rich ? first_rich_depth : first_safe_depth);
}

/// Decides what one door promises, and finds a cave that keeps the promise.
Door novice_door(int depth, Side side, const Mix& mix, GameId game, Random& random,
                 const Checkpoint& checkpoint) {
    constexpr int first_hoard_depth = 4;
    const NoviceLevel& level = novice_levels.at(row_of_depth(depth));

    Plaque plaque{.name = mix.cave_name(depth, game)};
    int least_grade = level.least_grade;
    if (side == Side::Safe) {
        plaque.gift = draw_tool(random);
    } else {
        plaque.hoard = depth >= first_hoard_depth;
        ++least_grade;
    }

    const Rules rules{.game = game,
                      .map = level.size,
                      .hazards = level.hazards,
                      .twists = mix.twists,
                      .floods = mix.floods};
    const CaveSpec spec{.rules = rules,
                        .plaque = plaque,
                        .gems = gems_behind(side),
                        .hard = needs_overlap(mix, depth, side),
                        .rock = level.rock,
                        .least_grade = std::min(least_grade, mix.hardest)};
    return {.cave = novice_cave(spec, random.next(), checkpoint), .plaque = plaque};
}

} // namespace

std::vector<Depth> novice_expedition(Seed seed, const Checkpoint& checkpoint) {
    Random random(seed);
    const Route route = draw_varied_route(random);
    DoorGames games = draw_first_games(random);
    std::vector<Depth> depths;
    for (int depth = 1; depth <= run_depths; ++depth) {
        const DoorMixes& mixes = route.at(row_of_depth(depth));
        const Door safe =
            novice_door(depth, Side::Safe, *mixes.safe, games.safe, random, checkpoint);
        const Door rich =
            novice_door(depth, Side::Rich, *mixes.rich, games.rich, random, checkpoint);
        depths.push_back({safe, rich});
        games = games.swapped();
    }
    return depths;
}

} // namespace lair
