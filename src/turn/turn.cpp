#include "lair/turn/turn.hpp"

#include "lair/text/events.hpp"
#include "lair/text/verdicts.hpp"

#include <fmt/format.h>

namespace lair::turn {

CaveResult result_of(const Run& run, text::Voice voice) {
    CaveResult result{.outcome = text::how_it_ended(run.attempt(), voice),
                      .verdict = text::summary(run.attempt())};
    if (run.won() && run.prize() > 0) {
        result.outcome += fmt::format(" Your prize is {}.", run.prize());
    }
    return result;
}

} // namespace lair::turn
