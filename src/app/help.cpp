#include "lair/app/options.hpp"

#include <fmt/core.h>

namespace lair::app {
namespace {

struct Synopsis {
    std::string_view call;
    std::string_view does;
};

/// In the order of Command.
constexpr std::array<Synopsis, 8> synopses{{
    {"lair", "open the start menu"},
    {"lair monsters|wumpus", "start a new game"},
    {"lair resume", "continue the latest unfinished game"},
    {"lair review [FILE]", "review a record, or the latest finished game"},
    {"lair scores", "show results, streaks and best Descents"},
    {"lair generate GAME", "print caves as grids"},
    {"lair odds GAME --world FILE", "print the odds and the hint in a position"},
    {"lair autoplay GAME", "let the advisor play, and count its wins"},
}};

} // namespace

std::string help_for(Command command) {
    const bool general = command == Command::Menu;
    std::string help =
        general ? "Lair: Monsters' World and Hunt the Wumpus, in a terminal.\n\n" : "";
    help += "Usage:\n";
    for (const Synopsis& synopsis : synopses) {
        if (general || &synopsis == &synopses.at(ordinal(command))) {
            help += fmt::format("  {:<29}{}\n", synopsis.call, synopsis.does);
        }
    }
    help += "\nOptions:\n";
    for (const Option& each : options) {
        if (general || each.commands.contains(command)) {
            help += fmt::format("  {:<23}{}\n", fmt::format("--{}{}", each.name, each.value),
                                each.help);
        }
    }
    return help + (general
                       ? "\nGAME is monsters or wumpus. 'lair COMMAND --help' shows the options "
                         "of one command.\n"
                       : "");
}

} // namespace lair::app
