#include "lair/line/dialogues.hpp"

#include "lair/assets.hpp"
#include "lair/text/events.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/results.hpp"
#include "lair/text/words.hpp"
#include "line/descriptions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// How a game talks, after its classic version.
struct Manner {
    std::string_view prompt;
    bool counts_steps; ///< after every answer
    bool always_maps;  ///< also after a bump
    bool says_who_won;
    bool shows_cave; ///< at the end, also outside a Descent
};

constexpr std::array<Manner, all_games.size()> manners{{
    {.prompt = "What is your move? ",
     .counts_steps = true,
     .always_maps = false,
     .says_who_won = false,
     .shows_cave = false},
    {.prompt = "Move up (u), down (d), left (l), right (r), or shoot (s)? ",
     .counts_steps = false,
     .always_maps = true,
     .says_who_won = true,
     .shows_cave = true},
}};

/// One cave of a run.
class Dialogue {
public:
    Dialogue(Run& run, Console& console)
        : run_(run), console_(console), rules_(run.known().rules),
          manner_(manners.at(ordinal(rules_.game))) {}

    /// False if the player quits.
    bool play_cave() {
        if (run_.kind().is_deep()) {
            console_.say(text::arrival(run_));
        }
        report(text::standing(run_.known()));
        while (!run_.game().ending()) {
            const auto action = ask_action();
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

    std::optional<Action> ask_action() {
        bool aiming = false;
        while (const auto answer = ask(
                   aiming ? "Shoot in which direction: up (u), down (d), left (l) or right (r)? "
                          : manner_.prompt)) {
            if (const auto direction = direction_in(*answer)) {
                return aiming ? Action{Shoot{*direction}} : Action{Step{*direction}};
            }
            if (rules_.traits().fumbles_count) {
                return Fumble{};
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
                run_.act(Helped{});
                console_.say(hinter_.next(run_.known()).text);
            } else if (answer == "odds") {
                run_.act(Helped{});
                console_.say("The chance that each room kills, in a Classic cave:");
                console_.print(odds_map(run_.known()));
            } else {
                return answer == "quit" ? std::nullopt : std::optional(answer);
            }
        }
    }

    void help() {
        const std::string_view letters = text::words_of(rules_.game).letters;
        console_.tell(
            fmt::format("{}\n{}\nType {} for up, {} for down, {} for left or {} for right{}.\n{}",
                        text::rules_of(rules_), map_legend(rules_), letters[0], letters[1],
                        letters[2], letters[3],
                        rules_.traits().has_arrow ? ", and s to shoot (cancel takes it back)" : "",
                        assets::help_line_mode),
            classic_width);
    }

    void report(const Event& event) {
        for (const std::string& message : text::messages_for(rules_, event, text::Voice::Classic)) {
            console_.say(message);
        }
        if (manner_.counts_steps) {
            console_.say(fmt::format("Number of steps taken so far is {}.", run_.game().steps()));
        }
        if (std::holds_alternative<Entered>(event) ||
            (manner_.always_maps && !run_.game().ending())) {
            console_.print(known_map(run_.known()));
        }
    }

    void conclude() {
        const bool descent = run_.kind().is_deep();
        if (run_.phase() == Phase::Cleared) {
            console_.say(fmt::format("Depth {} is cleared, and a stair leads down.", run_.depth()));
        } else if (descent) {
            console_.say(text::run_summary(run_));
        }
        if (manner_.says_who_won && run_.over()) {
            console_.say(run_.won() ? "You win!" : "You lose.");
        }
        if (manner_.shows_cave || descent) {
            console_.print(to_grid(run_.game().revealed()));
        }
        if (rules_.traits().scored && run_.over()) {
            console_.say(fmt::format("Game Over!\nScore: {}", run_.score()));
        }
        if (const auto share = text::share_line(run_)) {
            console_.say(*share);
        }
    }

    Run& run_;
    Console& console_;
    Rules rules_;
    Manner manner_;
    text::Hinter hinter_{text::Voice::Classic, "Type hint again"};
};

} // namespace

std::string_view farewell(const Run& run) {
    return run.location() ? "The game is kept: 'lair resume' continues it." : "Goodbye.";
}

bool suits_classic(const Run& run) {
    return !run.kind().has_doors() && !run.known().rules.twisted();
}

void play(Run& run, Console& console) {
    while (!run.over()) {
        if (run.phase() == Phase::Cleared) {
            run.act(Descend{});
            console.say("");
        }
        if (!Dialogue(run, console).play_cave()) {
            console.say(farewell(run));
            return;
        }
    }
}

} // namespace lair::line
