// Screens that are only read: the help and the scores.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

/// The rules, symbols and keys of one game, on one screen.
Open game_help(const Rules& rules, Mode mode, KeyScheme scheme);

/// A page for each game, and one on the modes and verdicts.
Open general_help(const Settings& settings);

Open scores_page(const Scores& scores, KeyScheme scheme);

} // namespace lair::ui
