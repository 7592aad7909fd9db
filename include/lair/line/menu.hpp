// The menu in lines: all that the full screen's menu offers, as numbered lists. It is the same for
// --plain, for --speech and for a pipe.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/lobby.hpp"
#include "lair/play/settings.hpp"

#include <functional>

namespace lair::line {

/// Stores the settings at once, so that a finished lesson is remembered even if Lair is then
/// killed.
using Save = std::function<void()>;

/// Shows the start menu once, follows the player's choice, and notes it in the settings. If a run
/// was just `finished`, the menu also offers to review it and to retry it. Returns OpenMenu after
/// an entry that only showed or changed something. Throws InputEnded and Quitting.
Request ask_menu(const Lobby& lobby, const Run* finished, Settings& settings, Console& console,
                 const Save& save);

/// Lets the player choose lessons, and plays them in the spoken dialogue. Returns OpenMenu, or the
/// order for the Expedition that follows the last lesson. Throws InputEnded and Quitting.
Request take_lessons(Settings& settings, Console& console, const Save& save);

} // namespace lair::line
