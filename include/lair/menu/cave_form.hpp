// The options that shape a cave, described once for the command line and for every menu. The
// command line and the line-by-line menu set an option from typed text. The full screen steps
// through its values with a Dial.
#pragma once

#include "lair/play/plan.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace lair::menu {

/// A value that the player steps up or down with the arrow keys. A dial describes the Order (what
/// the player asks for) as it was when the dial was made, so a menu makes new dials after each
/// change.
struct Dial {
    std::string label; ///< "Width"
    std::string shown; ///< the present value
    std::string note;  ///< a sentence that explains the value
    /// Steps the value by -1 or 1. This changes the Order that the dial was made from.
    std::function<void(int by)> turn;
};

/// One option of a cave.
struct Field {
    std::string_view name;  ///< the flag without its dashes: "size"
    std::string_view value; ///< what stands for the value in --help: "WxH"
    std::string help;       ///< the flag's line in --help

    /// Describes the values that this order allows, to follow "must be": "WxH, from 3x3 to 20x12".
    std::string (*allowed)(const Order& order);
    /// Returns the value as it would be typed. An option that is not set gives "any" for the grade,
    /// "none" for the twists, and "random" for the seed.
    std::string (*get)(const Order& order);
    /// Sets the value from typed text. Returns false, and changes nothing, if it is not allowed.
    bool (*set)(Order& order, std::string_view text);
    /// Makes the option's dials. The seed has none, nor has the arrow of a game without one.
    std::vector<Dial> (*dials)(Order& order);
};

/// All the options, in the sequence in which they must be set: each may limit the later ones, and a
/// new size resets the hazards.
std::span<const Field> cave_fields();

/// The option with this name, which must exist.
const Field& cave_field(std::string_view name);

} // namespace lair::menu
