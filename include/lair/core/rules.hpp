// The two games, as data for one engine.
#pragma once

#include "lair/core/twists.hpp"

#include <array>

namespace lair {

enum class GameId { Monsters, Wumpus };

template <>
inline constexpr WordList<2> spellings<GameId>{"monsters", "wumpus"};

inline constexpr std::array all_games{GameId::Monsters, GameId::Wumpus};

/// What a room holds. Each value is its symbol in a world file.
enum class Tile : char {
    Empty = '0',
    Monster = 'M',
    Gold = 'G',
    Pit = 'p',
    Wumpus = 'w',
    Rock = 'X',
    Flood = '~',
    Gem = '*',
};

enum class Corner { TopLeft, BottomLeft };

/// How far the arrow flies.
enum class Arrow { Line, Adjacent };

template <>
inline constexpr WordList<2> spellings<Arrow>{"line", "adjacent"};

/// What a game is like at every size.
struct Traits {
    Size classic_size;
    int classic_hazards; ///< other sizes keep this density by default
    Corner start;
    char start_symbol; ///< in a world file
    Tile hazard;
    Tile goal;
    bool has_arrow;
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
     .has_arrow = false,
     .fumbles_count = true,
     .scored = true},
    {.classic_size = {6, 4},
     .classic_hazards = 4,
     .start = Corner::BottomLeft,
     .start_symbol = '0',
     .hazard = Tile::Pit,
     .goal = Tile::Wumpus,
     .has_arrow = true,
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

/// What a player is told of a cave before entering it.
struct Rules {
    GameId game = GameId::Monsters;
    Map map{};
    int hazards = 0; ///< monsters or pits
    Arrow arrow = Arrow::Line;
    Twists twists{};
    RoomSet gems{}; ///< where they lay at the start
    int floods = 0; ///< how many rooms are flooded, but not which

    static Rules classic(GameId game) noexcept { return sized(game, traits_of(game).classic_size); }
    static Rules sized(GameId game, Size size);

    const Traits& traits() const { return traits_of(game); }
    bool has_wumpus() const { return traits().goal == Tile::Wumpus; }
    Size size() const { return map.size(); }
    const RoomSet& rooms() const { return map.rooms(); }

    Room start() const { return {0, traits().start == Corner::TopLeft ? 0 : size().height - 1}; }

    /// Has a twist, rock, a gem or a flood. The classic dialogue cannot play such a cave.
    bool twisted() const;

    /// The rooms that a howl or a breeze in `room` is about. A stench is about the rooms beside.
    RoomSet reach(Room room) const {
        // `autoplay --all` asks this of every step in every classic cave.
        return twists.empty() ? map.beside(room) : lair::reach(map, twists, room);
    }

    /// The rooms that the arrow passes through, none if it is shot into a wall.
    RoomSet flight(Shot shot) const;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The limit for generated caves. A world file may hold as many as fit.
constexpr int most_hazards(Size size) {
    return size.area() / 4;
}

} // namespace lair
