#include "lair/line/classic_dialogue.hpp"

#include "lair/assets.hpp"
#include "lair/line/dialogues.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/events.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/results.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/words.hpp"
#include "line/maps.hpp"

#include <fmt/format.h>

#include <array>

namespace lair::line {
namespace {

/// The ways in which the classic versions of the two games talk differently.
struct Manner {
    std::string_view prompt;
    bool counts_steps;      ///< tells the number of steps after every move
    bool maps_after_a_bump; ///< shows the map even when the player has not moved
    bool says_who_won;      ///< ends with "You win!" or "You lose."
    bool reveals_cave;      ///< ends with the whole cave, as a Descent does in either game
};

constexpr auto manners = std::to_array<Manner>({
    // Monsters' World
    {.prompt = "What is your move? ",
     .counts_steps = true,
     .maps_after_a_bump = false,
     .says_who_won = false,
     .reveals_cave = false},
    // Hunt the Wumpus
    {.prompt = "Move up (u), down (d), left (l), right (r), or shoot (s)? ",
     .counts_steps = false,
     .maps_after_a_bump = true,
     .says_who_won = true,
     .reveals_cave = true},
});
static_assert(manners.size() == all_games.size());

constexpr std::string_view aiming_prompt =
    "Shoot in which direction: up (u), down (d), left (l) or right (r)? ";

/// Plays the cave that a run has come to. Any prompt throws Quitting if the player types `quit`.
class ClassicDialogue {
public:
    ClassicDialogue(Run& run, Console& console)
        : run_(run), console_(console), rules_(run.known().rules),
          manner_(manners.at(ordinal(rules_.game))) {}

    void play_cave() {
        if (run_.kind().is_deep()) {
            console_.say(text::arrival(run_));
        }
        report(text::standing(run_.known()));
        while (!run_.game().ending()) {
            const Event event = run_.act(ask_action());
            report(event);
        }
        tell_ending();
    }

private:
    /// Asks until the player has chosen an action. In Monsters' World, an answer that is no
    /// direction is an action too, since it costs a step.
    Action ask_action() {
        while (true) {
            const std::string answer = ask(manner_.prompt);
            if (const auto direction = direction_in(answer)) {
                return Step{*direction};
            }
            if (rules_.traits().fumbles_count) {
                return Fumble{};
            }
            if (answer != std::string{text::shoot_letter}) {
                console_.say("That is not one of the choices. Type one letter, or help.");
                continue;
            }
            const std::optional<Direction> aim = ask_aim();
            if (aim) {
                return Shoot{*aim};
            }
        }
    }

    /// Asks which way to shoot. Returns nothing if the player cancels the shot.
    std::optional<Direction> ask_aim() {
        while (true) {
            const std::string answer = ask(aiming_prompt);
            if (const auto direction = direction_in(answer)) {
                return direction;
            }
            if (answer == "cancel") {
                return std::nullopt;
            }
            console_.say("That is not one of the choices. Type one letter, cancel or help.");
        }
    }

    /// Asks the prompt, and itself answers the commands that work at any prompt, such as `help`.
    /// Returns the first answer that is not such a command.
    std::string ask(std::string_view prompt) {
        while (true) {
            std::string answer = console_.ask(prompt);
            if (answer == "quit") {
                throw Quitting();
            }
            if (answer == "help") {
                tell_help();
            } else if (answer == "map") {
                console_.print(classic_map(run_.known()));
            } else if (answer == "hint") {
                run_.act(Helped{}); // records the help, which makes the game practice
                console_.say(hinter_.next(run_.known()).text);
            } else if (answer == "odds") {
                run_.act(Helped{});
                console_.say("The chance that each room kills, in a Classic cave:");
                console_.print(odds_map(run_.known()));
            } else {
                return answer;
            }
        }
    }

    /// The direction that an answer stands for, if it is one of this game's four letters.
    std::optional<Direction> direction_in(std::string_view answer) const {
        if (answer.size() != 1) {
            return std::nullopt;
        }
        return text::direction_of(answer.front(), text::words_of(rules_.game).letters);
    }

    std::string how_to_move() const {
        const std::string_view letters = text::words_of(rules_.game).letters;
        const std::string directions =
            fmt::format("{} for up, {} for down, {} for left or {} for right", letters[0],
                        letters[1], letters[2], letters[3]);
        if (rules_.traits().has_arrow) {
            return fmt::format("Type {}, and s to shoot (cancel takes it back).", directions);
        }
        return fmt::format("Type {}.", directions);
    }

    void tell_help() {
        const std::string help =
            fmt::format("{}\n{}\n{}\n{}", text::rules_of(rules_), map_legend(run_.known()),
                        how_to_move(), assets::help_line_mode);
        console_.tell(help, classic_width);
    }

    /// Prints what came of a move: its messages, the number of steps, and the map.
    void report(const Event& event) {
        for (const std::string& message : text::messages_for(rules_, event, text::Voice::Classic)) {
            console_.say(message);
        }
        if (manner_.counts_steps) {
            console_.say(fmt::format("Number of steps taken so far is {}.", run_.game().steps()));
        }
        const bool entered_a_room = std::holds_alternative<Entered>(event);
        const bool game_goes_on = !run_.game().ending();
        if (entered_a_room || (manner_.maps_after_a_bump && game_goes_on)) {
            console_.print(classic_map(run_.known()));
        }
    }

    /// Prints what follows the last move in a cave. In a Descent, which is a run of seven caves,
    /// the run may go on after it.
    void tell_ending() {
        // This dialogue never plays an Expedition, so any run of several caves is a Descent.
        const bool is_descent = run_.kind().is_deep();
        if (run_.phase() == Phase::Cleared) {
            console_.say(fmt::format("Depth {} is cleared, and a stair leads down.", run_.depth()));
        } else if (is_descent) {
            console_.say(text::run_summary(run_));
        }
        if (manner_.says_who_won && run_.over()) {
            console_.say(run_.won() ? "You win!" : "You lose.");
        }
        if (manner_.reveals_cave || is_descent) {
            console_.print(store::format_grid(run_.game().revealed()));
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

bool suits_classic(const Run& run) {
    return !run.kind().has_doors() && !run.known().rules.twisted();
}

void play_classic(Run& run, Console& console) {
    try {
        while (!run.over()) {
            if (run.phase() == Phase::Cleared) {
                run.act(Descend{});
                console.say("");
            }
            ClassicDialogue(run, console).play_cave();
        }
    } catch (const Quitting&) {
        console.say(farewell(run));
    }
}

} // namespace lair::line
