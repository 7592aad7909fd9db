#include "lair/turn/tips.hpp"

#include "lair/reason/routine.hpp"
#include "lair/text/rule_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace lair::turn {
namespace {

struct Tip {
    std::string name; ///< The settings store this name, so it never changes.
    std::string text;
};

/// The tips for a choice of doors. A door may tell how many knots its cave has, so the word is
/// explained here.
std::vector<Tip> tips_at_doors(const Run& run) {
    std::vector<Tip> tips;
    tips.push_back(
        {.name = "met-doors", .text = "Door 1 is easier, door 2 richer. Death halves the score."});
    if (run.doors().back().plaque.knots > 0) {
        const RankTraits& rank = run.rank();
        tips.push_back({.name = rank.assist == Assist::Pairs ? "met-deep-knot-doors" : "met-knots",
                        .text = std::string(text::meaning_of_knot(rank.rank))});
    }
    return tips;
}

/// The tips that fit an Expedition's cave as it stands, with the most pressing first.
std::vector<Tip> tips_in_cave(const Run& run, const Controls& controls) {
    std::vector<Tip> tips;
    if (!run.kind().has_doors() || run.phase() != Phase::Cave) {
        return tips;
    }
    const Knowledge& known = run.known();
    if (known.assist == Assist::Pairs) {
        tips.push_back(
            {.name = "met-deep-knots",
             .text = "Exploring takes each step that two clues prove. A deep knot needs more."});
    }
    if (run.pack().stones > 0 && plainly_safe(known).empty()) {
        std::string tools = fmt::format("A stone tests a room: {}.", controls.stone);
        if (run.pack().charms > 0) {
            tools += " A charm undoes one fatal move.";
        }
        tips.push_back({.name = "met-tools", .text = tools});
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

/// Takes all the new tips for the doors at once, since the player needs them before choosing.
std::optional<std::string> take_tips_at_doors(const Run& run, Names& met) {
    std::vector<std::string> sentences;
    for (const Tip& tip : tips_at_doors(run)) {
        if (!met.contains(tip.name)) {
            met.insert(tip.name);
            sentences.push_back(tip.text);
        }
    }
    if (sentences.empty()) {
        return std::nullopt;
    }
    return fmt::to_string(fmt::join(sentences, " "));
}

} // namespace

std::optional<std::string> take_tip(const Run& run, const Controls& controls, Names& met) {
    if (run.phase() == Phase::Doors) {
        return take_tips_at_doors(run, met);
    }
    for (const Tip& tip : tips_in_cave(run, controls)) {
        if (!met.contains(tip.name)) {
            met.insert(tip.name);
            return tip.text;
        }
    }
    return std::nullopt;
}

} // namespace lair::turn
