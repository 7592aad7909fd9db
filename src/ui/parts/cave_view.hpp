// The picture of a cave that play, the ending, the review and the lessons share.
//
//     header
//     map       panel
//     messages
#pragma once

#include "lair/ui/screen.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/messages.hpp"
#include "ui/parts/panel.hpp"
#include "ui/parts/pins.hpp"

namespace lair::ui {

/// Where the parts go. This depends only on the window and the rules, so the map stays put for the
/// whole of a cave.
struct CaveAreas {
    Rect header;
    picture::Board board;
    Rect panel;
    Rect messages;

    /// `area` is the window without the key bar.
    static CaveAreas of(const Rules& rules, Rect area);
};

/// The smallest window in which a cave with these rules can be played.
Size least_window_for(const Rules& rules);

/// Everything that the picture shows. A screen fills in a CaveView for each frame, and draws it.
struct CaveView {
    picture::Scene scene;
    Header header;
    Panel panel{};
    Messages messages{};
    /// These two, and the clues that the scene's remark cites, are tagged.
    Pins pins{};
    std::optional<text::Citation> pointed_at{};
    /// What a click on a room does. Without this, the map cannot be clicked.
    std::function<Reply(Room, Button)> on_click{};
    /// What a click does on a column's head, or on the panel's line for a vein or the whole cave.
    std::function<Reply(const text::Citation&)> on_count_click{};

    /// The run's latest cave as it stands, with no messages yet.
    static CaveView of(const Run& run);

    void draw(Frame& frame, Rect area, Context& context);
};

} // namespace lair::ui
