// The rules of both games: one cave, played from its start to an ending.
#pragma once

#include "lair/core/action.hpp"
#include "lair/engine/cave.hpp"

#include <optional>

namespace lair {

/// The tools of an Expedition.
struct Pack {
    int stones = 0;
    int charms = 0;

    constexpr int size() const { return stones + charms; }
    friend constexpr Pack operator+(Pack a, Pack b) {
        return {a.stones + b.stones, a.charms + b.charms};
    }
    friend constexpr bool operator==(Pack, Pack) = default;
};

/// Why an action is not allowed, as a clause: "no stone is left". Nothing if it is allowed.
using Objection = std::optional<std::string_view>;

/// How a cave is left alive. One with a stair goes on after its goal, until the player descends,
/// and has no fumbles.
enum class Exit { AtGoal, ByStair };

class Game {
public:
    explicit Game(const Cave& cave, Exit exit = Exit::AtGoal, Pack pack = {},
                  Assist assist = Assist::Silence, bool lair = false);

    Objection objection_to(const Action& action) const;

    /// Throws std::logic_error unless the action is allowed.
    Event act(const Action& action);

    const Knowledge& known() const { return known_; }
    bool has_stair() const { return exit_ == Exit::ByStair; }
    Pack pack() const { return pack_; }
    int steps() const { return steps_; }

    /// Once the player has descended from an Expedition's cave, this is the win.
    const std::optional<Ending>& ending() const { return ending_; }
    /// The goal was reached. In an Expedition the player may yet have died for a gem.
    bool won() const { return win_.has_value(); }
    bool lost() const { return ending_ && !is_win(ending_->fate); }

    /// Zero unless the game is scored and won.
    int score() const;

    /// The only way to see the cave. Throws std::logic_error while the game goes on.
    Cave revealed() const;

private:
    Event step(Direction direction);
    Event shoot(Direction direction);
    Event throw_stone(Room room);
    Entered enter(Room room);
    Event win(const Ending& ending);
    Event lose(const Ending& ending);
    Tile danger_in(Room room) const;
    void show_danger(Room room);

    Layout layout_;
    Knowledge known_;
    Exit exit_;
    Pack pack_;
    std::optional<Ending> win_;
    std::optional<Ending> ending_;
    int steps_ = 0;
};

} // namespace lair
