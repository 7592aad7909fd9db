// The front end that plays line by line: the loop between the menu and the games.
#include "app/front_ends.hpp"

#include "app/digging.hpp"
#include "app/system.hpp"
#include "lair/line/dialogues.hpp"
#include "lair/line/menu.hpp"
#include "lair/store/world_file.hpp"

namespace lair::app {
namespace {

class InLines {
public:
    InLines(Session& session, line::Console& console) : session_(session), console_(console) {}

    void open(OnSession /*opening*/) {
        if (Run* run = session_.run()) {
            play(*run);
        } else {
            run_menu();
        }
    }

    void open(OnLessons /*opening*/) {
        const Request request = line::take_lessons(session_.settings(), console_, save_);
        if (const auto* order = std::get_if<Order>(&request)) {
            open(*order);
        } else {
            serve(request);
        }
    }

    void open(const Order& order) {
        const std::optional<Request> instead = dig(order);
        const bool player_quit = instead && std::holds_alternative<Quit>(*instead);
        if (!player_quit) {
            open(OnSession{});
        }
    }

    void open(const OnReview& review) {
        line::review(review.run, review.path, session_.settings().style, console_);
    }

private:
    enum class Next { Menu, Exit };

    void run_menu() {
        Next next = Next::Menu;
        while (next == Next::Menu) {
            save_();
            const Request request = line::ask_menu(session_.lobby(), session_.run(),
                                                   session_.settings(), console_, save_);
            // Carrying out OpenMenu would drop the run that was just finished, and the menu still
            // offers to review it or try it again.
            if (std::holds_alternative<OpenMenu>(request)) {
                continue;
            }
            try {
                next = serve(request);
            } catch (const SearchFailed& failure) {
                warn(failure.what());
            }
        }
    }

    /// Carries out the request, and plays the run that comes of it, if one does.
    Next serve(const Request& request) {
        if (const auto* order = std::get_if<Order>(&request)) {
            if (const std::optional<Request> instead = dig(*order)) {
                return serve(*instead);
            }
        } else {
            session_.carry_out(request);
        }
        if (std::holds_alternative<Quit>(request)) {
            return Next::Exit;
        }
        Run* run = session_.run();
        if (run == nullptr) {
            return Next::Menu;
        }
        if (std::holds_alternative<Abandon>(request)) {
            show_abandoned(*run);
            return Next::Menu;
        }
        play(*run);
        const bool player_quit = !run->over();
        return player_quit ? Next::Exit : Next::Menu;
    }

    /// Begins the order's run, or returns what the player asked for instead during the search.
    std::optional<Request> dig(const Order& order) {
        console_.flush();
        return dig_in_lines(order, session_).instead;
    }

    void play(Run& run) {
        save_();
        if (is_spoken(run)) {
            line::play_by_ear(run, console_, &session_.settings().lessons_and_tips_done);
        } else {
            line::play_classic(run, console_);
        }
    }

    void show_abandoned(const Run& run) {
        if (is_spoken(run)) {
            line::speak_ending(run, console_);
        } else {
            console_.print("You gave up. This was the cave:\n" +
                           store::format_grid(run.game().revealed()));
        }
    }

    bool is_spoken(const Run& run) const { return line::is_spoken(run, session_.settings().style); }

    Session& session_;
    line::Console& console_;
    /// Writes the changed settings and any new world file. The dialogues are handed it too.
    line::Save save_ = [this] { session_.write_files(); };
};

} // namespace

void run_in_lines(Session& session, const Opening& opening, line::Console& console) {
    InLines front_end(session, console);
    try {
        std::visit([&](const auto& first) { front_end.open(first); }, opening);
    } catch (const line::InputEnded&) {
        console.flush();
        warn("the input ended before the game did");
    } catch (const line::Quitting&) {
        return; // the player answered a question with `quit`
    }
}

} // namespace lair::app
