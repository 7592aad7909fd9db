// The bottom row, which names the keys that work.
#pragma once

#include "lair/ui/screen.hpp"

namespace lair::ui {

/// "Tab explore"
Line key_hint(Input input, const Letters& letters);

/// Each entry can be clicked. Help and Quit are never dropped.
void draw_key_bar(Frame& frame, Rect row, std::vector<Binding> bindings, const Letters& letters);

} // namespace lair::ui
