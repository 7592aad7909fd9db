#include "lair/ui/interface.hpp"

#include "ui/parts/bars.hpp"
#include "ui/parts/digging_card.hpp"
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

/// The topmost target at a point, or null if there is none.
const Target* target_at(const std::vector<Target>& targets, Point point) {
    const Target* topmost = nullptr;
    for (const Target& target : targets) {
        if (target.area.contains(point)) {
            topmost = &target;
        }
    }
    return topmost;
}

} // namespace

void Interface::show(ScreenPtr screen, const Run* run) {
    screens_.clear();
    screens_.push_back(std::move(screen));
    run_ = run;
    gate_.note_new_screen();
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

std::optional<Request> Interface::press(const Key& key) {
    const bool quits = triggers(key, input::quit, main_screen().letters());

    // 1. A player who cannot see the screen can only quit.
    if (window_is_too_small()) {
        if (quits) {
            return Quit{};
        }
        return std::nullopt;
    }

    // 2. A key that was put off is dropped if it proves to be held, or if the player is quitting.
    // Otherwise it goes first. If it asks the application for something, another screen is coming,
    // and the new key is too early for that one.
    const Hold hold = gate_.hold_of(key);
    if (hold == Hold::Yes || quits) {
        postponed_key_.reset();
    }
    if (std::optional<Request> request = act_on_postponed_key()) {
        return request;
    }

    // 3. Any key ends the animation.
    context_.motion.reset();

    // 4. The key counts only if it was meant for this screen. Quitting and the menus are free.
    const MeantFor meant_for = gate_.receive(key);
    if (meant_for == MeantFor::ThisScreen || quits || is_in_menus()) {
        return act_on(key, hold);
    }
    if (meant_for == MeantFor::Unsure) {
        postponed_key_ = key;
    }
    return std::nullopt;
}

std::optional<Request> Interface::wait(Duration time) {
    gate_.wait(time);
    if (window_is_too_small()) {
        gate_.note_new_screen(); // It will be new to the player when the window has room for it.
    }
    if (!gate_.key_is_released()) {
        return std::nullopt;
    }
    return act_on_postponed_key();
}

/// Acts on the key that was put off, if there is one, as a fresh press.
std::optional<Request> Interface::act_on_postponed_key() {
    if (!postponed_key_) {
        return std::nullopt;
    }
    const Key key = *postponed_key_;
    postponed_key_.reset();
    gate_.expect_no_echo();
    return act_on(key, Hold::No);
}

/// Acts on a key or a click that counts.
std::optional<Request> Interface::act_on(const Key& key, Hold hold) {
    const Letters letters = main_screen().letters();

    // 1. The notices in view have been read.
    dismiss_seen_notices();

    // 2. While a long message under the map has another page, Space only turns to that page.
    if (triggers(key, input::more, letters) && draw_screens().has_more) {
        ++context_.page;
        return std::nullopt;
    }

    // 3. The top screen gets the click or the key.
    if (const auto* click = std::get_if<Click>(&key)) {
        return follow(reply_to(*click));
    }
    context_.page = 0;
    const Direction direction = letters.direction_of(key).value_or(Direction::Right);
    Reply reply = reply_to(Press{.key = key, .direction = direction, .hold = hold});
    if (std::holds_alternative<Wait>(reply)) {
        postponed_key_ = key;
        return std::nullopt;
    }
    const bool backs_out = is(key, Special::Escape) && std::holds_alternative<Close>(reply);
    std::optional<Request> request = follow(std::move(reply));
    if (backs_out) {
        gate_.expect_no_echo(); // Esc, Esc is how a player backs out of two screens.
    }
    return request;
}

void Interface::dismiss_seen_notices() {
    notices_.erase(notices_.begin(), notices_.begin() + notices_seen_);
    notices_seen_ = 0;
}

Reply Interface::reply_to(const Press& press) {
    // This advice is not added while other notices are still waiting to be read.
    if (is(press.key, Special::ForeignLetter) && notices_.empty()) {
        notify("Lair does not know that letter. Use the arrow keys.");
    }
    // The binding for quitting goes first, so that a screen which takes any letter does not take
    // `q`.
    std::vector<Binding> bindings = screens_.back()->bindings();
    bindings.insert(bindings.begin(), quit_binding());
    for (const Binding& binding : bindings) {
        if (triggers(press.key, binding.input, main_screen().letters())) {
            return binding.act(press);
        }
    }
    return Stay{};
}

/// A click counts only if the button went down and came up on the same target.
Reply Interface::reply_to(const Click& click) {
    const std::vector<Target> targets = draw_screens().targets;
    const Target* const target = target_at(targets, click.pressed);
    if (target == nullptr || !target->area.contains(click.released)) {
        return Stay{};
    }
    context_.page = 0;
    return target->act(click.button);
}

std::optional<Request> Interface::follow(Reply reply) {
    if (std::holds_alternative<Stay>(reply)) {
        return std::nullopt;
    }
    gate_.note_new_screen();
    if (screens_.back()->is_overlay() || std::holds_alternative<Close>(reply)) {
        // Closing the only screen leaves nothing to show.
        if (screens_.size() == 1) {
            return Quit{};
        }
        screens_.pop_back();
    }
    if (auto* push = std::get_if<Push>(&reply)) {
        screens_.push_back(std::move(push->screen));
    } else if (auto* replace = std::get_if<Replace>(&reply)) {
        screens_.back() = std::move(replace->screen);
    } else if (const auto* request = std::get_if<Request>(&reply)) {
        return *request;
    }
    return std::nullopt;
}

Binding Interface::quit_binding() {
    return {input::quit, [this] { return quit(); }};
}

Reply Interface::quit() {
    if (run_ == nullptr) {
        return Request{Quit{}};
    }
    return leave(context_, *run_, Quit{});
}

Screen& Interface::main_screen() const {
    if (screens_.back()->is_overlay()) {
        return *screens_.at(screens_.size() - 2);
    }
    return *screens_.back();
}

/// Whatever cannot be taken back is done either to a run or by answering a question. With neither
/// in view, the player is only finding a way through the menus.
bool Interface::is_in_menus() const {
    const Screen& top = *screens_.back();
    return run_ == nullptr && !top.has_own_run() && !top.is_overlay();
}

bool Interface::window_is_too_small() const {
    return !main_screen().least_size().fits_in(window_);
}

picture::Look Interface::look() const {
    return richest_look(context_.display, context_.settings.style);
}

/// Draws the top screen with its key bar, and the screen below it too if it is an overlay.
Frame Interface::draw_screens() {
    Frame frame{Canvas(window_, look())};
    Rect area = frame.canvas.area();
    const Rect key_bar = inset(cut_bottom(area, 1), 1);

    Screen& top = *screens_.back();
    if (top.is_overlay()) {
        // The screen below can be seen, but takes no input.
        main_screen().draw(frame, area);
        frame.targets.clear();
        frame.has_more = false;
    }
    top.draw(frame, area);

    std::vector<Binding> bindings = top.bindings();
    bindings.push_back(quit_binding());
    draw_key_bar(frame, key_bar, std::move(bindings));
    return frame;
}

/// Notices go at the top, where they hide neither the messages nor a menu's entries. Those for
/// which there is no space are shown after the next key.
void Interface::draw_notices(Canvas& canvas) {
    constexpr int most_rows = 4;
    constexpr Pen pen = badge(Ink::Howl);
    const int text_width = inset(canvas.area(), 1).width;
    Lines lines;
    notices_seen_ = 0;
    for (const std::string& notice : notices_) {
        if (height_of(lines) >= most_rows) {
            break;
        }
        add_wrapped(lines, {notice, pen}, text_width);
        ++notices_seen_;
    }
    Rect banner{0, 0, window_.width, height_of(lines)};
    canvas.fill(banner, U' ', pen);
    write_lines(canvas, banner, lines, Align::Centre);
}

Canvas Interface::draw_digging() {
    constexpr Duration after_any_animation = std::chrono::hours(1);
    Canvas canvas(window_, look());
    // There is no screen yet if the command line asked for the run.
    if (!screens_.empty()) {
        canvas = draw(after_any_animation).canvas;
    }
    draw_digging_card(canvas);
    return canvas;
}

Frame Interface::draw(Duration since_last_key) {
    if (window_is_too_small()) {
        Frame frame{Canvas(window_, look())};
        draw_too_small(frame.canvas, main_screen().least_size());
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
