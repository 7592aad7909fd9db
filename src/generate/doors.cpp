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

CaveSpec Mix::cave_spec(Plaque plaque, int depth, Side side, GameId game) const {
    Rules rules{.game = game, .twists = twists, .floods = floods};
    if (plaque.lair) {
        plaque.name = side == Side::Rich ? "the Inner Lair" : "the Outer Lair";
        rules.game = GameId::Wumpus;
        // The Lair has no floods, because a flood hides a stench. A player could rule the Wumpus
        // out of the rooms beside a flood only by knowing that it is walled in, and hints do not
        // use that fact.
        rules.floods = 0;
    } else {
        plaque.name = cave_name(depth, game);
    }
    return {.rules = rules, .plaque = plaque, .gems = gems_behind(side)};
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
