// The picture of a cave that play, the ending, the review and the lessons share.
//
//     header
//     map       panel
//     messages
#pragma once

#include "lair/ui/screen.hpp"
#include "ui/parts/bars.hpp"
#include "ui/parts/panel.hpp"

namespace lair::ui {

/// It depends only on the window and the rules, so the map stays put for the whole of a cave.
struct CaveAreas {
    Rect header;
    picture::Board board;
    Rect panel;
    Rect messages;

    /// `area` is the window without the key bar.
    static CaveAreas of(const Rules& rules, Rect area);
};

Size least_window_for(const Rules& rules);

struct CaveView {
    picture::Scene scene;
    Header header;
    Panel panel;
    std::vector<Span> log{};     ///< oldest first; as many are shown as the remarks leave space for
    std::vector<Span> remarks{}; ///< never cut: what does not fit goes on another page
    std::function<Reply(Room, Button)> on_click{};

    /// The run's latest cave, as it stands.
    static CaveView of(const Run& run);

    void draw(Frame& frame, Rect area, Context& context);
};

} // namespace lair::ui
