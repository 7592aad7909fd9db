#include "lair/play/plan.hpp"
#include "lair/core/strings.hpp"

namespace lair {

namespace {

/// Generates the caves that the seed gives in the order's kind of run.
std::vector<Depth> generate_depths(const Order& order, Seed seed) {
    const ModeTraits& mode = order.traits();
    if (mode.kind.has_doors()) {
        return generate_expedition(seed, mode.rank);
    }
    std::vector<Depth> depths;
    if (mode.kind.is_deep()) {
        for (const Cave& cave : generate_descent(order.rules.game, order.rules.arrow, seed)) {
            depths.push_back({Door{cave}});
        }
    } else {
        depths.push_back({Door{generate(order.rules, order.least_grade, seed)}});
    }
    return depths;
}

} // namespace

std::vector<Mode> modes_of(GameOrExpedition game) {
    std::vector<Mode> modes(all_modes.begin(), all_modes.end());
    std::erase_if(modes,
                  [&](Mode mode) { return traits_of(mode).kind.has_doors() == game.has_value(); });
    return modes;
}

Order Order::standard(GameId game, Mode mode, SeedSource day) {
    return {mode, Rules::classic(traits_of(mode).kind.has_doors() ? GameId::Monsters : game),
            mode == Mode::Fair ? std::optional(0) : std::nullopt,
            traits_of(mode).is_daily() ? day : AnySeed{}};
}

Order Order::from_menu(GameId game, Mode mode) {
    Order order = standard(game, mode);
    order.least_grade = mode == Mode::Fair ? 1 : order.least_grade;
    return order;
}

Order Order::expedition(SeedSource seed_source, Rank rank) {
    const bool daily =
        std::holds_alternative<Date>(seed_source) || seed_source == SeedSource(Today{});
    const ModeTraits& row = *std::ranges::find_if(mode_traits, [&](const ModeTraits& each) {
        return each.kind.has_doors() && each.rank == rank && each.is_daily() == daily;
    });
    return {row.mode, Rules::classic(GameId::Monsters), std::nullopt, seed_source};
}

Order Order::dated(Date today) const {
    return {mode, rules, least_grade, seed_source == SeedSource(Today{}) ? today : seed_source};
}

std::string_view Order::subject() const {
    return traits().kind.has_doors() ? spelling(traits().any_day) : spelling(rules.game);
}

std::optional<Seed> Order::seed() const {
    if (const auto* typed = std::get_if<Seed>(&seed_source)) {
        return *typed;
    }
    std::string digits = date() ? name(*date()) : "";
    std::erase(digits, '-');
    return parse_number<Seed>(digits);
}

std::optional<Date> Order::date() const {
    const auto* day = std::get_if<Date>(&seed_source);
    return day != nullptr ? std::optional(*day) : std::nullopt;
}

Plan make_plan(Order order, Seed fresh_seed, Date today) {
    order = order.dated(today);
    const bool fresh = !order.seed() || order.date() == today;
    if (!order.seed()) {
        order.seed_source = fresh_seed;
    }
    return {order, fresh ? Origin::Fresh : Origin::TypedSeed,
            generate_depths(order, order.seed().value())};
}

Plan plan_for_world(const Cave& cave) {
    return {{Mode::Custom, cave.rules(), std::nullopt, FromWorldFile{}},
            Origin::WorldFile,
            {Depth{Door{cave}}}};
}

Order next_order(const Order& order) {
    Order next = order;
    next.seed_source = AnySeed{};
    next.mode = order.traits().any_day;
    // A world file may have held a cave that the generator would not make.
    if (std::holds_alternative<FromWorldFile>(order.seed_source)) {
        const Rules classic = Rules::classic(order.rules.game);
        next.rules = classic;
        next.rules.arrow = order.rules.arrow;
        next.rules.twists = order.rules.twists;
        next.mode = next.rules == classic ? Mode::Classic : Mode::Custom;
    }
    return next;
}

} // namespace lair
