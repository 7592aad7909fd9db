#include "lair/turn/tips.hpp"

#include "lair/reason/routine.hpp"

#include <fmt/format.h>

#include <vector>

namespace lair::turn {
namespace {

struct Tip {
    std::string name; ///< The settings store this name, so it never changes.
    std::string text;
};

/// The tips that fit the run as it stands, with the most pressing first.
std::vector<Tip> tips_that_fit(const Run& run, const Controls& controls) {
    std::vector<Tip> tips;
    if (run.phase() == Phase::Doors) {
        tips.push_back({.name = "met-doors",
                        .text = "Door 1 is easier, door 2 richer. Death halves the score."});
    }
    if (!run.kind().has_doors() || run.phase() != Phase::Cave) {
        return tips;
    }
    const Knowledge& known = run.known();
    if (known.assist == Assist::Pairs) {
        tips.push_back(
            {.name = "met-deep-knots",
             .text = "Exploring does all that two clues show. A deep knot takes three or four."});
    }
    if (run.pack().stones > 0 && plainly_safe(known).empty()) {
        tips.push_back(
            {.name = "met-tools",
             .text = fmt::format("A stone tests a room: {}. A charm undoes one fatal move.",
                                 controls.stone)});
    }
    if (!known.flooded.empty()) {
        tips.push_back({.name = "met-floods",
                        .text = "A flooded room is safe, but the water hides its warnings."});
    }
    if (known.visited.neighbours().meets(known.rules.map.rock())) {
        tips.push_back({.name = "met-rock",
                        .text = "Rock is a wall: it holds nothing, and stops steps and arrows."});
    }
    if (!known.gems_left().empty()) {
        tips.push_back(
            {.name = "met-gems",
             .text = "A gem's room is always safe, and each gem that you take scores 1."});
    }
    return tips;
}

} // namespace

std::optional<std::string> take_tip(const Run& run, const Controls& controls, Names& met) {
    for (const Tip& tip : tips_that_fit(run, controls)) {
        if (!met.contains(tip.name)) {
            met.insert(tip.name);
            return tip.text;
        }
    }
    return std::nullopt;
}

} // namespace lair::turn
