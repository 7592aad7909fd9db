#include "lair/line/spoken_dialogue.hpp"

#include "lair/line/dialogues.hpp"
#include "lair/text/events.hpp"
#include "lair/text/missed_points.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "line/spoken_answers.hpp"
#include "line/spoken_descriptions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// Tells what lies ahead whenever the player comes to a cave or to a pair of doors. It remembers
/// what it has told, so that the listener hears each rule only once.
class Announcer {
public:
    Announcer(const Run& run, Console& console) : run_(run), console_(console) {}

    /// Whether the player has come to a cave or to doors since the last announcement.
    bool has_news() const { return last_announced_ != present_stop(); }

    void announce() {
        if (is_first_announcement()) {
            introduce_run();
        } else {
            console_.say("");
        }
        if (run_.phase() == Phase::Doors) {
            console_.tell(doors_ahead(run_));
        } else {
            announce_cave();
        }
        last_announced_ = present_stop();
    }

private:
    /// A stop on the way down: the doors of a depth, or its cave.
    struct Stop {
        Phase phase;
        int depth;

        bool operator==(const Stop&) const = default;
    };

    Stop present_stop() const { return {.phase = run_.phase(), .depth = run_.depth()}; }
    bool is_first_announcement() const { return last_announced_.depth == 0; }

    void introduce_run() {
        if (run_.kind().has_doors()) {
            console_.tell(fmt::format(
                "{}: seven caves on one life. Type help for the commands, or rules for the score.",
                text::title_of(run_.order())));
        }
        if (const auto reason = text::why_unranked(run_)) {
            console_.say(fmt::format("This game is practice: {}.", *reason));
        }
    }

    /// Names the cave. A run of several caves names its game only at the start.
    std::string cave_heading() const {
        const Rules& rules = run_.known().rules;
        if (!run_.kind().is_deep()) {
            return text::describe(rules) + '.';
        }
        if (is_first_announcement()) {
            return fmt::format("{}. {}", text::words_of(rules.game).title, text::arrival(run_));
        }
        return text::arrival(run_);
    }

    void announce_cave() {
        const Rules& rules = run_.known().rules;
        console_.tell(cave_heading());
        const bool is_first_cave = explained_games_.empty();
        if (is_first_cave) {
            console_.tell(
                fmt::format("Columns A to {} run left to right, and rows 1 to {} downwards.",
                            column_letter(rules.size().width - 1), rules.size().height));
        }
        if (!explained_games_.contains(rules.game)) {
            console_.tell(brief_rules(run_.known()));
            explained_games_.insert(rules.game);
        }
        console_.tell(cave_briefing(run_));
        // An Expedition has named the help already, in its introduction.
        if (is_first_announcement() && !run_.kind().has_doors()) {
            console_.say("Type help for the commands.");
        }
        console_.tell(whereabouts(run_.attempt()));
    }

    const Run& run_;
    Console& console_;
    Stop last_announced_{.phase = Phase::Doors, .depth = 0}; ///< depths count from 1, so 0 is none
    EnumSet<GameId> explained_games_;
};

/// Tells a player who has just arrived what to do here or, if nothing needs doing, what is new.
void tell_task_or_tip(turn::Referee& referee, Console& console) {
    if (const auto task = referee.task()) {
        console.tell(task->text);
        return;
    }
    // This also notes the tip as given, so that the player hears it only once.
    const std::optional<std::string> tip = referee.take_tip();
    if (tip) {
        console.tell(*tip);
    }
}

/// The closing line of a run of one cave.
std::string steps_and_score(const Run& run) {
    const std::string steps = text::counted(run.game().steps(), "step");
    if (run.score() > 0) {
        return fmt::format("You took {}, and score {}.", steps, run.score());
    }
    return fmt::format("You took {}.", steps);
}

void tell_missed_points(const Run& run, Console& console) {
    const std::vector<MissedPoints> missed = missed_points(run);
    if (missed.empty()) {
        return;
    }
    const int total = run.best_possible_score().value() - run.score();
    console.say(fmt::format("You missed {}.", text::counted(total, "point")));
    for (const text::MissedThere& there : text::missed_by_depth(missed)) {
        console.tell(fmt::format("{}: {}.", there.place, there.points));
    }
}

} // namespace

void play_by_ear(Run& run, Console& console, Names* met) {
    turn::Audience player = spoken_audience();
    player.scored = run.is_scored();
    player.met = met;
    turn::Referee referee(run, player);
    Announcer announcer(run, console);
    try {
        while (!run.over()) {
            // A cleared cave of a Descent leaves nothing to choose, so the player goes straight on.
            if (run.phase() == Phase::Cleared) {
                referee.take(Descend{});
            }
            if (announcer.has_news()) {
                announcer.announce();
                tell_task_or_tip(referee, console);
            }
            answer_one_command(referee, console);
        }
        speak_ending(run, console);
    } catch (const Quitting&) {
        console.say(farewell(run));
    }
}

void speak_ending(const Run& run, Console& console) {
    console.tell(text::summary(run));
    // An Expedition can end at its first doors, before any cave.
    if (!run.attempts().empty()) {
        console.tell(where_things_were(run.game()));
    }
    if (run.kind().is_deep()) {
        console.tell(text::run_summary(run));
    } else {
        console.say(steps_and_score(run));
    }
    if (run.kind().has_doors()) {
        console.tell(fmt::format("That is {}.", text::score_sum(run)));
    }
    console.tell(text::new_best(run));
    tell_missed_points(run, console);
    if (const auto share = text::share_line(run)) {
        console.say("To share: " + *share);
    }
}

} // namespace lair::line
