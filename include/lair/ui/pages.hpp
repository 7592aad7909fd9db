// The help and the scores.
#pragma once

#include "lair/ui/screen.hpp"

namespace lair::ui {

/// The rules, keys and symbols of one cave.
ScreenPtr cave_help(Context& context, const Rules& rules, Mode mode);
ScreenPtr general_help(Context& context);
ScreenPtr expedition_help(Context& context);

ScreenPtr scores_page(Context& context, const Scores& scores);

} // namespace lair::ui
