#include "lair/generate/generate.hpp"

#include "generate/graded_layout.hpp"
#include "generate/layouts.hpp"
#include "lair/reason/counting.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair {
namespace {

constexpr std::array<Level, run_depths> monsters_levels{{
    {.size = {4, 4}, .hazards = 3, .least_grade = 0},
    {.size = {4, 4}, .hazards = 3, .least_grade = 1},
    {.size = {5, 5}, .hazards = 4, .least_grade = 1},
    {.size = {6, 5}, .hazards = 5, .least_grade = 1},
    {.size = {7, 6}, .hazards = 7, .least_grade = 2},
    {.size = {8, 6}, .hazards = 8, .least_grade = 2},
    {.size = {10, 7}, .hazards = 10, .least_grade = 2},
}};

constexpr std::array<Level, run_depths> wumpus_levels{{
    {.size = {6, 4}, .hazards = 4, .least_grade = 0},
    {.size = {6, 4}, .hazards = 4, .least_grade = 1},
    {.size = {7, 4}, .hazards = 5, .least_grade = 1},
    {.size = {7, 5}, .hazards = 5, .least_grade = 1},
    {.size = {7, 5}, .hazards = 6, .least_grade = 2},
    {.size = {8, 6}, .hazards = 7, .least_grade = 2},
    {.size = {9, 6}, .hazards = 8, .least_grade = 2},
}};

/// What a twist does to the grades that can be found. This is known only by trying the search, so
/// it cannot follow from the twist's row.
enum class GradeEffect {
    None,
    GivesNumbers, ///< Numbers allow more insights.
    WidensReach,  ///< Silence clears more rooms, which leaves less for an insight to show.
    ReachesFar,   ///< Silence clears whole rows and columns, which leaves hardly anything.
};

GradeEffect grade_effect_of(Twist twist) {
    switch (twist) {
    case Twist::Echo:
    case Twist::Survey: return GradeEffect::GivesNumbers;
    case Twist::Corners: return GradeEffect::WidensReach;
    case Twist::Tunnels: return GradeEffect::ReachesFar;
    case Twist::Veins: break;
    }
    return GradeEffect::None;
}

bool has_effect(Twists twists, GradeEffect effect) {
    return std::ranges::any_of(all_twists, [&](Twist twist) {
        return twists.contains(twist) && grade_effect_of(twist) == effect;
    });
}

/// The highest grade that the search finds readily with these twists, in a cave of `rooms` rooms.
int highest_common_grade(Twists twists, int rooms) {
    const bool has_numbers = has_effect(twists, GradeEffect::GivesNumbers);
    if (has_effect(twists, GradeEffect::ReachesFar)) {
        constexpr int rooms_for_an_insight = 16;
        return has_numbers && rooms >= rooms_for_an_insight ? 1 : 0;
    }
    if (has_numbers) {
        return 3;
    }
    if (has_effect(twists, GradeEffect::WidensReach)) {
        constexpr int rooms_for_an_insight = 24;
        return rooms >= rooms_for_an_insight ? 1 : 0;
    }
    return 2;
}

/// Visits every cave that has hazards in the `chosen` rooms, and its other hazards among the
/// `candidates`. A room that has had its turn stops being a candidate, so that each set of hazards
/// comes up only once.
void place_hazards(const Rules& rules, const RoomSet& chosen, const RoomSet& candidates,
                   const std::function<void(const Cave&)>& visit) {
    if (chosen.size() == rules.hazards) {
        for (const Room goal : free_rooms(rules) - chosen) {
            visit(Cave(rules, {.hazards = chosen, .goal = goal}));
        }
        return;
    }
    RoomSet later_candidates = candidates;
    for (const Room room : candidates) {
        later_candidates.erase(room);
        place_hazards(rules, chosen | RoomSet{room}, later_candidates, visit);
    }
}

} // namespace

Cave generate(Rules rules, std::optional<int> least_grade, Seed seed,
              const Checkpoint& checkpoint) {
    // The veins have random numbers of their own, so that drawing them does not shift the layout's.
    Random vein_random(~seed);
    rules.map = draw_veins(rules, vein_random);

    if (!least_grade) {
        Random random(seed);
        return {rules, draw_layout(rules, random)};
    }
    const std::optional<Layout> layout = graded_layout(rules, *least_grade, seed, checkpoint);
    if (!layout) {
        throw SearchFailed(fmt::format("found no fair {} cave of grade {} or more from seed {}; "
                                       "try a lower grade, another size or another seed",
                                       name(rules.size()), *least_grade, seed));
    }
    return {rules, *layout};
}

int highest_offered_grade(const Rules& rules) {
    // A cave with few hazards has few insights, whatever its twists are.
    return std::min(rules.hazards - 1, highest_common_grade(rules.twists, rules.size().area()));
}

double count_caves(const Rules& rules) {
    const int rooms = free_rooms(rules).size();
    const int rooms_for_the_goal = rooms - rules.hazards;
    return binomial(rooms, rules.hazards) * rooms_for_the_goal;
}

void for_each_cave(const Rules& rules, const std::function<void(const Cave&)>& visit) {
    place_hazards(rules, RoomSet{}, free_rooms(rules), visit);
}

const std::array<Level, run_depths>& descent_levels(GameId game) {
    return game == GameId::Monsters ? monsters_levels : wumpus_levels;
}

std::vector<Cave> generate_descent(GameId game, Arrow arrow, Seed seed,
                                   const Checkpoint& checkpoint) {
    // Each depth has a seed of its own, so the search for one cave never shifts the next.
    Random seeds(seed);
    std::vector<Cave> caves;
    for (const Level& level : descent_levels(game)) {
        const Rules rules{
            .game = game, .map = level.size, .hazards = level.hazards, .arrow = arrow};
        caves.push_back(generate(rules, level.least_grade, seeds.next(), checkpoint));
    }
    return caves;
}

} // namespace lair
