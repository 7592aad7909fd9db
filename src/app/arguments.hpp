// The command line, checked whole before anything is done.
#pragma once

#include "app/options.hpp"
#include "app/preferences.hpp"

#include <chrono>
#include <cstdint>

namespace lair::app {

struct Arguments {
    Command command = Command::Menu;
    bool help = false;
    bool version = false;

    Order order;
    std::optional<std::string> world;
    std::optional<std::uint64_t> count;

    // For odds.
    std::string moves;
    std::optional<Room> why;

    // For autoplay.
    bool all = false;
    std::optional<std::string> agent;
    std::chrono::milliseconds timeout{}; ///< 0 for none
    bool json = false;
    std::optional<std::string> record_folder;

    // For review.
    std::vector<std::string> records;
    bool summary = false;

    // For the front ends.
    bool world_file = true;
    bool plain = false;
    StyleFlags style;
};

/// Takes the words after the program's name. Throws UsageError.
Arguments parse_arguments(std::vector<std::string> words);

} // namespace lair::app
