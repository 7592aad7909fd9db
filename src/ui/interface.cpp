#include "lair/ui/interface.hpp"

#include "lair/picture/art.hpp"
#include "ui/parts/bars.hpp"
#include "ui/screens/screens.hpp"

#include <algorithm>
#include <utility>

namespace lair::ui {
namespace {

void draw_too_small(Canvas& canvas, Size needed) {
    const std::string sizes = "Need " + name(needed) + "\nHave " + name(canvas.size());
    const Lines lines = wrapped({{"Too small", bold()}, {sizes, plain()}}, canvas.size().width);
    Rect area = picture::centred({canvas.size().width, height_of(lines)}, canvas.area());
    write_lines(canvas, area, lines, Align::Centre);
}

} // namespace

void Interface::show(ScreenPtr screen, const Run* run) {
    screens_.clear();
    screens_.push_back(std::move(screen));
    run_ = run;
}

void Interface::show_menu(Lobby lobby) {
    show(start_menu(context_, std::move(lobby)), nullptr);
}

void Interface::show_lessons(Lobby lobby) {
    show_menu(std::move(lobby));
    screens_.push_back(lessons_menu(context_));
}

void Interface::show_run(Run& run) {
    show(screen_for(context_, run), &run);
}

void Interface::show_review(const Run& run, const std::string& path) {
    show(review_screen(context_, run, path), nullptr);
}

std::optional<Request> Interface::press(const Key& key, Duration pause) {
    const Letters letters = under_overlay().letters();
    if (!under_overlay().least_size().fits_in(window_)) {
        return triggers(key, input::quit, letters) ? std::optional<Request>(Quit{}) : std::nullopt;
    }
    context_.motion.reset();
    notices_.erase(notices_.begin(), notices_.begin() + std::exchange(notices_seen_, 0));
    const auto direction = letters.direction_of(key);
    Hold hold = Hold::No;
    if (std::exchange(last_direction_, direction) == direction) {
        hold = pause <= repeat_time ? Hold::Yes : Hold::Perhaps;
    }
    if (hold != Hold::Yes) {
        time_out();
    }
    waiting_.reset();

    if (triggers(key, input::more, letters) && draw_screens().has_more) {
        ++context_.page;
        return std::nullopt;
    }
    if (const auto* click = std::get_if<Click>(&key)) {
        return follow(reply_to(*click));
    }
    context_.page = 0;
    const Press press{key, direction.value_or(Direction::Right), hold};
    Reply reply = reply_to(press);
    if (std::holds_alternative<Wait>(reply)) {
        waiting_ = {press.key, press.direction, Hold::No};
    }
    return follow(std::move(reply));
}

void Interface::time_out() {
    if (const auto press = std::exchange(waiting_, std::nullopt)) {
        follow(reply_to(*press));
    }
}

Reply Interface::reply_to(const Press& press) {
    if (is(press.key, Special::ForeignLetter) && notices_.empty()) {
        notify("Lair does not know that letter. Use the arrow keys.");
    }
    std::vector<Binding> bindings = screens_.back()->bindings();
    bindings.insert(bindings.begin(), quit_binding());
    for (const Binding& binding : bindings) {
        if (triggers(press.key, binding.input, under_overlay().letters())) {
            return binding.act(press);
        }
    }
    return Stay{};
}

Reply Interface::reply_to(const Click& click) {
    const std::vector<Target> targets = draw_screens().targets;
    const auto target = std::ranges::find_if(targets.rbegin(), targets.rend(), [&](const auto& at) {
        return at.area.contains(click.pressed);
    });
    if (target == targets.rend() || !target->area.contains(click.released)) {
        return Stay{};
    }
    context_.page = 0;
    return target->act(click.button);
}

std::optional<Request> Interface::follow(Reply reply) {
    // An overlay closes on any answer.
    const bool closes = std::holds_alternative<Close>(reply) ||
                        (screens_.back()->is_overlay() && !std::holds_alternative<Stay>(reply));
    if (closes && screens_.size() == 1) {
        return Quit{};
    }
    if (closes) {
        screens_.pop_back();
    }
    if (auto* push = std::get_if<Push>(&reply)) {
        screens_.push_back(std::move(push->screen));
    } else if (auto* replace = std::get_if<Replace>(&reply)) {
        screens_.back() = std::move(replace->screen);
    }
    const auto* request = std::get_if<Request>(&reply);
    return request != nullptr ? std::optional(*request) : std::nullopt;
}

Screen& Interface::under_overlay() const {
    return *screens_.at(screens_.size() - (screens_.back()->is_overlay() ? 2 : 1));
}

Binding Interface::quit_binding() {
    return {input::quit,
            [this] { return run_ != nullptr ? leave(context_, *run_, Quit{}) : Request{Quit{}}; }};
}

picture::Look Interface::look() const {
    const Style& style = context_.settings.style;
    const bool unicode = display_.unicode && !style.ascii;
    const bool color = display_.colors > 0 && style.color;
    const bool full = unicode && color && display_.colors >= 256 && !style.own_background;
    return {full, unicode, color};
}

Frame Interface::draw_screens() {
    Frame frame{Canvas(window_, look())};
    Rect area = frame.canvas.area();
    const Rect bar = inset(cut_bottom(area, 1), 1);
    Screen& top = *screens_.back();
    if (top.is_overlay()) {
        under_overlay().draw(frame, area);
        frame.targets.clear();
        frame.has_more = false;
    }
    top.draw(frame, area);
    std::vector<Binding> bindings = top.bindings();
    bindings.push_back(quit_binding());
    draw_key_bar(frame, bar, std::move(bindings));
    return frame;
}

/// They go at the top, clear of the messages and of a menu's entries. Those that find no place
/// wait for the next key.
void Interface::draw_notices(Canvas& canvas) {
    constexpr int most_rows = 4;
    constexpr Pen pen = badge(Ink::Howl);
    Lines lines;
    notices_seen_ = 0;
    for (const std::string& notice : notices_) {
        if (height_of(lines) < most_rows) {
            add_wrapped(lines, {notice, pen}, window_.width - 2);
            ++notices_seen_;
        }
    }
    Rect banner{0, 0, window_.width, height_of(lines)};
    canvas.fill(banner, U' ', pen);
    write_lines(canvas, banner, lines, Align::Centre);
}

Canvas Interface::draw_digging() {
    Canvas canvas = draw(std::chrono::hours(1)).canvas;
    Rect card = draw_card(canvas, picture::centred({44, 11}, canvas.area()), plain(Ink::Accent));
    picture::draw_vignette(canvas, cut_left(card, 20), 1, picture::Sprite::Explorer);
    card = picture::centred({card.width, 3}, card);
    write_lines(canvas, card,
                {{{"Digging the caves…", bold(Ink::Accent)}}, {}, {{"Ctrl-C stops", faint}}},
                Align::Centre);
    return canvas;
}

Frame Interface::draw(Duration since_last_key) {
    if (const Size needed = under_overlay().least_size(); !needed.fits_in(window_)) {
        Frame frame{Canvas(window_, look())};
        draw_too_small(frame.canvas, needed);
        return frame;
    }
    if (!context_.settings.style.animation) {
        context_.motion.reset();
    } else if (context_.motion) {
        context_.motion->elapsed = since_last_key;
    }
    Frame frame = draw_screens();
    draw_notices(frame.canvas);
    return frame;
}

} // namespace lair::ui
