// `lair autoplay`: chooses the caves of a match, or lets the advisor play whole Expeditions.
#include "app/commands.hpp"

#include "app/kept_run.hpp"
#include "app/match.hpp"
#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/names.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

namespace lair::app {
namespace {

constexpr std::uint64_t usual_count = 1000;
constexpr double most_caves_for_all = 2'000'000;
constexpr std::uint64_t most_caves_kept = 10'000;

/// Describes the caves, as in "Hunt the Wumpus, 6x4 with 4 pits". If no one description fits them
/// all, it names just the game.
std::string describe_set(const std::vector<Cave>& caves) {
    std::string first = text::describe(caves.front().rules());
    for (const Cave& cave : caves) {
        if (text::describe(cave.rules()) != first) {
            return std::string(text::words_of(cave.rules().game).title);
        }
    }
    return first;
}

CaveSeries caves_in_file(const std::string& path, const Rules& rules) {
    std::vector<Cave> caves = store::load_worlds(path, rules.game, rules.arrow, warn);
    CaveSeries series;
    series.title = fmt::format("{}: {}", describe_set(caves), printable(path));
    series.count = caves.size();
    series.for_each = [caves = std::move(caves)](const CaveSeries::Visitor& visit) {
        for (const Cave& cave : caves) {
            visit(cave, std::nullopt);
        }
    };
    return series;
}

/// A match may go through its caves several times, and a graded cave is slow to find. So the first
/// `most_kept` caves are made only once.
CaveSeries caves_of_seeds(const Order& order, std::uint64_t count, std::uint64_t most_kept) {
    const Seed first = order.seed().value_or(fresh_seed());
    CaveSeries series;
    series.title = fmt::format("{}: from seed {}", text::describe(order.rules), first);
    series.count = count;
    series.for_each = [order, first, count, most_kept,
                       kept = std::vector<Cave>()](const CaveSeries::Visitor& visit) mutable {
        for (std::uint64_t i = 0; i < count; ++i) {
            const Seed seed = first + i;
            if (i < kept.size()) {
                visit(kept[i], seed);
                continue;
            }
            const Cave cave = generate(order.rules, order.least_grade, seed);
            if (kept.size() < most_kept) {
                kept.push_back(cave);
            }
            visit(cave, seed);
        }
    };
    return series;
}

CaveSeries every_cave(const Rules& rules) {
    const double count = count_caves(rules);
    if (count > most_caves_for_all) {
        throw UsageError("--all plays at most 2,000,000 caves, and these rules have more; use "
                         "--count, or a smaller cave");
    }
    CaveSeries series;
    series.title = fmt::format("{}: every cave", text::describe(rules));
    series.count = static_cast<std::uint64_t>(count);
    series.for_each = [rules](const CaveSeries::Visitor& visit) {
        for_each_cave(rules, [&](const Cave& cave) { visit(cave, std::nullopt); });
    };
    return series;
}

CaveSeries caves_asked_for(const Arguments& arguments) {
    if (arguments.world) {
        return caves_in_file(*arguments.world, arguments.order.rules);
    }
    if (arguments.all) {
        return every_cave(arguments.order.rules);
    }
    const std::uint64_t count = arguments.count.value_or(usual_count);
    // A class goes through the caves once for each agent, which is worth the memory for them all.
    const std::uint64_t most_kept = arguments.agents.size() > 1 ? count : most_caves_kept;
    return caves_of_seeds(arguments.order, count, most_kept);
}

/// Counts the moves of the run that could have lost.
int gambles_in(const Run& run) {
    int gambles = 0;
    for (const Attempt& attempt : run.attempts()) {
        for (const Decision& decision : attempt.decisions()) {
            Budget exact = Budget::unlimited();
            if (risk_taken(decision, exact) != 0) {
                ++gambles;
            }
        }
    }
    return gambles;
}

/// All the stones and charms that the player ever had, less those that are left.
int tools_used_in(const Run& run) {
    int ever_had = run.order().traits().first_pack.size();
    for (const Attempt& attempt : run.attempts()) {
        // A gift is handed over on leaving, so a player who wins and then dies does not get it.
        if (!attempt.game().lost()) {
            ever_had += attempt.plaque().gift.size();
        }
    }
    return ever_had - run.pack().size();
}

} // namespace

void autoplay_caves(const Arguments& arguments, line::Console& console) {
    Match match(arguments, caves_asked_for(arguments), console);
    match.play();
}

void autoplay_expeditions(const Arguments& arguments, line::Console& console) {
    const Seed first = arguments.order.seed().value_or(fresh_seed());
    const Rank rank = arguments.order.traits().rank;
    console.say(fmt::format("{}: from seed {}", text::title_of(arguments.order), first));
    console.flush();

    Progress progress(arguments.count.value_or(usual_count), "played");
    std::int64_t gambles = 0;
    std::int64_t tools = 0;
    while (!progress.done()) {
        const Seed seed = first + progress.played();
        const Plan plan = make_plan(Order::expedition(seed, rank), seed, today());
        KeptRun kept(plan, arguments.record_folder);
        Run& run = kept.run();
        play_by_hints(run);
        kept.save("advisor", progress.played());
        gambles += gambles_in(run);
        tools += tools_used_in(run);
        progress.count(run.won());
    }
    progress.erase();
    console.say(fmt::format("gambles taken: {}", gambles));
    console.say(fmt::format("tools used: {}", tools));
    console.say(progress.result());
}

} // namespace lair::app
