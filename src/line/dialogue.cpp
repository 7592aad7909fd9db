#include "lair/line/dialogue.hpp"

#include "lair/assets.hpp"
#include "lair/line/maps.hpp"
#include "lair/text/events.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"

#include <fmt/core.h>

namespace lair::line {
namespace {

/// One cave of a run. The two games talk differently, as their classic versions do.
class Dialogue {
public:
    Dialogue(Run& run, Console& console)
        : run_(run), console_(console), rules_(run.known().rules), hunt_(rules_.traits().hunt) {}

    /// False if the player quits.
    bool play_cave() {
        if (descends(run_.setup().mode)) {
            console_.say(text::arrival(run_));
        }
        report(text::standing(run_.known()));
        while (!run_.game().ending()) {
            const auto action = hunt_ ? ask_hunter() : ask_explorer();
            if (!action) {
                return false;
            }
            report(run_.act(*action));
        }
        conclude();
        return true;
    }

private:
    std::optional<Direction> direction_in(std::string_view answer) const {
        return answer.size() == 1
                   ? text::direction_of(answer.front(), text::words_of(rules_.game).letters)
                   : std::nullopt;
    }

    std::optional<Action> ask_explorer() {
        const auto answer = ask("What is your move? ");
        if (!answer) {
            return std::nullopt;
        }
        const auto direction = direction_in(*answer);
        return direction ? Action{Step{*direction}} : Action{Fumble{}};
    }

    std::optional<Action> ask_hunter() {
        bool aiming = false;
        while (const auto answer = ask(
                   aiming ? "Shoot in which direction: up (u), down (d), left (l) or right (r)? "
                          : "Move up (u), down (d), left (l), right (r), or shoot (s)? ")) {
            if (const auto direction = direction_in(*answer)) {
                return aiming ? Action{Shoot{*direction}} : Action{Step{*direction}};
            }
            if (!aiming && *answer == std::string{text::shoot_letter}) {
                aiming = true;
            } else if (aiming && *answer == "cancel") {
                aiming = false;
            } else {
                console_.say(
                    fmt::format("That is not one of the choices. Type one letter, {}or help.",
                                aiming ? "cancel " : ""));
            }
        }
        return std::nullopt;
    }

    /// Serves the commands, and returns the first other answer. Nothing if the player quits.
    std::optional<std::string> ask(std::string_view prompt) {
        while (true) {
            const std::string answer = console_.ask(prompt);
            if (answer == "help") {
                help();
            } else if (answer == "map") {
                console_.print(known_map(run_.known()));
            } else if (answer == "hint") {
                run_.apply(Helped{});
                console_.say(hinter_.next(run_.known()).text);
            } else if (answer == "odds") {
                run_.apply(Helped{});
                console_.say("The chance that each room kills, in a Classic cave:");
                console_.print(odds_map(run_.known()));
            } else {
                return answer == "quit" ? std::nullopt : std::optional(answer);
            }
        }
    }

    void help() {
        const std::string_view letters = text::words_of(rules_.game).letters;
        console_.tell(text::rules_of(rules_));
        console_.tell(map_legend(rules_));
        console_.tell(fmt::format("Type {} for up, {} for down, {} for left or {} for right{}.",
                                  letters[0], letters[1], letters[2], letters[3],
                                  hunt_ ? ", and s to shoot (cancel takes it back)" : ""));
        console_.tell(assets::help_line_mode);
    }

    void report(const Event& event) {
        for (const std::string& message : text::messages_for(rules_, event)) {
            console_.say(message);
        }
        if (!hunt_) {
            console_.say(fmt::format("Number of steps taken so far is {}.", run_.game().steps()));
        }
        if (std::holds_alternative<Entered>(event) || (hunt_ && !run_.game().ending())) {
            console_.print(known_map(run_.known()));
        }
    }

    void conclude() {
        const bool descent = descends(run_.setup().mode);
        if (run_.can_descend()) {
            console_.say(fmt::format("Depth {} is cleared, and a stair leads down.", run_.depth()));
        } else if (descent) {
            console_.say(text::descent_summary(run_));
        }
        if (hunt_ && run_.over()) {
            console_.say(run_.won() ? "You win!" : "You lose.");
        }
        if (hunt_ || descent) {
            console_.print(to_grid(run_.game().revealed()));
        }
        if (!hunt_ && run_.over()) {
            console_.say(fmt::format("Game Over!\nScore: {}", run_.score()));
        }
        if (const auto share = text::share_line(run_)) {
            console_.say(*share);
        }
    }

    Run& run_;
    Console& console_;
    Rules rules_;
    bool hunt_;
    text::Hinter hinter_{text::Lists::Whole, "Type hint again"};
};

} // namespace

void play(Run& run, Console& console) {
    while (!run.over()) {
        if (run.can_descend()) {
            run.apply(Descend{});
            console.say("");
        }
        if (!Dialogue(run, console).play_cave()) {
            console.say(run.location() ? "The game is kept: 'lair resume' continues it."
                                       : "Goodbye.");
            return;
        }
    }
}

} // namespace lair::line
