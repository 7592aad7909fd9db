#include "lair/term/key_decoder.hpp"

#include "lair/core/strings.hpp"

#include <map>
#include <utility>

namespace lair::term {
namespace {

using ui::Special;

constexpr char escape = '\x1b';
constexpr std::string_view paste_start = "[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_sequence = 32;

/// The key for a control character, or for a sequence without its ESC.
std::optional<ui::Key> key_sent_as(std::string_view bytes) {
    // clang-format off
    static const std::map<std::string_view, ui::Key> table{
        // arrows                  in application mode       on the number pad
        {"[A", Direction::Up},     {"OA", Direction::Up},    {"Ox", Direction::Up},
        {"[B", Direction::Down},   {"OB", Direction::Down},  {"Or", Direction::Down},
        {"[C", Direction::Right},  {"OC", Direction::Right}, {"Ov", Direction::Right},
        {"[D", Direction::Left},   {"OD", Direction::Left},  {"Ot", Direction::Left},

        {"[H", Special::Home}, {"OH", Special::Home}, {"[1~", Special::Home}, {"[7~", Special::Home},
        {"[F", Special::End},  {"OF", Special::End},  {"[4~", Special::End},  {"[8~", Special::End},
        {"[5~", Special::PageUp},   {"[6~", Special::PageDown},
        {"\r", Special::Enter},     {"\n", Special::Enter},       {"OM", Special::Enter},
        {"\b", Special::Backspace}, {"\x7f", Special::Backspace},
        {"\t", Special::Tab},       {"\f", Special::Redraw},     {"\x1a", Special::Suspend},
    };
    // clang-format on
    const auto found = table.find(bytes);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

bool is_printable(char byte) {
    return byte >= ' ' && byte <= '~';
}

bool is_whole(std::string_view sequence) {
    if (sequence.starts_with("[M")) { // the old mouse report, with three bytes of any value
        return sequence.size() == 5;
    }
    if (sequence.starts_with("[[")) { // a function key of the Linux console
        return sequence.size() == 3;
    }
    // rxvt ends some keys with $, which the standard keeps for the middle of a sequence.
    return sequence.back() >= '@' ||
           (sequence.back() == '$' && parse_number<int>(sequence.substr(1, sequence.size() - 2)));
}

struct MouseReport {
    int button = 0;
    picture::Point at;
    bool released = false;
};

/// "[<0;12;5M" for a press and "m" for a release, or the old "[M" with each number plus 32 as a
/// byte, and button 3 for a release. Both count columns and rows from 1.
MouseReport read_mouse_report(std::string_view sequence) {
    if (sequence.starts_with("[M")) {
        const auto value = [&](std::size_t i) {
            return static_cast<unsigned char>(sequence[i]) - 32;
        };
        return {value(2), {value(3) - 1, value(4) - 1}, value(2) == 3};
    }
    const auto value = [](std::string_view text) { return parse_number<int>(text).value_or(-1); };
    const auto [button, place] = split_once(sequence.substr(2, sequence.size() - 3), ';');
    const auto [column, row] = split_once(place, ';');
    return {value(button), {value(column) - 1, value(row) - 1}, sequence.back() == 'm'};
}

} // namespace

std::vector<ui::Key> KeyDecoder::feed(std::string_view bytes) {
    char previous = 0;
    for (const char byte : bytes) {
        // Some terminals send CR LF for one Enter.
        if (std::exchange(previous, byte) != '\r' || byte != '\n') {
            take(byte);
        }
    }
    return std::exchange(keys_, {});
}

std::optional<std::chrono::milliseconds> KeyDecoder::patience() const {
    using namespace std::chrono_literals;
    // One byte after ESC may be just Alt and a key, and then the next key is not part of it.
    const bool sure = held_.size() > 1;
    switch (state_) {
    case State::Ground: break;
    case State::Escape: return 25ms;
    case State::Sequence: return sure ? 500ms : 150ms;
    case State::ControlString: return sure ? 500ms : 25ms;
    case State::Paste: return 2s;
    }
    return std::nullopt;
}

std::vector<ui::Key> KeyDecoder::time_out() {
    if (state_ == State::Escape) {
        keys_.assign(with_alt_ ? 2 : 1, Special::Escape);
    } else if (state_ != State::Paste && held_.size() == 1) {
        take_prefixed(held_.front());
    }
    enter(State::Ground);
    return std::exchange(keys_, {});
}

void KeyDecoder::enter(State state, std::string_view held) {
    state_ = state;
    held_ = held;
    with_alt_ = with_alt_ && state == State::Sequence;
}

void KeyDecoder::take(char byte) {
    switch (state_) {
    case State::Ground: take_plain(byte); break;
    case State::Escape: take_after_escape(byte); break;
    case State::Sequence: take_in_sequence(byte); break;
    case State::Paste: take_in_paste(byte); break;
    case State::ControlString:
        if (byte == '\a' || (byte == '\\' && held_.back() == escape)) {
            enter(State::Ground);
        } else {
            held_ = {held_.front(), byte}; // the text itself is of no use
        }
        break;
    }
}

void KeyDecoder::take_plain(char byte) {
    constexpr unsigned char first_utf8_lead = 0xc0;
    if (byte == escape) {
        enter(State::Escape);
    } else if (is_printable(byte)) {
        keys_.emplace_back(lower(byte));
    } else if (static_cast<unsigned char>(byte) >= first_utf8_lead) {
        keys_.emplace_back(Special::ForeignLetter);
    } else if (const auto key = key_sent_as({&byte, 1})) {
        keys_.push_back(*key);
    }
}

void KeyDecoder::take_after_escape(char byte) {
    if (byte == '[' || byte == 'O') {
        enter(State::Sequence, {&byte, 1});
        return;
    }
    if (std::exchange(with_alt_, false)) {
        keys_.emplace_back(Special::Escape); // no sequence followed, so the first was a key
    }
    if (std::string_view("]P_^").find(byte) != std::string_view::npos) {
        enter(State::ControlString, {&byte, 1});
    } else if (byte == escape && prefix_ == EscapePrefix::Alt) {
        with_alt_ = true;
    } else {
        enter(State::Ground);
        take_prefixed(byte);
    }
}

void KeyDecoder::take_prefixed(char byte) {
    if (prefix_ == EscapePrefix::Escape) {
        keys_.emplace_back(Special::Escape);
        take_plain(byte);
    }
}

void KeyDecoder::take_in_sequence(char byte) {
    if (!is_printable(byte) && !held_.starts_with("[M")) {
        enter(State::Ground);
        take_plain(byte);
        return;
    }
    held_ = held_.substr(0, longest_sequence) + byte;
    if (!is_whole(held_)) {
        return;
    }
    if (held_.starts_with("[<") || held_.starts_with("[M")) {
        take_mouse_report(held_);
    } else if (held_.starts_with('[') && held_.ends_with('R')) {
        cursor_reported_ = true;
        keys_.resize(keys_.size() + (with_alt_ ? 1 : 0), Special::Escape); // pressed just before it
    } else if (const auto key = key_sent_as(held_); key && !with_alt_) {
        keys_.push_back(*key);
    }
    enter(held_ == paste_start ? State::Paste : State::Ground);
}

void KeyDecoder::take_in_paste(char byte) {
    held_ += byte;
    if (held_.ends_with(paste_end)) {
        keys_.emplace_back(ui::Paste{held_.substr(0, held_.size() - paste_end.size())});
        enter(State::Ground);
    } else if (held_.size() == ui::Paste::longest + paste_end.size()) {
        held_.erase(ui::Paste::longest, 1); // keeps the start, and what may yet be the end mark
    }
}

/// Other buttons are the middle one, the wheel, and those with Shift, Alt or Ctrl.
void KeyDecoder::take_mouse_report(std::string_view sequence) {
    constexpr int left = 0;
    constexpr int right = 2;
    const auto [button, at, released] = read_mouse_report(sequence);
    const std::optional<ui::Click> press = std::exchange(press_, std::nullopt);
    if (at.x < 0 || at.y < 0) {
        return;
    }
    if (released && press) {
        keys_.emplace_back(ui::Click{press->pressed, at, press->button});
    } else if (!released && (button == left || button == right)) {
        press_ = ui::Click{at, at, button == left ? ui::Button::Left : ui::Button::Right};
    }
}

} // namespace lair::term
