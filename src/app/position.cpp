#include "app/position.hpp"

#include "app/commands.hpp"
#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/world_file.hpp"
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

} // namespace

Cave world_of(const Arguments& arguments, const store::Notify& notify) {
    const Rules& rules = arguments.order.rules;
    return store::load_world(arguments.world.value(), rules.game, rules.arrow, notify);
}

Game game_after_moves(const Arguments& arguments) {
    Game game(cave_asked_for(arguments));
    const Size size = game.known().rules.size();
    if (arguments.why && !size.contains(*arguments.why)) {
        throw UsageError("--why names {}, which lies outside this {} cave", name(*arguments.why),
                         name(size));
    }
    play_moves(game, arguments.moves.value_or(""));
    return game;
}

Odds exact_odds(const Knowledge& known) {
    try {
        return Odds(known);
    } catch (const std::bad_alloc&) {
        throw std::runtime_error("memory ran out: this position is too tangled to count exactly");
    }
}

} // namespace lair::app
