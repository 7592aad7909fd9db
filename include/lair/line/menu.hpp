// The start menu as numbered lists. The player's choices are noted in the settings.
#pragma once

#include "lair/learn/lesson.hpp"
#include "lair/line/console.hpp"
#include "lair/play/lobby.hpp"
#include "lair/play/settings.hpp"

namespace lair::line {

/// The classic menu, whose every byte is fixed. This and the next give OpenMenu after an entry that
/// only showed or changed something, and may throw InputEnded and Quitting.
Request ask_classic_menu(const Lobby& lobby, Settings& settings, Console& console);

struct Learn {};

/// With a run that was just `finished`, it also offers its review and a retry.
std::variant<Request, Learn> ask_spoken_menu(const Lobby& lobby, const Run* finished,
                                             Settings& settings, Console& console);

/// Null to go back, and after the last lesson.
const learn::Lesson* ask_lesson(const Settings& settings, Console& console);
const learn::Lesson* lesson_after(const learn::Lesson& lesson, const Console& console);

} // namespace lair::line
