// The entries of the start menu and of a game's menu of modes. The full screen and line mode both
// show them.
#pragma once

#include "lair/play/lobby.hpp"

#include <string>
#include <variant>
#include <vector>

namespace lair::menu {

/// The entries of the start menu that do not lead to a new game.
enum class Section { Lessons, Scores, Settings, Help, Quit, Continue };

/// Where an entry leads: to the modes of a game, to a run in one mode, or to another part of Lair.
using Destination = std::variant<GameId, Mode, Section>;

/// One entry of a menu. At most one of `pitch` and `state` is filled in.
struct MenuItem {
    Destination leads_to;
    std::string label;
    std::string pitch{}; ///< says what the entry is: "A cave that reason alone can win."
    std::string state{}; ///< says how far the player has come: "Not yet played"
    std::string note{};  ///< says more, for a menu that has room for it
};

/// Continue is there only while a game is saved. It comes last, so that the other entries always
/// have the same numbers in a numbered list. `lessons_state` is the state of "Learn to play".
std::vector<MenuItem> start_menu(const Lobby& lobby, const std::string& lessons_state = "");

/// Every mode of a game, with the player's results as its note.
std::vector<MenuItem> mode_menu(GameId game, const Scores& scores);

/// The modes of a game that are a single cave, which leaves out the Descent and its Daily.
std::vector<MenuItem> short_mode_menu(GameId game, const Scores& scores);

/// The index of the item that leads to `destination`, or 0 if none does.
std::size_t place_in(const std::vector<MenuItem>& items, Destination destination);

} // namespace lair::menu
