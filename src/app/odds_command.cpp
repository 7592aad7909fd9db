// `lair odds`: plays some moves in a cave, and prints each room's risk and the hint.
#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/odds_grid.hpp"
#include "lair/text/words.hpp"

#include <new>

namespace lair::app {
namespace {

Cave cave_asked_for(const Arguments& arguments) {
    if (arguments.world) {
        return world_of(arguments, warn);
    }
    const Order& order = arguments.order;
    return generate(order.rules, order.least_grade, order.seed().value());
}

[[noreturn]] void refuse_game_ending_key(std::size_t index) {
    throw UsageError("--moves ends the game at key {}; stop before it", index + 1);
}

/// Plays the letters of --moves. They must leave a position to ask about, so none may end the game.
void play_moves(Game& game, std::string_view moves) {
    const Rules& rules = game.known().rules;
    const std::string_view letters = text::words_of(rules.game).letters;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (rules.traits().has_arrow && lower(moves[i]) == text::shoot_letter) {
            refuse_game_ending_key(i); // a shot ends the game, whether it hits or misses
        }
        const auto direction = text::direction_of(moves[i], letters);
        if (!direction) {
            throw UsageError("--moves has the unknown key {}; use {}, {}, {} and {}",
                             quote(moves.substr(i, 1)), letters[0], letters[1], letters[2],
                             letters[3]);
        }
        game.act(Step{*direction});
        if (game.ending()) {
            refuse_game_ending_key(i);
        }
    }
}

/// Works out the odds however long that takes. A game limits this work so as not to keep the player
/// waiting, but this command is asked for the exact answer.
Odds exact_odds(const Knowledge& known) {
    try {
        return Odds(known);
    } catch (const std::bad_alloc&) {
        throw std::runtime_error("memory ran out: this position is too tangled to count exactly");
    }
}

/// With --why, explains whether that room is safe. Without it, gives every step of the hint.
std::vector<text::Remark> explanation(const Arguments& arguments, const Knowledge& known,
                                      const Outlook& outlook) {
    if (arguments.why) {
        return text::why(known, outlook, *arguments.why, text::Voice::Classic);
    }
    return text::hint_steps(known, outlook, text::Voice::Classic);
}

} // namespace

Cave world_of(const Arguments& arguments, const store::Notify& notify) {
    const Rules& rules = arguments.order.rules;
    return store::load_world(arguments.world.value(), rules.game, rules.arrow, notify);
}

void print_odds(const Arguments& arguments, line::Console& console) {
    Game game(cave_asked_for(arguments));
    const Knowledge& known = game.known();
    if (arguments.why && !known.rules.size().contains(*arguments.why)) {
        throw UsageError("--why names {}, which lies outside this {} cave", name(*arguments.why),
                         name(known.rules.size()));
    }
    play_moves(game, arguments.moves);

    const Outlook outlook(known, exact_odds(known));
    console.say(text::odds_grid(known.rules, outlook.odds().value()));
    for (const text::Remark& step : explanation(arguments, known, outlook)) {
        console.say(step.text);
    }
}

} // namespace lair::app
