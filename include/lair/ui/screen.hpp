// What every screen is: something that draws itself, and lists the inputs that it takes just now.
// Screens lie in a stack, and a screen answers an input by saying how the stack should change.
#pragma once

#include "lair/picture/scene.hpp"
#include "lair/play/lobby.hpp"
#include "lair/ui/display.hpp"
#include "lair/ui/inputs.hpp"
#include "lair/ui/placing.hpp"

#include <chrono>
#include <functional>
#include <memory>

namespace lair::ui {

using Duration = std::chrono::milliseconds;

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// Keep showing this screen.
struct Stay {};
/// Go back to the screen below this one.
struct Close {};
/// Open a screen on top of this one.
struct Push {
    ScreenPtr screen;
};
/// Show a screen in place of this one.
struct Replace {
    ScreenPtr screen;
};
/// Keep showing this screen, which has changed so much that the player meets it as a new one.
struct Renew {};
/// Put the press off. It is sent again if the key proves not to be held down.
struct Wait {};

/// What a screen wants done after an input. A Request is for the application to carry out.
using Reply = std::variant<Stay, Renew, Wait, Close, Push, Replace, Request>;
using Handler = std::function<Reply()>;

/// Whether a key is held down. A terminal does not say so, and only repeats the key. The first
/// repeat comes late and looks like a second press, so for that one the answer is Perhaps.
enum class Hold { No, Perhaps, Yes };

/// The key that was pressed, for the handler of an input that a family of keys triggers.
struct Press {
    Key key;
    /// The direction that the key names. A key that names none, such as Space, counts as Right.
    Direction direction = Direction::Right;
    Hold hold = Hold::No;

    /// The way to move in a list: -1 for up and left, and 1 for down and right.
    int offset() const {
        const bool backwards = direction == Direction::Up || direction == Direction::Left;
        return backwards ? -1 : 1;
    }
};

/// The index after `index` if `offset` is 1, or before it if -1, in a list that wraps round.
constexpr std::size_t cycled(std::size_t index, int offset, std::size_t count) {
    if (offset > 0) {
        return (index + 1) % count;
    }
    return (index + count - 1) % count;
}

/// An input, and what it does on one screen. The handler may take the Press, or nothing.
struct Binding {
    Binding(const Input& bound, std::function<Reply(const Press&)> handler)
        : input(bound), act(std::move(handler)) {}
    Binding(const Input& bound, Handler handler)
        : input(bound), act([handler = std::move(handler)](const Press&) { return handler(); }) {}

    Input input;
    std::function<Reply(const Press&)> act;
};

/// Makes the input close the screen.
inline Binding closes(const Input& input) {
    return {input, [] { return Close{}; }};
}

/// Keeps a binding off the key bar. Its key still works.
inline Binding unlisted(Binding binding) {
    binding.input.label = "";
    return binding;
}

/// Shows a binding on the key bar only if the condition holds. Its key works in either case.
inline Binding listed_if(bool condition, Binding binding) {
    if (condition) {
        return binding;
    }
    return unlisted(std::move(binding));
}

/// A place that can be clicked, and what a click there does.
struct Target {
    Rect area;
    std::function<Reply(Button)> act;
};

/// One drawing of the window.
struct Frame {
    Canvas canvas;
    /// Where targets overlap, the later one gets the click.
    std::vector<Target> targets{};
    /// How long the animation lasts, counted from the last key.
    Duration motion_length{0};
    /// Whether the message under the map continues on another page.
    bool has_more = false;

    /// Makes a click on `area`, with the left or the right button, call the handler.
    void on_click(Rect area, Handler handler) {
        const auto act = [handler = std::move(handler)](Button button) -> Reply {
            if (button == Button::Middle) {
                return Stay{};
            }
            return handler();
        };
        targets.push_back({area, act});
    }
};

/// What all the screens share.
struct Context {
    Settings& settings;
    Display display{};
    /// The animation that the last key began. The next key ends it.
    std::optional<picture::Motion> motion{};
    /// Which page of a long message under the map is shown, counted from 0. Most keys reset it.
    int page = 0;
};

class Screen {
public:
    explicit Screen(Context& context) : context_(context) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Draws the screen within `area`, and adds the places that can be clicked to the frame.
    virtual void draw(Frame& frame, Rect area) = 0;

    /// The inputs that the screen takes just now, the most important first. A key goes to the first
    /// binding that it triggers, and a key bar that is too short drops the last ones.
    virtual std::vector<Binding> bindings() = 0;

    /// The letters that serve as arrow keys on this screen.
    virtual Letters letters() const { return Letters::in_menus(context_.settings); }
    /// The smallest window in which the screen can be drawn.
    virtual Size least_size() const { return least_window; }
    /// An overlay, such as a question, is drawn over the screen below it. It closes on any reply
    /// but Stay.
    virtual bool is_overlay() const { return false; }
    /// Whether the screen plays a run that the application does not know of, as a lesson does.
    virtual bool has_own_run() const { return false; }

protected:
    Context& context() const { return context_; }
    Settings& settings() const { return context_.settings; }

private:
    Context& context_;
};

} // namespace lair::ui
