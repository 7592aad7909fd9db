// The whole full-screen interface: keys go in, and frames and requests come out. It has no clock,
// no terminal and no files.
#pragma once

#include "lair/ui/screen.hpp"

namespace lair::ui {

/// What the terminal can show.
struct Display {
    bool unicode = true;
    int colors = 256;
};

class Interface {
public:
    /// The same direction again within this time is a held key.
    static constexpr Duration repeat_time{100};

    Interface(Settings& settings, Display display) : context_{settings}, display_(display) {}
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;

    void show_menu(Lobby lobby);
    /// The lessons, with the menu behind them.
    void show_lessons(Lobby lobby);
    /// A run must stay where it is until something else is shown.
    void show_run(Run& run);
    void show_review(const Run& run, const std::string& path);

    /// A notice stays until a key is pressed with it in view.
    void notify(std::string notice) { notices_.push_back(std::move(notice)); }
    void resize(Size window) { window_ = window; }

    /// `pause` is how long Lair waited for this key. It ends any motion, and then acts.
    std::optional<Request> press(const Key& key, Duration pause);

    /// A press waits to see whether its key repeats. After `repeat_time` with no key, call
    /// time_out().
    bool is_waiting() const { return waiting_.has_value(); }
    void time_out();

    Frame draw(Duration since_last_key);
    /// The same under a card which says that caves are being made, for a search that takes a while.
    Canvas draw_digging();

private:
    void show(ScreenPtr screen, const Run* run);
    Reply reply_to(const Press& press);
    Reply reply_to(const Click& click);
    std::optional<Request> follow(Reply reply);

    Screen& under_overlay() const;
    Binding quit_binding();
    picture::Look look() const;
    Frame draw_screens();
    void draw_notices(Canvas& canvas);

    Context context_;
    Display display_;
    Size window_ = usual_window;
    std::vector<ScreenPtr> screens_;
    const Run* run_ = nullptr; ///< the one being played
    std::optional<Direction> last_direction_;
    std::optional<Press> waiting_;
    std::vector<std::string> notices_;
    std::ptrdiff_t notices_seen_ = 0;
};

} // namespace lair::ui
