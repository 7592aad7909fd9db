// What every screen is: something that draws itself, and lists the inputs that it takes just now.
#pragma once

#include "lair/picture/scene.hpp"
#include "lair/play/lobby.hpp"
#include "lair/ui/inputs.hpp"
#include "lair/ui/placing.hpp"

#include <chrono>
#include <functional>
#include <memory>

namespace lair::ui {

using Duration = std::chrono::milliseconds;

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

struct Stay {};
struct Close {};
struct Push {
    ScreenPtr screen;
};
struct Replace {
    ScreenPtr screen;
};

/// Send the press again, once it is clear that the key is not held down.
struct Wait {};

/// What a screen wants done after an input.
using Reply = std::variant<Stay, Wait, Close, Push, Replace, Request>;
using Handler = std::function<Reply()>;

/// Whether a key is held down. Its first repeat comes late, and so looks like a fresh press.
enum class Hold { No, Perhaps, Yes };

/// The details of an input, for those that a family of keys triggers.
struct Press {
    Key key;
    Direction direction = Direction::Right; ///< also when the key has none
    Hold hold = Hold::No;

    /// -1 for up and left, and 1 for down and right.
    int by() const { return direction == Direction::Up || direction == Direction::Left ? -1 : 1; }
};

/// The place after or before `index` in a ring of `count`, by -1 or 1.
constexpr std::size_t cycled(std::size_t index, int by, std::size_t count) {
    return (index + (by > 0 ? 1 : count - 1)) % count;
}

struct Binding {
    Binding(const Input& name, std::function<Reply(const Press&)> handler)
        : input(name), act(std::move(handler)) {}
    Binding(const Input& name, Handler handler)
        : input(name), act([handler = std::move(handler)](const Press&) { return handler(); }) {}

    Input input;
    std::function<Reply(const Press&)> act;
};

inline Binding closes(const Input& input) {
    return {input, [] { return Close{}; }};
}

/// The key works, but stays off the key bar.
inline Binding unlisted(Binding binding) {
    binding.input.label = "";
    return binding;
}

/// Somewhere to click.
struct Target {
    Rect area;
    std::function<Reply(Button)> act;
};

/// One drawing of the window.
struct Frame {
    Canvas canvas;
    std::vector<Target> targets{}; ///< later ones lie on top
    Duration motion_length{0};     ///< from the last key until the picture is still
    bool has_more = false;         ///< a remark goes on, on another page
};

/// What the screens share. Each key starts the last two afresh.
struct Context {
    Settings& settings;
    std::optional<picture::Motion> motion{}; ///< what the last key set moving
    int page = 0;                            ///< of remarks that are too long for their place
};

class Screen {
public:
    explicit Screen(Context& context) : context_(context) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void draw(Frame& frame, Rect area) = 0;

    /// The first that a key triggers gets it. A key bar that is too short drops the last ones.
    virtual std::vector<Binding> bindings() = 0;

    virtual Letters letters() const { return Letters::in_menus(context_.settings); }
    virtual Size least_size() const { return least_window; }
    /// An overlay is drawn over the screen below it, and closes on any reply but Stay.
    virtual bool is_overlay() const { return false; }

protected:
    Context& context() const { return context_; }
    Settings& settings() const { return context_.settings; }

private:
    Context& context_;
};

} // namespace lair::ui
