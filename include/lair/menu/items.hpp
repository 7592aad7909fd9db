// The start menu and a game's modes, described once for the screen and for both dialogues.
#pragma once

#include "lair/play/lobby.hpp"

namespace lair::menu {

enum class Section { Lessons, Scores, Settings, Help, Quit, Continue };

/// A game's modes, a run, or another part of Lair.
using Destination = std::variant<GameId, Mode, Section>;

struct MenuItem {
    Destination leads_to;
    std::string label;
    std::string pitch{}; ///< what it is
    std::string state{}; ///< or else how it stands
    std::string note{};  ///< more, where there is room
};

/// Scripts answer by number, so no item moves, and Continue, which comes and goes, is last.
std::vector<MenuItem> start_menu(const Lobby& lobby, const std::string& lessons_state = "");
std::vector<MenuItem> mode_menu(GameId game, const Scores& scores);
/// Without the Descent and its Daily, for a menu that has no numbers to keep.
std::vector<MenuItem> short_mode_menu(GameId game, const Scores& scores);

/// The index of the item that leads there, or else 0.
std::size_t place_in(const std::vector<MenuItem>& items, Destination destination);

} // namespace lair::menu
