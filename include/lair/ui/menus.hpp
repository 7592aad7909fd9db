// The start menu, and the menus that it opens.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

// Each notes the player's choices in `settings`, which must outlive it.
Open start_menu(Lobby lobby, Settings& settings);
Open custom_menu(GameId game, Settings& settings);
Open settings_menu(Settings& settings);

} // namespace lair::ui
