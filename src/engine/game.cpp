#include "lair/engine/game.hpp"

#include "lair/core/enums.hpp"

#include <stdexcept>

namespace lair {
namespace {

Fate death_by(Tile danger) {
    if (danger == Tile::Wumpus) {
        return Fate::EatenByWumpus;
    }
    if (danger == Tile::Pit) {
        return Fate::FellInPit;
    }
    return Fate::EatenByMonster;
}

/// Whether a player can walk to every gem, if need be over a slain Wumpus.
bool every_gem_has_a_way(const Rules& rules, const Layout& layout) {
    return rules.gems.within(rules.map.joined(rules.start(), rules.rooms() - layout.hazards));
}

} // namespace

Game::Game(const Cave& cave, Exit exit, Pack pack, Assist assist, bool is_lair)
    : layout_(cave.layout()), known_(layout_.told_at_first(cave.rules())), exit_(exit),
      pack_(pack) {
    known_.assist = assist;
    // A record's cave may have been written by hand, so each promise is made only if it is true.
    // beside() never returns rock. So if every room that it returns holds a pit, the Wumpus is
    // walled in by pits and rock.
    const Rules& rules = known_.rules;
    known_.walled_in = is_lair && rules.map.beside(layout_.goal).within(layout_.hazards);
    known_.gems_reachable = has_stair() && every_gem_has_a_way(rules, layout_);
    enter(known_.player);
}

Objection Game::objection_to(const Action& action) const {
    if (ending_) {
        return "the game is already over";
    }
    static constexpr Objection allowed = std::nullopt;
    static constexpr Objection only_at_doors = "that cannot be done inside a cave";
    // clang-format off
    return match(action,
        [](Step)              { return allowed; },
        [this](Shoot)         { return objection_to_shot(); },
        [this](Throw stone)   { return objection_to_stone(stone.room); },
        [this](Fumble)        { return objection_to_fumble(); },
        [](GiveUp)            { return allowed; },
        [this](Descend)       { return objection_to_descending(); },
        [](OpenDoor)          { return only_at_doors; },
        [](ClimbOut)          { return only_at_doors; },
        [this](Marked marked) { return objection_to_mark(marked.room); },
        [](Helped)            { return allowed; });
    // clang-format on
}

Objection Game::objection_to_shot() const {
    if (!known_.rules.traits().has_arrow) {
        return "this game has no arrow";
    }
    if (won()) {
        return "the Wumpus is already slain";
    }
    return std::nullopt;
}

Objection Game::objection_to_stone(Room room) const {
    if (pack_.stones == 0) {
        return "there is no stone to throw";
    }
    if (!known_.frontier().contains(room)) {
        return "a stone reaches only an unexplored room beside a visited one";
    }
    return std::nullopt;
}

Objection Game::objection_to_fumble() const {
    if (!known_.rules.traits().fumbles_count || has_stair()) {
        return "this game has no fumbles";
    }
    return std::nullopt;
}

Objection Game::objection_to_descending() const {
    if (!won()) {
        return "the cave is not won yet";
    }
    return std::nullopt;
}

Objection Game::objection_to_mark(Room room) const {
    if (!known_.rules.map.contains(room) || known_.visited.contains(room)) {
        return "marks are for unexplored rooms";
    }
    return std::nullopt;
}

Event Game::act(const Action& action) {
    if (const Objection objection = objection_to(action)) {
        throw std::logic_error(std::string(*objection));
    }
    // The last four change nothing in the cave: doors, marks and help are the business of the run.
    // clang-format off
    return match(action,
        [this](Step move)   { return step(move.direction); },
        [this](Shoot shot)  { return shoot(shot.direction); },
        [this](Throw stone) { return throw_stone(stone.room); },
        [this](Fumble)      { return fumble(); },
        [this](GiveUp)      { return give_up(); },
        [this](Descend)     { return descend(); },
        [](OpenDoor)        { return Event{Done{}}; },
        [](ClimbOut)        { return Event{Done{}}; },
        [](Marked)          { return Event{Done{}}; },
        [](Helped)          { return Event{Done{}}; });
    // clang-format on
}

void Game::remember(const Proved& proved) {
    known_.proved.clear |= proved.clear;
    known_.proved.deadly |= proved.deadly;
}

int Game::score() const {
    if (!won() || !known_.rules.traits().scored) {
        return 0;
    }
    constexpr int score_for_one_step = 100;
    // The goal is never at the start, so a win takes at least one step.
    return score_for_one_step / steps_;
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
    // A living Wumpus is a danger, so a goal that is still to be won here must be the gold.
    if (room == layout_.goal && !won()) {
        return win({Fate::FoundGold, room, std::nullopt});
    }
    return enter(room);
}

Event Game::shoot(Direction direction) {
    ++steps_;
    const Room from = known_.player;
    if (known_.rules.flight({from, direction}).contains(layout_.goal)) {
        return win({Fate::SlewWumpus, from, direction});
    }
    return lose({Fate::Missed, from, direction});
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

/// In Monsters' World, asking for a direction that does not exist costs a step.
Event Game::fumble() {
    ++steps_;
    return Fumbled{};
}

Event Game::give_up() {
    return end_with({Fate::GaveUp, known_.player, std::nullopt});
}

Event Game::descend() {
    return end_with(win_.value());
}

Entered Game::enter(Room room) {
    if (known_.visited.contains(room)) {
        known_.player = room;
        return {room, known_.warnings_in(room)};
    }
    const Entered entered{.room = room,
                          .warnings = layout_.warnings_in(known_.rules, room),
                          .gem = known_.gems_left().contains(room)};
    known_.learn(entered);
    return entered;
}

Event Game::win(const Ending& ending) {
    win_ = ending;
    if (!has_stair()) {
        return end_with(ending);
    }
    // The player goes on from the gold's room, or from the room where the arrow was shot.
    enter(ending.room);
    known_.goal = layout_.goal;
    known_.won = true;
    return Won{ending};
}

Event Game::lose(const Ending& ending) {
    if (pack_.charms == 0) {
        return end_with(ending);
    }
    --pack_.charms;
    if (ending.shot) {
        known_.missed |= known_.rules.flight({ending.room, *ending.shot});
    } else {
        show_danger(ending.room);
    }
    return Spared{ending};
}

Event Game::end_with(const Ending& ending) {
    ending_ = ending;
    return ending;
}

Tile Game::danger_in(Room room) const {
    if (layout_.hazards.contains(room)) {
        return known_.rules.traits().hazard;
    }
    if (room == layout_.goal && known_.wumpus_lives()) {
        return Tile::Wumpus;
    }
    return Tile::Empty;
}

void Game::show_danger(Room room) {
    if (room == layout_.goal) {
        known_.goal = room;
    } else {
        known_.found.insert(room);
    }
}

} // namespace lair
