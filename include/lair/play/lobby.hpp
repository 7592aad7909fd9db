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

    static SavedGame of(std::string id, const Run& run) {
        const bool inside = run.phase() != Phase::Doors && !run.attempts().empty();
        return {std::move(id), run.order(), run.depth(), inside ? run.game().steps() : 0};
    }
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
