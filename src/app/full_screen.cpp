// The full-screen front end. ui::Interface has no terminal, clock or files of its own, so this loop
// supplies them: it paints a frame, waits for keys, hands them over, and carries out the requests.
#include "app/front_ends.hpp"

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
        : session_(session), interface_(session.settings(), {.unicode = terminal_.shows_unicode(),
                                                             .colors = terminal_.colors()}) {
        if (!terminal_.has_locale() && !session.settings().style.ascii) {
            interface_.notify("Your locale is not installed, so Lair draws in plain characters. "
                              "For the full look, set LC_ALL=C.UTF-8.");
        }
    }

    void open(OnSession /*opening*/) { show_session(); }
    void open(OnLessons /*opening*/) { interface_.show_lessons(session_.lobby()); }
    void open(const OnReview& review) { interface_.show_review(review.run, review.path); }

    void run_until_quit() {
        while (!has_quit_) {
            pass_on_notices();
            paint();
            session_.write_files(); // after painting, so that the player never waits for the disk
            pass_on_notices();      // writing may have failed, which calls for another frame
            for (const ui::Key& key : wait_for_keys()) {
                if (!has_quit_) {
                    press(key);
                }
            }
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr ui::Duration frame_time{20};
    /// A time by which every animation has ended.
    static constexpr ui::Duration after_any_motion = std::chrono::minutes{1};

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
        interface_.resize(terminal_.size());
        if (terminal_.is_behind()) {
            frame_is_due_ = true; // a frame would only queue behind the last, so it is put off
            return;
        }
        // A slow terminal gets only the last frame of an animation.
        const ui::Duration elapsed = terminal_.is_slow() ? after_any_motion : since(last_key_);
        const ui::Frame frame = interface_.draw(elapsed);
        terminal_.set_mouse(session_.settings().style.mouse);
        terminal_.paint(frame.canvas);
        frame_is_due_ = elapsed < frame.motion_length;
    }

    /// Sleeps until there are keys or, if something is moving, until its next frame. The interface
    /// may have put off a risky step, in case its key is being held down. If no key comes in time,
    /// this tells it to take the step.
    std::vector<ui::Key> wait_for_keys() {
        std::optional<ui::Duration> timeout;
        if (frame_is_due_ || interface_.is_waiting()) {
            timeout = frame_time;
        }
        const auto fell_asleep = Clock::now();
        std::vector<ui::Key> keys = terminal_.read(timeout);
        pause_ += since(fell_asleep);

        if (interface_.is_waiting() && pause_ > ui::Interface::repeat_time) {
            interface_.time_out();
            last_key_ = Clock::now();
        }
        interface_.resize(terminal_.size());
        return keys;
    }

    void press(const ui::Key& key) {
        const std::optional<Request> request = interface_.press(key, pause_);
        pause_ = {};
        if (request) {
            carry_out(*request);
        }
        last_key_ = Clock::now();
    }

    void carry_out(const Request& request) {
        if (std::holds_alternative<Quit>(request)) {
            has_quit_ = true;
            return;
        }
        const auto* order = std::get_if<Order>(&request);
        if (order != nullptr && order->takes_a_while()) {
            terminal_.paint(interface_.draw_digging());
        }
        try {
            session_.carry_out(request);
            show_session();
        } catch (const SearchFailed& failure) {
            interface_.notify(text::capitalised(failure.what()) + '.');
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
    Clock::time_point last_key_ = Clock::now(); ///< animations are timed from here
    /// How long Lair has slept since the last key, by which a held key is told from a fresh press.
    /// Time spent painting is left out, or a slow terminal would make a held key look fresh.
    ui::Duration pause_{0};
    bool frame_is_due_ = false; ///< another frame must be painted even if no key comes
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
