// What the map shows. It has no way to hold a cave until the game is over.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/text/proofs.hpp"

namespace lair::ui {

struct Scene {
    explicit Scene(const Knowledge& seen) : known(seen) {}

    /// As it stands now: with the trail, the marks and, once it is over, the whole cave.
    explicit Scene(const Attempt& attempt)
        : known(attempt.known()), trail(attempt.trail()), marks(&attempt.marks()),
          ending(attempt.game().ending()), revealed(ending ? &attempt.game().revealed() : nullptr) {
    }

    Knowledge known;
    Trail trail;
    const PerRoom<Mark>* marks = nullptr;
    std::optional<Ending> ending;
    const Cave* revealed = nullptr;

    const Odds* odds = nullptr;
    text::Spotlight lit;
    std::optional<Room> cursor;
};

} // namespace lair::ui
