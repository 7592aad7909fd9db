#include "generate/doors.hpp"

#include <fmt/format.h>

namespace lair {

bool Mix::may_lie_at(int depth, Side side) const {
    const Range depths = side == Side::Safe ? safe_depths : rich_depths;
    return depth >= depths.least && depth <= depths.most;
}

std::string Mix::cave_name(int depth, GameId game) const {
    static constexpr WordList<run_depths> adjectives{"Sunlit", "Mossy", "Dripping", "Lost",
                                                     "Bone",   "Ember", "Nameless"};
    const std::string_view noun = game == GameId::Monsters ? monsters_name : wumpus_name;
    return fmt::format("the {} {}", adjectives.at(row_of_depth(depth)), noun);
}

DoorGames draw_first_games(Random& random) {
    if (random.one_in(2)) {
        return {.safe = GameId::Wumpus, .rich = GameId::Monsters};
    }
    return {.safe = GameId::Monsters, .rich = GameId::Wumpus};
}

Pack draw_tool(Random& random) {
    if (random.one_in(2)) {
        return {.stones = 1};
    }
    return {.charms = 1};
}

} // namespace lair
