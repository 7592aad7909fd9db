// The start menu and the lessons as numbered lists. The player's choices are noted in the settings.
#pragma once

#include "lair/line/console.hpp"
#include "lair/play/lobby.hpp"
#include "lair/play/settings.hpp"

namespace lair::line {

/// Stores the settings, so that a lesson stays done however Lair ends.
using Save = std::function<void()>;

/// Unless the settings ask for speech, this is the classic menu, whose every byte is fixed. Speech
/// also offers a review and a retry of the run that was just `finished`. Gives OpenMenu after an
/// entry that only showed or changed something. This and the next throw InputEnded and Quitting.
Request ask_menu(const Lobby& lobby, const Run* finished, Settings& settings, Console& console,
                 const Save& save);

/// They are spoken, and end in the menu or in an Expedition.
Request take_lessons(Settings& settings, Console& console, const Save& save);

} // namespace lair::line
