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

/// How far the arrow flies: in a straight line until it meets a wall, or only into the next room.
enum class Arrow { Line, Adjacent };

template <>
inline constexpr WordList<2> spellings<Arrow>{"line", "adjacent"};

/// What a game is like at every size.
struct Traits {
    Size classic_size;
    int classic_hazards; ///< The hazards at the classic size. Other sizes keep that density.
    Corner start;
    char start_symbol; ///< A world file shows the start room with this.
    Tile hazard;
    Tile goal;
    bool has_arrow;
    bool fumbles_count; ///< A direction that does not exist costs a step.
    bool scored;        ///< A win earns points, and more of them for fewer steps.
};

/// One row for each game, in the order of GameId.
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

/// Where an arrow is shot from, and which way.
struct Shot {
    Room from;
    Direction direction = Direction::Up;

    friend constexpr bool operator==(Shot, Shot) = default;
};

/// What a player is told of a cave before entering it.
struct Rules {
    GameId game = GameId::Monsters;
    Map map{};
    int hazards = 0; ///< The number of monsters or pits in the cave.
    Arrow arrow = Arrow::Line;
    Twists twists{};
    RoomSet gems{}; ///< The gems lie in these rooms at the start.
    int floods = 0; ///< The number of flooded rooms. The player is not told which.

    /// The rules of the game at its classic size.
    static Rules classic(GameId game) noexcept { return sized(game, traits_of(game).classic_size); }
    /// The rules of the game at any size, with hazards as dense as in the classic cave.
    static Rules sized(GameId game, Size size);

    const Traits& traits() const { return traits_of(game); }
    bool has_wumpus() const { return traits().goal == Tile::Wumpus; }
    Size size() const { return map.size(); }
    const RoomSet& rooms() const { return map.rooms(); }

    /// The room in which the player starts.
    Room start() const {
        if (traits().start == Corner::TopLeft) {
            return {.column = 0, .row = 0};
        }
        return {.column = 0, .row = size().height - 1};
    }

    /// Whether the cave has anything that a classic cave lacks. That need not be a Twist: rock,
    /// gems and floods count too.
    bool twisted() const;

    /// The rooms that a howl or a breeze in `room` is about. No twist changes a stench, which is
    /// always about the rooms that share a wall with `room`.
    RoomSet reach(Room room) const {
        // This short cut is for speed: `autoplay --all` comes here at every step of every cave.
        if (twists.empty()) {
            return map.beside(room);
        }
        return lair::reach(map, twists, room);
    }

    /// The rooms that the arrow passes through. There are none if it is shot into a wall.
    RoomSet flight(Shot shot) const;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The most hazards that a generated cave may have. A world file may hold as many as fit.
constexpr int most_hazards(Size size) {
    constexpr int rooms_for_each_hazard = 4;
    return size.area() / rooms_for_each_hazard;
}

} // namespace lair
