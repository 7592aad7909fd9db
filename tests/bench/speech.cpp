// Counts the words that the spoken dialogue says after each step of whole runs.
#include "lair/core/strings.hpp"
#include "lair/play/autoplay.hpp"
#include "line/spoken_warnings.hpp"
#include "samples.hpp"
#include "support/sandbox.hpp"

#include <fmt/format.h>

namespace lair::bench {
namespace {

/// What a player types who follows the hints. A Descent goes down by itself.
std::string advised_commands(Run run) {
    std::string commands;
    while (!run.over()) {
        for (const Action& action : advised_actions(run)) {
            commands += run.phase() == Phase::Cleared ? "" : spelling(action) + '\n';
            run.act(action);
        }
    }
    return commands;
}

void count_words(std::string_view command, Order order) {
    constexpr Seed runs = 20;
    Samples words;
    for (Seed seed = 1; seed <= runs; ++seed) {
        order.seed_source = seed;
        const std::string said =
            test::Sandbox()
                .shell(fmt::format("lair {} --speech --seed {}", command, seed),
                       advised_commands(Run(make_plan(order, seed, {}))))
                .out;
        for (const std::string_view turn : split_words(said, ">")) {
            if (turn.starts_with(" move ")) {
                words.add(static_cast<double>(split_words(split_once(turn, '\n').second).size()));
            }
        }
    }
    fmt::print("{:<20}{:>8}{:>8}{:>8}{:>8}\n", command, words.count(), words.median(),
               words.percentile(90), words.percentile(99));
}

/// At each stop that routine does not get past, on the advisor's way to the goal.
void count_warnings(Rank rank) {
    constexpr Seed runs = 20;
    Samples words;
    for (Seed seed = 1; seed <= runs; ++seed) {
        Run run(make_plan(Order::expedition(seed, rank), seed, {}));
        while (!run.over()) {
            const std::vector<Action> actions = advised_actions(run);
            const bool hunting = run.phase() == Phase::Cave && !run.known().won;
            if (hunting && plainly_safe(run.known()).empty() &&
                sure_shots(run.known(), routine_of(run.known()).wumpus_rooms).empty()) {
                words.add(static_cast<double>(
                    split_words(
                        line::warnings_list(turn::find_open_warnings(run.attempt()), run.attempt()))
                        .size()));
            }
            for (const Action& action : actions) {
                run.act(action);
            }
        }
    }
    fmt::print("{:<20}{:>8}{:>8}{:>8}{:>8}\n", traits_of(rank).name, words.count(), words.median(),
               words.percentile(90), words.percentile(99));
}

} // namespace

void measure() {
    fmt::print("{:<20}{:>8}{:>8}{:>8}{:>8}\n", "words of warnings", "knots", "median", "90%",
               "99%");
    count_warnings(Rank::Delver);
    count_warnings(Rank::Hunter);
    fmt::print("{:<20}{:>8}{:>8}{:>8}{:>8}\n", "words a step", "steps", "median", "90%", "99%");
    count_words("expedition", Order::expedition());
    count_words("monsters --descent", Order::standard(GameId::Monsters, Mode::Descent));
    count_words("wumpus --descent", Order::standard(GameId::Wumpus, Mode::Descent));
}

} // namespace lair::bench
