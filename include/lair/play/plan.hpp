// From what a player asks for (an Order) to the caves that will be played (a Plan).
#pragma once

#include "lair/generate/descent.hpp"
#include "lair/play/date.hpp"

#include <optional>
#include <vector>

namespace lair {

enum class Mode { Classic, Fair, Descent, Daily, Custom };

template <>
inline constexpr auto spellings<Mode> = spelled("classic", "fair", "descent", "daily", "custom");

inline constexpr std::array all_modes{Mode::Classic, Mode::Fair, Mode::Descent, Mode::Daily,
                                      Mode::Custom};

constexpr bool descends(Mode mode) {
    return mode == Mode::Descent || mode == Mode::Daily;
}

/// Where the caves came from. Unless they are fresh the player may know them, and sets no record.
enum class Origin { Fresh, TypedSeed, WorldFile, Retry, RepeatedDaily };

template <>
inline constexpr auto spellings<Origin> = spelled("fresh", "typed-seed", "world-file", "retry",
                                                  "repeated-daily");

inline constexpr int highest_grade = 99;

struct Order {
    Mode mode = Mode::Classic;
    Rules rules;                    ///< of the first cave
    std::optional<int> least_grade; ///< 0 asks for any fair cave
    std::optional<Seed> seed;
    std::optional<Date> date; ///< of a Daily

    /// The mode as the menu offers it.
    static Order standard(GameId game, Mode mode);

    friend bool operator==(const Order&, const Order&) = default;
};

/// What is public about a run: the order with its blanks filled in.
struct Setup : Order {
    Origin origin = Origin::Fresh;
    int generator = generator_version;
};

struct Plan {
    Setup setup;
    std::vector<Cave> caves;
};

/// What an order leaves open is taken from `fresh_seed` and `today`.
Plan make_plan(const Order& order, Seed fresh_seed, Date today);

Plan plan_for_world(const Cave& cave);

/// More of the same, with a fresh seed.
Order next_order(const Setup& setup);

} // namespace lair
