// The tables of commands and options, and a call split by them but not yet understood.
#pragma once

#include "lair/core/enums.hpp"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <span>
#include <stdexcept>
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

/// A wrong call, which gets status 2.
class UsageError : public std::runtime_error {
public:
    template <typename... Values>
    explicit UsageError(fmt::format_string<const Values&...> text, const Values&... values)
        : runtime_error(fmt::format(text, values...)) {}
};

struct Call {
    std::vector<std::string> operands;
    std::map<std::string_view, std::optional<std::string>> given;

    bool has(std::string_view option) const { return given.contains(option); }

    /// Nothing if the option is not given, or is given without a value.
    std::optional<std::string> value(std::string_view option) const {
        return has(option) ? given.at(option) : std::nullopt;
    }
};

/// Throws UsageError for an option that is unknown, lacks its value, or has two.
Call split_call(std::vector<std::string> words);

} // namespace lair::app
