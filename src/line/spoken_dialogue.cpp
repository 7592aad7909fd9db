#include "lair/line/dialogues.hpp"

#include "lair/text/events.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "line/command.hpp"
#include "line/descriptions.hpp"

#include <fmt/format.h>

#include <utility>

namespace lair::line {
namespace {

/// Says what lies ahead when the player comes to a cave or to doors, and each rule only once.
class Herald {
public:
    Herald(const Run& run, Console& console) : run_(run), console_(console) {}

    /// Returns whether there was any.
    bool announce_news() {
        const Place place{run_.phase(), run_.depth()};
        if (place == last_place_) {
            return false;
        }
        if (has_spoken()) {
            console_.say("");
        } else if (run_.kind().has_doors()) {
            console_.tell(fmt::format(
                "{}: seven caves on one life. Type help for the commands, or rules for the score.",
                text::title_of(run_.order())));
        }
        if (const auto reason = text::why_unranked(run_); reason && !has_spoken()) {
            console_.say(fmt::format("Unranked: {}.", *reason));
        }
        if (run_.phase() == Phase::Doors) {
            console_.tell(doors_ahead(run_));
        } else {
            announce_cave();
        }
        last_place_ = place;
        return true;
    }

private:
    using Place = std::pair<Phase, int>; ///< with the depth

    bool has_spoken() const { return last_place_.second > 0; }

    void announce_cave() {
        const Rules& rules = run_.known().rules;
        if (run_.kind().is_deep()) {
            console_.tell(
                (has_spoken() ? "" : fmt::format("{}. ", text::words_of(rules.game).title)) +
                text::arrival(run_));
        } else {
            console_.tell(text::describe(rules) + '.');
        }
        if (explained_.empty()) {
            console_.tell(
                fmt::format("Columns A to {} run left to right, and rows 1 to {} downwards.",
                            column_letter(rules.size().width - 1), rules.size().height));
        }
        if (!explained_.contains(rules.game)) {
            console_.tell(brief_rules(rules));
        }
        explained_.insert(rules.game);
        console_.tell(features(run_.known()) +
                      std::string(run_.attempt().plaque().lair ? text::lair_rule : ""));
        if (!has_spoken() && !run_.kind().has_doors()) {
            console_.say("Type help for the commands.");
        }
        console_.tell(whereabouts(run_.attempt()));
    }

    const Run& run_;
    Console& console_;
    Place last_place_{Phase::Doors, 0};
    EnumSet<GameId> explained_;
};

} // namespace

turn::Audience listener(bool scored, Names* met, std::string_view quarry) {
    return {text::Voice::Speech,
            {.walk = "type up, down, left or right",
             .explore = "type explore",
             .mark = fmt::format("type mark, the room, and {}", quarry),
             .shoot = "type shoot and the direction",
             .hint = "type hint",
             .descend = "type descend",
             .chord = "type clear",
             .stone = "type throw and the room"},

            "Type hint again",
            scored,
            met};
}

void play_by_ear(Run& run, Console& console, Names* met) {
    turn::Referee referee(run, listener(run.is_scored(), met));
    Herald herald(run, console);
    while (!run.over()) {
        if (run.phase() == Phase::Cleared) {
            referee.take(Descend{});
        }
        if (herald.announce_news()) {
            console.tell(referee.task() ? referee.task()->text : referee.first_met().value_or(""));
        }
        if (!converse(referee, console)) {
            console.say(farewell(run));
            return;
        }
    }
    speak_ending(run, console);
}

void speak_ending(const Run& run, Console& console) {
    console.tell(text::summary(run));
    if (!run.attempts().empty()) {
        console.tell(revelation(run.game()));
    }
    if (run.kind().is_deep()) {
        console.tell(text::run_summary(run));
        console.tell(run.kind().has_doors() ? "That is " + text::score_sum(run) + '.' : "");
    } else {
        console.say(fmt::format("You took {}{}.", text::counted(run.game().steps(), "step"),
                                run.score() > 0 ? fmt::format(", and score {}", run.score()) : ""));
    }
    if (const auto share = text::share_line(run)) {
        console.say("To share: " + *share);
    }
}

} // namespace lair::line
