#include "fuzz/targets.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/record.hpp"
#include "lair/store/scores_file.hpp"
#include "lair/store/settings_file.hpp"
#include "lair/store/world_file.hpp"
#include "lair/term/key_decoder.hpp"
#include "lair/text/events.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"

#include <stdexcept>

namespace lair::fuzz {
namespace {

void require(bool condition, const char* what) {
    if (!condition) {
        throw std::logic_error(what);
    }
}

/// A parser may refuse its input, but only with a ParseError that is safe to print.
template <typename Check>
bool accepts(Check check) {
    try {
        check();
        return true;
    } catch (const store::ParseError& error) {
        require(printable(error.what()) == error.what(), "a message holds a control character");
        return false;
    }
}

} // namespace

bool world(std::string_view input) {
    bool accepted = false;
    for (const GameId game : all_games) {
        accepted |= accepts([&] {
            const Cave cave = store::parse_world(input, game, Arrow::Line);
            require(store::parse_world(to_grid(cave), game, Arrow::Line) == cave, "cave changed");
        });
    }
    return accepted;
}

bool record(std::string_view input) {
    return accepts([&] {
        const store::Replay replay = store::parse_record(input);
        const Run& run = replay.run;
        require(replay.length <= input.size(), "read past the end");
        require(!text::describe_mode(run.setup()).empty(), "no mode");
        if (run.game().ending()) {
            require(!text::summary(run.attempt(), run.verdict()).empty(), "no verdict");
        } else {
            require(!text::hint_steps(run.known(), text::Lists::Whole).empty(), "no hint");
        }
        if (run.over()) {
            Scores().add(run);
            text::share_line(run);
            const Run again = store::parse_record(store::format_plan(run.retry())).run;
            require(again.setup().rules == run.setup().rules, "rules changed");
        }
    });
}

bool scores(std::string_view input) {
    return accepts([&] {
        const store::Ledger ledger = store::parse_scores(input);
        require(store::parse_scores(store::format_scores(ledger)) == ledger, "scores changed");
        require(!text::score_table(ledger.scores).empty(), "no table");
    });
}

bool settings(std::string_view input) {
    return accepts([&] {
        const Settings read = store::parse_settings(input);
        require(store::parse_settings(store::format_settings(read)) == read, "settings changed");
    });
}

bool keys(std::string_view input) {
    term::KeyDecoder at_once;
    const std::vector<ui::Key> expected = at_once.feed(input);

    // Only CR LF means something else when it is split.
    term::KeyDecoder in_pieces;
    std::vector<ui::Key> found;
    while (!input.empty()) {
        const std::string_view piece = input.substr(0, input.starts_with("\r\n") ? 2 : 1);
        const auto more = in_pieces.feed(piece);
        found.insert(found.end(), more.begin(), more.end());
        input.remove_prefix(piece.size());
    }
    require(found == expected, "keys depend on how the bytes arrive");

    at_once.time_out();
    require(at_once.feed("x") == std::vector<ui::Key>{'x'}, "stuck after a time-out");
    return !expected.empty();
}

} // namespace lair::fuzz
