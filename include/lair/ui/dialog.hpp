// A question in a box, over whatever screen is open.
#pragma once

#include "lair/ui/screen.hpp"

#include <functional>
#include <vector>

namespace lair::ui {

using Deed = std::function<Reply()>;

struct Answer {
    char key;
    std::string label;
    Deed deed;
};

/// The first answer is the default, and must be harmless. Esc gives it too.
Open ask(std::string question, std::vector<Answer> answers);

/// Yes or no, defaulting to no.
Open confirm(std::string question, Deed if_yes);

} // namespace lair::ui
