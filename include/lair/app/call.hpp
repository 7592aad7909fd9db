// The words of the command line, split into operands and options but not yet understood.
#pragma once

#include "lair/app/options.hpp"

#include <map>
#include <optional>
#include <stdexcept>
#include <vector>

namespace lair::app {

/// A wrong call, which gets status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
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
