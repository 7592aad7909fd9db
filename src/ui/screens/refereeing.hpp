// How a screen talks to the Referee: it says which keys the player has, and passes on questions.
#pragma once

#include "lair/turn/referee.hpp"
#include "lair/ui/screen.hpp"
#include "ui/parts/cave_view.hpp"

namespace lair::ui {

/// Describes a player at the screen, so that hints and lessons name the screen's keys. The referee
/// gives a tip the first time that a player meets something, and `met` names the things already
/// met. If it is null, no such tips are given.
turn::Audience audience_for(const Rules& rules, Names* met = nullptr);

using TurnHandler = std::function<Reply(const turn::Turn&)>;
using CaveViewer = std::function<CaveView()>;

/// Puts a wish to the referee, and hands the turn that results to `on_turn`. If the referee has a
/// question first, this opens it as a dialog, and the wish is carried out only after a yes.
/// A screen that shows a cave must give `view_cave`, since a question may be about its map.
Reply put_to(turn::Referee& referee, const turn::Wish& wish, Context& context,
             const TurnHandler& on_turn, const CaveViewer& view_cave = nullptr);

} // namespace lair::ui
