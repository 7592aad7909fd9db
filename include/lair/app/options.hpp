// The tables of commands and options, from which a call is parsed, checked and described.
#pragma once

#include "lair/core/enum_set.hpp"

#include <span>
#include <string>
#include <string_view>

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
    Autoplay,
    AutoplayExpedition,
};

using Commands = EnumSet<Command>;

struct Usage {
    Command command;
    std::string_view call; ///< after "lair"
    std::string_view does;
};

struct Option {
    std::string name;
    std::string value; ///< as the help shows it: "", " N" or, if optional, "[=DATE]"
    Commands commands;
    std::string_view excludes; ///< the options that contradict it
    std::string_view help;
};

std::span<const Usage> usages();
std::span<const Option> options();

/// The menu's help covers every command.
std::string help_for(Command command);

} // namespace lair::app
