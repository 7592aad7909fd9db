#include "lair/play/plan.hpp"

namespace lair {

Order Order::standard(GameId game, Mode mode) {
    return {
        mode, Rules::classic(game), mode == Mode::Fair ? std::optional(0) : std::nullopt, {}, {}};
}

Plan make_plan(const Order& order, Seed fresh_seed, Date today) {
    Setup setup{order, order.seed ? Origin::TypedSeed : Origin::Fresh};
    Seed seed = order.seed.value_or(fresh_seed);
    if (order.mode == Mode::Daily) {
        setup.date = order.date.value_or(today);
        seed = static_cast<Seed>(digits_of(*setup.date));
    }
    setup.seed = seed;
    if (descends(order.mode)) {
        return {setup, generate_descent(order.rules.game, order.rules.arrow, seed)};
    }
    return {setup, {generate(order.rules, order.least_grade, seed)}};
}

Plan plan_for_world(const Cave& cave) {
    return {{{Mode::Custom, cave.rules(), {}, {}, {}}, Origin::WorldFile}, {cave}};
}

Order next_order(const Setup& setup) {
    Order order{setup.mode, setup.rules, setup.least_grade, {}, {}};
    if (setup.mode == Mode::Daily) {
        order.mode = Mode::Descent;
    }
    // A world file may have held a cave that the generator would not make.
    if (!setup.seed) {
        order.rules = Rules::classic(setup.rules.game);
        order.rules.arrow = setup.rules.arrow;
        order.mode = setup.rules.arrow == Arrow::Line ? Mode::Classic : Mode::Custom;
    }
    return order;
}

} // namespace lair
