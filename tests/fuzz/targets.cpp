#include "fuzz/targets.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/record.hpp"
#include "lair/store/settings_file.hpp"
#include "lair/store/world_file.hpp"
#include "lair/term/key_decoder.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/score_table.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "lair/turn/lesson.hpp"
#include "line/spoken_command.hpp"
#include "store/ledger.hpp"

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
            require(store::parse_world(store::to_world_file(cave), game, Arrow::Line) == cave,
                    "cave changed");
        });
    }
    return accepted;
}

bool worlds(std::string_view input) {
    return accepts([&] {
        const std::vector<Cave> caves = store::parse_worlds(input, std::nullopt, Arrow::Line);
        std::string printed;
        for (const Cave& cave : caves) {
            printed += store::to_world_file(cave) + '\n';
        }
        require(store::parse_worlds(printed, caves.at(0).rules().game, Arrow::Line) == caves,
                "caves changed");
    });
}

bool record(std::string_view input) {
    return accepts([&] {
        Run run = store::parse_record(input).run;
        require(!text::describe(SavedGame::of("", run)).empty(), "no description");
        if (run.phase() == Phase::Cave) {
            require(!text::hint_steps(run.known(), {}).empty(), "no hint");
        }
        if (!run.over()) {
            run.give_up();
        }
        require(!text::summary(run).empty(), "no verdict");
        text::review_notes(run);
        text::share_line(run);

        store::Ledger ledger;
        ledger.scores.add(run);
        require(store::parse_scores(store::format_scores(ledger)) == ledger, "scores changed");

        Run again = store::parse_record(store::format_plan(run.retry())).run;
        again.give_up();
        require(again.order() == run.order(), "order changed");
        require(again.retry().depths == run.retry().depths, "caves changed");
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
        const Settings others{
            .style = {}, .mode = Mode::Fair, .lessons_and_tips_done = read.lessons_and_tips_done};
        require(store::parse_settings(store::update_settings(input, others)) == others,
                "settings not updated");
    });
}

bool action(std::string_view input) {
    const auto parsed = parse_action(input);
    if (parsed) {
        const std::string written = spelling(*parsed);
        require(spelling(parse_action(written).value()) == written, "action changed");
    }
    return parsed.has_value();
}

bool command(std::string_view input) {
    const auto parsed = line::parse_utterance(input);
    require(parsed.has_value() == line::parse_utterance(lower(input)).has_value(), "case matters");
    if (const auto* deed =
            std::get_if<Action>(parsed ? std::get_if<turn::Wish>(&*parsed) : nullptr)) {
        require(action(spelling(*deed)), "a record could not hold the action");
    }
    if (const auto* markings = parsed ? std::get_if<line::Markings>(&*parsed) : nullptr) {
        require(action(spelling(Action{markings->at(0)})), "a record could not hold the mark");
    }
    return parsed.has_value();
}

bool lesson(std::string_view input) {
    try {
        const turn::Lesson read = turn::parse_lesson(input);
        require(!read.stages.empty(), "no stage");
        for (const turn::Stage& stage : read.stages) {
            require((stage.to_reach | stage.to_mark).within(read.cave.rules().rooms()),
                    "a goal outside the cave");
        }
        return true;
    } catch (const store::ParseError&) {
        return false;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

bool keys(std::string_view input) {
    term::KeyDecoder at_once;
    const std::vector<ui::Key> expected = at_once.feed(input);

    term::KeyDecoder in_pieces;
    std::vector<ui::Key> found;
    for (const char& byte : input) {
        const auto more = in_pieces.feed({&byte, 1});
        found.insert(found.end(), more.begin(), more.end());
    }
    require(found == expected, "keys depend on how the bytes arrive");

    // Here a byte 0xff stands for a pause. Whatever has come, Esc must get the player out of it.
    for (const auto prefix : {term::EscapePrefix::Alt, term::EscapePrefix::Escape}) {
        term::KeyDecoder with_pauses(prefix);
        for (const std::string_view piece : split_words(input, "\xff")) {
            with_pauses.feed(piece);
            with_pauses.time_out();
        }
        with_pauses.feed("\033");
        require(with_pauses.time_out() == std::vector<ui::Key>{ui::Special::Escape}, "Esc is lost");
        require(with_pauses.feed("x") == std::vector<ui::Key>{'x'}, "stuck after Esc");
    }
    return !expected.empty();
}

} // namespace lair::fuzz
