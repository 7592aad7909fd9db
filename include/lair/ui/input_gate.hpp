// The rule for input that was meant for another screen.
//
// Hands run ahead of eyes. A key bounces or is held, a click is doubled, or the player types on
// while Lair is busy. If the first input brings a new screen, the rest land on that screen, where
// they could open a door or say Yes to a question that nobody has read. So an input counts only if:
//
// - the screen has been in view for a glance, and
// - it is not an echo. An echo repeats the input that brought the screen, or one that came too soon
//   after it, either as quickly as a double click or because the key is held down.
//
// A player who has seen the screen and then decided is slower than a glance, and so feels nothing.
//
// The only time that passes here is the time that Lair spends waiting, with a frame painted. Keys
// that pile up while it digs, paints or saves therefore come with no time between them, however
// long that work took.
#pragma once

#include "lair/ui/screen.hpp"

#include <optional>

namespace lair::ui {

/// The screen that an input was meant for.
enum class MeantFor {
    ThisScreen,
    AnotherScreen,
    /// It is either a fresh press or a held key's first repeat. If the key is held, it will come
    /// again within InputGate::repeat_time.
    Unsure,
};

class InputGate {
public:
    /// Nobody sees a new screen and answers it in less than this.
    static constexpr Duration glance{100};
    /// The two halves of a double click, or of a doubled key, come within this time.
    static constexpr Duration double_time{500};
    /// A held key begins to repeat within this time. Most keyboards take 250 to 660 ms.
    static constexpr Duration first_repeat_time{1000};
    /// From then on, it comes again within this time.
    static constexpr Duration repeat_time{100};

    /// Lair has waited this long, with the screen in view.
    void wait(Duration time);
    /// The player has something new to look at.
    void note_new_screen();
    /// The last input was deliberate, and so is any repeat of it.
    void expect_no_echo() { may_echo_ = false; }

    /// Takes note of an input, and says which screen it was meant for.
    MeantFor receive(const Key& key);

    /// Whether this key, if it came now, would be one that is held down.
    Hold hold_of(const Key& key) const;
    /// Whether the last key has been silent for so long that it cannot be repeating.
    bool key_is_released() const { return since_last_input_ > repeat_time; }

private:
    MeantFor judge(const Key& key) const;
    bool repeats_last_input(const Key& key) const;

    Duration in_view_{0}; ///< how long the screen has been in view
    Duration since_last_input_{0};
    std::optional<Key> last_input_;
    /// The last input was not meant for this screen, so a repeat of it may not be either.
    bool may_echo_ = false;
};

} // namespace lair::ui
