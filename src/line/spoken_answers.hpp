// One exchange of the spoken dialogue, in a game or in a lesson: a command, and Lair's answer.
#pragma once

#include "lair/line/console.hpp"
#include "lair/turn/referee.hpp"

#include <string_view>

namespace lair::line {

/// Describes a player of the spoken dialogue to the Referee, whose advice then names the commands.
/// `thing_to_mark` is what a lesson asks its pupil to mark: "monster" or "wumpus".
turn::Audience spoken_audience(std::string_view thing_to_mark = "");

/// Reads one command, and answers it. Throws Quitting on `quit`, and InputEnded.
void answer_one_command(turn::Referee& referee, Console& console);

} // namespace lair::line
