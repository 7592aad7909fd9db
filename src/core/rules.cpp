#include "lair/core/rules.hpp"

namespace lair {

Rules Rules::sized(GameId game, Size size) {
    const Traits& traits = traits_of(game);
    return {game, size, size.area() * traits.classic_hazards / traits.classic_size.area()};
}

bool Rules::twisted() const {
    return !twists.empty() || !map.rock().empty() || !gems.empty() || floods > 0;
}

RoomSet Rules::flight(Shot shot) const {
    const RoomSet line = map.line(shot.from, shot.direction);
    return arrow == Arrow::Line ? line : line & map.beside(shot.from);
}

} // namespace lair
