#include "lair/core/rules.hpp"

namespace lair {

Rules Rules::sized(GameId game, Size size) {
    const Traits& traits = traits_of(game);
    const int hazards = size.area() * traits.classic_hazards / traits.classic_size.area();
    return {.game = game, .map = Map(size), .hazards = hazards};
}

bool Rules::twisted() const {
    return !twists.empty() || !map.rock().empty() || !gems.empty() || floods > 0;
}

RoomSet Rules::flight(Shot shot) const {
    const RoomSet line = map.line(shot.from, shot.direction);
    if (arrow == Arrow::Adjacent) {
        return line & map.beside(shot.from);
    }
    return line;
}

} // namespace lair
