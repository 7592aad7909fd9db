// The start menu, and those that it leads to.
#pragma once

#include "lair/ui/screen.hpp"

namespace lair::ui {

ScreenPtr start_menu(Context& context, Lobby lobby);
ScreenPtr custom_menu(Context& context, GameId game);
ScreenPtr settings_menu(Context& context);
ScreenPtr lessons_menu(Context& context);

} // namespace lair::ui
