#include "lair/term/painter.hpp"

#include "curses.hpp"
#include "lair/core/strings.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <cerrno>
#include <unistd.h>

namespace lair::term {
namespace {

constexpr std::string_view save_cursor = "\0337";
constexpr std::string_view restore_cursor = "\0338";

constexpr std::size_t small_change = 400; ///< cells

struct InkColors {
    short of_256; ///< mid-tones, which read on both dark and light backgrounds
    short of_8;
};

constexpr short usual_color = -1;
constexpr std::array<InkColors, ui::ink_count> ink_colors{{
    {usual_color, usual_color}, // Plain
    {244, usual_color},         // Faint
    {136, usual_color},         // Accent
    {35, COLOR_GREEN},          // Safe
    {166, COLOR_RED},           // Howl
    {32, COLOR_CYAN},           // Breeze
    {133, COLOR_MAGENTA},       // Stench
    {167, COLOR_RED},           // Danger
    {172, COLOR_YELLOW},        // Gold
}};

short color_of(ui::Ink ink) {
    // Terminals with more colours than 256 read the numbers above 7 as RGB values.
    return COLORS == 256 ? ink_colors.at(ordinal(ink)).of_256 : ink_colors.at(ordinal(ink)).of_8;
}

/// Gives each ink the colour pair of its number, on the terminal's own background.
bool start_colors() {
    if (!has_colors() || capability("setaf").empty() || start_color() != OK ||
        use_default_colors() != OK) {
        return false;
    }
    for (short ink = 1; ink < short{ui::ink_count}; ++ink) {
        init_pair(ink, color_of(static_cast<ui::Ink>(ink)), usual_color);
    }
    return true;
}

attr_t attributes_of(ui::Pen pen, bool color) {
    constexpr std::array<attr_t, ui::weight_count> weights{A_NORMAL, A_BOLD, A_BOLD | A_REVERSE};
    const bool dimmed = pen.ink == ui::Ink::Faint && (!color || color_of(pen.ink) == usual_color);
    return weights.at(ordinal(pen.weight)) | (dimmed ? A_DIM : 0);
}

void put(WINDOW* window, ui::Point at, const ui::Cell& cell, bool color) {
    const std::array<wchar_t, 2> glyph{static_cast<wchar_t>(cell.glyph), 0};
    cchar_t converted{};
    setcchar(&converted, glyph.data(), attributes_of(cell.pen, color),
             static_cast<short>(color ? ordinal(cell.pen.ink) : 0), nullptr);
    mvwadd_wchnstr(window, at.y, at.x, &converted, 1);
}

/// True of ANSI terminals. The others have odd ways or need pauses, and are left to curses.
bool can_patch() {
    static const bool can = capability("cup") == "\033[%i%p1%d;%p2%dH" &&
                            capability("sc") == save_cursor && capability("rc") == restore_cursor &&
                            tigetflag("msgr") > 0 &&
                            capability("sgr0").find("$<") == std::string_view::npos;
    return can;
}

} // namespace

void send(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR && errno != EAGAIN) {
            return;
        }
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
}

void Painter::start_afresh() {
    wclear(stdscr);
    shown_.reset();
}

void Painter::paint(ui::Canvas canvas, bool color) {
    colors_started_ = colors_started_ || (color && start_colors());
    if (in_color_ != (color && colors_started_)) {
        in_color_ = !in_color_;
        pen_sequences_ = {};
        start_afresh();
    }
    const bool fresh = !shown_;
    if (fresh) {
        refreshed_ = shown_.emplace(canvas.size(), true);
    }
    const std::vector<ui::Point> changes = canvas.differences_from(*shown_);

    // Writing in the very last cell can scroll the screen, which is for curses to avoid.
    const ui::Point corner{canvas.size().width - 1, canvas.size().height - 1};
    if (fresh || changes.size() > small_change || !can_patch() ||
        canvas.at(corner) != shown_->at(corner)) {
        refresh_to(canvas, changes);
    } else if (!changes.empty()) {
        send(patch_for(canvas, changes));
    }
    shown_ = std::move(canvas);
}

void Painter::refresh_to(const ui::Canvas& canvas, const std::vector<ui::Point>& changes) {
    // Curses works from its own image of the screen, which lacks the patches since the last time.
    for (const ui::Point at : shown_->differences_from(*refreshed_)) {
        put(curscr, at, shown_->at(at), in_color_);
        put(stdscr, at, shown_->at(at), in_color_);
    }
    for (const ui::Point at : changes) {
        put(stdscr, at, canvas.at(at), in_color_);
    }
    wrefresh(stdscr);
    refreshed_ = canvas;
}

/// The fast path for a move. A refresh formats a dozen ways to make each short jump of the cursor
/// and picks the shortest, which is half of the time from a key to its frame. So a small change is
/// sent directly, and leaves the cursor and the pen as curses left them.
std::string Painter::patch_for(const ui::Canvas& canvas, const std::vector<ui::Point>& changes) {
    constexpr int worth_a_jump = 6;
    constexpr std::size_t usual_bytes = 512;

    std::string bytes(save_cursor);
    bytes.reserve(usual_bytes);
    ui::Pen pen;
    ui::Point cursor{-1, -1};
    const auto same_pen = [&](const ui::Cell& cell) {
        const bool blank = cell.glyph == u' ' && cell.pen.weight != ui::Weight::Badge;
        return cell.pen == pen || (blank && pen.weight != ui::Weight::Badge);
    };
    for (const ui::Point at : changes) {
        const bool close = at.y == cursor.y && at.x - cursor.x < worth_a_jump;
        for (; close && cursor != at && same_pen(canvas.at(cursor)); ++cursor.x) {
            append_utf8(bytes, canvas.at(cursor).glyph);
        }
        if (cursor != at) {
            fmt::format_to(std::back_inserter(bytes), FMT_COMPILE("\033[{};{}H"), at.y + 1,
                           at.x + 1);
        }
        if (!same_pen(canvas.at(at))) {
            pen = canvas.at(at).pen;
            bytes += sequence_for(pen);
        }
        append_utf8(bytes, canvas.at(at).glyph);
        cursor = at + ui::Point{1, 0};
    }
    if (pen != ui::Pen{}) {
        bytes += sequence_for({});
    }
    bytes += restore_cursor;
    return bytes;
}

const std::string& Painter::sequence_for(ui::Pen pen) {
    std::string& sequence = pen_sequences_.at(ordinal(pen.ink)).at(ordinal(pen.weight));
    if (sequence.empty()) {
        sequence = capability("sgr0");
        for (const auto& [attribute, name] :
             {std::pair(A_BOLD, "bold"), {A_REVERSE, "rev"}, {A_DIM, "dim"}}) {
            sequence += (attributes_of(pen, in_color_) & attribute) != 0 ? capability(name) : "";
        }
        if (in_color_ && color_of(pen.ink) != usual_color) {
            sequence += tiparm(capability("setaf").data(), color_of(pen.ink));
        }
    }
    return sequence;
}

} // namespace lair::term
