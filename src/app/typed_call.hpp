// The command line as it was typed: split into options and operands, but not yet understood.
#pragma once

#include <fmt/format.h>

#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lair::app {

/// Lair was called wrongly. It prints the message, and exits with status 2.
class UsageError : public std::runtime_error {
public:
    template <typename... Values>
    explicit UsageError(fmt::format_string<const Values&...> text, const Values&... values)
        : runtime_error(fmt::format(text, values...)) {}
};

struct TypedCall {
    /// The words that are not options, such as "odds" and "wumpus".
    std::vector<std::string> operands;
    /// Each option that was given, by its name, with its value if it has one.
    std::map<std::string_view, std::optional<std::string>> options;

    bool has(std::string_view option) const { return options.contains(option); }

    /// Nothing if the option is not given, or is given without a value.
    std::optional<std::string> value(std::string_view option) const {
        return has(option) ? options.at(option) : std::nullopt;
    }
};

/// Takes the words after the program's name. Throws UsageError for an option that is unknown, lacks
/// its value, or is given two different ones.
TypedCall split_call(std::vector<std::string> words);

} // namespace lair::app
