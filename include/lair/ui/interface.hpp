// The whole full-screen interface: keys go in, and frames and requests come out. It has no clock,
// no terminal and no files.
#pragma once

#include "lair/ui/input_gate.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

class Interface {
public:
    Interface(Settings& settings, Display display)
        : context_{.settings = settings, .display = display} {}
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;

    void show_menu(Lobby lobby);
    /// Shows the list of lessons, from which Esc leads to the start menu.
    void show_lessons(Lobby lobby);
    /// The run must not be moved or destroyed until something else is shown.
    void show_run(Run& run);
    /// Shows the review of the run that is saved at `path`.
    void show_review(const Run& run, const std::string& path);

    /// Shows a notice at the top of the window, until a key is pressed with it in view.
    void notify(std::string notice) { notices_.push_back(std::move(notice)); }
    void resize(Size window) { window_ = window; }
    void set_display(Display display) { context_.display = display; }

    // The next two return what the application must do next, if anything.

    /// Ends any animation and acts on a key, unless that key was meant for another screen.
    std::optional<Request> press(const Key& key);
    /// Tells how long Lair has just waited for keys, with a frame painted. A key that was put off
    /// is acted on here, once it proves not to be held down.
    std::optional<Request> wait(Duration time);

    /// Whether a key has been put off, because it may be held down. If so, the caller must soon
    /// call wait(), even if no other key comes.
    bool is_waiting() const { return postponed_key_.has_value(); }

    Frame draw(Duration since_last_key);
    /// Draws the screen under a card which says that caves are being made, for use during a search
    /// that takes a while.
    Canvas draw_digging();

private:
    /// Replaces the whole stack with one screen. `run` is the run being played, or null.
    void show(ScreenPtr screen, const Run* run);

    void dismiss_seen_notices();
    std::optional<Request> act_on(const Key& key, Hold hold);
    std::optional<Request> act_on_postponed_key();
    Reply reply_to(const Press& press);
    Reply reply_to(const Click& click);
    /// Changes the stack as the reply asks, and returns any request for the application.
    std::optional<Request> follow(Reply reply);
    Binding quit_binding();
    Reply quit();

    /// The top screen or, if that is an overlay, the one below it.
    Screen& main_screen() const;
    bool is_in_menus() const;
    bool window_is_too_small() const;
    picture::Look look() const;
    Frame draw_screens();
    void draw_notices(Canvas& canvas);

    Context context_;
    Size window_ = usual_window;
    std::vector<ScreenPtr> screens_; ///< the stack, with the top screen last
    const Run* run_ = nullptr;       ///< the run being played, if any
    InputGate gate_;
    std::optional<Key> postponed_key_; ///< the key that is put off
    std::vector<std::string> notices_; ///< oldest first
    std::ptrdiff_t notices_seen_ = 0;  ///< how many of them the last frame showed
};

} // namespace lair::ui
