#include "lair/app/share_line.hpp"

#include "lair/text/events.hpp"

namespace lair::app {

void LastShareLine::note(const Run& run) {
    if (auto line = text::share_line(run)) {
        line_ = std::move(line);
    }
}

} // namespace lair::app
