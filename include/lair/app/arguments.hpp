// The command line, checked whole before anything is done.
#pragma once

#include "lair/play/settings.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace lair::app {

/// A wrong call, which gets status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Command { Menu, Play, Resume, Review, Scores, Generate, Odds, Autoplay };

/// The flags that override the settings for one start.
struct StyleFlags {
    std::optional<KeyScheme> keys;
    bool ascii = false;
    bool no_color = false;

    Style applied_to(Style style) const {
        return {keys.value_or(style.keys), style.ascii || ascii, style.color && !no_color};
    }
};

struct Arguments {
    Command command = Command::Menu;
    bool help = false;
    bool version = false;

    Order order;
    std::optional<std::string> file; ///< the world, or the record to review
    std::string moves;
    std::optional<std::uint64_t> count;
    bool all = false;

    bool world_file = true;
    bool plain = false;
    StyleFlags style;
};

/// Takes the words after the program's name. Throws UsageError.
Arguments parse_arguments(std::vector<std::string> words);

std::string help_for(Command command);

} // namespace lair::app
