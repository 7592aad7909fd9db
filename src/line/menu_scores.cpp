// The Scores page of the menu in lines, with the past runs, their reviews, and the missed Dailies.
#include "line/menu_pages.hpp"

#include "lair/line/dialogues.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/words.hpp"
#include "line/questions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// A run's line in the list, such as "25 Dec, Daily Expedition: lost at depth 3, score 9".
std::string past_run_line(const PastRun& run) {
    std::string line;
    if (run.day) {
        line += fmt::format("{}, ", text::day_and_month(*run.day));
    }
    line += fmt::format("{}: {}", text::title_and_mode(run.order), text::result_of(run));
    if (run.score > 0) {
        line += fmt::format(", score {}", run.score);
    }
    return line;
}

void offer_reviews(const std::vector<PastRun>& runs, const Style& style, Console& console) {
    std::vector<std::string> lines;
    lines.reserve(runs.size());
    for (const PastRun& run : runs) {
        lines.push_back(past_run_line(run));
    }
    const auto choice = choose_or_go_back(console, "Review", lines);
    if (choice) {
        const PastRun& run = runs[*choice];
        review(run.replay(), run.path, style, console);
    }
}

/// Asks for a day that was missed, and then for a rank. Returns OpenMenu if the player goes back.
Request offer_practice(const std::vector<Date>& days, Console& console) {
    std::vector<std::string> day_names;
    day_names.reserve(days.size());
    for (const Date day : days) {
        day_names.push_back(text::day_and_month(day));
    }
    const auto day = choose_or_go_back(console, "Practise a missed Daily", day_names);
    if (!day) {
        return OpenMenu{};
    }

    std::vector<std::string> rank_names;
    rank_names.reserve(all_ranks.size());
    for (const Rank rank : all_ranks) {
        rank_names.emplace_back(traits_of(rank).name);
    }
    const auto rank = choose_or_go_back(console, "Rank", rank_names);
    if (!rank) {
        return OpenMenu{};
    }
    return Order::expedition(days[*day], all_ranks.at(*rank));
}

} // namespace

Request show_scores(const Lobby& lobby, const Style& style, Console& console) {
    console.tell(text::told_scores(lobby.scores));
    const History history = lobby.history();
    if (history.latest.empty()) {
        return OpenMenu{};
    }
    constexpr std::size_t latest_runs = 0;
    constexpr std::size_t missed_dailies = 2;
    const auto choice = choose_or_go_back(
        console, "History",
        {"Latest runs", "Dailies of the last five weeks", "Missed Dailies, for practice"});
    if (choice == missed_dailies) {
        return offer_practice(history.missed_days(lobby.today), console);
    }
    if (choice) {
        offer_reviews(*choice == latest_runs ? history.latest : history.dailies, style, console);
    }
    return OpenMenu{};
}

} // namespace lair::line
