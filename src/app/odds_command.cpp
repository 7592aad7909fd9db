// `lair odds`: plays some moves in a cave, and prints each room's risk and the hint.
#include "app/commands.hpp"

#include "app/position.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/odds_grid.hpp"

namespace lair::app {
namespace {

/// With --why, explains whether that room is safe. Without it, gives every step of the hint.
std::vector<text::Remark> explanation(const Arguments& arguments, const Knowledge& known,
                                      const Outlook& outlook) {
    if (arguments.why) {
        return text::why(known, outlook, *arguments.why, text::Voice::Classic);
    }
    return text::hint_steps(known, outlook, text::Voice::Classic);
}

} // namespace

void print_odds(const Arguments& arguments, line::Console& console) {
    const Game game = game_after_moves(arguments);
    const Knowledge& known = game.known();
    const Outlook outlook(known, exact_odds(known));
    console.say(text::odds_grid(known.rules, outlook.odds().value()));
    for (const text::Remark& step : explanation(arguments, known, outlook)) {
        console.say(step.text);
    }
}

} // namespace lair::app
