// Every screen that another screen opens. A run must outlive the screens that are given it.
#pragma once

#include "lair/turn/referee.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// A GameOrExpedition that holds no game stands for the Expedition.
inline constexpr GameOrExpedition the_expedition{};

// Menus

/// The `lobby` holds what the player has stored, such as saved games and scores.
ScreenPtr start_menu(Context& context, Lobby lobby);
/// The options of a custom cave of one game.
ScreenPtr custom_menu(Context& context, GameId game);
/// The choice of an Expedition's rank, which is its level of difficulty.
ScreenPtr ranks_menu(Context& context, const Lobby& lobby);
ScreenPtr settings_menu(Context& context);
ScreenPtr lessons_menu(Context& context);
ScreenPtr scores_book(Context& context, const Lobby& lobby);

// Help

/// The help on both games and the Expedition, open at the rules of `topic`.
ScreenPtr general_help_book(Context& context, GameOrExpedition topic);
/// Makes the Help key open general_help_book().
Binding general_help(Context& context, GameOrExpedition topic);
/// Makes the Help key open the rules, keys and symbols of one cave. `known` must outlive the
/// binding.
Binding cave_help(Context& context, const Knowledge& known, Mode mode);

// A run

/// The screen for the phase that the run is in: its doors, its cave or its end.
ScreenPtr screen_for(Context& context, Run& run);
/// The two doors between which an Expedition must choose.
ScreenPtr doors_screen(Context& context, Run& run);
/// The run's latest cave, which is over, with all that it hid revealed.
ScreenPtr ending_screen(Context& context, Run& run, turn::CaveResult result);
/// The score of a Descent or an Expedition that is over.
ScreenPtr summary_screen(Context& context, Run& run);
/// The moves of the run's finished caves, one at a time. `path` is the run's file, if it has one.
ScreenPtr review_screen(Context& context, const Run& run, std::optional<std::string> path);

/// Passes on a request that leaves the run. If the run is not saved and would be lost, this asks
/// the player first.
Reply leave(Context& context, const Run& run, const Request& request);

} // namespace lair::ui
