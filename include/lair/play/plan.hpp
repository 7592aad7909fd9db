// From what a player asks for (an Order) to the caves that will be played (a Plan).
#pragma once

#include "lair/generate/expedition.hpp"
#include "lair/generate/generate.hpp"
#include "lair/play/date.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace lair {

/// Each needs its row of `mode_traits`.
enum class Mode { Classic, Fair, Descent, Daily, Custom, Expedition, DailyExpedition };

struct Order;

/// How the caves of a run hang together.
struct RunKind {
    int depths;
    int doors; ///< at each depth. Where there is a choice, they lead to both games
    Exit exit;
    std::vector<Depth> (*caves)(const Order& order, Seed seed);

    constexpr bool is_deep() const { return depths > 1; }
    constexpr bool has_doors() const { return doors > 1; }
};

std::vector<Depth> one_cave(const Order& order, Seed seed);
std::vector<Depth> descent_caves(const Order& order, Seed seed);
std::vector<Depth> expedition_caves(const Order& order, Seed seed);

inline constexpr RunKind single_run{1, 1, Exit::AtGoal, one_cave};
inline constexpr RunKind descent_run{run_depths, 1, Exit::AtGoal, descent_caves};
inline constexpr RunKind expedition_run{run_depths, 2, Exit::ByStair, expedition_caves};

struct ModeTraits {
    Mode mode;
    std::string_view word;
    RunKind kind;
    Mode any_day; ///< the same with any seed: itself, unless it is a Daily
    Pack first_pack;
    int format; ///< the first version of the stored files that has it
    std::string_view title;
    std::string_view pitch;

    constexpr bool is_daily() const { return any_day != mode; }
};

// clang-format off
inline constexpr auto mode_traits = std::to_array<ModeTraits>({
    {Mode::Classic, "classic", single_run, Mode::Classic, {}, 1,
     "Classic", "Any cave at all. You may have to guess."},
    {Mode::Fair, "fair", single_run, Mode::Fair, {}, 1,
     "Fair", "A cave that reason alone can win."},
    {Mode::Descent, "descent", descent_run, Mode::Descent, {}, 1,
     "Descent", "Seven fair caves, ever harder. One life."},
    {Mode::Daily, "daily", descent_run, Mode::Descent, {}, 1,
     "Daily", "Today's Descent, the same for everyone."},
    {Mode::Custom, "custom", single_run, Mode::Custom, {}, 1,
     "Custom", "Your own size, hazards, fairness and seed."},
    {Mode::Expedition, "expedition", expedition_run, Mode::Expedition, {1, 1}, 2,
     "Expedition", "Seven depths, two doors each, one life."},
    {Mode::DailyExpedition, "daily-expedition", expedition_run, Mode::Expedition, {1, 1}, 2,
     "Daily Expedition", "Today's run, the same for everyone."},
});
// clang-format on

inline constexpr auto all_modes = column_of(mode_traits, &ModeTraits::mode);
static_assert(is_in_order(all_modes));

template <>
inline constexpr auto spellings<Mode> = column_of(mode_traits, &ModeTraits::word);

constexpr const ModeTraits& traits_of(Mode mode) {
    return mode_traits[ordinal(mode)];
}

/// The modes that each game has. The others play both games.
inline constexpr std::array game_modes{Mode::Classic, Mode::Fair, Mode::Descent, Mode::Daily,
                                       Mode::Custom};
inline constexpr std::array expedition_modes{Mode::Expedition, Mode::DailyExpedition};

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

    const ModeTraits& traits() const { return traits_of(mode); }
    /// The word for what is played, in the names of files and in summaries: a game, or
    /// "expedition".
    std::string_view subject() const;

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
