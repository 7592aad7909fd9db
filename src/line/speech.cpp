#include "lair/line/dialogues.hpp"

#include "lair/learn/coach.hpp"
#include "lair/text/events.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "line/conversation.hpp"
#include "line/narration.hpp"

#include <fmt/format.h>

#include <utility>

namespace lair::line {
namespace {

/// "Columns A to D, rows 1 to 4, from the top left."
std::string bearings(Size size) {
    return fmt::format("Columns A to {} run left to right, and rows 1 to {} downwards.",
                       column_letter(size.width - 1), size.height);
}

/// Says what lies ahead when the player comes to a cave or to doors, and each rule only once.
class Herald {
public:
    Herald(const Run& run, Console& console) : run_(run), console_(console) {}

    void announce_news() {
        const Place place{run_.phase(), run_.depth()};
        if (place == last_place_) {
            return;
        }
        if (has_spoken()) {
            console_.say("");
        } else if (run_.kind().has_doors()) {
            console_.tell("Expedition: seven caves on one life. Each gem and each cave won scores "
                          "1, and death halves the sum. A stone tests a room, and a charm saves "
                          "you once. Type help for the commands, or rules for more.");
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
    }

private:
    using Place = std::pair<Phase, int>; ///< with the depth

    bool has_spoken() const { return last_place_.second > 0; }

    void announce_cave() {
        const Rules& rules = run_.known().rules;
        const bool new_game = !explained_.contains(rules.game);
        if (run_.kind().is_deep()) {
            console_.tell(
                (has_spoken() ? "" : fmt::format("{}. ", text::words_of(rules.game).title)) +
                text::arrival(run_));
        } else {
            console_.tell(text::describe(rules) + '.');
        }
        if (explained_.empty()) {
            console_.tell(bearings(rules.size()));
        }
        if (new_game) {
            console_.tell(brief_rules(rules));
        }
        explained_.insert(rules.game);
        console_.tell(features(run_.known()));
        if (!has_spoken() && !run_.kind().has_doors()) {
            console_.say("Type help for the commands.");
        }
        console_.tell(whereabouts(run_.known()));
        if (run_.known().won) {
            console_.say("The cave is won: you may descend.");
        }
    }

    const Run& run_;
    Console& console_;
    Place last_place_{Phase::Doors, 0};
    EnumSet<GameId> explained_;
};

} // namespace

void play_by_ear(Run& run, Console& console) {
    const auto perform = [&](const Action& action) -> Effect {
        if (std::holds_alternative<GiveUp>(action)) {
            run.give_up();
            return {};
        }
        return {run.act(action)};
    };
    Conversation conversation(run, perform, console);
    Herald herald(run, console);
    while (!run.over()) {
        if (run.phase() == Phase::Cleared) {
            console.tell(text::summary(run.attempt()));
            run.act(Descend{});
        }
        herald.announce_news();
        if (!conversation.take_turn()) {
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
    } else {
        console.say(fmt::format("You took {}{}.", text::counted(run.game().steps(), "step"),
                                run.score() > 0 ? fmt::format(", and score {}", run.score()) : ""));
    }
    if (const auto share = text::share_line(run)) {
        console.say("To share: " + *share);
    }
}

LessonEnd learn_by_ear(const learn::Lesson& lesson, Console& console) {
    const std::string_view quarry = lesson.cave.rules().has_wumpus() ? "wumpus" : "monster";
    learn::Coach coach(lesson,
                       {.walk = "type up, down, left or right",
                        .explore = "type explore",
                        .mark = fmt::format("type mark, the room, and {}", quarry),
                        .shoot = "type shoot and the direction",
                        .hint = "type hint"},
                       text::Voice::Speech);
    bool gave_up = false;
    const auto perform = [&](const Action& action) -> Effect {
        if (std::holds_alternative<GiveUp>(action)) {
            gave_up = true;
            return {};
        }
        const std::size_t stage = coach.stage();
        const auto outcome = coach.act(action);
        if (const auto* fault = std::get_if<text::Remark>(&outcome)) {
            console.tell(
                fmt::format("{} You are in {}.", fault->text, name(coach.run().known().player)));
            return {};
        }
        return {std::get<Event>(outcome), coach.stage() != stage};
    };
    Conversation conversation(coach.run(), perform, console);
    console.tell(fmt::format("{}. {}. Type help for the commands.", lesson.title,
                             text::describe(lesson.cave.rules())));
    console.tell(whereabouts(coach.run().known()));
    std::optional<std::size_t> stage_told;
    while (!coach.done() && !gave_up) {
        if (std::exchange(stage_told, coach.stage()) != coach.stage()) {
            console.tell(coach.remark().text);
            conversation.set_task(coach.remark().text);
        }
        if (!conversation.take_turn()) {
            return LessonEnd::Quit;
        }
    }
    if (gave_up) {
        console.say("You leave the lesson.");
        return LessonEnd::GaveUp;
    }
    console.tell(coach.remark().text);
    return LessonEnd::Done;
}

} // namespace lair::line
