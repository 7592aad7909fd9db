// What the command line asks for. All of it is checked before anything is done.
#pragma once

#include "app/options.hpp"
#include "app/preferences.hpp"
#include "app/typed_call.hpp"

#include <chrono>
#include <cstdint>

namespace lair::app {

/// Most members hold the option of the same name.
struct Arguments {
    Command command = Command::Menu;
    bool help = false;
    bool version = false;

    /// The game or the Expedition, with all the options that shape its caves.
    Order order;
    std::optional<std::string> world;
    std::optional<std::uint64_t> count;

    // For `lair odds` and `lair exercise`:
    std::optional<std::string> moves;
    std::optional<Room> why;
    bool answer = false;

    // For `lair autoplay`:
    bool all = false;
    std::vector<std::string> agents;     ///< the command of each --agent, in the order typed
    std::chrono::milliseconds timeout{}; ///< 0 means no limit
    bool json = false;
    std::optional<std::string> record_folder;

    // For `lair review`:
    std::vector<std::string> records;
    bool summary = false;

    // For play:
    bool world_file = true; ///< whether a new Monsters' World may write monstersworld.txt
    bool plain = false;
    StyleFlags style;
};

/// Takes the words after the program's name. Throws UsageError.
Arguments parse_arguments(std::vector<std::string> words);

} // namespace lair::app
