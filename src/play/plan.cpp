#include "lair/play/plan.hpp"

namespace lair {

Order Order::standard(GameId game, Mode mode, Date today) {
    const bool daily = mode == Mode::Daily || mode == Mode::DailyExpedition;
    const Pick pick = daily ? Pick(today) : AnySeed{};
    if (is_expedition(mode)) {
        return expedition(pick);
    }
    return {mode, Rules::classic(game), mode == Mode::Fair ? std::optional(0) : std::nullopt, pick};
}

Order Order::expedition(Pick pick) {
    return {std::holds_alternative<Date>(pick) ? Mode::DailyExpedition : Mode::Expedition,
            Rules::classic(GameId::Monsters), std::nullopt, pick};
}

std::optional<Seed> Order::seed() const {
    if (const auto* typed = std::get_if<Seed>(&pick)) {
        return *typed;
    }
    return date() ? std::optional(static_cast<Seed>(digits_of(*date()))) : std::nullopt;
}

std::optional<Date> Order::date() const {
    const auto* day = std::get_if<Date>(&pick);
    return day != nullptr ? std::optional(*day) : std::nullopt;
}

Plan make_plan(Order order, Seed fresh_seed, Date today) {
    const bool fresh = !order.seed() || order.date() == today;
    if (!order.seed()) {
        order.pick = fresh_seed;
    }
    Plan plan{order, fresh ? Origin::Fresh : Origin::TypedSeed};
    const Seed seed = order.seed().value();
    if (is_expedition(order.mode)) {
        plan.depths = generate_expedition(seed);
    } else if (is_descent(order.mode)) {
        for (const Cave& cave : generate_descent(order.rules.game, order.rules.arrow, seed)) {
            plan.depths.push_back({Door{cave}});
        }
    } else {
        plan.depths = {Depth{Door{generate(order.rules, order.least_grade, seed)}}};
    }
    return plan;
}

Plan plan_for_world(const Cave& cave) {
    return {{Mode::Custom, cave.rules(), std::nullopt, FromWorldFile{}},
            Origin::WorldFile,
            {Depth{Door{cave}}}};
}

Order next_order(const Order& order) {
    Order next = order;
    next.pick = AnySeed{};
    if (order.date()) {
        next.mode = is_expedition(order.mode) ? Mode::Expedition : Mode::Descent;
    }
    // A world file may have held a cave that the generator would not make.
    if (std::holds_alternative<FromWorldFile>(order.pick)) {
        const Rules classic = Rules::classic(order.rules.game);
        next.rules = classic;
        next.rules.arrow = order.rules.arrow;
        next.rules.twists = order.rules.twists;
        next.mode = next.rules == classic ? Mode::Classic : Mode::Custom;
    }
    return next;
}

} // namespace lair
