// The text of the scores file, which ledger.hpp reads and writes through these functions.
//
//     lair scores 4
//     monsters classic played 12 won 7 ...      a line for each game and mode that has been played
//     daily-hunter played 1 won 0 ...           an Expedition's line names no game
//     latest-daily 2026-12-25 score 0 ...       this belongs to the Daily above it
//     last daily-2026-12-25-hunter              the record that was counted last
#include "store/ledger.hpp"

#include "store/decode.hpp"
#include "store/lines.hpp"

#include <fmt/format.h>

#include <array>

namespace lair::store {
namespace {

constexpr std::string_view scores_kind = "scores";

/// A larger number is refused, so that adding more games to a total cannot overflow it.
constexpr int largest_total = 1'000'000'000;

/// One number in a line of totals, and the word that stands before it.
struct TotalsField {
    std::string_view key;
    int Totals::*member;
};

constexpr auto totals_fields = std::to_array<TotalsField>({
    {.key = "played", .member = &Totals::played},
    {.key = "won", .member = &Totals::won},
    {.key = "bad-luck", .member = &Totals::bad_luck},
    {.key = "mistakes", .member = &Totals::mistakes},
    {.key = "streak", .member = &Totals::streak},
    {.key = "longest-streak", .member = &Totals::longest_streak},
    {.key = "best-score", .member = &Totals::best_score},
    {.key = "deepest", .member = &Totals::deepest},
    {.key = "deepest-steps", .member = &Totals::deepest_steps},
});

std::string format_totals(GameOrExpedition game, Mode mode, const Totals& totals) {
    std::string line;
    if (game) {
        line += fmt::format("{} ", spelling(*game));
    }
    line += spelling(mode);
    for (const TotalsField& field : totals_fields) {
        line += fmt::format(" {} {}", field.key, totals.*field.member);
    }
    return line + '\n';
}

std::string format_latest_daily(const DailyResult& daily) {
    return fmt::format("latest-daily {} score {} caves-won {} days-in-a-row {}\n", name(daily.date),
                       daily.score, daily.caves_won, daily.days_in_a_row);
}

/// Reads a line of totals into `scores`, and returns the mode that it is about.
Mode read_totals(LineReader& reader, Scores& scores) {
    const GameOrExpedition game = from_spelling<GameId>(reader.peek());
    if (game) {
        reader.word();
    }
    const auto mode = reader.choice<Mode>();
    const bool is_expedition = traits_of(mode).kind.has_doors();
    if (is_expedition && game) {
        reader.fail("an Expedition belongs to neither game");
    }
    if (!is_expedition && !game) {
        reader.fail("this mode needs a game");
    }
    Totals& totals = scores.of(game, mode);
    for (const TotalsField& field : totals_fields) {
        totals.*field.member = reader.after(field.key).number(0, largest_total);
    }
    return mode;
}

DailyResult read_latest_daily(LineReader& reader) {
    DailyResult daily{.date = reader.value(parse_date)};
    daily.score = reader.after("score").number(0, largest_total);
    daily.caves_won = reader.after("caves-won").number(0, run_depths);
    daily.days_in_a_row = reader.after("days-in-a-row").number(1, largest_total);
    return daily;
}

bool is_daily_expedition(Mode mode) {
    return traits_of(mode).kind.has_doors() && traits_of(mode).is_daily();
}

} // namespace

std::string format_scores(const Ledger& ledger) {
    std::string text = first_line(scores_kind);
    for (const GameOrExpedition game : games_and_expedition) {
        for (const Mode mode : modes_of(game)) {
            const Totals& totals = ledger.scores.of(game, mode);
            if (totals != Totals{}) {
                text += format_totals(game, mode, totals);
            }
            if (totals.last_daily) {
                text += format_latest_daily(*totals.last_daily);
            }
        }
    }
    return text + fmt::format("last {}\n", ledger.last_counted);
}

Ledger parse_scores(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    LineReader reader(text, scores_kind);
    Ledger ledger;
    // A `latest-daily` line names no mode. It belongs to the Daily whose totals were read last.
    Mode daily_above = Mode::DailyExpedition;
    while (reader.next_line() && reader.peek() != "last") {
        if (reader.take("latest-daily")) {
            ledger.scores.of(std::nullopt, daily_above).last_daily = read_latest_daily(reader);
            continue;
        }
        const Mode mode = read_totals(reader, ledger.scores);
        if (is_daily_expedition(mode)) {
            daily_above = mode;
        }
    }

    // The line `last` also shows that no part of the file has been lost.
    if (!reader.take("last")) {
        reader.fail("the file ends too soon");
    }
    ledger.last_counted = printable(reader.rest());
    if (reader.next_line()) {
        reader.fail("the file must end with 'last' and the name of a record");
    }
    return ledger;
}

} // namespace lair::store
