// Every screen that another opens. A run must outlive its screens.
#pragma once

#include "lair/turn/referee.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

ScreenPtr start_menu(Context& context, Lobby lobby);
ScreenPtr custom_menu(Context& context, GameId game);
ScreenPtr ranks_menu(Context& context, const Lobby& lobby);
ScreenPtr settings_menu(Context& context);
ScreenPtr lessons_menu(Context& context);

/// The rules, keys and symbols of one cave.
Binding cave_help(Context& context, const Rules& rules, Mode mode);
/// Of both games and the Expedition, open at the `first`.
Binding general_help(Context& context, GameOrExpedition first);

ScreenPtr scores_page(Context& context, const Lobby& lobby);

/// The one for the phase that the run is in.
ScreenPtr screen_for(Context& context, Run& run);

ScreenPtr doors_screen(Context& context, Run& run);

/// The latest cave, revealed.
ScreenPtr ending_screen(Context& context, Run& run, turn::CaveResult result);
/// A Descent or an Expedition that is over.
ScreenPtr summary_screen(Context& context, Run& run);
/// The caves that are over. `path` is where the run is saved.
ScreenPtr review_screen(Context& context, const Run& run, std::optional<std::string> path);

/// Makes the request, but asks first if that would lose the run.
Reply leave(Context& context, const Run& run, const Request& request);

} // namespace lair::ui
