// The screens of a run. Each run must outlive its screen.
#pragma once

#include "lair/ui/screen.hpp"

namespace lair::ui {

/// The one for the phase that the run is in.
ScreenPtr screen_for(Context& context, Run& run);

ScreenPtr doors_screen(Context& context, Run& run);
ScreenPtr play_screen(Context& context, Run& run);
/// The latest cave, revealed.
ScreenPtr ending_screen(Context& context, Run& run);
/// A Descent or an Expedition that is over.
ScreenPtr summary_screen(Context& context, Run& run);
/// The caves that are over. `path` is where the run is saved.
ScreenPtr review_screen(Context& context, const Run& run, std::optional<std::string> path);

/// Makes the request, but asks first if that would lose the run.
Reply leave(Context& context, const Run& run, const Request& request);

} // namespace lair::ui
