// The start menu as numbered lists.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/lobby.hpp"
#include "lair/play/settings.hpp"

namespace lair::line {

/// Notes the player's choices in `settings`. Throws InputEnded.
Request ask_menu(const Lobby& lobby, Settings& settings, Console& console);

} // namespace lair::line
