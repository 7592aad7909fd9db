#include "lair/play/lobby.hpp"

namespace lair {

SavedGame SavedGame::of(std::string id, const Run& run) {
    const int steps =
        run.phase() == Phase::Doors || run.attempts().empty() ? 0 : run.game().steps();
    return {std::move(id), run.order(), run.depth(), steps};
}

} // namespace lair
