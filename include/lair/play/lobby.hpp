// What a menu is handed, and what it may ask for. Front ends touch no file themselves.
#pragma once

#include "lair/play/scores.hpp"

#include <string>
#include <variant>
#include <vector>

namespace lair {

struct SavedGame {
    std::string id;
    Order order;
    int depth = 1;
    int steps = 0; ///< in the cave at that depth

    static SavedGame of(std::string id, const Run& run);
};

struct Lobby {
    std::vector<SavedGame> saved; ///< latest first
    Scores scores;
    Date today{}; ///< when the menu opened
};

struct Quit {};
struct OpenMenu {};
struct Retry {};
struct Resume {
    std::string id;
};
struct Abandon {
    std::string id;
};

using Request = std::variant<Quit, OpenMenu, Order, Retry, Resume, Abandon>;

} // namespace lair
