#include "app/options.hpp"

#include "lair/menu/cave_form.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace lair::app {
namespace {

constexpr Commands making_a_cave{Command::Play, Command::Generate, Command::Odds,
                                 Command::Autoplay};
constexpr Commands making_an_expedition{Command::Expedition, Command::GenerateExpedition,
                                        Command::AutoplayExpedition};
constexpr Commands taking_a_seed{Command::Play,
                                 Command::Generate,
                                 Command::Odds,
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

/// "1 Novice, 2 Delver, ..."
std::string help_on_ranks() {
    std::vector<std::string> ranks;
    ranks.reserve(all_ranks.size());
    for (const Rank rank : all_ranks) {
        ranks.push_back(fmt::format("{} {}", ordinal(rank) + 1, traits_of(rank).name));
    }
    return fmt::to_string(fmt::join(ranks, ", "));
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
         .help = "a cave that can be won without a guess"},
        cave_option("grade", making_a_cave),
        cave_option("arrow", making_a_cave),
        {.name = "rank", .value = " N", .commands = making_an_expedition, .help = help_on_ranks()},
        {.name = "descent",
         .commands = {Play, Generate},
         .contradicts = {"size", "hazards", "grade", "twists"},
         .help = "seven fair caves on one life"},
        {.name = "daily",
         .value = "[=YYYY-MM-DD]",
         .commands = {Play, Expedition, Generate, GenerateExpedition},
         .contradicts = {"size", "hazards", "grade", "seed", "arrow", "count", "twists"},
         .help = "the run of today, or of that date"},
        {.name = "world",
         .value = " FILE",
         .commands = {Play, Review, Odds, Autoplay},
         .contradicts = {"seed", "size", "hazards", "fair", "grade", "descent", "daily", "twists"},
         .help = "the cave in a file; a set for autoplay or a summary"},
    };
}

std::vector<Option> options_of_reports() {
    using enum Command;
    return {
        {.name = "moves",
         .value = " KEYS",
         .commands = {Odds},
         .help = "play these of the game's own letters first"},
        {.name = "why",
         .value = " ROOM",
         .commands = {Odds},
         .help = "explain that room instead of giving the hint"},
        {.name = "count",
         .value = " N",
         .commands = {Generate, GenerateExpedition, Autoplay, AutoplayExpedition},
         .contradicts = {"world"},
         .help = "the caves of N seeds in a row"},
        {.name = "all",
         .commands = {Autoplay},
         .contradicts = {"seed", "count", "fair", "grade", "twists", "world"},
         .help = "every Classic cave, once"},
        {.name = "agent",
         .value = " COMMAND",
         .commands = {Autoplay},
         .help = "let your program play, beside the advisor"},
        {.name = "timeout",
         .value = " SECONDS",
         .commands = {Autoplay},
         .help = "the agent's time for an answer: 5, or 0 for no limit"},
        {.name = "json",
         .commands = {Autoplay},
         .help = "a line of JSON for each cave, in place of the report"},
        {.name = "records",
         .value = " DIR",
         .commands = {Autoplay, AutoplayExpedition},
         .help = "keep each game as a record there"},
        {.name = "summary",
         .commands = {Review},
         .help = "a line for each of any number of records"},
    };
}

std::vector<Option> options_of_play() {
    using enum Command;
    return {
        {.name = "no-world-file",
         .commands = {Menu, Play, Expedition, Learn, Resume},
         .help = "do not write monstersworld.txt"},
        {.name = "plain", .commands = interactive, .help = "line mode instead of the full screen"},
        {.name = "speech",
         .commands = interactive,
         .help = "line mode in short sentences, for a screen reader"},
        {.name = "keys",
         .value = " own|wasd|vi",
         .commands = interactive,
         .help = "the letters that move; arrows always do"},
        {.name = "ascii", .commands = interactive, .help = "draw with ASCII only"},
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

} // namespace

std::span<const Usage> usages() {
    using enum Command;
    static constexpr auto table = std::to_array<Usage>({
        {Menu, "", "open the start menu"},
        {Play, "monsters|wumpus", "start a new game"},
        {Expedition, "expedition", "seven depths of twisted caves, on one life"},
        {Learn, "learn", "learn to play, in short lessons"},
        {Resume, "resume", "continue the latest unfinished game"},
        {Review, "review [FILE]", "review a record, or the latest finished game"},
        {Scores, "scores", "show results, streaks and best runs"},
        {Generate, "generate GAME", "print caves as world files"},
        {GenerateExpedition, "generate expedition", "print the 14 caves of an Expedition"},
        {Odds, "odds GAME", "print the odds and the hint in a position"},
        {Autoplay, "autoplay GAME", "play by the hints, and count the wins"},
        {AutoplayExpedition, "autoplay expedition", "play whole Expeditions by the hints"},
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
            help += fmt::format("  --{:<21}{}\n", option.name + option.value, option.help);
        }
    }
    if (covers_all) {
        return "Lair: Monsters' World and Hunt the Wumpus, in a terminal.\n\n" + help +
               "\nGAME is monsters or wumpus. 'lair COMMAND --help' shows one command's options.\n";
    }
    return help;
}

} // namespace lair::app
