// The two games, as data for one engine.
#pragma once

#include "lair/core/room_set.hpp"

#include <array>

namespace lair {

enum class GameId { Monsters, Wumpus };

template <>
inline constexpr auto spellings<GameId> = spelled("monsters", "wumpus");

inline constexpr std::array all_games{GameId::Monsters, GameId::Wumpus};

/// What a room holds. Each value is its symbol in a world file.
enum class Tile : char { Empty = '0', Monster = 'M', Gold = 'G', Pit = 'p', Wumpus = 'w' };

enum class Corner { TopLeft, BottomLeft };

/// How far the arrow flies.
enum class Arrow { Line, Adjacent };

template <>
inline constexpr auto spellings<Arrow> = spelled("line", "adjacent");

/// What a game is like at every size.
struct Traits {
    Size classic_size;
    int classic_hazards; ///< other sizes keep this density by default
    Corner start;
    char start_symbol; ///< in a world file
    Tile hazard;
    Tile goal;
    bool hunt;          ///< the goal kills, gives a warning of its own, and must be shot
    bool fumbles_count; ///< a direction that does not exist costs a step
    bool scored;
};

inline constexpr std::array<Traits, all_games.size()> game_traits{{
    {.classic_size = {4, 4},
     .classic_hazards = 3,
     .start = Corner::TopLeft,
     .start_symbol = 'P',
     .hazard = Tile::Monster,
     .goal = Tile::Gold,
     .hunt = false,
     .fumbles_count = true,
     .scored = true},
    {.classic_size = {6, 4},
     .classic_hazards = 4,
     .start = Corner::BottomLeft,
     .start_symbol = '0',
     .hazard = Tile::Pit,
     .goal = Tile::Wumpus,
     .hunt = true,
     .fumbles_count = false,
     .scored = false},
}};

constexpr const Traits& traits_of(GameId game) {
    return game_traits[ordinal(game)];
}

struct Shot {
    Room from;
    Direction direction = Direction::Up;

    friend constexpr bool operator==(Shot, Shot) = default;
};

/// Everything that a player is told before the first move.
struct Rules {
    GameId game = GameId::Monsters;
    Size size;
    int hazards = 0; ///< monsters or pits
    Arrow arrow = Arrow::Line;

    static constexpr Rules classic(GameId game) {
        return sized(game, traits_of(game).classic_size);
    }

    static constexpr Rules sized(GameId game, Size size) {
        const Traits& traits = traits_of(game);
        return {game, size, size.area() * traits.classic_hazards / traits.classic_size.area()};
    }

    constexpr const Traits& traits() const { return traits_of(game); }

    constexpr Room start() const {
        return {0, traits().start == Corner::TopLeft ? 0 : size.height - 1};
    }

    RoomSet rooms() const { return RoomSet::all(size); }

    /// The rooms that the arrow passes through, none if it is shot into a wall.
    RoomSet flight(Shot shot) const;

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// The limit for generated caves. A world file may hold as many as fit.
constexpr int most_hazards(Size size) {
    return size.area() / 4;
}

} // namespace lair
