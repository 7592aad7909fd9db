#include "store/ledger.hpp"

#include "store/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::store {
namespace {

constexpr std::string_view scores_kind = "scores";
constexpr int largest_total = 1'000'000'000; // far from overflow, however many games are added

constexpr std::array<std::pair<std::string_view, int Totals::*>, 9> totals_fields{{
    {"played", &Totals::played},
    {"won", &Totals::won},
    {"bad-luck", &Totals::bad_luck},
    {"mistakes", &Totals::mistakes},
    {"streak", &Totals::streak},
    {"longest-streak", &Totals::longest_streak},
    {"best-score", &Totals::best_score},
    {"deepest", &Totals::deepest},
    {"deepest-steps", &Totals::deepest_steps},
}};

/// No line for a mode that was never played.
std::string format_totals(std::string line, const Totals& totals) {
    if (totals == Totals{}) {
        return "";
    }
    for (const auto& [key, member] : totals_fields) {
        line += fmt::format(" {} {}", key, totals.*member);
    }
    return line + '\n';
}

Totals read_totals(LineReader& reader) {
    Totals totals;
    for (const auto& [key, member] : totals_fields) {
        totals.*member = reader.after(key).number(0, largest_total);
    }
    return totals;
}

void read_result(LineReader& reader, Scores& scores) {
    if (reader.take(spelling(Mode::Expedition))) {
        scores.of({}, Mode::Expedition) = read_totals(reader);
    } else if (reader.take(spelling(Mode::DailyExpedition))) {
        scores.of({}, Mode::DailyExpedition) = read_totals(reader);
    } else if (reader.take("latest-daily")) {
        scores.last_daily = {reader.value(parse_date),
                             reader.after("score").number(0, largest_total),
                             reader.after("caves-won").number(0, run_depths),
                             reader.after("days-in-a-row").number(1, largest_total)};
    } else {
        const auto game = reader.choice<GameId>();
        const auto mode = reader.choice<Mode>();
        if (traits_of(mode).kind.has_doors()) {
            reader.fail("an Expedition belongs to neither game");
        }
        scores.of(game, mode) = read_totals(reader);
    }
}

} // namespace

std::string format_scores(const Ledger& ledger) {
    const Scores& scores = ledger.scores;
    std::string games;
    for (const GameId game : all_games) {
        for (const Mode mode : game_modes) {
            games += format_totals(fmt::format("{} {}", spelling(game), spelling(mode)),
                                   scores.of(game, mode));
        }
    }
    std::string expeditions =
        format_totals(std::string(spelling(Mode::Expedition)), scores.of({}, Mode::Expedition)) +
        format_totals(std::string(spelling(Mode::DailyExpedition)),
                      scores.of({}, Mode::DailyExpedition));
    if (const auto& daily = scores.last_daily) {
        expeditions +=
            fmt::format("latest-daily {} score {} caves-won {} days-in-a-row {}\n",
                        name(daily->date), daily->score, daily->caves_won, daily->days_in_a_row);
    }
    return first_line(scores_kind, expeditions.empty() ? 1 : 2) + games + expeditions +
           fmt::format("last {}\n", ledger.last_counted);
}

Ledger parse_scores(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    LineReader reader(text, scores_kind);
    Ledger ledger;
    while (reader.next_line()) {
        if (reader.take("last")) {
            ledger.last_counted = printable(reader.rest());
            if (reader.next_line()) {
                reader.fail("the file must end with 'last' and the name of a record");
            }
            return ledger;
        }
        read_result(reader, ledger.scores);
    }
    reader.fail("the file ends too soon");
}

} // namespace lair::store
