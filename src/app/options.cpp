#include "app/options.hpp"

#include "lair/menu/cave_form.hpp"
#include "lair/text/wrapping.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace lair::app {
namespace {

constexpr Commands making_a_cave{Command::Play, Command::Generate, Command::Odds, Command::Exercise,
                                 Command::Autoplay};
constexpr Commands making_an_expedition{Command::Expedition, Command::GenerateExpedition,
                                        Command::AutoplayExpedition};
constexpr Commands taking_a_seed{Command::Play,
                                 Command::Generate,
                                 Command::Odds,
                                 Command::Exercise,
                                 Command::Autoplay,
                                 Command::Expedition,
                                 Command::GenerateExpedition,
                                 Command::AutoplayExpedition};
constexpr Commands interactive{Command::Menu,  Command::Play,   Command::Expedition,
                               Command::Learn, Command::Resume, Command::Review};

Commands every_command() {
    Commands commands;
    for (const Usage& usage : usages()) {
        commands.insert(usage.command);
    }
    return commands;
}

/// An option that shapes a cave. The Custom menus offer these too, so `menu` describes them.
Option cave_option(std::string_view name, Commands commands) {
    const menu::Field& field = menu::cave_field(name);
    return {.name = std::string(name),
            .value = fmt::format(" {}", field.value),
            .commands = commands,
            .help = field.help};
}

/// Lists the ranks on a line of their own: "1 Novice, 2 Delver, ..."
std::string help_on_ranks() {
    std::vector<std::string> ranks;
    ranks.reserve(all_ranks.size());
    for (const Rank rank : all_ranks) {
        ranks.push_back(fmt::format("{} {}", ordinal(rank) + 1, traits_of(rank).name));
    }
    return fmt::format("how hard the Expedition is:\n{}", fmt::join(ranks, ", "));
}

std::vector<Option> options_that_choose_a_cave() {
    using enum Command;
    return {
        cave_option("seed", taking_a_seed),
        cave_option("size", making_a_cave),
        cave_option("hazards", making_a_cave),
        cave_option("twists", making_a_cave),
        {.name = "fair",
         .commands = making_a_cave,
         .help = "a fair cave, which can be won without a guess"},
        cave_option("grade", making_a_cave),
        cave_option("arrow", making_a_cave),
        {.name = "rank", .value = " N", .commands = making_an_expedition, .help = help_on_ranks()},
        {.name = "descent",
         .commands = {Play, Generate},
         .contradicts = {"size", "hazards", "grade", "twists"},
         .help = "a run of seven fair caves, with one life for them all"},
        {.name = "daily",
         .value = "[=YYYY-MM-DD]",
         .commands = {Play, Expedition, Generate, GenerateExpedition},
         .contradicts = {"size", "hazards", "grade", "seed", "arrow", "count", "twists"},
         .help = "the run of today or of that date, which is the same for everyone"},
        {.name = "world",
         .value = " FILE",
         .commands = {Play, Review, Odds, Exercise, Autoplay},
         .contradicts = {"seed", "size", "hazards", "fair", "grade", "descent", "daily", "twists"},
         .help =
             "use the cave in this file; for autoplay or a summary, the file may hold many caves"},
    };
}

std::vector<Option> options_of_reports() {
    using enum Command;
    return {
        {.name = "moves",
         .value = " KEYS",
         .commands = {Odds, Exercise},
         .help = "make these moves first: w, a, s and d in monsters, or u, d, l and r in wumpus"},
        {.name = "why",
         .value = " ROOM",
         .commands = {Odds, Exercise},
         .help = "ask whether this room, such as B3, is safe"},
        {.name = "answer",
         .commands = {Exercise},
         .help = "add the answer to the exercise, with its proof"},
        {.name = "count",
         .value = " N",
         .commands = {Generate, GenerateExpedition, Autoplay, AutoplayExpedition},
         .contradicts = {"world"},
         .help = "use N seeds, each one higher than the last"},
        {.name = "all",
         .commands = {Autoplay},
         .contradicts = {"seed", "count", "fair", "grade", "twists", "world"},
         .help = "play every possible cave of the chosen size and number of monsters or pits, once "
                 "each"},
        {.name = "agent",
         .value = " COMMAND",
         .commands = {Autoplay},
         .repeatable = true,
         .help = "let your program play, and compare it with Lair's own player; repeat the option "
                 "for more programs"},
        {.name = "timeout",
         .value = " SECONDS",
         .commands = {Autoplay},
         .help = "how long your program may take over each answer; the default is 5, and 0 means "
                 "no limit"},
        {.name = "json",
         .commands = {Autoplay},
         .help = "print a line of JSON for each game, and no report"},
        {.name = "records",
         .value = " DIR",
         .commands = {Autoplay, AutoplayExpedition},
         .help = "save a record of each game in this folder"},
        {.name = "summary",
         .commands = {Review},
         .help = "print one line about each record that you name"},
    };
}

std::vector<Option> options_of_play() {
    using enum Command;
    return {
        {.name = "no-world-file",
         .commands = {Menu, Play, Expedition, Learn, Resume},
         .help = "do not write monstersworld.txt"},
        {.name = "plain",
         .commands = interactive,
         .help = "play line by line, without the full screen"},
        {.name = "speech",
         .commands = interactive,
         .help = "play in short sentences, for a screen reader"},
        {.name = "keys",
         .value = " own|wasd|vi",
         .commands = interactive,
         .help = "choose which letters move you; the arrow keys always work"},
        {.name = "ascii", .commands = interactive, .help = "draw with ASCII characters only"},
        {.name = "no-color", .commands = interactive, .help = "draw without colour"},
        {.name = "no-animation", .commands = interactive, .help = "draw without animation"},
    };
}

std::vector<Option> options_of_every_command() {
    return {
        {.name = "help", .commands = every_command(), .help = "show this help"},
        {.name = "version", .commands = every_command(), .help = "show the version"},
    };
}

std::vector<Option> all_options() {
    std::vector<Option> all;
    for (const std::vector<Option>& group : {options_that_choose_a_cave(), options_of_reports(),
                                             options_of_play(), options_of_every_command()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

/// An option's entry in the help. A long explanation goes on in further lines, in its own column.
std::string help_entry(const Option& option) {
    constexpr int page_width = 80;
    constexpr int margin_width = 25;
    std::string entry;
    std::string margin = fmt::format("  --{}{}", option.name, option.value);
    for (const std::string_view line : text::wrap(option.help, page_width - margin_width)) {
        entry += fmt::format("{:<{}}{}\n", margin, margin_width, line);
        margin.clear();
    }
    return entry;
}

} // namespace

std::span<const Usage> usages() {
    using enum Command;
    static constexpr auto table = std::to_array<Usage>({
        {Menu, "", "open the start menu"},
        {Play, "monsters|wumpus", "start a new game"},
        {Expedition, "expedition", "go down through seven puzzle caves, with one life"},
        {Learn, "learn", "learn to play, in short lessons"},
        {Resume, "resume", "continue your latest unfinished game"},
        {Review, "review [FILE]", "go over a recorded game, or your latest one"},
        {Scores, "scores", "show your results, streaks and best runs"},
        {Generate, "generate GAME", "print caves as world files"},
        {GenerateExpedition, "generate expedition", "print the 14 caves of an Expedition"},
        {Odds, "odds GAME", "print each room's risk in a position, and a hint"},
        {Exercise, "exercise GAME", "print a position and a question, for students"},
        {Autoplay, "autoplay GAME", "let Lair or your program play, and count the wins"},
        {AutoplayExpedition, "autoplay expedition", "let Lair play whole Expeditions"},
    });
    return table;
}

std::span<const Option> options() {
    static const std::vector<Option> table = all_options();
    return table;
}

std::string help_for(Command command) {
    const bool covers_all = command == Command::Menu;

    std::string help = "Usage:\n";
    for (const Usage& usage : usages()) {
        if (covers_all || usage.command == command) {
            help += fmt::format("  lair {:<24}{}\n", usage.call, usage.does);
        }
    }
    help += "\nOptions:\n";
    for (const Option& option : options()) {
        if (covers_all || option.commands.contains(command)) {
            help += help_entry(option);
        }
    }
    if (covers_all) {
        return "Lair: Monsters' World and Hunt the Wumpus, in a terminal.\n\n" + help +
               "\nGAME is monsters or wumpus. 'lair COMMAND --help' shows one command's options.\n";
    }
    return help;
}

} // namespace lair::app
