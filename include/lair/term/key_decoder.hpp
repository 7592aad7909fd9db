// Turns the bytes from a terminal into keys.
//
// A terminal sends an arrow, a click or a paste as an escape sequence: the byte ESC and a few more.
// ncurses knows only the sequences in the terminal's description, and hands over the rest letter by
// letter, and the game would take a stray A for a step to the left. This decoder follows ECMA-48,
// the standard that gives all such sequences one grammar, so that any sequence, known or not, is
// taken whole.
#pragma once

#include "lair/ui/key.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lair::term {

/// What an escape byte means when a key comes right after it.
enum class EscapePrefix {
    Alt,    ///< Alt was held with the key. Lair has no use for such keys, and drops them.
    Escape, ///< Esc was pressed: tmux and screen hold it back, and send it with the next key.
};

/// A state machine that takes one byte at a time, and collects the keys that the bytes complete.
class KeyDecoder {
public:
    explicit KeyDecoder(EscapePrefix prefix = EscapePrefix::Alt) : prefix_(prefix) {}

    /// Returns the keys that these bytes complete. A sequence may be split over any number of
    /// calls.
    std::vector<ui::Key> feed(std::string_view bytes);

    /// How long the caller should wait for the rest of an unfinished sequence before it calls
    /// time_out(). Returns nothing if no sequence is unfinished.
    std::optional<std::chrono::milliseconds> patience() const;

    /// Gives up waiting for the rest of a sequence, and returns any keys that its bytes turn out to
    /// be. A lone escape byte was the Esc key, and half a sequence is dropped.
    std::vector<ui::Key> time_out();

    /// Whether the terminal has reported where its cursor is since the last call of this function.
    bool take_cursor_report() { return std::exchange(cursor_reported_, false); }

private:
    enum class State {
        Idle,          ///< No sequence is unfinished.
        AfterEscape,   ///< ESC has come, once or twice.
        Sequence,      ///< ESC [ or ESC O has come, and the sequence's last byte has not.
        ControlString, ///< The terminal is sending a text, which ends with BEL or ESC backslash.
        Paste,         ///< The mark that starts a paste has come, and the one that ends it has not.
    };

    void enter(State state, std::string_view held = {});

    // These take the next byte: the first in any state, and the others each in one state.
    void take(char byte);
    void take_when_idle(char byte);
    void take_after_escape(char byte);
    void take_in_sequence(char byte);
    void take_in_control_string(char byte);
    void take_in_paste(char byte);

    void take_key_after_escape(char byte);
    void take_whole_sequence(std::string_view sequence);
    void take_mouse_report(std::string_view sequence);

    EscapePrefix prefix_;
    State state_ = State::Idle;
    std::string held_;               ///< the bytes that have come since ESC, cut short if many
    bool two_escapes_ = false;       ///< The unfinished sequence began with two escape bytes.
    std::optional<ui::Click> press_; ///< the mouse button that is down, and where it went down
    std::vector<ui::Key> keys_;      ///< the keys that are complete but not yet returned
    bool cursor_reported_ = false;
};

} // namespace lair::term
