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
    /// Each option that was given, by its name, with its values in the order typed. Only a
    /// repeatable option can have more than one.
    std::map<std::string_view, std::vector<std::string>> options;

    bool has(std::string_view option) const { return options.contains(option); }

    std::vector<std::string> values(std::string_view option) const {
        if (!has(option)) {
            return {};
        }
        return options.at(option);
    }

    /// Nothing if the option is not given, or is given without a value.
    std::optional<std::string> value(std::string_view option) const {
        if (!has(option) || options.at(option).empty()) {
            return std::nullopt;
        }
        return options.at(option).front();
    }
};

/// Takes the words after the program's name. Throws UsageError for an option that is unknown, lacks
/// its value, or is given two different ones without being repeatable.
TypedCall split_call(std::vector<std::string> words);

} // namespace lair::app
