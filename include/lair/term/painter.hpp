// Brings the terminal up to date with a canvas, sending only what changed.
#pragma once

#include "lair/ui/canvas.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace lair::term {

/// Writes to the terminal at once. If that fails, the terminal is gone, and the next read says so.
void send(std::string_view bytes);

/// Needs curses to have been started.
class Painter {
public:
    void paint(ui::Canvas canvas, bool color);

    /// Trusts nothing that is on the screen.
    void start_afresh();

private:
    void refresh_to(const ui::Canvas& canvas, const std::vector<ui::Point>& changes);
    std::string patch_for(const ui::Canvas& canvas, const std::vector<ui::Point>& changes);
    const std::string& sequence_for(ui::Pen pen);

    std::optional<ui::Canvas> shown_;
    std::optional<ui::Canvas> refreshed_; ///< what curses last painted
    bool in_color_ = false;
    bool colors_started_ = false;
    std::array<std::array<std::string, ui::weight_count>, ui::ink_count> pen_sequences_;
};

} // namespace lair::term
