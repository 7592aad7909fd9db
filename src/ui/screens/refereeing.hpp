// How a screen talks to the Referee: it says which keys the player has, and passes on questions.
#pragma once

#include "lair/turn/referee.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// Describes a player at the screen, so that hints and lessons name the screen's keys. `met` has
/// the things that the player has been introduced to. If it is null, nothing is introduced.
turn::Audience audience_for(const Rules& rules, Names* met = nullptr);

using TurnHandler = std::function<Reply(const turn::Turn&)>;

/// Puts a wish to the referee, and hands the turn that results to `on_turn`. If the referee has a
/// question first, this opens it as a dialog, and the wish is carried out only after a yes.
Reply put_to(turn::Referee& referee, const turn::Wish& wish, Context& context,
             const TurnHandler& on_turn);

} // namespace lair::ui
