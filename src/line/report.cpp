#include "lair/line/report.hpp"

#include "lair/core/strings.hpp"
#include "lair/line/maps.hpp"
#include "lair/text/events.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"

#include <fmt/core.h>

namespace lair::line {
namespace {

void print_attempt(const Attempt& attempt, Console& console) {
    for (const Decision& decision : attempt.decisions()) {
        const Judgement judgement = judge(decision.known, decision.move);
        console.say(
            fmt::format("\n{}: {}", text::heading(decision), text::name(judgement.quality)));
        console.say(text::explain(decision.known, judgement, text::Lists::Whole).text);
        console.print(known_map(decision.known));
        console.print(odds_map(decision.known));
    }
    const Game& game = attempt.game();
    console.say('\n' + text::messages_for(game.known().rules, game.ending().value()).front());
    console.print(to_grid(game.revealed()));
    console.say(text::summary(attempt, attempt.verdict()));
}

} // namespace

void print_review(const Run& run, std::string_view path, Console& console) {
    const Setup& setup = run.setup();
    console.say(fmt::format("{}, {}{}", text::words_of(setup.rules.game).title,
                            text::describe_mode(setup),
                            setup.seed ? fmt::format(", seed {}", *setup.seed) : ""));
    console.say("Record: " + printable(path));
    console.say("Each step into the unknown is shown with the map and the odds as they were then.");
    console.say(map_legend(setup.rules));
    int depth = 0;
    for (const Attempt& attempt : run.attempts()) {
        if (descends(setup.mode)) {
            ++depth;
            console.say(fmt::format("\nDepth {}: {}", depth, text::depth_name(depth)));
        }
        print_attempt(attempt, console);
    }
    if (descends(setup.mode)) {
        console.say(text::descent_summary(run));
    }
}

} // namespace lair::line
