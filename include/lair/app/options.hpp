// The table of options, from which they are parsed, checked and described.
#pragma once

#include "lair/app/arguments.hpp"

#include <initializer_list>

namespace lair::app {

class Commands {
public:
    constexpr Commands(std::initializer_list<Command> commands) {
        for (const Command command : commands) {
            bits_ |= 1U << ordinal(command);
        }
    }

    constexpr bool contains(Command command) const { return (bits_ >> ordinal(command) & 1U) != 0; }

private:
    unsigned bits_ = 0;
};

struct Option {
    std::string_view name;
    std::string_view value; ///< as the help shows it: "", " N" or, if optional, "[=DATE]"
    Commands commands;
    std::string_view excludes; ///< the options that contradict it, each followed by a space
    std::string_view help;
};

inline constexpr Commands cave_makers{Command::Play, Command::Generate, Command::Autoplay};
inline constexpr Commands front_ends{Command::Menu, Command::Play, Command::Resume,
                                     Command::Review};
inline constexpr Commands every_command{Command::Menu,   Command::Play,    Command::Resume,
                                        Command::Review, Command::Scores,  Command::Generate,
                                        Command::Odds,   Command::Autoplay};

// clang-format off
inline constexpr std::array<Option, 19> options{{
    {"seed", " N", cave_makers, "", "the cave's number, from 0 to 18446744073709551615"},
    {"size", " WxH", cave_makers, "", "from 3x3 to 20x12"},
    {"hazards", " N", cave_makers, "", "monsters or pits, from 1 to a quarter of the rooms"},
    {"fair", "", cave_makers, "", "a cave that can be won without a guess"},
    {"grade", " N", cave_makers, "", "a fair cave that needs at least N insights"},
    {"arrow", " line|adjacent", {Command::Play, Command::Generate, Command::Odds, Command::Autoplay},
     "", "how far the arrow flies (wumpus only)"},
    {"descent", "", {Command::Play, Command::Generate}, "size hazards grade ",
     "seven fair caves on one life"},
    {"daily", "[=YYYY-MM-DD]", {Command::Play, Command::Generate},
     "size hazards grade seed arrow count ", "the Descent of today, or of that date"},
    {"world", " FILE", {Command::Play, Command::Odds},
     "seed size hazards fair grade descent daily ", "the cave in a file"},
    {"moves", " KEYS", {Command::Odds}, "", "play these of the game's own letters first"},
    {"count", " N", {Command::Generate, Command::Autoplay}, "", "the caves of N seeds in a row"},
    {"all", "", {Command::Autoplay}, "seed count fair grade ", "every Classic cave, once"},
    {"no-world-file", "", {Command::Menu, Command::Play, Command::Resume}, "",
     "do not write monstersworld.txt"},
    {"plain", "", front_ends, "", "line mode instead of the full screen"},
    {"keys", " own|wasd|vi", front_ends, "", "the letters that move; arrows always do"},
    {"ascii", "", front_ends, "", "draw with ASCII only"},
    {"no-color", "", front_ends, "", "draw without colour"},
    {"help", "", every_command, "", "show this help"},
    {"version", "", every_command, "", "show the version"},
}};
// clang-format on

} // namespace lair::app
