// The rules of both games: one cave, played from its start to an ending.
#pragma once

#include "lair/core/knowledge.hpp"
#include "lair/engine/cave.hpp"

#include <optional>

namespace lair {

class Game {
public:
    explicit Game(const Cave& cave);

    /// False once the game is over, and for an action that this game does not have.
    bool allows(const Action& action) const;

    /// Throws std::logic_error unless the action is allowed.
    Event act(const Action& action);

    const Knowledge& known() const { return known_; }
    const std::optional<Ending>& ending() const { return ending_; }
    bool won() const { return ending_ && is_win(ending_->fate); }
    int steps() const { return steps_; }

    /// Zero unless the game is scored and won.
    int score() const;

    /// The only way to see the cave. Throws std::logic_error while the game goes on.
    const Cave& revealed() const;

private:
    Event step(Direction direction);
    Event shoot(Direction direction);
    Event finish(Fate fate, Room room, std::optional<Direction> shot = std::nullopt);

    Cave cave_;
    Knowledge known_;
    std::optional<Ending> ending_;
    int steps_ = 0;
};

} // namespace lair
