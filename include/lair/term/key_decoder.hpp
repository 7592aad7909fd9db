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
#include <vector>

namespace lair::term {

class KeyDecoder {
public:
    /// A sequence may be split over any number of calls.
    std::vector<ui::Key> feed(std::string_view bytes);

    /// How long to wait for the rest of a sequence. Nothing if none is open.
    std::optional<std::chrono::milliseconds> patience() const;

    /// The rest did not come: an escape byte was the Esc key, and anything longer is dropped.
    std::vector<ui::Key> time_out();

private:
    enum class State {
        Ground,
        Escape,        ///< after ESC
        DoubleEscape,  ///< two Esc keys, or Alt and an arrow
        Sequence,      ///< after ESC [ or ESC O
        Skip,          ///< the last byte of a Linux console function key
        OldMouse,      ///< the three bytes after ESC [ M
        ControlString, ///< a terminal's answer, up to BEL or ESC backslash
        Paste,
    };

    void take(char byte);
    void take_plain(char byte);
    void take_after_escape(char byte);
    void take_in_sequence(char byte);
    void finish_sequence(char final_byte);
    void report_click(int button, int column, int row);
    void enter(State state);

    State state_ = State::Ground;
    char introducer_ = 0;
    bool with_alt_ = false;
    std::string held_; ///< the bytes of the open sequence that matter; never more than a few dozen
    std::vector<ui::Key> keys_;
};

} // namespace lair::term
