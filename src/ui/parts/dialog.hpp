// Questions. One about the map is asked in the message rows, so that the map stays in view. Any
// other is asked on a card, which lies over the screen that asked it.
#pragma once

#include "lair/ui/screen.hpp"
#include "ui/parts/cave_view.hpp"

namespace lair::ui {

struct Answer {
    Input input; ///< the key that gives this answer at once
    std::string label;
    Handler act;
};

/// Opens a question. The first answer must be the harmless one: it is selected, and Esc gives it.
Push ask(Context& context, std::string question, std::vector<Answer> answers);
/// Opens a question whose answers are No and Yes.
Push confirm(Context& context, std::string question, Handler if_yes);
/// The same, for a question about the map. It takes the place of the messages in `cave`.
Push confirm_under_map(Context& context, CaveView cave, std::string question, Handler if_yes);

} // namespace lair::ui
