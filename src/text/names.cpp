#include "lair/text/names.hpp"

#include "lair/text/english.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace lair::text {
namespace {

/// The mode of an order that asks for a fair cave, which is one that needs no guess. Only a player
/// of a Custom cave has chosen its grade of difficulty, so only they are told it.
std::string describe_fair_mode(Mode mode, int least_grade) {
    if (mode == Mode::Fair || least_grade == 0) {
        return "Fair: no guess needed";
    }
    return fmt::format("Custom: fair, grade {}+", least_grade);
}

/// The gems behind a door: "1 gem". If they are a hoard, taking them all earns a bonus, and the
/// text adds the bonus and why the last gem is hard to get.
std::string gems_on_offer(const Offer& offer) {
    std::string gems = counted(offer.rules.gems.size(), "gem");
    if (!offer.plaque.hoard) {
        return gems;
    }
    // The plaque is what the door tells. It counts the knots (the places where no single clue shows
    // a safe room) at every rank but Novice, where a hoard's last gem takes a gamble.
    if (offer.plaque.knots > 0) {
        return fmt::format("{}. A bonus of {} for all three, but one takes an extra knot", gems,
                           hoard_bonus);
    }
    return fmt::format("{}. A bonus of {} for all three, but one is a gamble", gems, hoard_bonus);
}

} // namespace

std::string_view title_of(Mode mode) {
    return traits_of(mode).title;
}

std::string_view title_of(const Order& order) {
    // Only an Expedition has doors. It has caves of both games, so it goes by the title of its
    // mode. A Daily takes the title of the same mode without a date, which is `non_daily_mode`.
    if (order.traits().kind.has_doors()) {
        return title_of(order.traits().non_daily_mode);
    }
    return words_of(order.rules.game).title;
}

std::string describe_mode(const Order& order) {
    if (const auto date = order.date()) {
        return fmt::format("Daily {}", lair::name(*date));
    }
    if (std::holds_alternative<FromWorldFile>(order.seed_source)) {
        return "World file";
    }
    if (order.least_grade) {
        return describe_fair_mode(order.mode, *order.least_grade);
    }
    return std::string(title_of(order.mode));
}

std::string title_and_mode(const Order& order) {
    if (order.traits().kind.has_doors()) {
        return std::string(title_of(order.mode));
    }
    return fmt::format("{}, {}", title_of(order), title_of(order.mode));
}

std::string describe(const SavedGame& saved) {
    const Order& order = saved.order;
    std::vector<std::string> parts;
    parts.emplace_back(title_of(order));
    // An Expedition goes by the title of its mode, which need not be told twice unless it is a
    // Daily.
    const bool mode_adds_to_title = title_of(order.mode) != title_of(order);
    if (mode_adds_to_title) {
        if (order.date()) {
            parts.push_back(describe_mode(order));
        } else {
            parts.emplace_back(title_of(order.mode));
        }
    }
    if (order.traits().kind.is_deep()) {
        parts.push_back(fmt::format("depth {}", saved.depth));
    }
    parts.push_back(counted(saved.steps, "step"));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string describe(Pack pack) {
    std::vector<std::string> tools;
    if (pack.stones > 0) {
        tools.push_back(a_few(pack.stones, "stone"));
    }
    if (pack.charms > 0) {
        tools.push_back(a_few(pack.charms, "charm"));
    }
    if (tools.empty()) {
        return "nothing";
    }
    return listed(tools, "and");
}

std::string describe(const Rules& rules) {
    const GameWords& words = words_of(rules.game);
    return fmt::format("{}, {} with {}", words.title, lair::name(rules.size()),
                       counted(rules.hazards, words.hazard));
}

std::string name(const Move& move) {
    if (const auto* shot = std::get_if<Shot>(&move)) {
        return fmt::format("the shot {} from {}", spelling(shot->direction),
                           lair::name(shot->from));
    }
    return lair::name(std::get<Room>(move));
}

std::string reward_of(const Offer& offer) {
    const Pack gift = offer.plaque.gift;
    if (gift == Pack{}) {
        return gems_on_offer(offer);
    }
    return fmt::format("{}, and {} if you win", gems_on_offer(offer), describe(gift));
}

std::optional<std::string_view> why_unranked(const Run& run) {
    switch (run.origin()) {
    case Origin::TypedSeed:
        // Playing the Daily of another day counts as typing its seed.
        return run.order().date() ? "another day" : "typed seed";
    case Origin::WorldFile: return "world file";
    case Origin::Retry: return "retry";
    case Origin::RepeatedDaily: return "second try";
    case Origin::Fresh: break;
    }
    if (run.helped()) {
        return "hint or odds";
    }
    return std::nullopt;
}

} // namespace lair::text
