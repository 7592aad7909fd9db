#include "lair/store/scores_file.hpp"

#include "lair/store/lines.hpp"

#include <fmt/core.h>

namespace lair::store {
namespace {

constexpr Format scores_format{"scores", 1};

constexpr std::array<std::pair<std::string_view, int Tally::*>, 9> tally_fields{{
    {"played", &Tally::played},
    {"won", &Tally::won},
    {"bad-luck", &Tally::bad_luck},
    {"mistakes", &Tally::mistakes},
    {"streak", &Tally::streak},
    {"longest-streak", &Tally::longest_streak},
    {"best-score", &Tally::best_score},
    {"deepest", &Tally::deepest},
    {"deepest-steps", &Tally::deepest_steps},
}};

} // namespace

std::string format_scores(const Ledger& ledger) {
    std::string text = scores_format.first_line();
    for (const GameId game : all_games) {
        for (const Mode mode : all_modes) {
            if (const Tally& tally = ledger.scores.of(game, mode); tally != Tally{}) {
                text += fmt::format("{} {}", spelling(game), spelling(mode));
                for (const auto& [key, member] : tally_fields) {
                    text += fmt::format(" {} {}", key, tally.*member);
                }
                text += '\n';
            }
        }
    }
    return text + fmt::format("last {}\n", ledger.last_counted);
}

Ledger parse_scores(std::string_view text) {
    constexpr int most = 1'000'000'000; // far from overflow, however many games are added
    LineReader reader(text, scores_format);
    Ledger ledger;
    while (reader.next_line()) {
        if (reader.take("last")) {
            ledger.last_counted = reader.rest();
            if (ledger.last_counted.find('/') != std::string::npos || reader.next_line()) {
                reader.fail("the file must end with 'last' and the name of a record");
            }
            return ledger;
        }
        const auto game = reader.spelled<GameId>();
        Tally& tally = ledger.scores.of(game, reader.spelled<Mode>());
        for (const auto& [key, member] : tally_fields) {
            if (!reader.take(key)) {
                reader.fail(fmt::format("expected '{}'", key));
            }
            tally.*member = reader.number(0, most);
        }
    }
    reader.fail("the file ends too soon");
}

} // namespace lair::store
