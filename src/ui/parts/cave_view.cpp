#include "ui/parts/cave_view.hpp"

#include "lair/core/strings.hpp"
#include "ui/parts/bars.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

using picture::Board;

constexpr int least_message_rows = 3;
constexpr int least_panel_width = 13;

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

/// Gives each "#1" in a proof the colour that its group has on the map.
Lines remark_lines(const CaveView& view, int width) {
    Lines lines = wrapped(view.remarks, width);
    for (Line& line : view.scene.lit.groups.empty() ? std::span<Line>() : lines) {
        for (auto at = line.back().text.find('#'); at != std::string::npos;
             at = line.back().text.find('#')) {
            const auto [words, pen] = line.back();
            const auto end = std::min(words.find_first_not_of("0123456789", at + 1), words.size());
            const int number = parse_number<int>(words.substr(at + 1, end - at - 1)).value_or(1);
            line.back().text.resize(at);
            line.push_back({words.substr(at, end - at), picture::group_pen(number - 1)});
            line.push_back({words.substr(end), pen});
        }
    }
    return lines;
}

/// One page of remarks that are too long for the area, and a sign if there is more.
void draw_page(Frame& frame, Rect area, const CaveView& view, Context& context) {
    const Line more = key_hint(input::more);
    Rect margin = cut_right(area, width_of(more));
    Lines lines = remark_lines(view, area.width - 1);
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
    // In a very wide window, the panel stays within sight of the map.
    area = narrowed(inset(area, 1), std::max(usual_window.width, 4 * area.height));
    const Rect header = cut_top(area, 1);
    const int gap = area.width < 100 ? 1 : 3;
    const int beside_map = area.width - Board::least_size(rules).width - 1;
    const int panel_width = std::min(std::clamp(area.width / 4, 16, 34), beside_map);
    const int spare_rows = area.height - Board::least_size(rules).height;
    const int rows = std::min(std::clamp(area.height / 7, least_message_rows, 6), spare_rows);
    Rect messages = cut_bottom(area, rows);
    cut_top(messages, rows > 4 ? 1 : 0);
    Rect panel = cut_right(area, panel_width);
    cut_top(panel, area.height < 40 ? 1 : 3);
    cut_right(area, std::min(gap, beside_map + 1 - panel_width));
    return {header, Board(rules, area), panel, messages};
}

Size least_window_for(const Rules& rules) {
    constexpr int margins_and_gap = 3;
    constexpr int header_and_keys = 2;
    const Size map = Board::least_size(rules);
    return {std::max(least_window.width, map.width + least_panel_width + margins_and_gap),
            std::max(least_window.height, map.height + header_and_keys + least_message_rows)};
}

CaveView CaveView::of(const Run& run) {
    picture::Scene scene(run.attempt());
    scene.depth = static_cast<int>(run.attempts().size());
    return {scene, Header::of_cave(run, scene.depth), Panel::of(run)};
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

    Rect messages = areas.messages;
    if (picture::is_in_suspense(scene)) { // the words must not give away where it comes down
        write_lines(canvas, messages, {{{"The arrow flies…", bold(Ink::Accent)}}});
        return;
    }
    panel.draw(canvas, areas.panel, scene, areas.board);
    if (remarks.empty() && !log.empty()) { // the newest message is never left out
        remarks = {log.back()};
        log.pop_back();
    }
    const Lines said = remark_lines(*this, messages.width);
    if (height_of(said) > messages.height) {
        draw_page(frame, messages, *this, context);
        return;
    }
    // A blank row above the keys is worth more than an old message.
    const int gap = messages.height > least_message_rows ? 1 : 0;
    write_lines(canvas, messages,
                log_lines(log, {messages.width, messages.height - height_of(said) - gap}));
    write_lines(canvas, messages, said);
}

} // namespace lair::ui
