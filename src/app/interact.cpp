#include "lair/app/commands.hpp"

#include "lair/app/session.hpp"
#include "lair/app/system.hpp"
#include "lair/line/dialogue.hpp"
#include "lair/line/menu.hpp"
#include "lair/line/report.hpp"
#include "lair/store/world_file.hpp"
#include "lair/term/terminal.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/interface.hpp"

#include <unistd.h>

namespace lair::app {
namespace {

struct Review {
    Run run;
    store::Path path;
};

void resume_latest(Session& session) {
    for (const SavedGame& saved : session.archive().unfinished()) {
        session.carry_out(Resume{saved.id});
        if (session.run() != nullptr) {
            return;
        }
    }
    throw std::runtime_error("there is no game to resume; start one with 'lair'");
}

Review load_review(Session& session, std::optional<store::Path> path) {
    if (!path) {
        session.archive().unfinished(); // files away any game that ended as Lair was killed
        path = session.archive().latest_finished();
    }
    if (!path) {
        throw std::runtime_error("there is no finished game to review; play one, or name a record");
    }
    Run run = store::load_record(*path);
    if (!run.over()) {
        throw store::FileError(*path, "this game is not over; finish it or give it up first");
    }
    return {std::move(run), *path};
}

/// Does what the command names before any screen opens, so that an error is a plain line.
std::optional<Review> open(const Arguments& arguments, Session& session) {
    const Rules& rules = arguments.order.rules;
    if (arguments.command == Command::Review) {
        return load_review(session, arguments.file);
    }
    if (arguments.command == Command::Resume) {
        resume_latest(session);
    } else if (arguments.file) {
        session.begin(plan_for_world(store::load_world(*arguments.file, rules.game, rules.arrow)));
    } else if (arguments.command == Command::Play) {
        session.carry_out(arguments.order);
    }
    return std::nullopt;
}

void run_in_lines(Session& session, line::Console& console) {
    while (session.run() == nullptr) {
        const Request request = line::ask_menu(session.lobby(), session.settings(), console);
        session.save_settings();
        if (std::holds_alternative<Quit>(request)) {
            return;
        }
        try {
            session.carry_out(request);
        } catch (const SearchFailed& failure) {
            warn(failure.what());
        }
        if (std::holds_alternative<Abandon>(request) && session.run() != nullptr) {
            console.print("You gave up. This was the cave:\n" +
                          to_grid(session.run()->game().revealed()));
            session.carry_out(OpenMenu{});
        }
    }
    line::play(*session.run(), console);
}

void run_full_screen(Session& session, const std::optional<Review>& review) {
    term::Terminal terminal;
    ui::Interface interface(session.settings(), terminal.shows_unicode());
    const auto show_session = [&] {
        if (Run* run = session.run()) {
            interface.show_run(*run);
        } else {
            interface.show_menu(session.lobby());
        }
    };
    if (review) {
        interface.show_review(review->run, review->path);
    } else {
        show_session();
    }
    interface.resize(terminal.size());
    while (true) {
        for (const std::string& notice : session.take_notices()) {
            interface.notify(notice);
        }
        terminal.paint(interface.draw(), session.settings().style.color);
        session.save_settings();
        const auto keys = terminal.read();
        interface.resize(terminal.size());
        for (const ui::Key& key : keys) {
            const auto request = interface.press(key);
            if (request && std::holds_alternative<Quit>(*request)) {
                return;
            }
            try {
                if (request) {
                    session.carry_out(*request);
                    show_session();
                }
            } catch (const SearchFailed& failure) {
                interface.notify(text::capitalised(failure.what()) + '.');
            }
        }
    }
}

/// False if the terminal cannot show it.
bool try_full_screen(Session& session, const std::optional<Review>& review,
                     line::Console& console) {
    const auto offer_share_line = [&] {
        if (const auto line = session.share_line()) {
            console.say(*line);
            console.flush();
        }
    };
    try {
        run_full_screen(session, review);
    } catch (const term::Unsuitable& reason) {
        warn(std::string(reason.what()) + ", so this is line mode");
        return false;
    } catch (const term::Interrupted& interruption) {
        // Ctrl-C is a way to quit too. After the other signals, nobody may be there to read.
        if (interruption.signal() == SIGINT) {
            offer_share_line();
        }
        throw;
    }
    offer_share_line();
    return true;
}

void run_front_end(const Arguments& arguments, Session& session, line::Console& console) {
    const std::optional<Review> review = open(arguments, session);
    const bool on_terminal = ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
    if (on_terminal && !arguments.plain && try_full_screen(session, review, console)) {
        return;
    }
    session.tell_at_once(warn);
    if (review) {
        line::print_review(review->run, review->path.string(), console);
    } else {
        run_in_lines(session, console);
    }
}

} // namespace

void interact(const Arguments& arguments, line::Console& console) {
    Folders folders{state_folder(), config_folder(), std::nullopt};
    if (arguments.world_file) {
        folders.world_file = "monstersworld.txt";
    }
    Session session(folders, arguments.style, ::isatty(STDIN_FILENO) != 0);
    // However this ends, no choice is forgotten and no notice goes untold.
    const auto wind_up = [&] {
        session.save_settings();
        session.tell_at_once(warn);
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
