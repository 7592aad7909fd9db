#include "lair/play/mode.hpp"

namespace lair {

std::vector<Mode> modes_of(GameOrExpedition game) {
    const bool wants_expedition = !game.has_value();
    std::vector<Mode> modes;
    for (const ModeTraits& row : mode_traits) {
        const bool is_expedition = row.kind.has_doors();
        if (is_expedition == wants_expedition) {
            modes.push_back(row.mode);
        }
    }
    return modes;
}

} // namespace lair
