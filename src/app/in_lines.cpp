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

/// They end in the menu, or in an Expedition.
Request take_lessons(Session& session, line::Console& console) {
    const learn::Lesson* lesson = line::ask_lesson(session.settings(), console);
    while (lesson != nullptr) {
        if (!line::learn_by_ear(*lesson, console)) {
            lesson = line::ask_lesson(session.settings(), console);
            continue;
        }
        session.settings().lessons_done.insert(lesson->name);
        session.write_files();
        lesson = line::lesson_after(*lesson, console);
        if (lesson == nullptr && !console.scripted() &&
            line::ask_yes_or_no(console, "Go on to an Expedition", true)) {
            return Order::expedition();
        }
        if (lesson != nullptr && !line::ask_yes_or_no(console, "Go on to " + lesson->title, true)) {
            break;
        }
    }
    return OpenMenu{};
}

Request ask_request(Session& session, line::Console& console) {
    if (!session.settings().style.speech) {
        return line::ask_classic_menu(session.lobby(), session.settings(), console);
    }
    const auto wish =
        line::ask_spoken_menu(session.lobby(), session.run(), session.settings(), console);
    if (const auto* request = std::get_if<Request>(&wish)) {
        return *request;
    }
    return take_lessons(session, console);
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

void run_menu(Session& session, line::Console& console) {
    while (true) {
        session.write_files();
        const Request request = ask_request(session, console);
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
    match(
        opening,
        [&](OnSession) {
            Run* run = session.run();
            run != nullptr ? play_run(session, *run, console) : run_menu(session, console);
        },
        [&](OnLessons) { serve(take_lessons(session, console), session, console); },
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
