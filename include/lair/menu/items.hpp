// The entries of the start menu and of a game's menu of modes. The full screen and line mode both
// show them.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/play/settings.hpp"

#include <string>
#include <variant>
#include <vector>

namespace lair::menu {

/// The entries of the start menu that lead neither to a game's modes nor to the Expedition.
enum class Section { Lessons, Scores, Settings, Help, Quit, Continue, OwnWorld };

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

/// Continue is there only while a game is saved, and the user's own cave only while its file is in
/// the current folder. They come last, so that the other entries always have the same numbers in a
/// numbered list. `lessons_state` is the state of "Learn to play".
std::vector<MenuItem> start_menu(const Lobby& lobby, const std::string& lessons_state = "");

/// Every mode of a game, with the player's results as its note.
std::vector<MenuItem> mode_menu(GameId game, const Scores& scores);

/// The modes of a game that are a single cave, which leaves out the Descent and its Daily.
std::vector<MenuItem> short_mode_menu(GameId game, const Scores& scores);

/// The entry on which the start menu opens: the game that was played last, or the Expedition.
Destination last_played(const Settings& settings);

/// The rank on which a list of ranks opens. If the last game was an Expedition, it is that one's
/// rank. Otherwise it is the first rank that the player has not won.
Rank usual_rank(const Settings& settings, const Scores& scores);

/// The index of the item that leads to `destination`, or 0 if none does.
std::size_t place_in(const std::vector<MenuItem>& items, Destination destination);

} // namespace lair::menu
