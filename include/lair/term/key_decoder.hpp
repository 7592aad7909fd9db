// Turns the bytes from a terminal into keys.
//
// A terminal sends an arrow, a click or a paste as an escape sequence: the byte ESC and a few more.
// ncurses knows only the sequences in the terminal's description, and hands over the rest letter by
// letter, and the game would take a stray A for a step to the left. This decoder follows ECMA-48,
// the standard that gives all such sequences one grammar, so that any sequence, known or not, is
// taken whole.
//
// Over a network the rest of a sequence may come at any time, so no pause ends one. Only the Esc
// key cannot wait: ESC with a pause after it is that key. If the rest of a sequence follows after
// all, it is dropped.
//
// A sequence that never ends cannot lock the player out. Esc, an arrow or a click breaks off any
// sequence, and then counts as usual. So does any other control key, such as Enter, except in a
// paste. Ctrl-C is a signal, and never comes here.
#pragma once

#include "lair/term/mouse.hpp"
#include "lair/ui/key.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lair::term {

/// What an escape byte means when a key comes right after it.
enum class EscapePrefix {
    Alt,    ///< Alt was held with the key. Lair drops such keys, except for the arrows.
    Escape, ///< Esc was pressed: tmux and screen hold it back, and send it with the next key.
};

/// A state machine that takes one byte at a time, and collects the keys that the bytes complete.
class KeyDecoder {
public:
    explicit KeyDecoder(EscapePrefix prefix = EscapePrefix::Alt) : prefix_(prefix) {}

    /// Returns the keys that these bytes complete. A sequence may be split over any number of
    /// calls.
    std::vector<ui::Key> feed(std::string_view bytes);

    /// How long a silence must last before the caller reports it with time_out(). Returns nothing
    /// if a silence would mean nothing.
    std::optional<std::chrono::milliseconds> patience() const;

    /// Notes a pause in the bytes. Returns the Esc key if the pause came right after ESC.
    std::vector<ui::Key> time_out();

private:
    enum class State {
        Idle,             ///< No sequence is unfinished.
        AfterEscape,      ///< ESC has come, once or twice.
        AfterSpentEscape, ///< ESC has come, and has served as the Esc key or ended a string.
        Sequence,         ///< ESC [ or ESC O has come, and the sequence's last byte has not.
        StringStart,      ///< The mark that starts a control string has come, and no text yet.
        ControlString,    ///< The terminal is sending a text, which ends with BEL or ESC backslash.
        Paste, ///< The mark that starts a paste has come, and the one that ends it has not.
    };

    /// What came before the [ or the O of a sequence.
    enum class Opening { Escape, TwoEscapes, SpentEscape };

    void enter(State state, std::string_view held = {});

    // These take the next byte: the first in any state, and the others each in one state.
    void take(char byte);
    void take_when_idle(char byte);
    void take_after_escape(char byte);
    void take_after_spent_escape(char byte);
    void take_in_sequence(char byte);
    void take_at_string_start(char byte);
    void take_in_control_string(char byte);
    void take_in_paste(char byte);

    void break_off_with(char byte);
    void take_whole_sequence(std::string_view sequence);

    EscapePrefix prefix_;
    State state_ = State::Idle;
    Opening opening_ = Opening::Escape;
    std::string held_;    ///< the bytes of the sequence or the paste so far, cut short if many
    char last_byte_ = 0;  ///< the byte before the one that is being taken
    bool paused_ = false; ///< There has been a pause since that byte.
    Mouse mouse_;
    std::vector<ui::Key> keys_; ///< the keys that are complete but not yet returned
};

} // namespace lair::term
