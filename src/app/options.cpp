#include "app/options.hpp"

#include "lair/menu/cave_form.hpp"

#include <fmt/format.h>

#include <array>
#include <vector>

namespace lair::app {
namespace {

/// An option that shapes a cave, which the menus offer too.
Option shaping(std::string_view name, Commands commands) {
    const menu::Field& field = menu::cave_field(name);
    return {std::string(name), fmt::format(" {}", field.value), commands, "", field.help};
}

std::vector<Option> make_options() {
    using enum Command;
    const Commands cave_makers{Play, Generate, Odds, Autoplay};
    const Commands seeded{Play, Expedition, Generate,          GenerateExpedition,
                          Odds, Autoplay,   AutoplayExpedition};
    const Commands front_ends{Menu, Play, Expedition, Learn, Resume, Review};
    Commands every_command;
    for (const Usage& usage : usages()) {
        every_command.insert(usage.command);
    }
    // clang-format off
    return {
        shaping("seed", seeded),
        shaping("size", cave_makers),
        shaping("hazards", cave_makers),
        shaping("twists", cave_makers),
        {"fair", "", cave_makers, "", "a cave that can be won without a guess"},
        shaping("grade", cave_makers),
        shaping("arrow", cave_makers),
        {"rank", " N", {Expedition, GenerateExpedition, AutoplayExpedition}, "",
         "1 Novice (the default), 2 Delver, 3 Hunter, 4 Master"},
        {"descent", "", {Play, Generate}, "size hazards grade twists",
         "seven fair caves on one life"},
        {"daily", "[=YYYY-MM-DD]", {Play, Expedition, Generate, GenerateExpedition},
         "size hazards grade seed arrow count twists", "the run of today, or of that date"},
        {"world", " FILE", {Play, Review, Odds, Autoplay},
         "seed size hazards fair grade descent daily twists", "the cave in a file; a set for autoplay or a summary"},
        {"moves", " KEYS", {Odds}, "", "play these of the game's own letters first"},
        {"why", " ROOM", {Odds}, "", "explain that room instead of giving the hint"},
        {"count", " N", {Generate, GenerateExpedition, Autoplay, AutoplayExpedition}, "world",
         "the caves of N seeds in a row"},
        {"all", "", {Autoplay}, "seed count fair grade twists world", "every Classic cave, once"},
        {"agent", " COMMAND", {Autoplay}, "", "let your program play, beside the advisor"},
        {"timeout", " SECONDS", {Autoplay}, "", "the agent's time for an answer: 5, or 0 for no limit"},
        {"json", "", {Autoplay}, "", "a line of JSON for each cave, in place of the report"},
        {"records", " DIR", {Autoplay, AutoplayExpedition}, "", "keep each game as a record there"},
        {"summary", "", {Review}, "", "a line for each of any number of records"},
        {"no-world-file", "", {Menu, Play, Expedition, Learn, Resume}, "",
         "do not write monstersworld.txt"},
        {"plain", "", front_ends, "", "line mode instead of the full screen"},
        {"speech", "", front_ends, "", "line mode in short sentences, for a screen reader"},
        {"keys", " own|wasd|vi", front_ends, "", "the letters that move; arrows always do"},
        {"ascii", "", front_ends, "", "draw with ASCII only"},
        {"no-color", "", front_ends, "", "draw without colour"},
        {"no-animation", "", front_ends, "", "draw without animation"},
        {"help", "", every_command, "", "show this help"},
        {"version", "", every_command, "", "show the version"},
    };
    // clang-format on
}

} // namespace

std::span<const Usage> usages() {
    using enum Command;
    static constexpr std::array<Usage, 12> table{{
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
    }};
    return table;
}

std::span<const Option> options() {
    static const std::vector<Option> table = make_options();
    return table;
}

std::string help_for(Command command) {
    const bool general = command == Command::Menu;
    std::string calls;
    for (const Usage& usage : usages()) {
        if (general || usage.command == command) {
            calls += fmt::format("  lair {:<24}{}\n", usage.call, usage.does);
        }
    }
    std::string flags;
    for (const Option& each : options()) {
        if (general || each.commands.contains(command)) {
            flags += fmt::format("  --{:<21}{}\n", each.name + each.value, each.help);
        }
    }
    std::string help = fmt::format("Usage:\n{}\nOptions:\n{}", calls, flags);
    if (general) {
        return "Lair: Monsters' World and Hunt the Wumpus, in a terminal.\n\n" + help +
               "\nGAME is monsters or wumpus. 'lair COMMAND --help' shows one command's options.\n";
    }
    return help;
}

} // namespace lair::app
