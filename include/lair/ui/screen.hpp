// A key changes a screen's state, and the state draws a canvas.
#pragma once

#include "lair/play/lobby.hpp"
#include "lair/ui/canvas.hpp"

#include <memory>
#include <variant>

namespace lair::ui {

class Screen;

struct Stay {};
struct Close {};
struct ShowRun {}; ///< the run has ended a cave or begun one, and needs the screen for that
using Open = std::unique_ptr<Screen>;

using Reply = std::variant<Stay, Close, ShowRun, Open, Request>;

inline constexpr Size least_window{60, 20};
inline constexpr Size usual_window{80, 24};

class Screen {
public:
    virtual ~Screen() = default;

    /// The canvas is never smaller than least_size().
    virtual void draw(Canvas& canvas) = 0;
    virtual Reply press(const Key& key) = 0;

    virtual Size least_size() const { return least_window; }

    /// An overlay is drawn over the screen below it, and closes with any reply but Stay.
    virtual bool is_overlay() const { return false; }
};

} // namespace lair::ui
