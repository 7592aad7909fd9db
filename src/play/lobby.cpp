#include "lair/play/lobby.hpp"

#include <algorithm>

namespace lair {

SavedGame SavedGame::of(std::string id, const Run& run) {
    const int steps =
        run.phase() == Phase::Doors || run.attempts().empty() ? 0 : run.game().steps();
    return {std::move(id), run.order(), run.depth(), steps};
}

const SavedGame* Lobby::daily_under_way() const {
    const auto found = std::ranges::find_if(saved, [this](const SavedGame& game) {
        return game.order.mode == Mode::DailyExpedition && game.order.date() == today;
    });
    return found == saved.end() ? nullptr : &*found;
}

} // namespace lair
