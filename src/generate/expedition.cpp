#include "lair/generate/expedition.hpp"

#include "generate/carve.hpp"
#include "lair/generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair {
namespace {

/// A kind of cave, and the depths at which each door may lead to it.
struct Kind {
    std::array<std::string_view, all_games.size()> names;
    Twists twists;
    int floods;
    int highest_grade; ///< that the search finds quickly
    Range safe_depths;
    Range rich_depths;
};

constexpr Range never{0, 0};

// Both doors of depth 2 have echo. After that a cave adds at most one idea to it, so whichever
// doors are taken, the player meets one at a time.
// clang-format off
constexpr std::array<Kind, 7> kinds{{
    // monsters    wumpus      twists                         floods  grade  safe    rich
    {{"Dens",      "Mine"},    {},                            0,      1,     never,  {1, 1}},
    {{"Halls",     "Shafts"},  {Twist::Echo},                 0,      6,     {1, 7}, {2, 7}},
    {{"Honeycomb", "Sieve"},   {Twist::Echo, Twist::Corners}, 0,      7,     {3, 7}, {3, 7}},
    {{"Galleries", "Tunnels"}, {Twist::Echo, Twist::Tunnels}, 0,      3,     {3, 4}, never},
    {{"Cistern",   "Sump"},    {Twist::Echo},                 3,      7,     {3, 6}, {3, 6}},
    {{"Colonnade", "Quarry"},  {Twist::Survey},               0,      4,     {3, 4}, {3, 3}},
    {{"Vaults",    "Survey"},  {Twist::Echo, Twist::Survey},  0,      6,     {5, 7}, {3, 3}},
}};
// clang-format on

struct Measures {
    Size size;
    int hazards;
    int rock;
    int least_grade;
};

/// The rich cave takes one insight more, where its kind allows, and its insights are subtler.
constexpr std::array<Measures, run_depths> measures{{{{5, 4}, 4, 2, 1},
                                                     {{6, 4}, 4, 2, 2},
                                                     {{6, 5}, 5, 3, 3},
                                                     {{7, 5}, 6, 4, 3},
                                                     {{8, 5}, 7, 5, 4},
                                                     {{8, 6}, 8, 6, 5},
                                                     {{9, 6}, 10, 7, 6}}};

constexpr int first_hoard_depth = 4;

using Route = std::vector<std::array<const Kind*, 2>>;

const Kind* draw_kind(int depth, Side side, const std::vector<const Kind*>& recent,
                      Random& random) {
    std::vector<const Kind*> fitting;
    for (const Kind& kind : kinds) {
        const Range depths = side == Side::Safe ? kind.safe_depths : kind.rich_depths;
        if (depth >= depths.least && depth <= depths.most) {
            fitting.push_back(&kind);
        }
    }
    const auto is_recent = [&](const Kind* kind) { return std::ranges::count(recent, kind) > 0; };
    if (!std::ranges::all_of(fitting, is_recent)) {
        std::erase_if(fitting, is_recent);
    }
    return random.one_of(fitting);
}

/// The kinds behind all the doors. No kind stands twice in a row behind one door.
Route draw_route(Random& random) {
    Route route{{nullptr, nullptr}};
    for (int depth = 1; depth <= run_depths; ++depth) {
        const auto [safe_above, rich_above] = route.back();
        const Kind* safe = draw_kind(depth, Side::Safe, {safe_above}, random);
        route.push_back({safe, draw_kind(depth, Side::Rich, {rich_above, safe}, random)});
    }
    route.erase(route.begin());
    return route;
}

bool has_three_twists(const Route& route) {
    return std::ranges::count_if(all_twists, [&](Twist twist) {
               return std::ranges::any_of(route, [&](const auto& doors) {
                   return doors[0]->twists.contains(twist) || doors[1]->twists.contains(twist);
               });
           }) >= 3;
}

Route draw_varied_route(Random& random) {
    constexpr int most_draws = 1000;
    for (int draw = 0; draw < most_draws; ++draw) {
        if (Route route = draw_route(random); has_three_twists(route)) {
            return route;
        }
    }
    throw SearchFailed("found no route for this Expedition; try another seed");
}

Door make_door(const Kind& kind, GameId game, int depth, Side side, Random& random) {
    const auto row = static_cast<std::size_t>(depth - 1);
    const Measures& measure = measures.at(row);
    const bool rich = side == Side::Rich;
    Commission commission;
    commission.rules = {.game = game,
                        .map = measure.size,
                        .hazards = measure.hazards,
                        .twists = kind.twists,
                        .floods = kind.floods};
    commission.rock = measure.rock;
    commission.least_grade = std::min(measure.least_grade + (rich ? 1 : 0), kind.highest_grade);
    commission.hoard = rich && depth >= first_hoard_depth;
    commission.proved_gems = (rich ? 3 : 1) - (commission.hoard ? 1 : 0);
    // An overlap takes two warnings close together, which floods make too rare to search for.
    commission.needs_overlap = depth >= (rich ? 2 : 5) && kind.floods == 0;

    Plaque plaque{fmt::format("the {} {}", depth_epithets.at(row), kind.names.at(ordinal(game))),
                  {},
                  commission.hoard};
    if (!rich) {
        plaque.gift = random.below(2) == 0 ? Pack{.stones = 1} : Pack{.charms = 1};
    }
    return {carve(commission, random.next()), plaque};
}

} // namespace

std::vector<Depth> generate_expedition(Seed seed, Rank rank) {
    if (rank != Rank::Novice) {
        return knotted_expedition(seed, traits_of(rank));
    }
    Random random(seed);
    const Route route = draw_varied_route(random);
    std::array games = draw_games(random);
    std::vector<Depth> depths;
    for (const auto& [safe, rich] : route) {
        const int depth = static_cast<int>(depths.size()) + 1;
        depths.push_back({make_door(*safe, games[0], depth, Side::Safe, random),
                          make_door(*rich, games[1], depth, Side::Rich, random)});
        std::swap(games[0], games[1]);
    }
    return depths;
}

} // namespace lair
