// From what a player asks for (an Order) to the caves that will be played (a Plan).
#pragma once

#include "lair/generate/expedition.hpp"
#include "lair/generate/generate.hpp"
#include "lair/play/date.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace lair {

enum class Mode { Classic, Fair, Descent, Daily, Custom, Expedition, DailyExpedition };

template <>
inline constexpr WordList<7> spellings<Mode>{"classic", "fair",       "descent",         "daily",
                                             "custom",  "expedition", "daily-expedition"};

/// The modes that each game has. An Expedition plays both games.
inline constexpr std::array game_modes{Mode::Classic, Mode::Fair, Mode::Descent, Mode::Daily,
                                       Mode::Custom};
inline constexpr std::array expedition_modes{Mode::Expedition, Mode::DailyExpedition};

constexpr bool is_descent(Mode mode) {
    return mode == Mode::Descent || mode == Mode::Daily;
}
constexpr bool is_expedition(Mode mode) {
    return mode == Mode::Expedition || mode == Mode::DailyExpedition;
}
constexpr int depths_of(Mode mode) {
    return is_descent(mode) || is_expedition(mode) ? run_depths : 1;
}

/// Unless the caves are fresh, the player may know them, and the run is unranked. A Daily of
/// another day counts as a typed seed.
enum class Origin { Fresh, TypedSeed, WorldFile, Retry, RepeatedDaily };

template <>
inline constexpr WordList<5> spellings<Origin>{"fresh", "typed-seed", "world-file", "retry",
                                               "repeated-daily"};

inline constexpr int highest_grade = 99;

struct AnySeed {
    friend constexpr bool operator==(AnySeed, AnySeed) = default;
};
struct FromWorldFile {
    friend constexpr bool operator==(FromWorldFile, FromWorldFile) = default;
};

/// What picks the caves. The two daily modes have a Date, and no other mode has.
using Pick = std::variant<AnySeed, Seed, Date, FromWorldFile>;

struct Order {
    Mode mode = Mode::Classic;
    /// A Descent reads only the game and the arrow, and an Expedition nothing.
    Rules rules{};
    std::optional<int> least_grade{}; ///< 0 asks for any fair cave
    Pick pick{};

    /// The mode as the menu offers it. Only a Daily needs `today`.
    static Order standard(GameId game, Mode mode, Date today = {});
    /// With a date, the Daily Expedition.
    static Order expedition(Pick pick = AnySeed{});

    /// A date's seed is YYYYMMDD. Nothing for AnySeed and world files.
    std::optional<Seed> seed() const;
    std::optional<Date> date() const;

    friend bool operator==(const Order&, const Order&) = default;
};

struct Plan {
    Order order; ///< never with AnySeed
    Origin origin = Origin::Fresh;
    std::vector<Depth> depths{};
    int generator = generator_version;
};

/// Throws SearchFailed.
Plan make_plan(Order order, Seed fresh_seed, Date today);

Plan plan_for_world(const Cave& cave);

/// More of the same, with any seed.
Order next_order(const Order& order);

} // namespace lair
