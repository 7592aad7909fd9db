#include "ui/parts/message.hpp"

#include "lair/text/wrapping.hpp"

#include <algorithm>

namespace lair::ui {
namespace {

/// Takes so many bytes of text off the front of the line, and returns them in their own pens.
Line cut_bytes(Line& line, std::size_t bytes) {
    Line front;
    while (bytes > 0 && !line.empty()) {
        Span& first = line.front();
        const std::size_t taken = std::min(bytes, first.text.size());
        front.push_back({first.text.substr(0, taken), first.pen});
        first.text.erase(0, taken);
        bytes -= taken;
        if (first.text.empty()) {
            line.erase(line.begin());
        }
    }
    return front;
}

} // namespace

std::string Message::text() const {
    std::string joined;
    for (const Span& span : spans) {
        joined += span.text;
    }
    return joined;
}

void Message::stress(std::string_view words, Pen pen) {
    const std::size_t start = text().find(words);
    if (start == std::string::npos) {
        return;
    }
    Line front = cut_bytes(spans, start);
    cut_bytes(spans, words.size());
    front.push_back({std::string(words), pen});
    spans.insert(spans.begin(), front.begin(), front.end());
}

void Message::dim() {
    for (Span& span : spans) {
        span.pen = faint;
    }
}

Line Message::cut_row(int width) {
    if (empty()) {
        return blank_line();
    }
    const std::string whole = text();
    const std::size_t row_end = text::wrap(whole, width).front().size();
    const std::size_t next_word = std::min(whole.find_first_not_of(" \n", row_end), whole.size());
    Line row = cut_bytes(spans, row_end);
    cut_bytes(spans, next_word - row_end);
    return row;
}

Lines rows_of(Message message, int width) {
    Lines rows;
    while (!message.empty()) {
        rows.push_back(message.cut_row(width));
    }
    return rows;
}

} // namespace lair::ui
