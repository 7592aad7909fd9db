// The review of a finished run: with maps for the classic dialogue, and in brief for the spoken.
#include "lair/line/classic_dialogue.hpp"
#include "lair/line/spoken_dialogue.hpp"

#include "lair/core/strings.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/events.hpp"
#include "lair/text/judgements.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "line/maps.hpp"
#include "line/spoken_descriptions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// Names the game, the mode and, if there is one, the seed.
std::string review_title(const Order& order) {
    std::string title(text::title_of(order));
    // An Expedition goes by the title of its mode, which is said only once.
    if (const std::string mode = text::describe_mode(order); mode != title) {
        title += fmt::format(", {}", mode);
    }
    if (const auto seed = order.seed()) {
        title += fmt::format(", seed {}", *seed);
    }
    return title;
}

/// Judges a decision in two lines: the move with its quality, and then the reason.
std::string judgement_of(const Decision& decision, text::Voice voice) {
    const Judgement judgement = judge(decision.known, decision.move);
    const text::Remark reason = text::explain(decision.known, judgement, voice);
    return fmt::format("{}: {}\n{}", text::heading(decision), text::name(judgement.quality),
                       reason.text);
}

void say_review_notes(const Run& run, Console& console) {
    for (const std::string& note : text::review_notes(run)) {
        console.say(note);
    }
}

/// Prints every decision in one cave with its maps, and then the ending and the whole cave.
void print_attempt(const Attempt& attempt, Console& console) {
    for (const Decision& decision : attempt.decisions()) {
        console.say("");
        console.say(judgement_of(decision, text::Voice::Classic));
        console.print(classic_map(decision.known));
        console.print(odds_map(decision.known));
    }
    console.say("");
    console.say(text::how_it_ended(attempt, text::Voice::Classic));
    console.print(store::format_grid(attempt.game().revealed()));
    console.say(text::summary(attempt));
}

/// Says why a move took no thought, in words that follow "You entered 3 rooms".
std::string_view why_no_thought(Assist assist) {
    switch (assist) {
    case Assist::Silence: return "from a room with no warning";
    case Assist::Routine: return "by easy steps";
    case Assist::Pairs: break;
    }
    return "that one or two clues showed to be safe";
}

/// Tells the decisions in one cave that took thought, and only counts the others.
void speak_attempt(const Attempt& attempt, Console& console) {
    int plain_decisions = 0;
    for (const Decision& decision : attempt.decisions()) {
        if (is_plain(decision)) {
            ++plain_decisions;
        } else {
            console.tell(judgement_of(decision, text::Voice::Speech));
        }
    }
    if (plain_decisions > 0) {
        const std::string rooms = text::counted(plain_decisions, "room");
        console.say(
            fmt::format("You entered {} {}.", rooms, why_no_thought(attempt.known().assist)));
    }
    console.tell(text::how_it_ended(attempt, text::Voice::Speech));
    console.tell(where_things_were(attempt.game()));
}

} // namespace

void print_review(const Run& run, std::string_view path, Console& console) {
    console.say(review_title(run.order()));
    if (!path.empty()) {
        console.say("Record: " + printable(path));
    }
    say_review_notes(run, console);
    console.say("Each step into the unknown is shown with the map and the odds as they were then.");
    console.say(map_legend(run.known()));

    int depth = 0;
    for (const Attempt& attempt : run.attempts()) {
        ++depth;
        if (run.kind().is_deep()) {
            console.say(fmt::format("\nDepth {}: {}", depth, text::cave_name(run, depth)));
        }
        print_attempt(attempt, console);
    }
    if (run.kind().is_deep()) {
        console.say(text::run_summary(run));
    }
}

void speak_review(const Run& run, Console& console) {
    console.tell(fmt::format("Review of {}.", review_title(run.order())));
    console.tell(text::summary(run));
    if (const auto share = text::share_line(run)) {
        console.say(*share);
    }
    say_review_notes(run, console);

    int depth = 0;
    for (const Attempt& attempt : run.attempts()) {
        ++depth;
        const std::string cave = text::describe(attempt.known().rules);
        console.say("");
        if (run.kind().is_deep()) {
            console.say(fmt::format("Depth {}, {}: {}.", depth, text::cave_name(run, depth), cave));
        } else {
            console.say(cave + '.');
        }
        console.tell(cave_features(attempt.known()));
        speak_attempt(attempt, console);
    }
    if (run.kind().is_deep()) {
        console.say("");
        console.tell(text::run_summary(run));
    }
}

} // namespace lair::line
