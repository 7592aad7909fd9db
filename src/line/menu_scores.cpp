// The Scores page of the menu in lines, with the past runs and their reviews.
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

} // namespace

void show_scores(const Lobby& lobby, const Style& style, Console& console) {
    console.tell(text::told_scores(lobby.scores));
    const History history = lobby.history();
    if (history.latest.empty()) {
        return;
    }
    constexpr std::size_t latest_runs = 0;
    const auto choice =
        choose_or_go_back(console, "History", {"Latest runs", "Dailies of five weeks"});
    if (choice) {
        offer_reviews(*choice == latest_runs ? history.latest : history.dailies, style, console);
    }
}

} // namespace lair::line
