#include "lair/term/key_decoder.hpp"

#include "lair/core/strings.hpp"

#include <map>
#include <utility>
#include <variant>

namespace lair::term {
namespace {

using ui::Special;

constexpr char escape = '\x1b';

// In this file a "sequence" is the bytes that follow ESC, without ESC itself.
constexpr std::string_view paste_start = "[200~";
constexpr std::string_view linux_function_key_start = "[[";
constexpr char control_string_end = '\\';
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

        // rxvt's with Shift       rxvt's with Ctrl
        {"[a", Direction::Up},     {"Oa", Direction::Up},
        {"[b", Direction::Down},   {"Ob", Direction::Down},
        {"[c", Direction::Right},  {"Oc", Direction::Right},
        {"[d", Direction::Left},   {"Od", Direction::Left},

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

/// xterm tells of Shift, Ctrl and Alt by numbers before an arrow's letter, as in "[1;5A". This
/// returns such an arrow without its numbers, and any other sequence as it is.
std::string without_modifiers(std::string_view sequence) {
    const std::string_view middle = sequence.substr(1, sequence.size() - 2);
    const bool has_only_numbers = middle.find_first_not_of("0123456789;") == std::string_view::npos;
    const bool ends_as_arrow = sequence.back() >= 'A' && sequence.back() <= 'D';
    if (has_only_numbers && ends_as_arrow) {
        return {sequence.front(), sequence.back()};
    }
    return std::string(sequence);
}

/// Whether ESC and this byte start a sequence. The standard calls the two kinds CSI and SS3.
bool starts_sequence(char byte) {
    return byte == '[' || byte == 'O';
}

/// Whether ESC and this byte start a control string: an OSC, a DCS, a PM or an APC.
bool starts_control_string(char byte) {
    return std::string_view("]P^_").find(byte) != std::string_view::npos;
}

/// Whether the text of a terminal's reply can start with this byte. Most start with a number. The
/// others give xterm's version, its serial number, its title or its label, or tell of a picture.
bool starts_reply(char byte) {
    return std::string_view("0123456789>!lLG").find(byte) != std::string_view::npos;
}

bool is_control(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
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
    if (sequence.starts_with(Mouse::old_report_start)) {
        constexpr std::size_t button_column_and_row = 3; // They may be bytes of any value.
        return sequence.size() == Mouse::old_report_start.size() + button_column_and_row;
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
    return sequence.starts_with(Mouse::report_start) ||
           sequence.starts_with(Mouse::old_report_start);
}

} // namespace

std::vector<ui::Key> KeyDecoder::feed(std::string_view bytes) {
    for (const char byte : bytes) {
        // Some terminals send CR LF for one Enter, so the LF must not count as a second.
        const bool ends_cr_lf = last_byte_ == '\r' && byte == '\n';
        if (!ends_cr_lf) {
            take(byte);
        }
        last_byte_ = byte;
        paused_ = false;
    }
    return std::exchange(keys_, {});
}

std::optional<std::chrono::milliseconds> KeyDecoder::patience() const {
    using namespace std::chrono_literals;
    constexpr auto too_short_to_feel = 25ms;
    // A long paste comes in pieces, and the gaps between them must not count as pauses.
    constexpr auto in_a_paste = 500ms;

    if (state_ == State::Idle || paused_) {
        return std::nullopt;
    }
    return state_ == State::Paste ? in_a_paste : too_short_to_feel;
}

std::vector<ui::Key> KeyDecoder::time_out() {
    paused_ = true;
    if (state_ == State::AfterEscape) {
        keys_.emplace_back(Special::Escape);
        if (opening_ == Opening::TwoEscapes) {
            keys_.emplace_back(Special::Escape);
        }
        enter(State::AfterSpentEscape);
    }
    return std::exchange(keys_, {});
}

/// Changes the state, and starts the held bytes afresh with `held`.
void KeyDecoder::enter(State state, std::string_view held) {
    state_ = state;
    held_ = held;
}

void KeyDecoder::take(char byte) {
    switch (state_) {
    case State::Idle: take_when_idle(byte); break;
    case State::AfterEscape: take_after_escape(byte); break;
    case State::AfterSpentEscape: take_after_spent_escape(byte); break;
    case State::Sequence: take_in_sequence(byte); break;
    case State::StringStart: take_at_string_start(byte); break;
    case State::ControlString: take_in_control_string(byte); break;
    case State::Paste: take_in_paste(byte); break;
    }
}

void KeyDecoder::take_when_idle(char byte) {
    if (byte == escape) {
        enter(State::AfterEscape);
        opening_ = Opening::Escape;
    } else if (is_printable(byte)) {
        keys_.emplace_back(lower(byte));
    } else if (starts_foreign_letter(byte)) {
        keys_.emplace_back(Special::ForeignLetter); // Its other bytes are no keys, early or late.
    } else if (const auto key = key_sent_as({&byte, 1})) {
        keys_.push_back(*key);
    }
}

/// Drops whatever is unfinished, and lets this byte count by itself.
void KeyDecoder::break_off_with(char byte) {
    enter(State::Idle);
    take_when_idle(byte);
}

/// The byte after ESC tells whether a sequence, a control string or just another key follows.
void KeyDecoder::take_after_escape(char byte) {
    if (starts_sequence(byte)) {
        enter(State::Sequence, {&byte, 1});
        return;
    }
    if (opening_ == Opening::TwoEscapes) {
        // Two escape bytes and a sequence are Alt with a key such as an arrow. No sequence came,
        // so the first of the two was the Esc key.
        keys_.emplace_back(Special::Escape);
    }
    if (starts_control_string(byte)) {
        enter(State::StringStart);
    } else if (prefix_ == EscapePrefix::Escape && byte != control_string_end) {
        keys_.emplace_back(Special::Escape);
        break_off_with(byte);
    } else if (byte == escape) {
        opening_ = Opening::TwoEscapes;
    } else {
        enter(State::Idle); // This was Alt with a key, or the end of a control string.
    }
}

/// A byte that can go on from ESC still does so, however late it is. Any other is a key.
void KeyDecoder::take_after_spent_escape(char byte) {
    if (starts_sequence(byte)) {
        enter(State::Sequence, {&byte, 1});
        opening_ = Opening::SpentEscape;
    } else if (starts_control_string(byte)) {
        enter(State::StringStart);
    } else if (byte == control_string_end) {
        enter(State::Idle);
    } else {
        break_off_with(byte);
    }
}

void KeyDecoder::take_in_sequence(char byte) {
    // Only the old form of mouse report may hold bytes that are not printable.
    const bool is_mouse_byte = held_.starts_with(Mouse::old_report_start) && byte != escape;
    if (!is_printable(byte) && !is_mouse_byte) {
        break_off_with(byte);
        return;
    }
    // Alt with [, and later the key A, send the same bytes as rxvt's Shift with Up. Either reading
    // could be a step the wrong way, so neither is taken.
    const bool may_be_typed = paused_ && held_.size() == 1 && byte >= 'a' && byte <= 'z';
    if (may_be_typed) {
        enter(State::Idle);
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

/// Acts on a click or a known key, and drops any other sequence.
void KeyDecoder::take_whole_sequence(std::string_view sequence) {
    std::optional<ui::Key> key;
    if (!is_mouse_report(sequence)) {
        key = key_sent_as(without_modifiers(sequence));
    } else if (const std::optional<ui::Click> click = mouse_.take(sequence)) {
        key = *click;
    }
    // After a spent ESC the key is dropped, because the Esc key has changed the screen under it.
    if (!key || opening_ == Opening::SpentEscape) {
        return;
    }
    const bool with_alt = opening_ == Opening::TwoEscapes;
    if (!with_alt || std::holds_alternative<Direction>(*key)) {
        keys_.push_back(*key);
    }
}

/// Alt with ] sends the same bytes as the start of a control string. A pause and then a byte with
/// which no reply starts show that the player is typing.
void KeyDecoder::take_at_string_start(char byte) {
    if (paused_ && !starts_reply(byte)) {
        break_off_with(byte);
    } else {
        enter(State::ControlString);
        take_in_control_string(byte);
    }
}

/// Skips a control string, whose text is of no use to Lair. No reply has a control character in its
/// text, so any of them ends it: the BEL or the ESC that is meant to, or a key of the player's.
void KeyDecoder::take_in_control_string(char byte) {
    if (byte == escape && !paused_) {
        enter(State::AfterSpentEscape);
    } else if (is_control(byte)) {
        break_off_with(byte);
    }
}

/// Collects pasted text until the mark that ends it.
void KeyDecoder::take_in_paste(char byte) {
    if (byte == escape && paused_) {
        // This starts either the end mark or, if that was lost, a key of the player's.
        keys_.emplace_back(ui::Paste{held_.substr(0, ui::Paste::longest)});
        break_off_with(byte);
        return;
    }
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

} // namespace lair::term
