// The modes in which Lair is played, as a table with a row for each. A Daily is a mode whose seed
// is the date, so that everyone plays the same caves that day.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/generate/expedition.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace lair {

/// A mode needs a row of `mode_traits`, from which its records and its scores follow.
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
    DailyMaster,
    Sage,
    DailySage
};

/// The shape of a run: a single cave, a Descent or an Expedition.
struct RunKind {
    int depths;
    int doors; ///< The doors at each depth. Where there are two, they lead to different games.
    Exit exit;

    constexpr bool is_deep() const { return depths > 1; }
    constexpr bool has_doors() const { return doors > 1; }
};

inline constexpr RunKind single_run{.depths = 1, .doors = 1, .exit = Exit::AtGoal};
inline constexpr RunKind descent_run{.depths = run_depths, .doors = 1, .exit = Exit::AtGoal};
inline constexpr RunKind expedition_run{.depths = run_depths, .doors = 2, .exit = Exit::ByStair};

struct ModeTraits {
    Mode mode;
    std::string_view word; ///< The mode's spelling in stored files, which never changes.
    RunKind kind;
    /// For a Daily, the mode that has the same rules but takes any seed. Any other mode names
    /// itself.
    Mode non_daily_mode;
    Pack first_pack; ///< The tools with which the player sets out.
    std::string_view title;
    std::string_view label;   ///< Its short name in a table of scores.
    std::string_view pitch;   ///< The line with which a menu describes it.
    Rank rank = Rank::Novice; ///< Only the modes of the Expedition set this.

    constexpr bool is_daily() const { return non_daily_mode != mode; }
};

inline constexpr auto mode_traits = std::to_array<ModeTraits>({
    {.mode = Mode::Classic,
     .word = "classic",
     .kind = single_run,
     .non_daily_mode = Mode::Classic,
     .first_pack = {},
     .title = "Classic",
     .label = "Classic",
     .pitch = "The original game. You may have to guess."},
    {.mode = Mode::Fair,
     .word = "fair",
     .kind = single_run,
     .non_daily_mode = Mode::Fair,
     .first_pack = {},
     .title = "Fair",
     .label = "Fair",
     .pitch = "A cave that reason alone can win."},
    {.mode = Mode::Descent,
     .word = "descent",
     .kind = descent_run,
     .non_daily_mode = Mode::Descent,
     .first_pack = {},
     .title = "Descent",
     .label = "Descent",
     .pitch = "Seven fair caves, ever harder. One life."},
    {.mode = Mode::Daily,
     .word = "daily",
     .kind = descent_run,
     .non_daily_mode = Mode::Descent,
     .first_pack = {},
     .title = "Daily",
     .label = "Daily",
     .pitch = "Today's Descent, the same for everyone."},
    {.mode = Mode::Custom,
     .word = "custom",
     .kind = single_run,
     .non_daily_mode = Mode::Custom,
     .first_pack = {},
     .title = "Custom",
     .label = "Custom",
     .pitch = "Your own size, hazards, fairness and seed."},
    {.mode = Mode::Expedition,
     .word = "expedition",
     .kind = expedition_run,
     .non_daily_mode = Mode::Expedition,
     .first_pack = {.stones = 1, .charms = 1},
     .title = "Expedition",
     .label = "Standard",
     .pitch = "Seven depths, two doors, one life.",
     .rank = Rank::Novice},
    {.mode = Mode::DailyExpedition,
     .word = "daily-expedition",
     .kind = expedition_run,
     .non_daily_mode = Mode::Expedition,
     .first_pack = {.stones = 1, .charms = 1},
     .title = "Daily Expedition",
     .label = "Daily",
     .pitch = "Today's run, the same for everyone.",
     .rank = Rank::Novice},
    {.mode = Mode::Delver,
     .word = "delver",
     .kind = expedition_run,
     .non_daily_mode = Mode::Delver,
     .first_pack = {.stones = 1, .charms = 1},
     .title = "Delver Expedition",
     .label = "Delver",
     .pitch = "Exploring takes the easy steps for you.",
     .rank = Rank::Delver},
    {.mode = Mode::DailyDelver,
     .word = "daily-delver",
     .kind = expedition_run,
     .non_daily_mode = Mode::Delver,
     .first_pack = {.stones = 1, .charms = 1},
     .title = "Delver Daily",
     .label = "Daily 2",
     .pitch = "Today's run for Delvers.",
     .rank = Rank::Delver},
    {.mode = Mode::Hunter,
     .word = "hunter",
     .kind = expedition_run,
     .non_daily_mode = Mode::Hunter,
     .first_pack = {.charms = 1},
     .title = "Hunter Expedition",
     .label = "Hunter",
     .pitch = "More knots, and only a charm.",
     .rank = Rank::Hunter},
    {.mode = Mode::DailyHunter,
     .word = "daily-hunter",
     .kind = expedition_run,
     .non_daily_mode = Mode::Hunter,
     .first_pack = {.charms = 1},
     .title = "Hunter Daily",
     .label = "Daily 3",
     .pitch = "Today's run for Hunters.",
     .rank = Rank::Hunter},
    {.mode = Mode::Master,
     .word = "master",
     .kind = expedition_run,
     .non_daily_mode = Mode::Master,
     .first_pack = {},
     .title = "Master Expedition",
     .label = "Master",
     .pitch = "The hardest knots, and no tools.",
     .rank = Rank::Master},
    {.mode = Mode::DailyMaster,
     .word = "daily-master",
     .kind = expedition_run,
     .non_daily_mode = Mode::Master,
     .first_pack = {},
     .title = "Master Daily",
     .label = "Daily 4",
     .pitch = "Today's run for Masters.",
     .rank = Rank::Master},
    {.mode = Mode::Sage,
     .word = "sage",
     .kind = expedition_run,
     .non_daily_mode = Mode::Sage,
     .first_pack = {.stones = 1},
     .title = "Sage Expedition",
     .label = "Sage",
     .pitch = "Every stop needs three clues at once.",
     .rank = Rank::Sage},
    {.mode = Mode::DailySage,
     .word = "daily-sage",
     .kind = expedition_run,
     .non_daily_mode = Mode::Sage,
     .first_pack = {.stones = 1},
     .title = "Sage Daily",
     .label = "Daily 5",
     .pitch = "Today's run for Sages.",
     .rank = Rank::Sage},
});

inline constexpr auto all_modes = column_of(mode_traits, &ModeTraits::mode);
static_assert(is_in_order(all_modes));

/// Whether the value is one of the enumerators. C++ cannot count those, but the compiler reports
/// one that this switch lacks, and the assertion below then asks for its row.
constexpr bool is_declared(Mode mode) {
    switch (mode) {
    case Mode::Classic:
    case Mode::Fair:
    case Mode::Descent:
    case Mode::Daily:
    case Mode::Custom:
    case Mode::Expedition:
    case Mode::DailyExpedition:
    case Mode::Delver:
    case Mode::DailyDelver:
    case Mode::Hunter:
    case Mode::DailyHunter:
    case Mode::Master:
    case Mode::DailyMaster:
    case Mode::Sage:
    case Mode::DailySage: return true;
    }
    return false;
}
static_assert(!is_declared(static_cast<Mode>(mode_traits.size())),
              "every mode needs a row of mode_traits");

template <>
inline constexpr auto spellings<Mode> = column_of(mode_traits, &ModeTraits::word);

constexpr const ModeTraits& traits_of(Mode mode) {
    return mode_traits[ordinal(mode)];
}

/// The two modes in which a rank of the Expedition is played.
struct RankModes {
    std::optional<Mode> non_daily_mode;
    std::optional<Mode> daily;
};

/// Looks the rank up in `mode_traits`. The assertion below makes sure that both modes are found.
constexpr RankModes modes_of_rank(Rank rank) {
    RankModes modes;
    for (const ModeTraits& row : mode_traits) {
        if (!row.kind.has_doors() || row.rank != rank) {
            continue;
        }
        if (row.is_daily()) {
            modes.daily = std::optional(row.mode);
        } else {
            modes.non_daily_mode = std::optional(row.mode);
        }
    }
    return modes;
}

constexpr bool has_both_modes(Rank rank) {
    const RankModes modes = modes_of_rank(rank);
    return modes.non_daily_mode.has_value() && modes.daily.has_value();
}
static_assert(std::ranges::all_of(all_ranks, has_both_modes),
              "every rank needs two rows of mode_traits: one for any seed, and its Daily");

/// What is played: one of the two games or, when it is empty, the Expedition, which has both.
using GameOrExpedition = std::optional<GameId>;
inline constexpr std::array<GameOrExpedition, 3> games_and_expedition{GameId::Monsters,
                                                                      GameId::Wumpus, std::nullopt};

/// The modes in which a game, or the Expedition, can be played.
std::vector<Mode> modes_of(GameOrExpedition game);

} // namespace lair
