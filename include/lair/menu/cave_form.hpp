// The options that shape a cave, described once for the command line and for every menu.
#pragma once

#include "lair/play/plan.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace lair::menu {

/// A value that a menu turns up and down, among those that are worth offering.
struct Dial {
    std::string label;
    std::string shown;
    std::string note;
    std::function<void(int by)> turn; ///< -1 or 1; it changes the order that the dial came from
};

struct Field {
    std::string_view name;  ///< of its flag: size, twists, hazards, grade, arrow or seed
    std::string_view value; ///< as the help shows it: "WxH"
    std::string help;

    /// "WxH, from 3x3 to 20x12", to follow "must be".
    std::string (*allowed)(const Order& order);
    /// As it would be typed: "any" for no grade, "none" for no twist, "random" for any seed.
    std::string (*get)(const Order& order);
    /// False, changing nothing, unless the text is allowed. A new size resets the hazards.
    bool (*set)(Order& order, std::string_view text);
    /// None for the seed, which is typed, and for the arrow of a game that has none.
    std::vector<Dial> (*dials)(Order& order);
};

/// In the order in which to set them, since each may limit the later ones.
std::span<const Field> cave_fields();
const Field& cave_field(std::string_view name);

} // namespace lair::menu
