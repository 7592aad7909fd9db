// The pages that the entries of line mode's start menu lead to. Each function throws InputEnded and
// Quitting.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/lobby.hpp"
#include "lair/play/settings.hpp"

namespace lair::line {

/// Asks for the mode of a game and, if that is Custom, for the shape of its cave. The settings
/// remember the answers, and offer them as the defaults next time.
Order ask_new_game(GameId game, Settings& settings, Console& console);

/// Asks for an Expedition's rank of difficulty. `mode` says whether it is to be a Daily.
Order ask_new_expedition(Mode mode, const Lobby& lobby, const Settings& settings, Console& console);

/// Asks for one of the saved games, and whether to play on or to give it up. There must be one.
Request ask_saved_game(const Lobby& lobby, Console& console);

/// Tells the scores and, if any run is finished, offers the past runs for review and the missed
/// Dailies for practice. Returns the order for such a Daily, or else OpenMenu.
Request show_scores(const Lobby& lobby, const Style& style, Console& console);

/// Lists the settings with their values, and lets the player change them until they go back.
void change_settings(Settings& settings, Console& console);

/// Lists the topics of the help, and tells the one that the player chooses.
void show_help(const Style& style, Console& console);

} // namespace lair::line
