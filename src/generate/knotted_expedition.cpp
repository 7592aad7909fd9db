// Plans an Expedition for any rank but Novice. Its doors say how many knots lie behind them. A knot
// is a point at which no single clue shows a safe move, but harder reasoning does.
//
// The rank's row gives the knots of each depth. For each door this draws a mix, which is a kind of
// cave with its own twists and floods. The mix must allow that number of knots, and must not be one
// that the player has just seen. knotted_cave() then finds the cave. Both doors of the last depth
// lead to the Lair, where the Wumpus is walled in.
//
// The rows of the tables and the order of the draws decide every seed's caves.
#include "generate/knotted_expedition.hpp"

#include "generate/doors.hpp"
#include "generate/knotted_cave.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace lair {
namespace {

constexpr int any_knots = std::numeric_limits<int>::max();

/// The kinds of cave. Those with tunnels lie only at the first few depths, where caves are small,
/// because their knots are slow to count in a large cave.
constexpr auto knotted_mixes = std::to_array<Mix>({
    {.monsters_name = "Galleries",
     .wumpus_name = "Tunnels",
     .twists = {Twist::Echo, Twist::Tunnels},
     .hardest = 1,
     .safe_depths = {1, 3},
     .rich_depths = {1, 3}},
    {.monsters_name = "Warrens",
     .wumpus_name = "Drifts",
     .twists = {Twist::Echo, Twist::Tunnels, Twist::Veins},
     .hardest = 2,
     .safe_depths = {1, 5},
     .rich_depths = {1, 5}},
    {.monsters_name = "Seams", .wumpus_name = "Lodes", .twists = {Twist::Veins}, .hardest = 2},
    {.monsters_name = "Grottoes",
     .wumpus_name = "Diggings",
     .twists = {Twist::Echo, Twist::Veins},
     .hardest = 3},
    {.monsters_name = "Vaults",
     .wumpus_name = "Survey",
     .twists = {Twist::Echo, Twist::Survey},
     .hardest = 3},
    {.monsters_name = "Archive",
     .wumpus_name = "Assay",
     .twists = {Twist::Echo, Twist::Survey, Twist::Veins},
     .hardest = 3},
    {.monsters_name = "Honeycomb",
     .wumpus_name = "Sieve",
     .twists = {Twist::Echo, Twist::Corners},
     .hardest = any_knots},
    {.monsters_name = "Mosaic",
     .wumpus_name = "Geode",
     .twists = {Twist::Echo, Twist::Corners, Twist::Veins},
     .hardest = any_knots},
    {.monsters_name = "Cistern",
     .wumpus_name = "Sump",
     .twists = {Twist::Echo, Twist::Corners},
     .floods = 2,
     .hardest = any_knots},
    {.monsters_name = "Colonnade",
     .wumpus_name = "Quarry",
     .twists = {Twist::Echo, Twist::Corners, Twist::Survey},
     .hardest = 5},
    {.monsters_name = "Springs",
     .wumpus_name = "Wells",
     .twists = {Twist::Echo, Twist::Corners, Twist::Veins},
     .floods = 2,
     .hardest = any_knots},
});

/// How many of the latest rich doors are remembered, so that the next one has a different mix.
constexpr std::size_t remembered_rich_doors = 3;

constexpr bool fits_any_door(const Mix& mix) {
    constexpr Range every_depth{1, run_depths};
    return mix.hardest == any_knots && mix.safe_depths == every_depth &&
           mix.rich_depths == every_depth;
}
static_assert(std::ranges::count_if(knotted_mixes, fits_any_door) > int{remembered_rich_doors},
              "whatever knots a rank asks for, a mix must be left to draw");

/// The sizes of the caves, from the smallest up.
constexpr auto cave_sizes = std::to_array<Size>(
    {{6, 4}, {5, 5}, {7, 4}, {6, 5}, {7, 5}, {6, 6}, {8, 5}, {7, 6}, {9, 5}, {8, 6}, {9, 6}});

/// The sizes that a cave may have: four consecutive entries of `cave_sizes`. The larger of `depth`
/// and `knots` says at which entry they start, counting from 1. Where that would run past the end,
/// they are the last four.
std::span<const Size> sizes_for(int depth, int knots) {
    constexpr std::size_t choices = 4;
    const auto wanted_first = static_cast<std::size_t>(std::max(depth, knots) - 1);
    const std::size_t first = std::min(wanted_first, cave_sizes.size() - choices);
    return std::span(cave_sizes).subspan(first, choices);
}

/// From this depth on, a rich door other than the last leads to a hoard: gems that earn a bonus if
/// all are taken.
constexpr int first_knotted_hoard_depth = 3;

/// What a door tells the player about its cave. The name and the gift are left empty, because they
/// depend on random draws.
Plaque promises_of(const RankTraits& rank, int depth, Side side) {
    Plaque plaque{.knots = rank.knots.at(row_of_depth(depth)), .lair = depth == run_depths};
    if (side == Side::Rich) {
        ++plaque.knots;
        plaque.hoard = depth >= first_knotted_hoard_depth && !plaque.lair;
    }
    return plaque;
}

/// Draws a mix that can hold the knots of this door, and that is none of the `recent` ones.
const Mix& draw_knotted_mix(const RankTraits& rank, int depth, Side side,
                            std::span<const Mix* const> recent, Random& random) {
    const Plaque promises = promises_of(rank, depth, side);
    // The last gem of a hoard lies behind one more knot, which the door does not count.
    const int knots = promises.hoard ? promises.knots + 1 : promises.knots;
    std::vector<const Mix*> fitting;
    for (const Mix& mix : knotted_mixes) {
        const bool is_recent = std::ranges::count(recent, &mix) > 0;
        if (knots <= mix.hardest && mix.may_lie_at(depth, side) && !is_recent) {
            fitting.push_back(&mix);
        }
    }

    // Corners make knots easily, and would be in most caves. Their knots are much alike, so half
    // of the draws leave them out if there is another choice.
    const bool avoids_corners = random.one_in(2);
    const auto has_corners = [](const Mix* mix) { return mix->twists.contains(Twist::Corners); };
    if (avoids_corners && !std::ranges::all_of(fitting, has_corners)) {
        std::erase_if(fitting, has_corners);
    }
    return *random.one_of(fitting);
}

/// Draws the gift of a safe door. At the first depths, which have no hoards, it may have extra
/// stones, so that the safe door is sometimes worth more than the rich door's gems.
Pack draw_gift(int depth, Random& random) {
    constexpr int most_extra_stones = 2;
    Pack gift = draw_tool(random);
    if (depth < first_knotted_hoard_depth) {
        gift.stones += random.below(most_extra_stones + 1);
    }
    return gift;
}

/// Decides what one door promises, and finds a cave that keeps the promise.
Door knotted_door(const RankTraits& rank, int depth, Side side, const Mix& mix, GameId game,
                  Random& random, const Checkpoint& checkpoint) {
    Plaque plaque = promises_of(rank, depth, side);
    if (side == Side::Safe) {
        plaque.gift = draw_gift(depth, random);
    }

    CaveSpec spec = mix.cave_spec(plaque, depth, side, game);
    spec.hard = depth >= rank.hard_from;
    spec.sizes = sizes_for(depth, plaque.knots);
    return {.cave = knotted_cave(spec, random.next(), most_knotted_maps, checkpoint),
            .plaque = spec.plaque};
}

} // namespace

std::vector<Depth> knotted_expedition(Seed seed, const RankTraits& rank,
                                      const Checkpoint& checkpoint) {
    // The rank is mixed into the seed, so that one seed gives unrelated caves at each rank.
    const Seed rank_bits = Random(ordinal(rank.rank)).next();
    Random random(seed ^ rank_bits);

    DoorGames games = draw_first_games(random);
    std::vector<const Mix*> recent_rich_mixes;
    const Mix* last_safe_mix = nullptr;
    std::vector<Depth> depths;
    for (int depth = 1; depth <= run_depths; ++depth) {
        // 1. Draw the mixes. The rich door has the fewest to choose from, so it goes first.
        const Mix& rich_mix = draw_knotted_mix(rank, depth, Side::Rich, recent_rich_mixes, random);
        const std::array not_for_safe_door{last_safe_mix, &rich_mix};
        const Mix& safe_mix = draw_knotted_mix(rank, depth, Side::Safe, not_for_safe_door, random);

        // 2. Find the caves.
        const Door safe =
            knotted_door(rank, depth, Side::Safe, safe_mix, games.safe, random, checkpoint);
        const Door rich =
            knotted_door(rank, depth, Side::Rich, rich_mix, games.rich, random, checkpoint);
        depths.push_back({safe, rich});

        // 3. Remember what the next depth must differ from.
        games = games.swapped();
        last_safe_mix = &safe_mix;
        recent_rich_mixes.push_back(&rich_mix);
        if (recent_rich_mixes.size() > remembered_rich_doors) {
            recent_rich_mixes.erase(recent_rich_mixes.begin());
        }
    }
    return depths;
}

} // namespace lair
