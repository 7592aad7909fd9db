// The rows under the map, which tell what has happened and what the player should think about.
#pragma once

#include "lair/ui/screen.hpp"
#include "ui/parts/message.hpp"

namespace lair::ui {

inline constexpr int least_message_rows = 3;

struct Messages {
    /// What has happened, oldest first. Only the newest are shown if space is short.
    std::vector<Message> log{};
    /// Hints and verdicts. These are never cut: what does not fit goes on another page.
    std::vector<Message> remarks{};
};

/// Draws the end of the log, and the remarks under it. Where a remark names a clue that the
/// `scene` tags, the tag stands before the name.
void draw_messages(Frame& frame, Rect area, Messages messages, const picture::Scene& scene,
                   Context& context);

} // namespace lair::ui
