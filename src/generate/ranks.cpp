// What lies behind the doors above the first rank.
#include "generate/carve.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair {
namespace {

struct Mix {
    std::array<std::string_view, all_games.size()> names;
    Twists twists;
    int floods;
    int most_knots; ///< that the search finds quickly
    int deepest;    ///< in a large cave, tunnels are slow to count
};

using enum Twist;

// clang-format off
constexpr auto mixes = std::to_array<Mix>({
    // monsters    wumpus        twists                    floods  knots  depth
    {{"Galleries", "Tunnels"},   {Echo, Tunnels},          0,      1,     3},
    {{"Warrens",   "Drifts"},    {Echo, Tunnels, Veins},   0,      2,     5},
    {{"Seams",     "Lodes"},     {Veins},                  0,      2,     7},
    {{"Grottoes",  "Diggings"},  {Echo, Veins},            0,      3,     7},
    {{"Vaults",    "Survey"},    {Echo, Survey},           0,      3,     7},
    {{"Archive",   "Assay"},     {Echo, Survey, Veins},    0,      3,     7},
    {{"Honeycomb", "Sieve"},     {Echo, Corners},          0,      9,     7},
    {{"Mosaic",    "Geode"},     {Echo, Corners, Veins},   0,      9,     7},
    {{"Cistern",   "Sump"},      {Echo, Corners},          2,      9,     7},
    {{"Colonnade", "Quarry"},    {Echo, Corners, Survey},  0,      5,     7},
    {{"Springs",   "Wells"},     {Echo, Corners, Veins},   2,      9,     7},
});
// clang-format on

/// A cave has one of four in a row, from the greater of its depth and its knots on.
constexpr auto sizes = std::to_array<Size>(
    {{6, 4}, {5, 5}, {7, 4}, {6, 5}, {7, 5}, {6, 6}, {8, 5}, {7, 6}, {9, 5}, {8, 6}, {9, 6}});
constexpr Range hoard_depths{3, 6};

/// None of the `recent`, which are at most three: four mixes fit any number of knots.
const Mix& draw_mix(int depth, int knots, const std::vector<const Mix*>& recent, Random& random) {
    std::vector<const Mix*> fitting;
    for (const Mix& mix : mixes) {
        if (knots <= mix.most_knots && depth <= mix.deepest &&
            std::ranges::count(recent, &mix) == 0) {
            fitting.push_back(&mix);
        }
    }
    return *random.one_of(fitting);
}

/// At the first depths, a gift of three is worth more than the rich door's gems.
Pack draw_gift(int depth, Random& random) {
    const Pack first = random.below(2) == 0 ? Pack{.stones = 1} : Pack{.charms = 1};
    return first + Pack{.stones = depth < hoard_depths.least ? random.below(3) : 0};
}

Door knotted_door(const RankTraits& rank, const Mix& mix, GameId game, Plaque plaque, int depth,
                  int gems, Seed seed) {
    const auto smallest = static_cast<std::size_t>(std::max(depth, plaque.knots) - 1);
    return {tie({.rules = {.game = game, .twists = mix.twists, .floods = mix.floods},
                 .sizes = std::span(sizes).subspan(smallest, 4),
                 .knots = plaque.knots,
                 .hard = rank.prefers_hard,
                 .gems = gems,
                 .hoard = plaque.hoard,
                 .lair = plaque.lair},
                seed),
            plaque};
}

} // namespace

std::vector<Depth> knotted_expedition(Seed seed, const RankTraits& rank) {
    Random random(seed ^ Random(ordinal(rank.rank)).next());
    int game_turn = random.below(2); // the doors lead to different games, and swap them
    std::array<const Mix*, 3> rich_above{};
    const Mix* safe_above = nullptr;
    std::vector<Depth> depths;
    for (int depth = 1; depth <= run_depths; ++depth, ++game_turn) {
        const auto row = static_cast<std::size_t>(depth - 1);
        const bool lair = depth == run_depths;
        const bool hoard = depth >= hoard_depths.least && depth <= hoard_depths.most;
        const auto door = [&](const Mix& mix, bool rich, Plaque plaque) {
            const GameId game =
                lair || (game_turn % 2 == 0) == rich ? GameId::Wumpus : GameId::Monsters;
            plaque.name = lair ? fmt::format("the {} Lair", rich ? "Inner" : "Outer")
                               : fmt::format("the {} {}", depth_epithets.at(row),
                                             mix.names.at(ordinal(game)));
            return knotted_door(rank, mix, game, plaque, depth, rich ? 3 : 1, random.next());
        };
        const int knots = rank.knots.at(row);
        const Mix& rich = draw_mix(depth, knots + (hoard ? 2 : 1),
                                   {rich_above.begin(), rich_above.end()}, random);
        const Mix& safe = draw_mix(depth, knots, {safe_above, &rich}, random);
        depths.push_back({door(safe, false, {"", draw_gift(depth, random), false, knots, lair}),
                          door(rich, true, {"", {}, hoard, knots + 1, lair})});
        rich_above.at(row % rich_above.size()) = &rich;
        safe_above = &safe;
    }
    return depths;
}

} // namespace lair
