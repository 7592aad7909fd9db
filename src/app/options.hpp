// The tables of commands and options. The parser and --help both read them, and a test checks that
// the manual, the man page and the bash completion agree with them.
#pragma once

#include "lair/core/enums.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lair::app {

enum class Command {
    Menu,
    Play,
    Expedition,
    Learn,
    Resume,
    Review,
    Scores,
    Generate,
    GenerateExpedition,
    Odds,
    Exercise,
    Autoplay,
    AutoplayExpedition,
};

using Commands = EnumSet<Command>;

/// One line of the list of commands in --help.
struct Usage {
    Command command;
    std::string_view call; ///< the words after "lair", such as "odds GAME"
    std::string_view does;
};

struct Option {
    std::string name; ///< without its two dashes
    /// What follows the name in the help: " N" for a value, "[=DATE]" for one that may be left out,
    /// and nothing for an option that takes none.
    std::string value{};
    Commands commands;                           ///< those that take the option
    std::vector<std::string_view> contradicts{}; ///< the options that cannot be given with it
    bool repeatable = false; ///< whether it may be given several times, with different values
    std::string help;
};

std::span<const Usage> usages();
std::span<const Option> options();

/// What `lair COMMAND --help` prints. For Command::Menu, which is plain `lair`, it covers every
/// command.
std::string help_for(Command command);

} // namespace lair::app
