#include "ui/parts/cave_view.hpp"

#include "lair/picture/map.hpp"

#include "ui/parts/tagged_words.hpp"
#include "ui/parts/tagging.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

using picture::Board;

/// Cuts the rows for messages off the bottom of `area`. They get about a seventh of its height,
/// but never rows that the map needs.
Rect cut_messages(Rect& area, Size least_map) {
    constexpr int window_rows_per_message_row = 7;
    constexpr int most_rows = 6;
    // With more rows than this, the first is left blank, to part the messages from the map.
    constexpr int most_rows_without_gap = 4;
    const int wanted =
        std::clamp(area.height / window_rows_per_message_row, least_message_rows, most_rows);
    const int rows = std::min(wanted, area.height - least_map.height);
    Rect messages = cut_bottom(area, rows);
    if (rows > most_rows_without_gap) {
        cut_top(messages, 1);
    }
    return messages;
}

/// Cuts the panel, and a gap beside it, off the right of `area`. The panel gets about a quarter of
/// the width, but never columns that the map needs.
Rect cut_panel(Rect& area, Size least_map) {
    constexpr int window_columns_per_panel_column = 4;
    constexpr int least_wanted = 16;
    constexpr int most_wanted = 34;
    // In an area this large, the panel has wider margins.
    constexpr Size roomy{100, 40};
    constexpr int narrow_margin = 1;
    constexpr int wide_margin = 3;

    const int gap = area.width < roomy.width ? narrow_margin : wide_margin;
    const int top_margin = area.height < roomy.height ? narrow_margin : wide_margin;
    const int beside_map = area.width - least_map.width;
    const int wanted =
        std::clamp(area.width / window_columns_per_panel_column, least_wanted, most_wanted);
    const int width = std::min(wanted, beside_map - narrow_margin);

    Rect panel = cut_right(area, width);
    cut_top(panel, top_margin);
    cut_right(area, std::min(gap, beside_map - width));
    return panel;
}

void add_room_targets(Frame& frame, const Board& board, Size cave,
                      const std::function<Reply(Room, Button)>& on_click) {
    for (const Room room : RoomSet::all(cave)) {
        const auto click_room = [on_click, room](Button button) { return on_click(room, button); };
        frame.targets.push_back({board.area_of(room), click_room});
    }
}

/// Lets the counts that are told at the start be clicked: those of the columns on their heads, and
/// the others in the panel.
void add_count_targets(Frame& frame, const Board& board, CaveView& view) {
    const Knowledge& known = view.scene.known;
    const auto click_count = [counts = text::told_counts(known), on_click = view.on_count_click](
                                 std::optional<std::size_t> tally, Button /*button*/) {
        return on_click(tally ? counts.at(*tally) : counts.back());
    };
    view.panel.on_count_click = click_count;
    for (std::size_t tally = 0; tally < known.tallies.size(); ++tally) {
        if (const std::optional<int> column = known.tallies[tally].column) {
            Rect head = board.area_of({*column, 0});
            head.y = board.bounds().y;
            head.height = board.grid().y - head.y;
            frame.targets.push_back({head, std::bind_front(click_count, tally)});
        }
    }
}

} // namespace

CaveAreas CaveAreas::of(const Rules& rules, Rect area) {
    // A very wide window is not filled, so that the panel stays within sight of the map.
    constexpr int most_columns_per_row = 4;
    const int most_columns = std::max(usual_window.width, most_columns_per_row * area.height);
    area = narrowed(inset(area, 1), most_columns);

    const Size least_map = Board::least_size(rules);
    const Rect header = cut_top(area, 1);
    const Rect messages = cut_messages(area, least_map);
    const Rect panel = cut_panel(area, least_map);
    return {.header = header, .board = Board(rules, area), .panel = panel, .messages = messages};
}

Size least_window_for(const Rules& rules) {
    constexpr int least_panel_width = 13;
    constexpr int margins_and_gap = 3;
    constexpr int header_and_key_bar = 2;
    const Size map = Board::least_size(rules);
    return {std::max(least_window.width, map.width + least_panel_width + margins_and_gap),
            std::max(least_window.height, map.height + header_and_key_bar + least_message_rows)};
}

CaveView CaveView::of(const Run& run) {
    picture::Scene scene(run.attempt());
    scene.depth = static_cast<int>(run.attempts().size());
    return {.scene = scene,
            .header = Header::of_cave(run, scene.depth),
            .panel = Panel::of(run, scene)};
}

void CaveView::draw(Frame& frame, Rect area, Context& context) {
    const Rules& rules = scene.known.rules;
    CaveAreas areas = CaveAreas::of(rules, area);
    header.draw(frame.canvas, areas.header);

    scene.tags = tags_for(scene, pins, pointed_at);
    panel.tag_lines = tag_lines(scene, frame.canvas.look(), areas.panel.width);
    scene.motion = context.motion;
    frame.motion_length = picture::motion_length(scene);
    picture::draw_map(frame.canvas, areas.board, scene);
    if (on_click) {
        add_room_targets(frame, areas.board, rules.size(), on_click);
    }
    if (on_count_click) {
        add_count_targets(frame, areas.board, *this);
    }

    // While an arrow is in the air, the panel and the messages would give away where it lands.
    if (picture::is_in_suspense(scene)) {
        write_lines(frame.canvas, areas.messages, {line_of("The arrow flies…", bold(Ink::Accent))});
        return;
    }
    panel.draw(frame, areas.panel, scene, areas.board);
    draw_messages(frame, areas.messages, messages, scene, context);
}

} // namespace lair::ui
