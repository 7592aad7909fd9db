#include "generate/deep_knots.hpp"

#include <algorithm>
#include <utility>

namespace lair {
namespace {

bool has_kind(const StepShape& step, ClueKind kind) {
    return std::ranges::find(step, kind, &ClueShape::kind) != step.end();
}

/// Every hub step with two others or, if there is none, with three.
std::vector<HubStep<SmallRoomSet>> simplest_deep_steps(const Routine<SmallRoomSet>& routine) {
    std::vector<HubStep<SmallRoomSet>> steps = hub_steps(routine.needs, 2);
    if (steps.empty()) {
        steps = hub_steps(routine.needs, 3);
    }
    return steps;
}

void take_step(Routine<SmallRoomSet>& routine, const HubStep<SmallRoomSet>& step) {
    routine.suspects -= step.clear;
    routine.deadly |= step.deadly;
}

/// The rooms that stay unsettled after this one step, and all that pairs then show.
SmallRoomSet unsettled_after(Routine<SmallRoomSet> routine, const HubStep<SmallRoomSet>& step) {
    take_step(routine, step);
    routine.settle_pairs();
    return routine.unsettled();
}

} // namespace

bool DeepKnot::may_use(ClueKind kind) const {
    return std::ranges::any_of(steps, [kind](const auto& step) { return has_kind(step, kind); });
}

bool DeepKnot::must_use(ClueKind kind) const {
    return std::ranges::all_of(steps, [kind](const auto& step) { return has_kind(step, kind); });
}

bool DeepKnot::is_like(const DeepKnot& other) const {
    return std::ranges::find_first_of(steps, other.steps) != steps.end();
}

DeepKnotCounter::DeepKnotCounter(const Rules& rules) : explorer_(rules) {
    groups_.push_back({.kind = ClueKind::Total, .rooms = SmallRoomSet(rules.rooms())});
    for (const Tally& tally : tallies_for(rules.map, rules.twists)) {
        const ClueKind kind = tally.vein ? ClueKind::Vein : ClueKind::Column;
        groups_.push_back({.kind = kind, .rooms = SmallRoomSet(tally.rooms)});
    }
}

DeepKnots DeepKnotCounter::count(const Layout& layout, const RoomSet& gems) {
    knots_ = {};
    explorer_.start(layout, gems);
    play_to_goal();
    if (knots_.won) {
        play_to_gems();
    }
    knots_.visited = explorer_.visited();
    return std::move(knots_);
}

/// Plays until the goal is sure, or until no hub step shows a way on.
void DeepKnotCounter::play_to_goal() {
    follow_pairs();
    while (!explorer_.goal_is_sure()) {
        if (!untie()) {
            return;
        }
        ++knots_.to_goal;
        follow_pairs();
    }
    knots_.won = true;
    knots_.wumpus_rooms = explorer_.routine().wumpus_rooms.size();
}

/// Takes the goal, and plays on until the gems are all taken, or no hub step shows a way on.
void DeepKnotCounter::play_to_gems() {
    explorer_.take_goal();
    follow_pairs();
    knots_.hoarded_gems = explorer_.gems_left().size();
    while (!explorer_.gems_left().empty() && untie()) {
        follow_pairs();
    }
}

/// Enters the rooms that one or two clues show safe, until they show no more. Pairs are slower than
/// routine, so they are tried only when routine stops.
void DeepKnotCounter::follow_pairs() {
    do {
        explorer_.follow_routine();
        drop_repeated_warnings();
    } while (explorer_.routine().take_hub_steps(1));
}

/// Along a tunnel, many warnings come down to the same rooms. They are one clue to a player, and
/// would slow every search for a hub step, so only the first is kept.
void DeepKnotCounter::drop_repeated_warnings() {
    auto& needs = explorer_.routine().needs;
    const SmallRoomSet unsettled = explorer_.routine().unsettled();
    const auto is_open = [unsettled](const Group& group) { return group.rooms.meets(unsettled); };
    const auto first_warning = needs.begin() + std::ranges::count_if(groups_, is_open);

    auto end_of_kept = first_warning;
    for (auto need = first_warning; need != needs.end(); ++need) {
        const auto is_same = [need](const auto& kept) {
            return kept.rooms == need->rooms && kept.holds == need->holds;
        };
        if (std::none_of(first_warning, end_of_kept, is_same)) {
            *end_of_kept = *need;
            ++end_of_kept;
        }
    }
    needs.erase(end_of_kept, needs.end());
}

/// Takes the hub steps of a stop. If they let the player go on, notes the knot and returns true.
bool DeepKnotCounter::untie() {
    Routine<SmallRoomSet>& routine = explorer_.routine();
    const std::vector<Step> steps = simplest_deep_steps(routine);
    if (steps.empty()) {
        return false;
    }

    const Routine<SmallRoomSet> at_stop = routine;
    DeepKnot knot{.open_clues = static_cast<int>(routine.needs.size())};
    for (const Step& step : steps) {
        knot.steps.push_back(shape_of(step));
    }
    for (const Step& step : steps) {
        take_step(routine, step);
    }
    routine.settle_pairs();
    if (!explorer_.can_go_on()) {
        return false;
    }

    const auto settles_all = [&](const Step& step) {
        return unsettled_after(at_stop, step) == routine.unsettled();
    };
    knot.is_one_thought = steps.size() == 1 || std::ranges::all_of(steps, settles_all);
    knot.makes_goal_sure = explorer_.goal_is_sure();
    knots_.all.push_back(std::move(knot));
    return true;
}

StepShape DeepKnotCounter::shape_of(const Step& step) const {
    const auto& needs = explorer_.routine().needs;
    StepShape shape{{.kind = kind_of(step.hub), .needs = needs[step.hub].holds.least}};
    for (const std::size_t other : step.others) {
        shape.push_back({.kind = kind_of(other), .needs = needs[other].holds.least});
    }
    std::ranges::sort(shape); // Clues that tie are equal, so every library gives the same result.
    return shape;
}

/// The kind of the explorer's need with this index. The groups that still have an unsettled room
/// come first among the needs, and the rest are warnings.
ClueKind DeepKnotCounter::kind_of(std::size_t need) const {
    std::size_t index = 0;
    for (const Group& group : groups_) {
        if (group.rooms.meets(explorer_.routine().unsettled())) {
            if (index == need) {
                return group.kind;
            }
            ++index;
        }
    }
    return ClueKind::Warning;
}

} // namespace lair
