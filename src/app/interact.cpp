// The commands that a person plays: opens what the command names, and picks the front end.
#include "app/commands.hpp"

#include "app/front_ends.hpp"
#include "app/system.hpp"
#include "lair/store/classic_world_file.hpp"
#include "lair/store/record.hpp"
#include "lair/term/terminal.hpp"

#include <unistd.h>

namespace lair::app {
namespace {

OnReview open_review(const std::string& path) {
    Run run = store::load_record(path);
    if (!run.over()) {
        throw store::FileError(path, "this game is not over; finish it or give it up first");
    }
    return {std::move(run), path};
}

Opening open_new_game(const Arguments& arguments, Session& session) {
    if (arguments.world) {
        // On standard error, the full screen would cover a notice at once.
        const auto notify = [&](const std::string& notice) { session.notices().add(notice); };
        session.begin(plan_for_world(world_of(arguments, notify)));
        return OnSession{};
    }
    return arguments.order;
}

/// Loads whatever file the command names. This comes before any screen opens, so that a faulty file
/// does not make one flash by. Digging is left to the front end, where the player can stop it.
Opening open_command(const Arguments& arguments, Session& session) {
    switch (arguments.command) {
    case Command::Learn: return OnLessons{};
    case Command::Review:
        return open_review(records_to_review(arguments, session.archive()).front());
    case Command::Resume: session.resume_latest(); return OnSession{};
    case Command::Play:
    case Command::Expedition: return open_new_game(arguments, session);
    default: return OnSession{};
    }
}

void run_front_end(const Arguments& arguments, Session& session, line::Console& console) {
    const Opening opening = open_command(arguments, session);
    const bool on_terminal = ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
    const bool wants_lines = arguments.plain || session.settings().style.speech;
    if (on_terminal && !wants_lines) {
        try {
            run_full_screen(session, opening);
            return;
        } catch (const term::Unsuitable& reason) {
            warn(std::string(reason.what()) + ", so this is line mode");
        }
    }
    session.notices().tell_at_once(warn);
    run_in_lines(session, opening, console);
}

/// Saves what the player chose, and tells the notices that they have not yet seen.
void wind_up(Session& session) {
    session.close();
    session.notices().tell_at_once(warn);
}

} // namespace

void interact(const Arguments& arguments, line::Console& console) {
    Folders folders{.state = state_folder(), .config = config_folder()};
    if (arguments.world_file) {
        folders.world_file = store::classic_world_name;
    }
    // A script that plays through a pipe must not fill the player's scores with its games.
    const NewGames new_games = ::isatty(STDIN_FILENO) != 0 ? NewGames::Kept : NewGames::Forgotten;
    Session session(folders, arguments.style, new_games);
    try {
        run_front_end(arguments, session, console);
    } catch (...) {
        wind_up(session);
        throw;
    }
    wind_up(session);
}

} // namespace lair::app
