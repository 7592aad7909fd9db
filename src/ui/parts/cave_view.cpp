#include "ui/parts/cave_view.hpp"

#include "lair/text/words.hpp"
#include "ui/parts/bars.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

using picture::Board;

constexpr int least_message_rows = 3;
constexpr int least_panel_rows = 2;
constexpr int least_panel_width = 19;
constexpr int most_panel_width = 44;

/// With the panel beside the map, and the two together in the middle.
std::optional<CaveAreas> beside(const Rules& rules, Rect header, Rect area, Rect messages,
                                int panel_width) {
    const int gap = area.width < 100 ? 1 : 2;
    Rect space = area;
    cut_right(space, panel_width + gap);
    if (!Board::least_size(rules).fits_in(space.size())) {
        return std::nullopt;
    }
    const int map_width = Board(rules, space).bounds().width;
    Rect panel = narrowed(area, map_width + gap + most_panel_width);
    messages = narrowed(messages, panel.width);
    const Board board(rules, cut_left(panel, map_width));
    cut_left(panel, panel.width > least_panel_width + gap ? gap + 1 : gap);
    cut_top(panel, std::min(board.grid().y - area.y, area.height - usual_window.height + 6));
    return CaveAreas{narrowed(header, messages.width), board, panel, true, messages};
}

std::optional<CaveAreas> below(const Rules& rules, Rect header, Rect area, Rect messages) {
    const int spare = area.height - Board::least_size(rules).height;
    if (spare < least_panel_rows) {
        return std::nullopt;
    }
    const int rows_of_rules = area.width < 110 ? 2 : 1;
    const Rect panel =
        cut_bottom(area, std::min(spare, least_panel_rows + (rules.twisted() ? rows_of_rules : 0)));
    return CaveAreas{header, Board(rules, area), panel, false, messages};
}

/// Rooms of fewer than three rows are too flat to look like chambers.
std::pair<picture::Detail, int> merit(const Board& board) {
    return {board.detail(), std::min(board.room_size().height, 3)};
}

/// The newest entries that fit whole.
Lines log_lines(const std::vector<Span>& log, Size space) {
    Lines lines;
    for (auto entry = log.rbegin(); entry != log.rend(); ++entry) {
        const Lines more = wrapped({*entry}, space.width);
        if (height_of(lines) + height_of(more) > space.height) {
            break;
        }
        lines.insert(lines.begin(), more.begin(), more.end());
    }
    return lines;
}

/// One page of remarks that are too long for the area, and a sign if there is more.
void draw_page(Frame& frame, Rect area, const std::vector<Span>& remarks, Context& context) {
    const Line more = key_hint(input::more, Letters::in_menus(context.settings));
    Rect margin = cut_right(area, width_of(more));
    Lines lines = wrapped(remarks, area.width - 1);
    const int last_page = (height_of(lines) - 1) / area.height;
    const int page = std::min(context.page, last_page);
    const int lines_read = page * area.height;
    lines.erase(lines.begin(), lines.begin() + lines_read);
    write_lines(frame.canvas, area, lines);
    frame.has_more = page < last_page;
    if (frame.has_more) {
        Rect corner = cut_bottom(margin, 1);
        frame.targets.push_back({corner, [&context, page](Button) {
                                     context.page = page + 1;
                                     return Stay{};
                                 }});
        write_lines(frame.canvas, corner, {more});
    }
}

} // namespace

CaveAreas CaveAreas::of(const Rules& rules, Rect area) {
    area = inset(area, 1);
    const Rect header = cut_top(area, 1);
    cut_top(area, area.height >= 40 ? 1 : 0);
    // From the most comfortable to the most cramped. A later one wins only by a better map.
    std::optional<CaveAreas> best;
    const int roomy = std::clamp(area.width / 5, least_panel_width, most_panel_width);
    for (const int panel_width : {roomy, least_panel_width, 0}) {
        for (int rows = std::clamp(area.height / 7, 4, 9); rows >= least_message_rows; --rows) {
            Rect rest = area;
            Rect messages = cut_bottom(rest, rows);
            cut_top(messages, rows > 4 ? 1 : 0);
            const auto areas = panel_width > 0 ? beside(rules, header, rest, messages, panel_width)
                                               : below(rules, header, rest, messages);
            if (areas && (!best || merit(areas->board) > merit(best->board))) {
                best = areas;
            }
        }
    }
    return best.value();
}

Size least_window_for(const Rules& rules) {
    constexpr int header_and_keys = 2;
    const Size map = Board::least_size(rules);
    return {std::max(least_window.width, map.width + 2),
            std::max(least_window.height,
                     map.height + header_and_keys + least_panel_rows + least_message_rows)};
}

CaveView CaveView::of(const Run& run) {
    picture::Scene scene(run.attempt());
    scene.depth = static_cast<int>(run.attempts().size());
    const std::string_view title = text::words_of(run.known().rules.game).title;
    return {scene, Header::of(title, run.order(), scene.depth), Panel::of(run)};
}

void CaveView::draw(Frame& frame, Rect area, Context& context) {
    Canvas& canvas = frame.canvas;
    const Rules& rules = scene.known.rules;
    const CaveAreas areas = CaveAreas::of(rules, area);
    header.draw(canvas, areas.header);

    scene.motion = context.motion;
    frame.motion_length = picture::motion_length(scene);
    picture::draw_map(canvas, areas.board, scene);
    for (const Room room : on_click ? RoomSet::all(rules.size()) : RoomSet{}) {
        frame.targets.push_back({areas.board.area_of(room), [act = on_click, room](Button button) {
                                     return act(room, button);
                                 }});
    }

    const Panel::Legend legend = picture::legend_for(scene, areas.board, canvas.look());
    if (areas.panel_beside) {
        panel.draw_beside(canvas, areas.panel, legend, scene.depth);
    } else {
        panel.draw_below(canvas, areas.panel, legend);
    }

    Rect messages = areas.messages;
    const Lines said = wrapped(remarks, messages.width);
    if (height_of(said) > messages.height) {
        draw_page(frame, messages, remarks, context);
        return;
    }
    // A blank row above the keys is worth more than an old message.
    const int gap = messages.height > least_message_rows ? 1 : 0;
    write_lines(canvas, messages,
                log_lines(log, {messages.width, messages.height - height_of(said) - gap}));
    write_lines(canvas, messages, said);
}

} // namespace lair::ui
