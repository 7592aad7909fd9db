#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/line/console.hpp"
#include "lair/line/dialogues.hpp"
#include "lair/line/menu.hpp"

namespace lair::app {
namespace {

bool is_spoken(Session& session, const Run& run) {
    return session.settings().style.speech || !line::suits_classic(run);
}

void play_run(Session& session, Run& run, line::Console& console) {
    session.write_files();
    if (is_spoken(session, run)) {
        line::play_by_ear(run, console, &session.settings().lessons_done);
    } else {
        line::play(run, console);
    }
}

/// False if Lair should end rather than return to the menu.
bool serve(const Request& request, Session& session, line::Console& console) {
    session.carry_out(request);
    Run* run = session.run();
    if (run == nullptr) {
        return !std::holds_alternative<Quit>(request);
    }
    const bool spoken = is_spoken(session, *run);
    if (!std::holds_alternative<Abandon>(request)) {
        play_run(session, *run, console);
        return spoken && run->over();
    }
    if (spoken) {
        line::speak_ending(*run, console);
    } else {
        console.print("You gave up. This was the cave:\n" + to_grid(run->game().revealed()));
    }
    return true;
}

void run_menu(Session& session, line::Console& console, const line::Save& save) {
    while (true) {
        save();
        const Request request =
            line::ask_menu(session.lobby(), session.run(), session.settings(), console, save);
        try {
            // The session keeps a finished run meanwhile, for its review and a retry.
            if (!std::holds_alternative<OpenMenu>(request) && !serve(request, session, console)) {
                return;
            }
        } catch (const SearchFailed& failure) {
            warn(failure.what());
        }
    }
}

} // namespace

void run_in_lines(Session& session, const Opening& opening, line::Console& console) try {
    const line::Save save = [&] { session.write_files(); };
    match(
        opening,
        [&](OnSession) {
            Run* run = session.run();
            run != nullptr ? play_run(session, *run, console) : run_menu(session, console, save);
        },
        [&](OnLessons) {
            serve(line::take_lessons(session.settings(), console, save), session, console);
        },
        [&](const OnReview& on) {
            is_spoken(session, on.run) ? line::speak_review(on.run, console)
                                       : line::print_review(on.run, on.path, console);
        });
} catch (const line::InputEnded&) {
    console.flush();
    warn("the input ended before the game did");
} catch (const line::Quitting&) {
    return;
}

} // namespace lair::app
