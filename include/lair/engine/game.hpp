// The rules of both games: one cave, played from its start to an ending.
#pragma once

#include "lair/core/action.hpp"
#include "lair/engine/cave.hpp"

#include <optional>

namespace lair {

/// The tools that a player carries on an Expedition. A stone tests a room, and a charm undoes one
/// fatal move.
struct Pack {
    int stones = 0;
    int charms = 0;

    constexpr int size() const { return stones + charms; }
    friend constexpr Pack operator+(Pack a, Pack b) {
        return {a.stones + b.stones, a.charms + b.charms};
    }
    friend constexpr bool operator==(Pack, Pack) = default;
};

/// Why an action is not allowed, as a clause: "this game has no arrow". It is empty if the action
/// is allowed.
using Objection = std::optional<std::string_view>;

/// How a player who wins leaves the cave. Only the caves of an Expedition have a stair.
enum class Exit {
    AtGoal,  ///< The cave ends as soon as the gold is taken or the Wumpus slain.
    ByStair, ///< The cave goes on after that, until the player descends. Fumble is not allowed.
};

/// One cave in play. It keeps the layout hidden, and shows only what the player has found out.
class Game {
public:
    /// Puts the player in the start room. In an Expedition the player is also told whether every
    /// gem can be reached and, in the Lair, its last cave, whether the Wumpus is walled in.
    explicit Game(const Cave& cave, Exit exit = Exit::AtGoal, Pack pack = {},
                  Assist assist = Assist::Silence, bool is_lair = false);

    Objection objection_to(const Action& action) const;

    /// Does the action and returns what came of it. Throws std::logic_error unless the action is
    /// allowed.
    Event act(const Action& action);

    /// Adds to Knowledge::proved. No rule of the game depends on that.
    void remember(const Proved& proved);

    const Knowledge& known() const { return known_; }
    bool has_stair() const { return exit_ == Exit::ByStair; }
    Pack pack() const { return pack_; }
    int steps() const { return steps_; }

    /// How the cave ended, or nothing while it goes on. A cave with a stair ends in its win only
    /// when the player descends.
    const std::optional<Ending>& ending() const { return ending_; }
    /// Whether the goal was reached. In a cave with a stair, a player who stays for the gems can
    /// still die, and the game is then both won and lost.
    bool won() const { return win_.has_value(); }
    bool lost() const { return ending_ && !is_win(ending_->fate); }

    /// The points for the win, which are more for fewer steps. They are 0 until the game is won,
    /// and always 0 in Hunt the Wumpus, which has no score.
    int score() const;

    /// Shows the whole cave, which nothing else does. Throws std::logic_error while the game goes
    /// on.
    Cave revealed() const;

private:
    Objection objection_to_shot() const;
    Objection objection_to_stone(Room room) const;
    Objection objection_to_fumble() const;
    Objection objection_to_descending() const;
    Objection objection_to_mark(Room room) const;

    Event step(Direction direction);
    Event shoot(Direction direction);
    Event throw_stone(Room room);
    Event fumble();
    Event give_up();
    Event descend();

    /// Moves the player into a room that does not kill.
    Entered enter(Room room);
    /// Notes that the goal is reached, which ends the cave unless it has a stair.
    Event win(const Ending& ending);
    /// Ends the cave in a loss, unless a charm can be spent to undo the move.
    Event lose(const Ending& ending);
    Event end_with(const Ending& ending);

    /// What would kill a player who entered the room, or Tile::Empty if nothing would.
    Tile danger_in(Room room) const;
    /// Lets the player know what is in a deadly room.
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
