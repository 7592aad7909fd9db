#include "lair/generate/generate.hpp"

namespace lair {

const std::array<Level, run_depths>& descent_levels(GameId game) {
    static constexpr std::array<std::array<Level, run_depths>, all_games.size()> levels{{
        {{{{4, 4}, 3, 0},
          {{4, 4}, 3, 1},
          {{5, 5}, 4, 1},
          {{6, 5}, 5, 1},
          {{7, 6}, 7, 2},
          {{8, 6}, 8, 2},
          {{10, 7}, 10, 2}}},
        {{{{6, 4}, 4, 0},
          {{6, 4}, 4, 1},
          {{7, 4}, 5, 1},
          {{7, 5}, 5, 1},
          {{7, 5}, 6, 2},
          {{8, 6}, 7, 2},
          {{9, 6}, 8, 2}}},
    }};
    return levels.at(ordinal(game));
}

std::vector<Cave> generate_descent(GameId game, Arrow arrow, Seed seed) {
    // Each depth has a seed of its own, so the search for one cave never shifts the next.
    Random seeds(seed);
    std::vector<Cave> caves;
    for (const Level& level : descent_levels(game)) {
        caves.push_back(
            generate({game, level.size, level.hazards, arrow}, level.least_grade, seeds.next()));
    }
    return caves;
}

} // namespace lair
