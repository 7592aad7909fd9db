// From what a player asks for (an Order) to the caves that will be played (a Plan).
#pragma once

#include "lair/generate/expedition.hpp"
#include "lair/generate/generate.hpp"
#include "lair/play/date.hpp"
#include "lair/play/mode.hpp"

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace lair {

/// Where the caves of a run came from. Unless they are fresh, the player may know them, and the run
/// is unranked: it sets no best score and lengthens no streak. A Daily of another day counts as a
/// typed seed.
enum class Origin { Fresh, TypedSeed, WorldFile, Retry, RepeatedDaily };

template <>
inline constexpr WordList<5> spellings<Origin>{"fresh", "typed-seed", "world-file", "retry",
                                               "repeated-daily"};

/// The highest grade that an order may ask for.
inline constexpr int highest_grade = 99;

/// Leaves the seed to be drawn when the run begins.
struct AnySeed {
    friend constexpr bool operator==(AnySeed, AnySeed) = default;
};

/// Says that the cave was read from a file, and so has no seed.
struct FromWorldFile {
    friend constexpr bool operator==(FromWorldFile, FromWorldFile) = default;
};

/// Whichever day it is when the run begins. A menu may have stood open since yesterday.
struct Today {
    friend constexpr bool operator==(Today, Today) = default;
};

/// What picks the caves. The daily modes have a Date or Today, and the other modes never do.
using SeedSource = std::variant<AnySeed, Seed, Date, Today, FromWorldFile>;

/// What a player asks to play.
struct Order {
    Mode mode = Mode::Classic;
    /// A Descent reads only the game and the arrow of these, and an Expedition reads none of them.
    Rules rules{};
    /// Grade 0 asks for any fair cave. Without a grade, the cave need not be fair.
    std::optional<int> least_grade{};
    SeedSource seed_source{};

    /// The order for a mode, with the game's classic rules. Only a Daily reads `day`.
    static Order standard(GameId game, Mode mode, SeedSource day = Today{});
    /// The order that a menu gives for a mode. It is the standard one, except that a Fair cave has
    /// at least grade 1, because a single Tab wins most caves of grade 0.
    static Order from_menu(GameId game, Mode mode);
    /// The order for an Expedition at a rank. With a Date or Today, it is the rank's Daily.
    static Order expedition(SeedSource seed_source = AnySeed{}, Rank rank = Rank::Novice);

    const ModeTraits& traits() const { return traits_of(mode); }
    /// Whether the search for its caves is usually long enough to notice, as it is for an
    /// Expedition at any rank. Any other search may turn out to be long too.
    bool takes_a_while() const { return traits().kind.has_doors(); }
    /// The word for what is played, in the names of files and in summaries: the name of a game,
    /// "expedition" for a Novice, or the name of any other rank.
    std::string_view subject() const;

    /// Returns a copy of this order, in which Today is replaced by the given date.
    Order dated(Date today) const;

    /// The seed, if the order has a seed or a date. A date's seed is the number YYYYMMDD.
    std::optional<Seed> seed() const;
    /// The date, if this is the order for the Daily of a known day.
    std::optional<Date> date() const;

    friend bool operator==(const Order&, const Order&) = default;
};

/// All the caves of a run, with the order that they answer.
struct Plan {
    Order order; ///< Its seed source is settled, and so is neither AnySeed nor Today.
    Origin origin = Origin::Fresh;
    std::vector<Depth> depths{};
    int generator = generator_version; ///< The version of the generator that made the caves.
};

/// Generates the caves of an order. An order that has neither a seed nor a date gets `fresh_seed`.
/// Throws SearchFailed, and whatever the checkpoint throws.
Plan make_plan(Order order, Seed fresh_seed, Date today, const Checkpoint& checkpoint = never_stop);

/// The plan for playing a cave that was read from a world file.
Plan plan_for_world(const Cave& cave);

/// The order for another run of the same kind, with any seed.
Order next_order(const Order& order);

} // namespace lair
