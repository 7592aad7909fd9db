#include "lair/play/seed_check.hpp"

#include "lair/generate/grade.hpp"
#include "lair/reason/odds.hpp"

#include <optional>

namespace lair {
namespace {

/// A record's rules are read off its cave. This keeps only those that a player can ask for, and so
/// drops any rock, gems, floods and veins.
Rules as_ordered(const Rules& rules) {
    return {.game = rules.game,
            .map = rules.size(),
            .hazards = rules.hazards,
            .arrow = rules.arrow,
            .twists = rules.twists};
}

/// Whether a quick look shows that the cave is not fair, or is of a lower grade. The search for a
/// grade that no cave has is the longest of all, and this saves it.
bool falls_short_of(int least_grade, const Cave& cave) {
    Budget budget = Budget::for_help();
    bool is_too_tangled = false;
    const auto insight = [&](const Knowledge& known, const Evidence& evidence) {
        if (const std::optional<Odds> odds = Odds::paid_from(budget, known)) {
            return odds->possible();
        }
        is_too_tangled = true;
        return evidence.dangers;
    };
    const Layout layout = cave.layout();
    const Solver solver(cave.rules(), layout, insight);
    if (is_too_tangled) {
        return false;
    }
    return !solver.won() || solver.insights() < least_grade;
}

/// Whether the order of a single cave could give this cave, with some seed.
bool could_give(const Order& order, const Cave& cave) {
    const Rules& rules = order.rules;
    if (rules.hazards < 1 || rules.hazards > most_hazards(rules.size())) {
        return false;
    }
    return !order.least_grade || !falls_short_of(*order.least_grade, cave);
}

/// A cave's name changes nothing in play, so a seed does not promise it.
std::vector<Depth> without_names(std::vector<Depth> depths) {
    for (Depth& doors : depths) {
        for (Door& door : doors) {
            door.plaque.name.clear();
        }
    }
    return depths;
}

} // namespace

bool SeedCheck::passes(const Plan& plan) {
    Order order = plan.order;
    order.rules = as_ordered(order.rules);
    const bool is_one_cave = !order.traits().kind.is_deep();
    if (is_one_cave && !could_give(order, plan.depths.front().front().cave)) {
        return false;
    }
    return without_names(plan.depths) == without_names(depths_of(order));
}

const std::vector<Depth>& SeedCheck::depths_of(const Order& order) {
    for (const Search& search : searches_) {
        if (search.order == order) {
            return search.depths;
        }
    }
    constexpr std::size_t most_remembered = 100;
    if (searches_.size() == most_remembered) {
        searches_.clear();
    }
    Search& search = searches_.emplace_back(Search{.order = order, .depths = {}});
    try {
        // The order has its seed, so the day on which it is made changes no cave.
        search.depths = make_plan(order, order.seed().value(), Date{}).depths;
    } catch (const SearchFailed&) {
        search.depths.clear();
    }
    return search.depths;
}

} // namespace lair
