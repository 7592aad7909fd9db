#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/core/enums.hpp"
#include "lair/term/terminal.hpp"
#include "lair/text/english.hpp"
#include "lair/ui/interface.hpp"

#include <iostream>
#include <utility>

namespace lair::app {
namespace {

class FullScreen {
public:
    explicit FullScreen(Session& session)
        : session_(session),
          interface_(session.settings(), {terminal_.shows_unicode(), terminal_.colors()}) {
        if (!terminal_.has_locale() && !session.settings().style.ascii) {
            interface_.notify("Your locale is not installed, so Lair draws in plain characters. "
                              "For the full look, set LC_ALL=C.UTF-8.");
        }
    }

    void open(const Opening& opening) {
        match(
            opening, [&](OnSession) { show_session(); },
            [&](OnLessons) { interface_.show_lessons(session_.lobby()); },
            [&](const OnReview& on) { interface_.show_review(on.run, on.path); });
    }

    /// Until the player quits.
    void run() {
        while (true) {
            const bool moving = paint();
            // Time spent painting is no pause, or a slow terminal would make a held key look fresh.
            const auto asleep = Clock::now();
            const auto keys = terminal_.read(
                moving || interface_.is_waiting() ? std::optional(frame_time) : std::nullopt);
            pause_ += since(asleep);
            if (interface_.is_waiting() && pause_ > ui::Interface::repeat_time) {
                interface_.time_out();
                last_key_ = Clock::now();
            }
            interface_.resize(terminal_.size());
            for (const ui::Key& key : keys) {
                const auto request = interface_.press(key, std::exchange(pause_, {}));
                if (request && std::holds_alternative<Quit>(*request)) {
                    return;
                }
                if (request) {
                    carry_out(*request);
                }
                last_key_ = Clock::now();
            }
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr ui::Duration frame_time{20};

    static ui::Duration since(Clock::time_point then) {
        return std::chrono::duration_cast<ui::Duration>(Clock::now() - then);
    }

    /// Returns whether another frame is due.
    bool paint() {
        for (const std::string& notice : session_.notices().take()) {
            interface_.notify(notice);
        }
        interface_.resize(terminal_.size());
        if (terminal_.is_behind()) {
            session_.write_files();
            return true;
        }
        // A slow terminal gets only the last frame of a motion.
        const ui::Duration elapsed =
            terminal_.is_slow() ? std::chrono::minutes{1} : since(last_key_);
        const ui::Frame frame = interface_.draw(elapsed);
        terminal_.set_mouse(session_.settings().style.mouse);
        terminal_.paint(frame.canvas);
        session_.write_files();
        return elapsed < frame.motion_length;
    }

    void show_session() {
        if (Run* run = session_.run()) {
            interface_.show_run(*run);
        } else {
            interface_.show_menu(session_.lobby());
        }
    }

    void carry_out(const Request& request) {
        if (const auto* order = std::get_if<Order>(&request);
            order != nullptr && order->takes_a_while()) {
            terminal_.paint(interface_.draw_digging());
        }
        try {
            session_.carry_out(request);
            show_session();
        } catch (const SearchFailed& failure) {
            interface_.notify(text::capitalised(failure.what()) + '.');
        }
    }

    Session& session_;
    term::Terminal terminal_;
    ui::Interface interface_;
    Clock::time_point last_key_ = Clock::now();
    ui::Duration pause_{0};
};

} // namespace

bool run_full_screen(Session& session, const Opening& opening) {
    const auto offer_share_line = [&] {
        if (const auto line = session.share_line()) {
            std::cout << *line << '\n' << std::flush;
        }
    };
    try {
        FullScreen screen(session);
        screen.open(opening);
        screen.run();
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

} // namespace lair::app
