// Opens what a command names, and picks the front end.
#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/core/enums.hpp"
#include "lair/store/classic_world_file.hpp"
#include "lair/store/record.hpp"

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

/// Comes before any screen opens, so that an error is a plain line.
Opening open_command(const Arguments& arguments, Session& session) {
    switch (arguments.command) {
    case Command::Learn: return OnLessons{};
    case Command::Review: return open_review(records_to_review(arguments, session.archive())[0]);
    case Command::Resume: session.resume_latest(); break;
    case Command::Play:
    case Command::Expedition:
        if (arguments.world) {
            session.begin(plan_for_world(world_of(arguments)));
        } else {
            if (arguments.order.takes_a_while() && ::isatty(STDERR_FILENO) != 0 &&
                arguments.order.traits().kind.has_doors()) {
                warn("digging the caves; Ctrl-C stops");
            }
            session.carry_out(arguments.order);
        }
        break;
    default: break;
    }
    return OnSession{};
}

void run_front_end(const Arguments& arguments, Session& session, line::Console& console) {
    const Opening opening = open_command(arguments, session);
    const bool on_terminal = ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
    const bool wants_lines = arguments.plain || session.settings().style.speech;
    if (on_terminal && !wants_lines && run_full_screen(session, opening)) {
        return;
    }
    session.notices().tell_at_once(warn);
    run_in_lines(session, opening, console);
}

} // namespace

void interact(const Arguments& arguments, line::Console& console) {
    Folders folders{state_folder(), config_folder()};
    if (arguments.world_file) {
        folders.world_file = store::classic_world_name;
    }
    Session session(folders, arguments.style, ::isatty(STDIN_FILENO) != 0);
    // However this ends, no choice is forgotten and no notice goes untold.
    const auto wind_up = [&] {
        session.close();
        session.notices().tell_at_once(warn);
    };
    try {
        run_front_end(arguments, session, console);
    } catch (...) {
        wind_up();
        throw;
    }
    wind_up();
}

} // namespace lair::app
