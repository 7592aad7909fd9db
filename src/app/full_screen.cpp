// The full-screen front end. ui::Interface has no terminal, clock or files of its own, so this loop
// supplies them: it paints a frame, waits for keys, hands them over, and carries out the requests.
#include "app/front_ends.hpp"

#include "app/digging.hpp"
#include "lair/core/enums.hpp"
#include "lair/term/terminal.hpp"
#include "lair/text/english.hpp"
#include "lair/ui/interface.hpp"

#include <csignal>
#include <cstdio>

namespace lair::app {
namespace {

class FullScreen {
public:
    explicit FullScreen(Session& session)
        : session_(session), terminal_(session.settings().style.color_depth),
          interface_(session.settings(), terminal_.display()) {
        if (!terminal_.has_locale() && !session.settings().style.ascii) {
            interface_.notify("Your locale is not installed, so Lair draws in plain characters. "
                              "For the full look, set LC_ALL=C.UTF-8.");
        }
    }

    void open(OnSession /*opening*/) { show_session(); }
    void open(OnLessons /*opening*/) { interface_.show_lessons(session_.lobby()); }
    void open(const OnReview& review) { interface_.show_review(review.run, review.path); }
    void open(const Order& order) { dig(order); }

    void run_until_quit() {
        if (!has_shown_digging_) {
            take_keys_typed_ahead();
        }
        while (!has_quit_) {
            pass_on_notices();
            paint();
            session_.write_files(); // after painting, so that the player never waits for the disk
            pass_on_notices();      // writing may have failed, which calls for another frame
            wait_for_keys();
            press_unread_keys();
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr ui::Duration frame_time{20};

    static ui::Duration since(Clock::time_point then) {
        return std::chrono::duration_cast<ui::Duration>(Clock::now() - then);
    }

    void pass_on_notices() {
        for (const std::string& notice : session_.notices().take()) {
            interface_.notify(notice);
            frame_is_due_ = true;
        }
    }

    void paint() {
        terminal_.set_color_depth(session_.settings().style.color_depth);
        interface_.set_display(terminal_.display());
        interface_.resize(terminal_.size());
        const ui::Duration elapsed = since(last_key_);
        const ui::Frame frame = interface_.draw(elapsed);
        terminal_.set_mouse(session_.settings().style.mouse);
        terminal_.paint(frame.canvas);
        frame_is_due_ = elapsed < frame.motion_length;
    }

    /// Hands over the keys that were typed before anything was painted, which only a menu takes.
    /// A later key cannot be meant for an earlier screen, so the first screen needs no glance.
    void take_keys_typed_ahead() {
        interface_.resize(terminal_.size());
        while (!has_quit_) {
            unread_ = terminal_.read(ui::Duration{0});
            if (unread_.empty()) {
                break;
            }
            press_unread_keys();
        }
        interface_.wait(ui::InputGate::glance);
    }

    /// Sleeps until there are keys or, if something is moving or a key is put off, until the next
    /// frame. The interface is told how long the sleep was.
    void wait_for_keys() {
        const bool key_was_put_off = interface_.is_waiting();
        std::optional<ui::Duration> timeout;
        if (frame_is_due_ || key_was_put_off) {
            timeout = frame_time;
        }
        const auto fell_asleep = Clock::now();
        unread_ = terminal_.read(timeout);
        if (const std::optional<Request> request = interface_.wait(since(fell_asleep))) {
            carry_out(*request);
        }
        if (key_was_put_off && !interface_.is_waiting()) {
            last_key_ = Clock::now();
        }
        interface_.resize(terminal_.size());
    }

    void press_unread_keys() {
        while (!has_quit_ && !unread_.empty()) {
            const ui::Key key = unread_.front();
            unread_.erase(unread_.begin());
            if (const std::optional<Request> request = interface_.press(key)) {
                carry_out(*request);
            }
            last_key_ = Clock::now();
        }
    }

    void carry_out(const Request& request) {
        if (std::holds_alternative<Quit>(request)) {
            has_quit_ = true;
        } else if (const auto* order = std::get_if<Order>(&request)) {
            try {
                dig(*order);
            } catch (const SearchFailed& failure) {
                interface_.notify(text::capitalised(failure.what()) + '.');
            }
        } else {
            session_.carry_out(request);
            show_session();
        }
    }

    /// Shows the order's run, unless the player asks for something else during the search.
    void dig(const Order& order) {
        const Dug dug = dig_on_screen(order, session_, terminal_, interface_, unread_);
        has_shown_digging_ = dug.player_waited;
        last_key_ = Clock::now();
        if (dug.instead) {
            carry_out(*dug.instead);
        } else {
            show_session();
        }
    }

    void show_session() {
        if (Run* run = session_.run()) {
            interface_.show_run(*run);
        } else {
            interface_.show_menu(session_.lobby());
        }
    }

    Session& session_;
    term::Terminal terminal_;
    ui::Interface interface_;
    std::vector<ui::Key> unread_; ///< keys that have come, and that no screen has had yet
    Clock::time_point last_key_ = Clock::now(); ///< animations are timed from here
    bool frame_is_due_ = false; ///< another frame must be painted even if no key comes
    /// The last order brought up the digging card, which took the keys that were typed ahead.
    bool has_shown_digging_ = false;
    bool has_quit_ = false;
};

/// Prints the result of a finished Daily on the ordinary screen, where it stays after Lair has
/// ended and can be copied.
void print_share_line(const Session& session) {
    if (const auto line = session.share_line()) {
        std::puts(line->c_str());
        std::fflush(stdout);
    }
}

} // namespace

void run_full_screen(Session& session, const Opening& opening) {
    try {
        FullScreen screen(session);
        std::visit([&](const auto& first) { screen.open(first); }, opening);
        screen.run_until_quit();
    } catch (const term::Interrupted& interruption) {
        // Ctrl-C is a way to quit too. After the other signals, nobody may be there to read.
        if (interruption.signal() == SIGINT) {
            print_share_line(session);
        }
        throw;
    }
    print_share_line(session);
}

} // namespace lair::app
