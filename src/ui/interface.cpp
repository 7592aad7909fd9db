#include "lair/ui/interface.hpp"

#include "lair/text/words.hpp"
#include "lair/ui/ending_screen.hpp"
#include "lair/ui/menus.hpp"
#include "lair/ui/play_screen.hpp"
#include "lair/ui/review_screen.hpp"

#include <algorithm>
#include <utility>

namespace lair::ui {
namespace {

void draw_too_small(Canvas& canvas, Size needed) {
    const Size window = canvas.size();
    const std::array<std::string, 3> lines{"Window too small", "Need " + name(needed),
                                           "Have " + name(window)};
    Rect row{0, std::max(0, (window.height - 3) / 2), window.width, 1};
    for (const std::string& line : lines) {
        canvas.write_centred(row, line, row.y < window.height / 2 ? bold() : plain());
        ++row.y;
    }
}

/// Draws the first of the notices, as many as fit in a few rows, and returns how many. They go
/// at the top, clear of the messages, the verdict and the items of a menu.
std::size_t draw_notices(Canvas& canvas, const std::vector<std::string>& notices) {
    constexpr std::size_t most_rows = 4;
    const Rect column = centred({usual_window.width, 1}, canvas.size());
    std::vector<std::string_view> lines;
    std::size_t drawn = 0;
    for (; drawn < notices.size() && lines.size() < most_rows; ++drawn) {
        const auto wrapped = text::wrap(notices[drawn], column.width - 2);
        lines.insert(lines.end(), wrapped.begin(), wrapped.end());
    }
    Rect row{column.x, 0, column.width, 1};
    for (const std::string_view line : lines) {
        canvas.fill(row, U' ', badge(Ink::Howl));
        canvas.write({row.x + 1, row.y++}, line, badge(Ink::Howl));
    }
    return drawn;
}

} // namespace

void Interface::show(Open screen) {
    screens_.clear();
    screens_.push_back(std::move(screen));
}

void Interface::show_menu(Lobby lobby) {
    run_ = nullptr;
    show(start_menu(std::move(lobby), settings_));
}

void Interface::show_run(Run& run) {
    run_ = &run;
    show((run.game().ending() ? ending_screen : play_screen)(run, settings_.style.keys));
}

void Interface::show_review(const Run& run, const std::string& path) {
    run_ = nullptr;
    show(review_screen(run, path, settings_.style.keys));
}

std::optional<Request> Interface::press(const Key& key) {
    if (!needed_size().fits_in(window_)) {
        return is(key, 'q') ? std::optional<Request>(Quit{}) : std::nullopt;
    }
    if (const auto* click = std::get_if<Click>(&key)) {
        const auto target = draw_screens().clicked(*click);
        return target ? press(*target) : std::nullopt;
    }
    notices_.erase(notices_.begin(),
                   notices_.begin() + static_cast<std::ptrdiff_t>(std::exchange(notices_seen_, 0)));
    if (is(key, 'q')) {
        return follow(run_ != nullptr ? leave(*run_, Quit{}) : Request{Quit{}});
    }
    return follow(screens_.back()->press(key));
}

std::optional<Request> Interface::follow(Reply reply) {
    if (std::holds_alternative<Stay>(reply)) {
        return std::nullopt;
    }
    if (screens_.back()->is_overlay() || std::holds_alternative<Close>(reply)) {
        if (screens_.size() == 1) {
            return Quit{};
        }
        screens_.pop_back();
    }
    if (auto* screen = std::get_if<Open>(&reply)) {
        screens_.push_back(std::move(*screen));
    } else if (std::holds_alternative<ShowRun>(reply)) {
        show_run(*run_);
    } else if (const auto* request = std::get_if<Request>(&reply)) {
        return *request;
    }
    return std::nullopt;
}

Size Interface::needed_size() const {
    Size needed;
    for (const Open& screen : screens_) {
        const Size least = screen->least_size();
        needed = {std::max(needed.width, least.width), std::max(needed.height, least.height)};
    }
    return needed;
}

Canvas Interface::draw_screens() const {
    Canvas canvas(window_, settings_.style.ascii || !unicode_works_);
    if (screens_.back()->is_overlay()) {
        screens_.at(screens_.size() - 2)->draw(canvas);
    }
    screens_.back()->draw(canvas);
    return canvas;
}

Canvas Interface::draw() {
    if (const Size needed = needed_size(); !needed.fits_in(window_)) {
        Canvas canvas(window_, true);
        draw_too_small(canvas, needed);
        return canvas;
    }
    Canvas canvas = draw_screens();
    notices_seen_ = draw_notices(canvas, notices_);
    return canvas;
}

} // namespace lair::ui
