#include "lair/engine/game.hpp"

#include "lair/core/enums.hpp"

#include <stdexcept>

namespace lair {
namespace {

Objection unless(bool allowed, std::string_view cause) {
    return allowed ? Objection() : cause;
}

Fate death_by(Tile danger) {
    if (danger == Tile::Wumpus) {
        return Fate::EatenByWumpus;
    }
    return danger == Tile::Pit ? Fate::FellInPit : Fate::EatenByMonster;
}

} // namespace

Game::Game(const Cave& cave, Exit exit, Pack pack, Assist assist, bool lair)
    : layout_(cave.layout()), known_(layout_.told_at_first(cave.rules())), exit_(exit),
      pack_(pack) {
    known_.assist = assist;
    known_.walled_in = lair && known_.rules.map.beside(layout_.goal).within(layout_.hazards);
    enter(known_.player);
}

Objection Game::objection_to(const Action& action) const {
    if (ending_) {
        return "the game is already over";
    }
    const Traits& traits = known_.rules.traits();
    static constexpr std::string_view not_inside = "that cannot be done inside a cave";
    const auto to_shot = [&](Shoot) {
        return traits.has_arrow ? unless(!won(), "the Wumpus is already slain")
                                : "this game has no arrow";
    };
    const auto to_stone = [&](Throw stone) -> Objection {
        if (pack_.stones == 0) {
            return "there is no stone to throw";
        }
        return unless(known_.frontier().contains(stone.room),
                      "a stone reaches only an unexplored room beside a visited one");
    };
    return match(
        action, [](Step) { return Objection(); }, [](GiveUp) { return Objection(); }, to_shot,
        to_stone,
        [&](Fumble) {
            return unless(traits.fumbles_count && !has_stair(), "this game has no fumbles");
        },
        [&](Descend) { return unless(won(), "the cave is not won yet"); },
        [&](Marked note) {
            return unless((known_.rules.rooms() - known_.visited).contains(note.room),
                          "marks are for unexplored rooms");
        },
        [](Helped) { return Objection(); }, [](OpenDoor) { return Objection(not_inside); },
        [](ClimbOut) { return Objection(not_inside); });
}

Event Game::act(const Action& action) {
    if (const Objection objection = objection_to(action)) {
        throw std::logic_error(std::string(*objection));
    }
    return match(
        action, [this](Step move) { return step(move.direction); },
        [this](Shoot shot) { return shoot(shot.direction); },
        [this](Throw stone) { return throw_stone(stone.room); },
        [this](Fumble) -> Event {
            ++steps_;
            return Fumbled{};
        },
        [this](GiveUp) -> Event {
            return ending_.emplace(Ending{Fate::GaveUp, known_.player, std::nullopt});
        },
        [this](Descend) -> Event { return ending_.emplace(win_.value()); },
        [](Marked) -> Event { return Done{}; }, [](Helped) -> Event { return Done{}; },
        [](OpenDoor) -> Event { return Done{}; }, [](ClimbOut) -> Event { return Done{}; });
}

int Game::score() const {
    constexpr int perfect = 100;
    return won() && known_.rules.traits().scored ? perfect / steps_ : 0;
}

Cave Game::revealed() const {
    if (!ending_) {
        throw std::logic_error("the cave stays hidden until the game is over");
    }
    return {known_.rules, layout_};
}

Event Game::step(Direction direction) {
    ++steps_;
    const Room room = next_to(known_.player, direction);
    if (!known_.rules.map.contains(room)) {
        return Bumped{};
    }
    if (const Tile danger = danger_in(room); danger != Tile::Empty) {
        return lose({death_by(danger), room, std::nullopt});
    }
    if (room == layout_.goal && !won()) {
        return win({Fate::FoundGold, room, std::nullopt});
    }
    return enter(room);
}

Event Game::shoot(Direction direction) {
    ++steps_;
    const Room stand = known_.player;
    return known_.rules.flight({stand, direction}).contains(layout_.goal)
               ? win({Fate::SlewWumpus, stand, direction})
               : lose({Fate::Missed, stand, direction});
}

Event Game::throw_stone(Room room) {
    --pack_.stones;
    const Tile danger = danger_in(room);
    if (danger == Tile::Empty) {
        known_.cleared.insert(room);
    } else {
        show_danger(room);
    }
    return Sounded{room, danger};
}

Entered Game::enter(Room room) {
    if (known_.visited.contains(room)) {
        known_.player = room;
        return {room, known_.warnings_in(room)};
    }
    const Entered entered{room, layout_.warnings_in(known_.rules, room),
                          known_.gems_left().contains(room)};
    known_.learn(entered);
    return entered;
}

Event Game::win(const Ending& ending) {
    win_ = ending;
    if (!has_stair()) {
        return ending_.emplace(ending);
    }
    enter(ending.room);
    known_.goal = layout_.goal;
    known_.won = true;
    return Won{ending};
}

Event Game::lose(const Ending& ending) {
    if (pack_.charms == 0) {
        return ending_.emplace(ending);
    }
    --pack_.charms;
    if (ending.shot) {
        known_.missed |= known_.rules.flight({ending.room, *ending.shot});
    } else {
        show_danger(ending.room);
    }
    return Spared{ending};
}

/// Tile::Empty unless entering the room kills.
Tile Game::danger_in(Room room) const {
    if (layout_.hazards.contains(room)) {
        return known_.rules.traits().hazard;
    }
    return room == layout_.goal && known_.wumpus_lives() ? Tile::Wumpus : Tile::Empty;
}

void Game::show_danger(Room room) {
    if (room == layout_.goal) {
        known_.goal = room;
    } else {
        known_.found.insert(room);
    }
}

} // namespace lair
