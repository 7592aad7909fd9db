#include "lair/picture/scene.hpp"

namespace lair::picture {

Scene::Scene(const Attempt& attempt)
    : known(attempt.known()), trail(attempt.trail()), marks(attempt.marks()) {
    if (const auto& ending = attempt.game().ending()) {
        reveal = Reveal{attempt.game().revealed(), *ending};
    }
}

RoomSet rooms_with_odds(const Knowledge& known) {
    RoomSet rooms = known.frontier();
    for (const Room room : known.warned) {
        rooms |= known.rules.reach(room);
    }
    return rooms - known.visited;
}

} // namespace lair::picture
