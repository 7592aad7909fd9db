// Plans an Expedition in which every stop is a deep knot (deep_knots.hpp says what that is).
//
// The rank's row gives the knots of each depth. For each door this draws a mix, which is a kind of
// cave with its own twists and floods, and deep_cave() finds the cave. Corners make deep knots most
// easily, and would be in most caves, so it is settled first which doors have them.
//
// The rows of the tables and the order of the draws decide every seed's caves.
#include "generate/deep_expedition.hpp"

#include "generate/deep_cave.hpp"
#include "generate/doors.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace lair {
namespace {

constexpr Range before_the_lair{1, run_depths - 1};

/// The kinds of cave that have corners. The search finds the first most easily.
constexpr auto mixes_with_corners = std::to_array<Mix>({
    {.monsters_name = "Mosaic",
     .wumpus_name = "Geode",
     .twists = {Twist::Echo, Twist::Corners, Twist::Veins},
     .hardest = 3},
    {.monsters_name = "Honeycomb",
     .wumpus_name = "Sieve",
     .twists = {Twist::Echo, Twist::Corners},
     .hardest = 2},
    {.monsters_name = "Colonnade",
     .wumpus_name = "Quarry",
     .twists = {Twist::Echo, Twist::Corners, Twist::Survey},
     .hardest = 3,
     .safe_depths = before_the_lair,
     .rich_depths = before_the_lair},
    {.monsters_name = "Cistern",
     .wumpus_name = "Sump",
     .twists = {Twist::Echo, Twist::Corners},
     .floods = 1,
     .hardest = 2,
     .safe_depths = before_the_lair},
});

/// The kinds of cave that have none. Again the search finds the first most easily.
constexpr auto mixes_without_corners = std::to_array<Mix>({
    {.monsters_name = "Warrens",
     .wumpus_name = "Drifts",
     .twists = {Twist::Echo, Twist::Tunnels, Twist::Veins},
     .hardest = 3},
    {.monsters_name = "Archive",
     .wumpus_name = "Assay",
     .twists = {Twist::Echo, Twist::Survey, Twist::Veins},
     .hardest = 2},
    {.monsters_name = "Culverts",
     .wumpus_name = "Adits",
     .twists = {Twist::Echo, Twist::Tunnels, Twist::Veins},
     .floods = 1,
     .hardest = 2},
    {.monsters_name = "Crypt",
     .wumpus_name = "Strata",
     .twists = {Twist::Survey, Twist::Veins},
     .hardest = 1},
});

/// The sizes of a cave with this many knots. A small cave is the better puzzle, because it has
/// fewer clues to look through, so these are the smallest in which the search is quick.
std::span<const Size> deep_sizes_for(int knots, Twists twists) {
    static constexpr auto for_one = std::to_array<Size>({{5, 5}, {7, 4}, {6, 5}});
    static constexpr auto for_two = std::to_array<Size>({{6, 5}, {7, 5}, {6, 6}});
    static constexpr auto for_more = std::to_array<Size>({{7, 6}, {9, 5}, {8, 6}, {9, 6}});
    if (knots == 1) {
        return for_one;
    }
    // Tunnels leave many clues open, so their caves stay small.
    if (knots == 2 || twists.contains(Twist::Tunnels)) {
        return for_two;
    }
    return for_more;
}

/// The hazards in a hundred rooms. Deep knots are found sooner in a crowded cave, and the Lair
/// needs dark rooms in which the Wumpus could hide.
constexpr int crowding = 28;
constexpr int crowding_of_lair = 33;

/// The depth whose rich door leads to a hoard. Deeper down, a hoard would have four knots.
constexpr int deep_hoard_depth = 3;

/// What a door tells the player, apart from the name. Every gift has a stone, since a Sage can be
/// truly stuck, and a stone settles one room at no risk.
Plaque deep_plaque(const RankTraits& rank, int depth, Side side) {
    Plaque plaque{.knots = rank.knots.at(row_of_depth(depth)), .lair = depth == run_depths};
    if (side == Side::Safe) {
        plaque.gift = {.stones = 1};
    } else {
        ++plaque.knots;
        plaque.hoard = depth == deep_hoard_depth;
    }
    return plaque;
}

/// All the knots of a cave. A hoard's last gem lies behind one that the door does not count.
int knots_behind(const Plaque& plaque) {
    return plaque.hoard ? plaque.knots + 1 : plaque.knots;
}

/// The doors down one side of the run: the safe ones or the rich ones.
struct DoorLine {
    Side side;
    std::array<int, 3> corner_depths; ///< The depths at which its caves have corners.
    const Mix* last_mix = nullptr;

    std::span<const Mix> mixes_at(int depth) const {
        if (std::ranges::count(corner_depths, depth) > 0) {
            return mixes_with_corners;
        }
        return mixes_without_corners;
    }
};

/// Makes the doors of one run, in order.
class DeepPlanner {
public:
    DeepPlanner(const RankTraits& rank, Random& random, const Checkpoint& checkpoint)
        : rank_(rank), random_(random), checkpoint_(checkpoint) {}

    /// Finds a cave for the line's door at this depth. If the mix that is drawn runs out of tries,
    /// the door gets the easiest mix instead, and never fewer knots.
    Door next_door(DoorLine& line, int depth, GameId game) {
        constexpr int maps_for_drawn_mix = 8;
        constexpr int maps_for_easiest_mix = 2000;

        const Plaque plaque = deep_plaque(rank_, depth, line.side);
        const Mix* mix = &draw_mix(line, depth, knots_behind(plaque));

        CaveSpec spec = mix->cave_spec(plaque, depth, line.side, game);
        spec.hard = true;
        std::optional<Cave> cave = search(spec, maps_for_drawn_mix);
        if (!cave) {
            mix = &line.mixes_at(depth).front();
            spec = mix->cave_spec(plaque, depth, line.side, game);
            cave = search(spec, maps_for_easiest_mix);
        }
        if (!cave) {
            throw SearchFailed("found no cave with enough deep knots; try another seed");
        }
        line.last_mix = mix;
        last_mix_ = mix;
        return {.cave = *cave, .plaque = spec.plaque};
    }

private:
    /// Draws a mix that fits the door. If it can, it avoids those of the door above and the last
    /// door.
    const Mix& draw_mix(const DoorLine& line, int depth, int knots) {
        std::vector<const Mix*> fitting;
        for (const Mix& mix : line.mixes_at(depth)) {
            const bool is_recent = &mix == line.last_mix || &mix == last_mix_;
            if (knots <= mix.hardest && mix.may_lie_at(depth, line.side) && !is_recent) {
                fitting.push_back(&mix);
            }
        }
        if (fitting.empty()) {
            return line.mixes_at(depth).front();
        }
        return *random_.one_of(fitting);
    }

    std::optional<Cave> search(CaveSpec spec, int most_maps) {
        spec.sizes = deep_sizes_for(knots_behind(spec.plaque), spec.rules.twists);
        spec.hazards_in_100_rooms = spec.plaque.lair ? crowding_of_lair : crowding;
        return deep_cave(spec, random_.next(), most_maps, checkpoint_);
    }

    const RankTraits& rank_;
    Random& random_;
    const Checkpoint& checkpoint_;
    const Mix* last_mix_ = nullptr; ///< The mix of the door that was made last, on either side.
};

/// The depths at which a side may have corners: the Lair and two more, which is under half. The
/// rich side has them where its caves have the most knots.
constexpr auto safe_corner_depths =
    std::to_array<std::array<int, 3>>({{1, 4, 7}, {1, 5, 7}, {2, 4, 7}, {2, 5, 7}, {2, 6, 7}});
constexpr auto rich_corner_depths =
    std::to_array<std::array<int, 3>>({{4, 5, 7}, {4, 6, 7}, {5, 6, 7}});

} // namespace

std::vector<Depth> deep_expedition(Seed seed, const RankTraits& rank,
                                   const Checkpoint& checkpoint) {
    // The rank is mixed into the seed, so that one seed gives unrelated caves at each rank.
    const Seed rank_bits = Random(ordinal(rank.rank)).next();
    Random random(seed ^ rank_bits);

    DoorGames games = draw_first_games(random);
    DoorLine safe_line{.side = Side::Safe, .corner_depths = random.one_of(safe_corner_depths)};
    DoorLine rich_line{.side = Side::Rich, .corner_depths = random.one_of(rich_corner_depths)};
    DeepPlanner planner(rank, random, checkpoint);
    std::vector<Depth> depths;
    for (int depth = 1; depth <= run_depths; ++depth) {
        const Door rich = planner.next_door(rich_line, depth, games.rich);
        const Door safe = planner.next_door(safe_line, depth, games.safe);
        depths.push_back({safe, rich});
        games = games.swapped();
    }
    return depths;
}

} // namespace lair
