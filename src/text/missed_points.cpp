#include "lair/text/missed_points.hpp"

#include "lair/text/english.hpp"

#include <fmt/format.h>

#include <map>

namespace lair::text {
namespace {

/// The points that one cause has cost, and the number of times that it did.
struct Cost {
    int points = 0;
    int times = 0;
};

/// The causes come in the order in which Miss declares them.
using Costs = std::map<Miss, Cost>;

void add_cost(Costs& costs, const MissedPoints& missed) {
    costs[missed.cause].points += missed.points;
    ++costs[missed.cause].times;
}

/// "a gem" or "gems". The number itself would be a second figure beside the points.
std::string one_or_more(int count, std::string_view noun) {
    return count == 1 ? a_few(count, noun) : plural(noun);
}

/// The words that follow "3 for".
std::string cause_words(Miss cause, Cost cost) {
    switch (cause) {
    case Miss::SafeDoor: return one_or_more(cost.times, "safe door");
    case Miss::RichDoor: return one_or_more(cost.times, "rich door");
    case Miss::Gems: return one_or_more(cost.points, "gem") + " left";
    case Miss::Hoard: return cost.times == 1 ? "a gem bonus" : "gem bonuses";
    case Miss::Tools: return one_or_more(cost.points, "tool") + " used";
    case Miss::LostCave: return "the lost cave";
    case Miss::Unreached: return one_or_more(cost.times, "cave") + " not reached";
    case Miss::Prize: return "the prize";
    case Miss::Halving: break;
    }
    return "the halving";
}

/// "6 for safe doors", "3 for gems left"
std::vector<std::string> terms_of(const Costs& costs) {
    std::vector<std::string> terms;
    for (const auto& [cause, cost] : costs) {
        terms.push_back(fmt::format("{} for {}", cost.points, cause_words(cause, cost)));
    }
    return terms;
}

std::string listed_costs(const Costs& costs) {
    return listed(terms_of(costs), "and");
}

/// Whether the points were missed only because the run was not won.
bool comes_of_not_winning(Miss cause) {
    return cause == Miss::LostCave || cause == Miss::Unreached || cause == Miss::Prize ||
           cause == Miss::Halving;
}

/// Names the last depths of a run, of which there are `count`.
std::string last_depths(int count) {
    if (count == 1) {
        return fmt::format("Depth {}", run_depths);
    }
    return fmt::format("Depths {} to {}", run_depths - count + 1, run_depths);
}

} // namespace

std::string missed_by_cause(const std::vector<MissedPoints>& missed) {
    if (missed.empty()) {
        return "";
    }
    Costs costs;
    int for_not_winning = 0;
    int total = 0;
    for (const MissedPoints& each : missed) {
        if (comes_of_not_winning(each.cause)) {
            for_not_winning += each.points;
        } else {
            add_cost(costs, each);
        }
        total += each.points;
    }
    std::vector<std::string> terms = terms_of(costs);
    if (for_not_winning > 0) {
        terms.push_back(fmt::format("{} for not winning", for_not_winning));
    }
    return fmt::format("You missed {}: {}.", counted(total, "point"), listed(terms, "and"));
}

std::vector<MissedThere> missed_by_depth(const std::vector<MissedPoints>& missed) {
    std::map<int, Costs> in_caves;
    Costs unreached;
    Costs at_the_end;
    for (const MissedPoints& each : missed) {
        if (each.cause == Miss::Unreached) {
            add_cost(unreached, each);
        } else if (each.depth) {
            add_cost(in_caves[*each.depth], each);
        } else {
            add_cost(at_the_end, each);
        }
    }

    std::vector<MissedThere> places;
    places.reserve(missed.size());
    for (const auto& [depth, costs] : in_caves) {
        places.push_back({fmt::format("Depth {}", depth), listed_costs(costs)});
    }
    if (!unreached.empty()) {
        places.push_back({last_depths(unreached[Miss::Unreached].times), listed_costs(unreached)});
    }
    if (!at_the_end.empty()) {
        places.push_back({"At the end", listed_costs(at_the_end)});
    }
    return places;
}

} // namespace lair::text
