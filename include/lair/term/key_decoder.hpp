// Turns the bytes from a terminal into keys.
//
// ncurses knows only the sequences in the terminal's description, and hands over the rest letter by
// letter, where a stray A would be a step to the left. This reads the grammar of ECMA-48 instead,
// so that any sequence, known or not, is taken whole.
#pragma once

#include "lair/ui/key.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lair::term {

/// What an escape byte means when a key comes right after it.
enum class EscapePrefix {
    Alt,    ///< Alt was held, and Lair has no use for such keys
    Escape, ///< tmux and screen hold Esc back, and send it together with the next key
};

class KeyDecoder {
public:
    explicit KeyDecoder(EscapePrefix prefix = EscapePrefix::Alt) : prefix_(prefix) {}

    /// A sequence may be split over any number of calls.
    std::vector<ui::Key> feed(std::string_view bytes);

    /// How long to wait for the rest of a sequence. Nothing if none is open.
    std::optional<std::chrono::milliseconds> patience() const;

    /// The rest did not come: an escape byte was the Esc key, and half a sequence is dropped.
    std::vector<ui::Key> time_out();

    /// Whether the terminal has said where its cursor is, since this was last asked.
    bool take_cursor_report() { return std::exchange(cursor_reported_, false); }

private:
    enum class State {
        Ground,
        Escape,        ///< after ESC, or two of them
        Sequence,      ///< after ESC [ or ESC O
        ControlString, ///< a terminal's answer, up to BEL or ESC backslash
        Paste,
    };

    void take(char byte);
    void take_plain(char byte);
    void take_after_escape(char byte);
    void take_prefixed(char byte);
    void take_in_sequence(char byte);
    void take_in_paste(char byte);
    void take_mouse_report(std::string_view sequence);
    void enter(State state, std::string_view held = {});

    EscapePrefix prefix_;
    State state_ = State::Ground;
    std::string held_;               ///< what has come since ESC, cut short if it is long
    bool with_alt_ = false;          ///< the open sequence began with two escape bytes
    std::optional<ui::Click> press_; ///< a button that is down
    std::vector<ui::Key> keys_;
    bool cursor_reported_ = false;
};

} // namespace lair::term
