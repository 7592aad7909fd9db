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
constexpr int first_hoard = 3;

bool has_hoard(int depth) {
    return depth >= first_hoard && depth < run_depths;
}

/// None of the `recent`, which are at most three: four mixes fit any number of knots.
const Mix& draw_mix(int depth, int knots, const std::vector<const Mix*>& recent, Random& random) {
    std::vector<const Mix*> fitting;
    for (const Mix& mix : mixes) {
        if (knots <= mix.most_knots && depth <= mix.deepest &&
            std::ranges::count(recent, &mix) == 0) {
            fitting.push_back(&mix);
        }
    }
    // Corners make knots easily, and would be in most caves. But their knots are much alike.
    const auto has_corners = [](const Mix* mix) { return mix->twists.contains(Corners); };
    if (random.below(2) == 0 && !std::ranges::all_of(fitting, has_corners)) {
        std::erase_if(fitting, has_corners);
    }
    return *random.one_of(fitting);
}

/// At the first depths, a gift of three is worth more than the rich door's gems.
Pack draw_gift(int depth, Random& random) {
    const Pack first = random.below(2) == 0 ? Pack{.stones = 1} : Pack{.charms = 1};
    return first + Pack{.stones = depth < first_hoard ? random.below(3) : 0};
}

Door knotted_door(const RankTraits& rank, int depth, Side side, const Mix& mix, GameId game,
                  Random& random) {
    const auto row = static_cast<std::size_t>(depth - 1);
    const bool rich = side == Side::Rich;
    Plaque plaque{.gift = rich ? Pack{} : draw_gift(depth, random),
                  .hoard = rich && has_hoard(depth),
                  .knots = rank.knots.at(row) + (rich ? 1 : 0),
                  .lair = depth == run_depths};
    plaque.name =
        plaque.lair ? fmt::format("the {} Lair", rich ? "Inner" : "Outer")
                    : fmt::format("the {} {}", depth_epithets.at(row), mix.names.at(ordinal(game)));
    const auto smallest = static_cast<std::size_t>(std::max(depth, plaque.knots) - 1);
    // No floods in the Lair: beside one only its walls rule the Wumpus out, and hints lack those.
    const Pattern pattern{.rules = {.game = plaque.lair ? GameId::Wumpus : game,
                                    .twists = mix.twists,
                                    .floods = plaque.lair ? 0 : mix.floods},
                          .sizes = std::span(sizes).subspan(smallest, 4),
                          .plaque = plaque,
                          .gems = rich ? 3 : 1,
                          .hard = depth >= rank.hard_from};
    return {tie(pattern, random.next()), plaque};
}

} // namespace

std::vector<Depth> knotted_expedition(Seed seed, const RankTraits& rank) {
    Random random(seed ^ Random(ordinal(rank.rank)).next());
    std::array games = draw_games(random);
    std::array<const Mix*, 3> rich_above{};
    const Mix* safe_above = nullptr;
    std::vector<Depth> depths;
    for (int depth = 1; depth <= run_depths; ++depth) {
        const int knots = rank.knots.at(depths.size());
        const Mix& rich = draw_mix(depth, knots + (has_hoard(depth) ? 2 : 1),
                                   {rich_above.begin(), rich_above.end()}, random);
        const Mix& safe = draw_mix(depth, knots, {safe_above, &rich}, random);
        rich_above.at(depths.size() % rich_above.size()) = &rich;
        safe_above = &safe;
        depths.push_back({knotted_door(rank, depth, Side::Safe, safe, games[0], random),
                          knotted_door(rank, depth, Side::Rich, rich, games[1], random)});
        std::swap(games[0], games[1]);
    }
    return depths;
}

} // namespace lair
