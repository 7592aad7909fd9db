#include "ui/parts/messages.hpp"

#include "lair/core/strings.hpp"
#include "lair/picture/map.hpp"
#include "ui/parts/bars.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

/// The newest entries of the log that fit whole, oldest first.
Lines log_lines(const std::vector<Span>& log, Size space) {
    Lines lines;
    for (auto entry = log.rbegin(); entry != log.rend(); ++entry) {
        const Lines older = wrapped({*entry}, space.width);
        if (height_of(lines) + height_of(older) > space.height) {
            break;
        }
        lines.insert(lines.begin(), older.begin(), older.end());
    }
    return lines;
}

/// Splits the words so that each "#1", "#2" and so on has the colour of that group on the map.
Line with_group_colours(const Span& words) {
    Line line;
    std::string rest = words.text;
    while (rest.find('#') != std::string::npos) {
        const std::size_t start = rest.find('#');
        const std::size_t end = rest.find_first_not_of("0123456789", start + 1);
        const std::string label = rest.substr(start, end - start);
        const int number = parse_number<int>(label.substr(1)).value_or(1);
        line.push_back({rest.substr(0, start), words.pen});
        line.push_back({label, picture::group_pen(number - 1)});
        rest.erase(0, end);
    }
    line.push_back({rest, words.pen});
    return line;
}

Lines remark_lines(const std::vector<Span>& remarks, const picture::Scene& scene, int width) {
    Lines lines = wrapped(remarks, width);
    if (!scene.lit.groups.empty()) {
        for (Line& line : lines) {
            // wrapped() makes each line a single span.
            line = with_group_colours(line.front());
        }
    }
    return lines;
}

/// Draws one page of remarks that are too long for the area, with "Space more" in the corner if
/// more pages follow.
void draw_remark_page(Frame& frame, Rect area, const std::vector<Span>& remarks,
                      const picture::Scene& scene, Context& context) {
    const Line prompt = key_hint(input::more);
    Rect margin = cut_right(area, width_of(prompt));
    constexpr int gap_before_prompt = 1;
    Lines lines = remark_lines(remarks, scene, area.width - gap_before_prompt);

    const int last_page = (height_of(lines) - 1) / area.height;
    const int page = std::min(context.page, last_page);
    const int lines_read = page * area.height;
    lines.erase(lines.begin(), lines.begin() + lines_read);
    write_lines(frame.canvas, area, lines);

    frame.has_more = page < last_page;
    if (frame.has_more) {
        Rect corner = cut_bottom(margin, 1);
        frame.on_click(corner, [&context, page] {
            context.page = page + 1;
            return Stay{};
        });
        write_lines(frame.canvas, corner, {prompt});
    }
}

} // namespace

void draw_messages(Frame& frame, Rect area, Messages messages, const picture::Scene& scene,
                   Context& context) {
    // With no remark, the newest entry of the log is treated as one, so that it is never left out.
    if (messages.remarks.empty() && !messages.log.empty()) {
        messages.remarks = {messages.log.back()};
        messages.log.pop_back();
    }
    const Lines remarks = remark_lines(messages.remarks, scene, area.width);
    if (height_of(remarks) > area.height) {
        draw_remark_page(frame, area, messages.remarks, scene, context);
        return;
    }
    // A blank row above the key bar is worth more than an old entry of the log.
    const int gap = area.height > least_message_rows ? 1 : 0;
    const Size log_space{area.width, area.height - height_of(remarks) - gap};
    write_lines(frame.canvas, area, log_lines(messages.log, log_space));
    write_lines(frame.canvas, area, remarks);
}

} // namespace lair::ui
