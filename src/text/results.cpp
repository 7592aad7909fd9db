#include "lair/text/results.hpp"

#include "lair/generate/grade.hpp"
#include "lair/text/words.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace lair::text {
namespace {

std::string descent_summary(const Run& run) {
    const std::string steps = counted(run.steps_in_caves_won(), "step");
    if (run.won()) {
        return fmt::format("You have conquered the Lair: all {} caves in {}.", run_depths, steps);
    }
    return fmt::format("Your Descent ends at depth {} of {}{}.", run.depth(), run_depths,
                       run.caves_won() == 0 ? ""
                                            : fmt::format(", with {} won in {}",
                                                          counted(run.caves_won(), "cave"), steps));
}

/// "31 of 53"
std::string score_of(const Run& run) {
    return run.best_possible_score()
               ? fmt::format("{} of {}", run.score(), *run.best_possible_score())
               : std::to_string(run.score());
}

std::string expedition_summary(const Run& run) {
    if (run.won()) {
        return fmt::format("You have conquered the Lair, with a score of {}.", score_of(run));
    }
    return fmt::format("{} depth {} of {}, with a score of {}.",
                       run.climbed_out() ? "You climb out at" : "Your Expedition ends at",
                       run.depth(), run_depths, score_of(run));
}

/// Proved, won by a gamble, helped, saved by a charm, or fatal.
char glyph_for(const Attempt& attempt) {
    if (attempt.game().lost()) {
        return 'x';
    }
    if (attempt.spared()) {
        return '*';
    }
    if (attempt.helped()) {
        return '?';
    }
    return attempt.verdict() == Verdict::WonByReasoning ? '#' : '~';
}

std::string standing_of(const Run& run) {
    if (run.origin() == Origin::Retry || run.origin() == Origin::RepeatedDaily) {
        return ", again";
    }
    return run.helped() ? ", aided" : "";
}

} // namespace

std::string run_summary(const Run& run) {
    return run.kind().has_doors() ? expedition_summary(run) : descent_summary(run);
}

std::string score_sum(const Run& run) {
    std::string sum = counted(run.gems(), "gem") + " + " + counted(run.caves_won(), "cave");
    if (const int hoards = run.hoards(); hoards > 0) {
        sum += fmt::format(" + {} for {}", hoards * hoard_bonus,
                           hoards == 1 ? "a hoard" : counted(hoards, "hoard"));
    }
    if (run.prize() > 0) {
        sum += fmt::format(" + a prize of {}", run.prize());
    }
    return !run.attempts().empty() && run.game().lost() ? sum + ", halved" : sum;
}

std::optional<std::string> share_line(const Run& run) {
    const auto date = run.order().date();
    if (!date || !run.over()) {
        return std::nullopt;
    }
    const std::string tail = fmt::format("(gen {}{})", run.generator(), standing_of(run));
    std::string bar;
    if (!run.kind().has_doors()) {
        bar = std::string(static_cast<std::size_t>(run.caves_won()), '#') + 'x';
        bar.resize(run_depths, '-');
        return fmt::format("Lair Daily {} {} [{}] {}/{}, {} {}", lair::name(*date),
                           title_of(run.order()), bar, run.caves_won(), run_depths,
                           counted(run.steps_in_caves_won(), "step"), tail);
    }
    std::string doors;
    for (const Attempt& attempt : run.attempts()) {
        bar += glyph_for(attempt);
        doors += std::to_string(attempt.door_number());
    }
    return fmt::format("Lair {} {} [{:-<7}] doors {:-<7} score {} {}", title_of(run.order()),
                       lair::name(*date), bar, doors, score_of(run), tail);
}

std::string way_to_fair(const Run& run) {
    if (run.mode() != Mode::Classic) {
        return "";
    }
    const Cave& cave = run.game().revealed();
    const auto insights = grade(cave.rules(), cave.layout());
    if (insights == 0 && run.verdict() == Verdict::WonByReasoning) {
        return "This cave took no thought. Choose Fair in the menu for one that does.";
    }
    const bool guessed = run.verdict() == Verdict::BadLuck || run.verdict() == Verdict::WonWithLuck;
    return !insights && guessed
               ? "This cave forced a guess. Choose Fair in the menu, which never does."
               : "";
}

std::string result_of(const PastRun& run) {
    const std::string where =
        run.order.traits().kind.is_deep() ? fmt::format(" at depth {}", run.depth) : "";
    return run.won ? "won" : (run.climbed_out ? "left" : "lost") + where;
}

std::string day_and_month(Date date) {
    constexpr WordList<12> months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                  "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    return fmt::format("{} {}", unsigned{date.day()}, months.at(unsigned{date.month()} - 1));
}

std::string daily_state(const Lobby& lobby, Mode mode) {
    const auto& last = lobby.scores.of({}, mode).last_daily;
    if (last && last->date == lobby.today) {
        return fmt::format("Scored {} in {}; {} in a row", last->score,
                           counted(last->caves_won, "cave"), counted(last->days_in_a_row, "day"));
    }
    const Order todays = Order::standard({}, mode, lobby.today);
    if (const auto game = std::ranges::find(lobby.saved, todays, &SavedGame::order);
        game != lobby.saved.end()) {
        return fmt::format("Under way: depth {}", game->depth);
    }
    if (last && last->date == day_before(lobby.today)) {
        return fmt::format("Not yet played; {} in a row", counted(last->days_in_a_row, "day"));
    }
    return "Not yet played";
}

} // namespace lair::text
