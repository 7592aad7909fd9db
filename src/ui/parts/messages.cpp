#include "ui/parts/messages.hpp"

#include "ui/parts/bars.hpp"
#include "ui/parts/tagged_words.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

/// The newest entries of the log that fit whole, oldest first.
Lines log_lines(const std::vector<Message>& log, Size space) {
    Lines lines;
    for (auto entry = log.rbegin(); entry != log.rend(); ++entry) {
        const Lines older = rows_of(*entry, space.width);
        if (height_of(lines) + height_of(older) > space.height) {
            break;
        }
        lines.insert(lines.begin(), older.begin(), older.end());
    }
    return lines;
}

/// The remarks as one message, in which each begins a row and shows the tags of the scene.
Message joined_remarks(const std::vector<Message>& remarks, const picture::Scene& scene,
                       picture::Look look) {
    Line joined;
    for (const Message& remark : remarks) {
        if (remark.empty()) {
            continue;
        }
        for (const Span& span : remark.spans) {
            const Line tagged = with_tags(span, scene, look);
            joined.insert(joined.end(), tagged.begin(), tagged.end());
        }
        joined.push_back({"\n", plain()});
    }
    return Message(joined);
}

/// Breaks a message into pages. Each but the last ends in an ellipsis, and leaves the last
/// `prompt_width` columns of its last row free.
std::vector<Lines> pages_of(Message message, Size page_size, int prompt_width, picture::Look look) {
    const Span ellipsis{look.unicode ? " …" : " ...", plain()};
    const int last_row_width = page_size.width - prompt_width - picture::width_of({ellipsis});

    std::vector<Lines> pages;
    while (height_of(rows_of(message, page_size.width)) > page_size.height) {
        Lines page;
        while (height_of(page) < page_size.height - 1) {
            page.push_back(message.cut_row(page_size.width));
        }
        page.push_back(message.cut_row(last_row_width));
        page.back().push_back(ellipsis);
        pages.push_back(page);
    }
    pages.push_back(rows_of(message, page_size.width));
    return pages;
}

/// Draws one page of a message that is too long for the area, with "Space more" in the corner if
/// more pages follow.
void draw_message_page(Frame& frame, Rect area, const Message& message, Context& context) {
    constexpr int gap_before_prompt = 4;
    const Line prompt = key_hint(input::more);
    const std::vector<Lines> pages =
        pages_of(message, area.size(), gap_before_prompt + width_of(prompt), frame.canvas.look());
    const int last_page = static_cast<int>(pages.size()) - 1;
    const int page = std::min(context.page, last_page);

    Rect last_row = area.row(area.height - 1);
    write_lines(frame.canvas, area, pages.at(static_cast<std::size_t>(page)));

    frame.has_more = page < last_page;
    if (frame.has_more) {
        Rect corner = cut_right(last_row, width_of(prompt));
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
    const Message all_remarks = joined_remarks(messages.remarks, scene, frame.canvas.look());
    const Lines remarks = rows_of(all_remarks, area.width);
    if (height_of(remarks) > area.height) {
        draw_message_page(frame, area, all_remarks, context);
        return;
    }
    // A blank row above the key bar is worth more than an old entry of the log.
    const int gap = area.height > least_message_rows ? 1 : 0;
    const Size log_space{area.width, area.height - height_of(remarks) - gap};
    write_lines(frame.canvas, area, log_lines(messages.log, log_space));
    write_lines(frame.canvas, area, remarks);
}

} // namespace lair::ui
