// `lair exercise`: plays up to a position, and prints it with a question for students.
#include "app/commands.hpp"

#include "app/exercise.hpp"
#include "app/position.hpp"
#include "lair/reason/routine.hpp"

#include <stdexcept>

namespace lair::app {
namespace {

/// Enters the rooms that Tab would enter, until none is left or the game is won.
void take_easy_steps(Game& game) {
    const Knowledge& known = game.known();
    while (!game.ending()) {
        const RoomSet easy_rooms = plainly_safe(known);
        if (easy_rooms.empty()) {
            return;
        }
        const std::vector<Direction> walk = route(known, nearest(known, easy_rooms)).value();
        for (const Direction direction : walk) {
            game.act(Step{direction});
        }
    }
}

/// Refuses a question whose answer is printed on the map.
void check_worth_asking(const Knowledge& known, Room room) {
    if (!known.rules.map.contains(room)) {
        throw UsageError("--why names {}, which is solid rock; choose an unexplored room",
                         name(room));
    }
    if (known.visited.contains(room)) {
        throw UsageError("--why names {}, which is already explored; choose an unexplored room",
                         name(room));
    }
}

} // namespace

void print_exercise(const Arguments& arguments, line::Console& console) {
    Game game = game_after_moves(arguments);
    if (!arguments.moves) {
        take_easy_steps(game);
    }
    if (game.ending()) {
        throw std::runtime_error(
            "the easy steps win this cave, so there is nothing to ask; choose "
            "a position with --moves, or a harder cave with --seed N --grade 1");
    }
    const Knowledge& known = game.known();
    if (arguments.why) {
        check_worth_asking(known, *arguments.why);
    }

    std::string page = exercise_sheet(known, arguments.why);
    if (arguments.answer) {
        page += exercise_answer(known, exact_odds(known), arguments.why);
    }
    console.print(page);
}

} // namespace lair::app
