#include "lair/line/dialogues.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/events.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "line/descriptions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

std::string review_title(const Order& order) {
    const auto seed = order.seed();
    return fmt::format("{}, {}{}", text::title_of(order), text::describe_mode(order),
                       seed ? fmt::format(", seed {}", *seed) : "");
}

/// Two lines: the move with its quality, and the reason.
std::string judged(const Decision& decision, text::Voice voice) {
    const Judgement judgement = judge(decision.known, decision.move);
    return fmt::format("{}: {}\n{}", text::heading(decision), text::name(judgement.quality),
                       text::explain(decision.known, judgement, voice).text);
}

void print_attempt(const Attempt& attempt, Console& console) {
    for (const Decision& decision : attempt.decisions()) {
        console.say('\n' + judged(decision, text::Voice::Classic));
        console.print(known_map(decision.known));
        console.print(odds_map(decision.known));
    }
    console.say('\n' + text::how_it_ended(attempt, text::Voice::Classic));
    console.print(to_grid(attempt.game().revealed()));
    console.say(text::summary(attempt));
}

void speak_attempt(const Attempt& attempt, Console& console) {
    int plain = 0;
    for (const Decision& decision : attempt.decisions()) {
        if (is_plain(decision)) {
            ++plain;
        } else {
            console.tell(judged(decision, text::Voice::Speech));
        }
    }
    if (plain > 0) {
        console.say(fmt::format("{} was enough for {}.",
                                attempt.known().assist == Assist::Routine ? "Routine" : "Silence",
                                text::counted(plain, "room")));
    }
    console.tell(text::how_it_ended(attempt, text::Voice::Speech));
    console.tell(revelation(attempt.game()));
}

void say_notes(const Run& run, Console& console) {
    for (const std::string& note : text::review_notes(run)) {
        console.say(note);
    }
}

} // namespace

void print_review(const Run& run, std::string_view path, Console& console) {
    console.say(review_title(run.order()));
    console.say("Record: " + printable(path));
    say_notes(run, console);
    console.say("Each step into the unknown is shown with the map and the odds as they were then.");
    console.say(map_legend(run.known().rules));
    int depth = 0;
    for (const Attempt& attempt : run.attempts()) {
        if (run.kind().is_deep()) {
            ++depth;
            console.say(fmt::format("\nDepth {}: {}", depth, text::cave_name(run, depth)));
        }
        print_attempt(attempt, console);
    }
    if (run.kind().is_deep()) {
        console.say(text::run_summary(run));
    }
}

void speak_review(const Run& run, Console& console) {
    const bool deep = run.kind().is_deep();
    console.tell(fmt::format("Review of {}.", review_title(run.order())));
    console.tell(text::summary(run));
    if (const auto line = text::share_line(run)) {
        console.say(*line);
    }
    say_notes(run, console);
    int depth = 0;
    for (const Attempt& attempt : run.attempts()) {
        ++depth;
        console.tell(fmt::format(
            "\n{}{}.",
            deep ? fmt::format("Depth {}, {}: ", depth, text::cave_name(run, depth)) : "",
            text::describe(attempt.known().rules)));
        console.tell(features(attempt.known()));
        speak_attempt(attempt, console);
    }
    if (deep) {
        console.tell('\n' + text::run_summary(run));
    }
}

} // namespace lair::line
