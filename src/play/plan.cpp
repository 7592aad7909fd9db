#include "lair/play/plan.hpp"

namespace lair {

namespace {

/// Generates the caves that the seed gives in the order's kind of run.
std::vector<Depth> generate_depths(const Order& order, Seed seed, const Checkpoint& checkpoint) {
    const ModeTraits& mode = order.traits();
    if (mode.kind.has_doors()) {
        return generate_expedition(seed, mode.rank, checkpoint);
    }
    std::vector<Depth> depths;
    if (mode.kind.is_deep()) {
        for (const Cave& cave :
             generate_descent(order.rules.game, order.rules.arrow, seed, checkpoint)) {
            depths.push_back({Door{cave}});
        }
    } else {
        depths.push_back({Door{generate(order.rules, order.least_grade, seed, checkpoint)}});
    }
    return depths;
}

/// The seed of a Daily, which is its date read as the number YYYYMMDD.
Seed seed_of_date(Date date) {
    const auto year = static_cast<Seed>(int{date.year()});
    const Seed month = unsigned{date.month()};
    const Seed day = unsigned{date.day()};
    return year * 10'000 + month * 100 + day;
}

} // namespace

Order Order::standard(GameId game, Mode mode, SeedSource day) {
    Order order{.mode = mode, .rules = Rules::classic(game)};
    if (order.traits().kind.has_doors()) {
        // An Expedition ignores these rules. They are fixed so that its orders compare equal.
        order.rules = Rules::classic(GameId::Monsters);
    }
    if (mode == Mode::Fair) {
        order.least_grade = 0;
    }
    if (order.traits().is_daily()) {
        order.seed_source = day;
    }
    return order;
}

Order Order::from_menu(GameId game, Mode mode) {
    Order order = standard(game, mode);
    if (mode == Mode::Fair) {
        order.least_grade = 1;
    }
    return order;
}

Order Order::expedition(SeedSource seed_source, Rank rank) {
    const bool is_daily =
        std::holds_alternative<Date>(seed_source) || std::holds_alternative<Today>(seed_source);
    const RankModes modes = modes_of_rank(rank);
    const Mode mode = is_daily ? modes.daily.value() : modes.non_daily_mode.value();
    Order order = standard(GameId::Monsters, mode);
    order.seed_source = seed_source;
    return order;
}

Order Order::dated(Date today) const {
    Order order = *this;
    if (std::holds_alternative<Today>(seed_source)) {
        order.seed_source = today;
    }
    return order;
}

std::string_view Order::subject() const {
    if (traits().kind.has_doors()) {
        // Each rank has a mode of its own, whose word names it: "expedition", "delver" and so on.
        // A Daily goes by the same word as the other runs of its rank.
        return spelling(traits().non_daily_mode);
    }
    return spelling(rules.game);
}

std::optional<Seed> Order::seed() const {
    if (const Seed* number = std::get_if<Seed>(&seed_source)) {
        return *number;
    }
    if (const Date* day = std::get_if<Date>(&seed_source)) {
        return seed_of_date(*day);
    }
    return std::nullopt;
}

std::optional<Date> Order::date() const {
    if (const Date* day = std::get_if<Date>(&seed_source)) {
        return *day;
    }
    return std::nullopt;
}

Plan make_plan(Order order, Seed fresh_seed, Date today, const Checkpoint& checkpoint) {
    order = order.dated(today);
    Origin origin = Origin::Fresh;
    if (!order.seed()) {
        order.seed_source = fresh_seed;
    } else if (order.date() != today) {
        // The player chose the seed, or the Daily of another day, and so may know the caves.
        origin = Origin::TypedSeed;
    }
    const Seed seed = order.seed().value();
    return {.order = order, .origin = origin, .depths = generate_depths(order, seed, checkpoint)};
}

Plan plan_for_world(const Cave& cave) {
    const Order order{.mode = Mode::Custom, .rules = cave.rules(), .seed_source = FromWorldFile{}};
    const Depth only_depth{Door{cave}};
    return {.order = order, .origin = Origin::WorldFile, .depths = {only_depth}};
}

Order next_order(const Order& order) {
    Order next = order;
    next.seed_source = AnySeed{};
    next.mode = order.traits().non_daily_mode;
    if (std::holds_alternative<FromWorldFile>(order.seed_source)) {
        // A world file may hold a cave that the generator would not make, so only its game, its
        // arrow and its twists carry over.
        const Rules classic = Rules::classic(order.rules.game);
        next.rules = classic;
        next.rules.arrow = order.rules.arrow;
        next.rules.twists = order.rules.twists;
        next.mode = next.rules == classic ? Mode::Classic : Mode::Custom;
    }
    return next;
}

} // namespace lair
