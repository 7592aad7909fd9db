// The whole full-screen game, without a terminal: keys go in, canvases and requests come out.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/screen.hpp"

#include <vector>

namespace lair::ui {

class Interface {
public:
    /// `settings`, and any run that is shown, must outlive their use here.
    Interface(Settings& settings, bool unicode_works)
        : settings_(settings), unicode_works_(unicode_works) {}

    void show_menu(Lobby lobby);
    void show_run(Run& run);
    void show_review(const Run& run, const std::string& path);

    /// Shown over any screen, until a key is pressed with it in view.
    void notify(const std::string& notice) { notices_.push_back(notice); }

    void resize(Size window) { window_ = window; }
    std::optional<Request> press(const Key& key);
    Canvas draw();

private:
    void show(Open screen);
    Size needed_size() const;
    Canvas draw_screens() const;
    std::optional<Request> follow(Reply reply);

    Settings& settings_;
    bool unicode_works_;
    Size window_ = usual_window;
    Run* run_ = nullptr;
    std::vector<Open> screens_; ///< the last is on top
    std::vector<std::string> notices_;
    std::size_t notices_seen_ = 0;
};

} // namespace lair::ui
