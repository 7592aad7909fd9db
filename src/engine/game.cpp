#include "lair/engine/game.hpp"

#include "lair/core/overloaded.hpp"

#include <stdexcept>

namespace lair {

Game::Game(const Cave& cave) : cave_(cave), known_(cave.rules()) {
    known_.learn({known_.player, cave_.warnings_in(known_.player)});
}

bool Game::allows(const Action& action) const {
    const Traits& traits = known_.rules.traits();
    return !ending_ && (traits.hunt || !std::holds_alternative<Shoot>(action)) &&
           (traits.fumbles_count || !std::holds_alternative<Fumble>(action));
}

Event Game::act(const Action& action) {
    if (!allows(action)) {
        throw std::logic_error("the rules do not allow that action now");
    }
    if (!std::holds_alternative<GiveUp>(action)) {
        ++steps_;
    }
    return std::visit(Overloaded{[this](Step move) { return step(move.direction); },
                                 [this](Shoot shot) { return shoot(shot.direction); },
                                 [](Fumble) { return Event{Fumbled{}}; },
                                 [this](GiveUp) { return finish(Fate::GaveUp, known_.player); }},
                      action);
}

int Game::score() const {
    constexpr int perfect = 100;
    return won() && known_.rules.traits().scored ? perfect / steps_ : 0;
}

const Cave& Game::revealed() const {
    if (!ending_) {
        throw std::logic_error("the cave stays hidden until the game is over");
    }
    return cave_;
}

Event Game::step(Direction direction) {
    const Room room = next_to(known_.player, direction);
    if (!known_.rules.size.contains(room)) {
        return Bumped{};
    }
    switch (cave_.at(room)) {
    case Tile::Gold: return finish(Fate::FoundGold, room);
    case Tile::Monster: return finish(Fate::EatenByMonster, room);
    case Tile::Pit: return finish(Fate::FellInPit, room);
    case Tile::Wumpus: return finish(Fate::EatenByWumpus, room);
    case Tile::Empty: break;
    }
    const Entered entered{room, cave_.warnings_in(room)};
    known_.learn(entered);
    return entered;
}

Event Game::shoot(Direction direction) {
    const bool hit = known_.rules.flight({known_.player, direction}).contains(cave_.layout().goal);
    return finish(hit ? Fate::SlewWumpus : Fate::Missed, known_.player, direction);
}

Event Game::finish(Fate fate, Room room, std::optional<Direction> shot) {
    ending_ = Ending{fate, room, shot};
    return *ending_;
}

} // namespace lair
