#include "lair/term/key_decoder.hpp"

#include "lair/core/strings.hpp"

#include <map>
#include <utility>

namespace lair::term {
namespace {

using ui::Special;

constexpr char escape = '\x1b';
constexpr char bell = '\a';

/// After ESC, one of these bytes starts a control string.
constexpr std::string_view control_string_starts = "]P_^";

// In this file a "sequence" is the bytes that follow ESC, without ESC itself.
constexpr std::string_view paste_start = "[200~";
constexpr std::string_view mouse_report_start = "[<";
constexpr std::string_view old_mouse_report_start = "[M";
constexpr std::string_view linux_function_key_start = "[[";
constexpr std::size_t longest_sequence = 32;

/// The end of a paste is looked for in the pasted bytes, so it is written with its ESC.
constexpr std::string_view paste_end = "\x1b[201~";

/// The key that a control character or a sequence stands for, if Lair has a use for it.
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
    if (found == table.end()) {
        return std::nullopt;
    }
    return found->second;
}

bool is_printable(char byte) {
    return byte >= ' ' && byte <= '~';
}

/// Whether the byte is the first of a UTF-8 character outside ASCII.
bool starts_foreign_letter(char byte) {
    constexpr unsigned char lowest_first_byte = 0xc0;
    return static_cast<unsigned char>(byte) >= lowest_first_byte;
}

/// Whether the last byte of the sequence has come.
bool is_whole(std::string_view sequence) {
    if (sequence.starts_with(old_mouse_report_start)) {
        constexpr std::size_t button_column_and_row = 3; // They may be bytes of any value.
        return sequence.size() == old_mouse_report_start.size() + button_column_and_row;
    }
    if (sequence.starts_with(linux_function_key_start)) {
        return sequence.size() == linux_function_key_start.size() + 1;
    }
    // The standard keeps $ for the middle of a sequence, but rxvt sends keys such as "[7$".
    if (sequence.back() == '$') {
        const std::string_view middle = sequence.substr(1, sequence.size() - 2);
        return parse_number<int>(middle).has_value();
    }
    constexpr char lowest_final_byte = '@';
    return sequence.back() >= lowest_final_byte;
}

bool is_mouse_report(std::string_view sequence) {
    return sequence.starts_with(mouse_report_start) || sequence.starts_with(old_mouse_report_start);
}

/// A terminal that is asked where its cursor is answers like this: "[12;40R".
bool is_cursor_report(std::string_view sequence) {
    return sequence.starts_with('[') && sequence.ends_with('R');
}

/// A terminal's report that a mouse button went down or came up.
struct MouseReport {
    int button = 0;    ///< the terminal's number for the button
    picture::Point at; ///< The column or the row is negative if the report was garbled.
    bool released = false;
};

/// A terminal counts columns and rows from 1, and a canvas counts them from 0.
picture::Point cell_reported_as(int column, int row) {
    return {column - 1, row - 1};
}

/// Reads the old form of report: "[M", and a byte each for the button, the column and the row.
MouseReport read_old_mouse_report(std::string_view sequence) {
    constexpr int added_to_each_byte = 32;
    constexpr int any_button_released = 3;
    const std::string_view bytes = sequence.substr(old_mouse_report_start.size());
    const int button = static_cast<unsigned char>(bytes[0]) - added_to_each_byte;
    const int column = static_cast<unsigned char>(bytes[1]) - added_to_each_byte;
    const int row = static_cast<unsigned char>(bytes[2]) - added_to_each_byte;
    return {.button = button,
            .at = cell_reported_as(column, row),
            .released = button == any_button_released};
}

/// Reads either form of report. The newer is "[<0;12;5M": the button, the column and the row, and
/// then "M" for a press or "m" for a release.
MouseReport read_mouse_report(std::string_view sequence) {
    if (sequence.starts_with(old_mouse_report_start)) {
        return read_old_mouse_report(sequence);
    }
    std::string_view numbers = sequence.substr(mouse_report_start.size());
    numbers.remove_suffix(1);
    const auto [button, place] = split_once(numbers, ';');
    const auto [column, row] = split_once(place, ';');

    constexpr int garbled = -1;
    return {.button = parse_number<int>(button).value_or(garbled),
            .at = cell_reported_as(parse_number<int>(column).value_or(garbled),
                                   parse_number<int>(row).value_or(garbled)),
            .released = sequence.ends_with('m')};
}

/// The button that a report's number stands for. Lair ignores the middle button, the wheel, and
/// clicks with Shift, Alt or Ctrl, which all have other numbers.
std::optional<ui::Button> button_numbered(int number) {
    constexpr int left = 0;
    constexpr int right = 2;
    switch (number) {
    case left: return ui::Button::Left;
    case right: return ui::Button::Right;
    default: return std::nullopt;
    }
}

} // namespace

std::vector<ui::Key> KeyDecoder::feed(std::string_view bytes) {
    char previous = 0;
    for (const char byte : bytes) {
        // Some terminals send CR LF for one Enter, so the LF must not count as a second.
        const bool ends_cr_lf = previous == '\r' && byte == '\n';
        if (!ends_cr_lf) {
            take(byte);
        }
        previous = byte;
    }
    return std::exchange(keys_, {});
}

std::optional<std::chrono::milliseconds> KeyDecoder::patience() const {
    using namespace std::chrono_literals;
    // ESC and at most one more byte may be a whole key: Esc itself, or Alt with a letter. Then the
    // wait must be short, or the player's next key would be taken for the rest of a sequence.
    constexpr auto if_probably_a_key = 25ms;
    constexpr auto if_probably_a_sequence = 150ms;
    constexpr auto if_surely_a_sequence = 500ms;
    constexpr auto in_a_paste = 2s;

    const bool may_be_a_key = held_.size() <= 1;
    switch (state_) {
    case State::Idle: break;
    case State::AfterEscape: return if_probably_a_key;
    case State::Sequence: return may_be_a_key ? if_probably_a_sequence : if_surely_a_sequence;
    case State::ControlString: return may_be_a_key ? if_probably_a_key : if_surely_a_sequence;
    case State::Paste: return in_a_paste;
    }
    return std::nullopt;
}

std::vector<ui::Key> KeyDecoder::time_out() {
    if (state_ == State::AfterEscape) {
        keys_.emplace_back(Special::Escape);
        if (two_escapes_) {
            keys_.emplace_back(Special::Escape);
        }
    } else if (state_ != State::Paste && held_.size() == 1) {
        // The byte after ESC looked like the start of a sequence, but it was a key.
        take_key_after_escape(held_.front());
    }
    enter(State::Idle);
    return std::exchange(keys_, {});
}

/// Changes the state, and starts the held bytes afresh with `held`.
void KeyDecoder::enter(State state, std::string_view held) {
    state_ = state;
    held_ = held;
    // A sequence must remember the two escape bytes before it, since they mean that Alt was held.
    if (state != State::Sequence) {
        two_escapes_ = false;
    }
}

void KeyDecoder::take(char byte) {
    switch (state_) {
    case State::Idle: take_when_idle(byte); break;
    case State::AfterEscape: take_after_escape(byte); break;
    case State::Sequence: take_in_sequence(byte); break;
    case State::ControlString: take_in_control_string(byte); break;
    case State::Paste: take_in_paste(byte); break;
    }
}

void KeyDecoder::take_when_idle(char byte) {
    if (byte == escape) {
        enter(State::AfterEscape);
    } else if (is_printable(byte)) {
        keys_.emplace_back(lower(byte));
    } else if (starts_foreign_letter(byte)) {
        keys_.emplace_back(Special::ForeignLetter);
    } else if (const auto key = key_sent_as({&byte, 1})) {
        keys_.push_back(*key);
    }
}

/// The byte after ESC tells whether a sequence, a control string or just another key follows.
void KeyDecoder::take_after_escape(char byte) {
    if (byte == '[' || byte == 'O') {
        enter(State::Sequence, {&byte, 1});
        return;
    }
    if (two_escapes_) {
        // Two escape bytes and a sequence are Alt with a key such as an arrow. No sequence came,
        // so the first of the two was the Esc key.
        keys_.emplace_back(Special::Escape);
        two_escapes_ = false;
    }
    if (control_string_starts.find(byte) != std::string_view::npos) {
        enter(State::ControlString, {&byte, 1});
    } else if (byte == escape && prefix_ == EscapePrefix::Alt) {
        two_escapes_ = true;
    } else {
        enter(State::Idle);
        take_key_after_escape(byte);
    }
}

/// Takes an ordinary key that came right after ESC. In tmux or screen these are two keys. Elsewhere
/// they are Alt with the key, which is dropped.
void KeyDecoder::take_key_after_escape(char byte) {
    if (prefix_ == EscapePrefix::Escape) {
        keys_.emplace_back(Special::Escape);
        take_when_idle(byte);
    }
}

void KeyDecoder::take_in_sequence(char byte) {
    // Only the old form of mouse report may hold bytes that are not printable.
    const bool belongs = is_printable(byte) || held_.starts_with(old_mouse_report_start);
    if (!belongs) {
        // The sequence was broken off. It is dropped, and this byte counts by itself.
        enter(State::Idle);
        take_when_idle(byte);
        return;
    }
    // Of a sequence that is too long, only the start and the latest byte are kept.
    held_ = held_.substr(0, longest_sequence) + byte;
    if (held_ == paste_start) {
        enter(State::Paste);
    } else if (is_whole(held_)) {
        take_whole_sequence(held_);
        enter(State::Idle);
    }
}

/// Acts on a click, a cursor report or a known key, and drops any other sequence.
void KeyDecoder::take_whole_sequence(std::string_view sequence) {
    if (is_mouse_report(sequence)) {
        take_mouse_report(sequence);
        return;
    }
    if (is_cursor_report(sequence)) {
        cursor_reported_ = true;
        if (two_escapes_) {
            // A report never comes with Alt, so the player pressed Esc just before it came.
            keys_.emplace_back(Special::Escape);
        }
        return;
    }
    const bool with_alt = two_escapes_;
    const std::optional<ui::Key> key = key_sent_as(sequence);
    if (key && !with_alt) {
        keys_.push_back(*key);
    }
}

/// Skips a control string, whose text is of no use to Lair.
void KeyDecoder::take_in_control_string(char byte) {
    const bool ends = byte == bell || (held_.back() == escape && byte == '\\');
    if (ends) {
        enter(State::Idle);
    } else {
        // Only two bytes are held. The latest is needed to find the end. The first stays so that
        // time_out() does not take a single held byte for a key.
        held_ = {held_.front(), byte};
    }
}

/// Collects pasted text until the mark that ends it.
void KeyDecoder::take_in_paste(char byte) {
    held_ += byte;
    if (held_.ends_with(paste_end)) {
        keys_.emplace_back(ui::Paste{held_.substr(0, held_.size() - paste_end.size())});
        enter(State::Idle);
    } else if (held_.size() == ui::Paste::longest + paste_end.size()) {
        // Of a paste that is too long, keep the start, and the latest bytes, which may turn out to
        // be the end mark.
        held_.erase(ui::Paste::longest, 1);
    }
}

/// Remembers a press, and makes a click of it if the very next report is a release.
void KeyDecoder::take_mouse_report(std::string_view sequence) {
    const MouseReport report = read_mouse_report(sequence);
    const std::optional<ui::Click> earlier_press = press_;
    press_.reset();

    const bool garbled = report.at.x < 0 || report.at.y < 0;
    if (garbled) {
        return;
    }
    if (report.released) {
        if (earlier_press) {
            ui::Click click = *earlier_press;
            click.released = report.at;
            keys_.emplace_back(click);
        }
    } else if (const auto button = button_numbered(report.button)) {
        press_ = ui::Click{.pressed = report.at, .released = report.at, .button = *button};
    }
}

} // namespace lair::term
