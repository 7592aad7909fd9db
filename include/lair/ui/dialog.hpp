// A question in a box, over the screen that asked it.
#pragma once

#include "lair/ui/screen.hpp"

namespace lair::ui {

struct Answer {
    Input input;
    std::string label;
    Handler act;
};

/// The first answer is the harmless one: it is selected, and Esc gives it.
Push ask(Context& context, std::string question, std::vector<Answer> answers);

Push confirm(Context& context, std::string question, Handler if_yes);

} // namespace lair::ui
