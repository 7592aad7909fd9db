// Attends to the player during "digging", which is the search for a new run's caves.
//
// The search calls a checkpoint between its tries, and each front end has one here. It says that
// the caves are being dug, and lets the player go back or quit. It drops whatever else is typed,
// because nobody has yet seen the game in which that would be played. A search that is over at
// once gets none of this.
#pragma once

#include "app/session.hpp"
#include "lair/term/terminal.hpp"
#include "lair/ui/interface.hpp"

#include <optional>
#include <vector>

namespace lair::app {

struct Dug {
    /// OpenMenu or Quit, if the player stopped the search. Nothing has then been begun or saved.
    std::optional<Request> instead{};
    bool player_waited = false; ///< The player was told that the caves were being dug.
};

/// Has the session carry out the order, under a card. Esc and `q` stop it. Throws SearchFailed.
///
/// `unread` holds the keys that came right behind the one that gave the order. If the card is
/// shown, they are taken out, and count as pressed under it.
Dug dig_on_screen(const Order& order, Session& session, term::Terminal& terminal,
                  ui::Interface& interface, std::vector<ui::Key>& unread);

/// Has the session carry out the order, with a notice if standard error is a terminal. A line that
/// says `back` or `quit` stops it. Throws SearchFailed.
///
/// Answers that come from a pipe, or that were waiting before the search began, are a script. They
/// are left for the game, so that what a script does never depends on how long a search took.
Dug dig_in_lines(const Order& order, Session& session);

} // namespace lair::app
