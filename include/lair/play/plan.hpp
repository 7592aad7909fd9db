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
enum class Mode {
    Classic,
    Fair,
    Descent,
    Daily,
    Custom,
    Expedition,
    DailyExpedition,
    Delver,
    DailyDelver,
    Hunter,
    DailyHunter,
    Master,
    DailyMaster
};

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
    std::string_view label; ///< in a table of scores, under the name of what is played
    std::string_view pitch;
    Rank rank = Rank::Novice; ///< of an Expedition

    constexpr bool is_daily() const { return any_day != mode; }
};

// clang-format off
inline constexpr auto mode_traits = std::to_array<ModeTraits>({
    {Mode::Classic, "classic", single_run, Mode::Classic, {}, 1,
     "Classic", "Classic", "Any cave at all. You may have to guess."},
    {Mode::Fair, "fair", single_run, Mode::Fair, {}, 1,
     "Fair", "Fair", "A cave that reason alone can win."},
    {Mode::Descent, "descent", descent_run, Mode::Descent, {}, 1,
     "Descent", "Descent", "Seven fair caves, ever harder. One life."},
    {Mode::Daily, "daily", descent_run, Mode::Descent, {}, 1,
     "Daily", "Daily", "Today's Descent, the same for everyone."},
    {Mode::Custom, "custom", single_run, Mode::Custom, {}, 1,
     "Custom", "Custom", "Your own size, hazards, fairness and seed."},
    {Mode::Expedition, "expedition", expedition_run, Mode::Expedition, {1, 1}, 2,
     "Expedition", "Standard", "Seven depths, two doors, one life."},
    {Mode::DailyExpedition, "daily-expedition", expedition_run, Mode::Expedition, {1, 1}, 2,
     "Daily Expedition", "Daily", "Today's run, the same for everyone."},
    {Mode::Delver, "delver", expedition_run, Mode::Delver, {1, 1}, 3,
     "Delver Expedition", "Delver", "Tab does the routine. The knots are yours.", Rank::Delver},
    {Mode::DailyDelver, "daily-delver", expedition_run, Mode::Delver, {1, 1}, 3,
     "Delver Daily", "Daily 2", "Today's run for Delvers.", Rank::Delver},
    {Mode::Hunter, "hunter", expedition_run, Mode::Hunter, {0, 1}, 3,
     "Hunter Expedition", "Hunter", "More knots, and only a charm.", Rank::Hunter},
    {Mode::DailyHunter, "daily-hunter", expedition_run, Mode::Hunter, {0, 1}, 3,
     "Hunter Daily", "Daily 3", "Today's run for Hunters.", Rank::Hunter},
    {Mode::Master, "master", expedition_run, Mode::Master, {}, 3,
     "Master Expedition", "Master", "The hardest knots, and an empty pack.", Rank::Master},
    {Mode::DailyMaster, "daily-master", expedition_run, Mode::Master, {}, 3,
     "Master Daily", "Daily 4", "Today's run for Masters.", Rank::Master},
});
// clang-format on

inline constexpr auto all_modes = column_of(mode_traits, &ModeTraits::mode);
static_assert(is_in_order(all_modes));

template <>
inline constexpr auto spellings<Mode> = column_of(mode_traits, &ModeTraits::word);

constexpr const ModeTraits& traits_of(Mode mode) {
    return mode_traits[ordinal(mode)];
}

/// What is played: a game, or else the Expedition, which has both.
using GameOrExpedition = std::optional<GameId>;
inline constexpr std::array<GameOrExpedition, 3> games_and_expedition{GameId::Monsters,
                                                                      GameId::Wumpus, std::nullopt};

std::vector<Mode> modes_of(GameOrExpedition game);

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

/// Whichever day it is when the run begins. A menu may have stood open since yesterday.
struct Today {
    friend constexpr bool operator==(Today, Today) = default;
};

/// What picks the caves. The daily modes have a Date or Today, and no other mode has.
using SeedSource = std::variant<AnySeed, Seed, Date, Today, FromWorldFile>;

struct Order {
    Mode mode = Mode::Classic;
    /// A Descent reads only the game and the arrow, and an Expedition nothing.
    Rules rules{};
    std::optional<int> least_grade{}; ///< 0 asks for any fair cave
    SeedSource seed_source{};

    /// The mode as the menu offers it. A Daily is today's, unless it is given a `day`.
    static Order standard(GameId game, Mode mode, SeedSource day = Today{});
    /// With a date, the rank's Daily.
    static Order expedition(SeedSource seed_source = AnySeed{}, Rank rank = Rank::Novice);

    /// The same, but a Fair cave takes some thought: one Tab wins most of grade 0.
    static Order from_menu(GameId game, Mode mode);

    const ModeTraits& traits() const { return traits_of(mode); }
    /// Whether the search for its caves may be long enough to notice.
    bool takes_a_while() const { return traits().rank != Rank::Novice || least_grade > 1; }
    /// The word for what is played, in the names of files and in summaries: a game,
    /// "expedition", or a higher rank.
    std::string_view subject() const;

    /// The same, with a date in place of Today.
    Order dated(Date today) const;

    /// A date's seed is YYYYMMDD. Nothing for the other picks.
    std::optional<Seed> seed() const;
    std::optional<Date> date() const;

    friend bool operator==(const Order&, const Order&) = default;
};

struct Plan {
    Order order; ///< never with AnySeed or Today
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
