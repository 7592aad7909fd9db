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

std::string format_totals(const Totals& totals) {
    std::string text;
    for (const auto& [key, member] : totals_fields) {
        text += fmt::format(" {} {}", key, totals.*member);
    }
    if (const auto& daily = totals.last_daily) {
        text +=
            fmt::format("\nlatest-daily {} score {} caves-won {} days-in-a-row {}",
                        name(daily->date), daily->score, daily->caves_won, daily->days_in_a_row);
    }
    return text + '\n';
}

/// Returns the mode that the line is about.
Mode read_totals(LineReader& reader, Scores& scores) {
    const auto game = from_spelling<GameId>(LineReader(reader).word());
    const auto mode = (game ? reader.after(spelling(*game)) : reader).choice<Mode>();
    if (traits_of(mode).kind.has_doors() == game.has_value()) {
        reader.fail(game ? "an Expedition belongs to neither game" : "this mode needs a game");
    }
    for (const auto& [key, member] : totals_fields) {
        scores.of(game, mode).*member = reader.after(key).number(0, largest_total);
    }
    return mode;
}

} // namespace

std::string format_scores(const Ledger& ledger) {
    std::string text;
    for (const auto game : games_and_expedition) {
        for (const Mode mode : modes_of(game)) {
            if (const Totals& totals = ledger.scores.of(game, mode); totals != Totals{}) {
                text += game ? fmt::format("{} ", spelling(*game)) : "";
                text.append(spelling(mode)) += format_totals(totals);
            }
        }
    }
    return first_line(scores_kind) + text + fmt::format("last {}\n", ledger.last_counted);
}

Ledger parse_scores(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    LineReader reader(text, scores_kind);
    Ledger ledger;
    Mode daily = Mode::DailyExpedition; // `latest-daily` belongs to the Daily above it
    while (reader.next_line()) {
        if (reader.take("last")) {
            ledger.last_counted = printable(reader.rest());
            if (reader.next_line()) {
                reader.fail("the file must end with 'last' and the name of a record");
            }
            return ledger;
        }
        if (reader.take("latest-daily")) {
            ledger.scores.of({}, daily).last_daily = {
                reader.value(parse_date), reader.after("score").number(0, largest_total),
                reader.after("caves-won").number(0, run_depths),
                reader.after("days-in-a-row").number(1, largest_total)};
        } else if (const ModeTraits& read = traits_of(read_totals(reader, ledger.scores));
                   read.kind.has_doors() && read.is_daily()) {
            daily = read.mode;
        }
    }
    reader.fail("the file ends too soon");
}

} // namespace lair::store
