#include "lair/term/key_decoder.hpp"

#include "lair/core/strings.hpp"

#include <utility>

namespace lair::term {
namespace {

using ui::Special;

constexpr char escape = '\x1b';
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t longest_parameters = 32;

bool is_printable(char byte) {
    return byte >= ' ' && byte <= '~';
}

std::optional<ui::Key> key_for(std::string_view sequence) {
    if (const auto arrow = std::string_view("ABDC").find(sequence);
        sequence.size() == 1 && arrow < 4) {
        return all_directions.at(arrow);
    }
    if (sequence == "H" || sequence == "1~" || sequence == "7~") {
        return Special::Home;
    }
    if (sequence == "F" || sequence == "4~" || sequence == "8~") {
        return Special::End;
    }
    return sequence == "M" ? std::optional<ui::Key>(Special::Enter) : std::nullopt;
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
    switch (state_) {
    case State::Ground: return std::nullopt;
    case State::Escape:
    case State::DoubleEscape: return 25ms;
    case State::Paste: return 2s;
    // So far it may be just Alt and a key, and then the next key is not part of it.
    case State::ControlString: return held_.empty() ? 25ms : 500ms;
    default: return held_.empty() ? 150ms : 500ms;
    }
}

std::vector<ui::Key> KeyDecoder::time_out() {
    if (state_ == State::Escape || state_ == State::DoubleEscape) {
        keys_.assign(state_ == State::Escape ? 1 : 2, Special::Escape);
    }
    enter(State::Ground);
    return std::exchange(keys_, {});
}

void KeyDecoder::enter(State state) {
    state_ = state;
    held_.clear();
}

void KeyDecoder::take(char byte) {
    switch (state_) {
    case State::Ground: take_plain(byte); break;
    case State::Escape:
    case State::DoubleEscape: take_after_escape(byte); break;
    case State::Sequence: take_in_sequence(byte); break;
    case State::Skip: enter(State::Ground); break;
    case State::OldMouse:
        held_ += byte;
        if (held_.size() == 3) {
            const auto value = [&](std::size_t i) {
                return static_cast<unsigned char>(held_[i]) - 32;
            };
            report_click(value(0), value(1), value(2));
            enter(State::Ground);
        }
        break;
    case State::ControlString:
        held_ = byte;
        if (byte == '\a' || byte == escape) {
            enter(byte == escape ? State::Escape : State::Ground);
        }
        break;
    case State::Paste:
        held_ = held_.substr(held_.size() == paste_end.size() ? 1 : 0) + byte;
        if (held_ == paste_end) {
            enter(State::Ground);
        }
        break;
    }
}

void KeyDecoder::take_plain(char byte) {
    if (byte == escape) {
        enter(State::Escape);
    } else if (byte == '\r' || byte == '\n') {
        keys_.emplace_back(Special::Enter);
    } else if (byte == '\b' || byte == '\x7f') {
        keys_.emplace_back(Special::Backspace);
    } else if (byte == '\f') {
        keys_.emplace_back(Special::Redraw);
    } else if (is_printable(byte)) {
        keys_.emplace_back(lower(byte));
    }
}

void KeyDecoder::take_after_escape(char byte) {
    with_alt_ = state_ == State::DoubleEscape;
    if (byte == '[' || byte == 'O') {
        introducer_ = byte;
        enter(State::Sequence);
        return;
    }
    if (with_alt_) {
        keys_.emplace_back(Special::Escape);
    }
    if (byte == escape) {
        enter(State::DoubleEscape);
    } else {
        const bool opens_string = std::string_view("]P_^").find(byte) != std::string_view::npos;
        enter(opens_string ? State::ControlString : State::Ground);
    }
}

void KeyDecoder::take_in_sequence(char byte) {
    const bool bare = introducer_ == '[' && held_.empty();
    // rxvt ends some keys with $, which the standard keeps for the middle of a sequence.
    const bool is_final = byte >= '@' || (byte == '$' && parse_number<int>(held_));
    if (!is_printable(byte)) {
        enter(State::Ground);
        take_plain(byte);
    } else if (bare && (byte == '[' || byte == 'M')) {
        enter(byte == 'M' ? State::OldMouse : State::Skip);
    } else if (is_final) {
        finish_sequence(byte);
    } else if (held_.size() < longest_parameters) {
        held_ += byte;
    }
}

void KeyDecoder::finish_sequence(char final_byte) {
    const std::string sequence = held_ + final_byte;
    if (held_.starts_with('<') && final_byte == 'M') {
        const auto [button, place] = split_once(std::string_view(held_).substr(1), ';');
        const auto [column, row] = split_once(place, ';');
        const auto number = [](std::string_view text) {
            return parse_number<int>(text).value_or(-1);
        };
        report_click(number(button), number(column), number(row));
    } else if (const auto key = key_for(sequence); key && !with_alt_) {
        keys_.push_back(*key);
    }
    enter(sequence == "200~" ? State::Paste : State::Ground);
}

/// Terminals count from 1. Other buttons are the middle one, the wheel, releases and drags.
void KeyDecoder::report_click(int button, int column, int row) {
    constexpr int left = 0;
    constexpr int right = 2;
    if ((button == left || button == right) && column > 0 && row > 0) {
        keys_.emplace_back(ui::Click{{column - 1, row - 1}, button == right});
    }
}

} // namespace lair::term
