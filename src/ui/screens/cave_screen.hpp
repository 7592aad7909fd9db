// The screen on which a cave is played: walking, pointing at a room with the cursor, aiming the
// bow, hints and odds.
//
// Its code is in four files. cave_keys.cpp says which inputs it takes, cave_turns.cpp carries them
// out, and cave_screen.cpp draws the result. cave_pins.cpp has what is particular to pinning clues.
#pragma once

#include "lair/turn/referee.hpp"
#include "lair/ui/inputs.hpp"
#include "ui/parts/cave_view.hpp"

namespace lair::ui {

/// What a run's cave and a lesson share. They differ in what follows a turn, and in what Esc does.
class CaveScreen : public Screen {
public:
    CaveScreen(Context& context, turn::Referee referee)
        : Screen(context), referee_(std::move(referee)) {}

    void draw(Frame& frame, Rect area) override;
    std::vector<Binding> bindings() override;
    Letters letters() const override;
    Size least_size() const override { return least_window_for(known().rules); }

protected:
    /// Decides which screen follows a turn.
    virtual Reply after(const turn::Turn& turn) = 0;
    /// What Esc does when there is no cursor, bow or hint to put away.
    virtual Binding way_out() = 0;
    /// The picture of the cave, with the player's task if there is one, such as a lesson's. The
    /// log, the cursor and the odds are left for whole_view() to add.
    virtual CaveView view() const;

    const Run& run() const { return referee_.run(); }
    const Knowledge& known() const { return run().known(); }

    /// Adds to the messages about the last move.
    void tell(Message message) { events_.push_back(std::move(message)); }
    void tell(const Event& event);
    /// Tells the referee what the player wants to do, and shows what comes of it.
    Reply wish(const turn::Wish& wanted);

private:
    /// What the player called up the cursor for. Enter or a click does this to the room under it.
    enum class Purpose { Walk, Mark, Throw };

    // The screen is in one of four states, in which the arrow keys move different things.
    struct Walking {};
    struct Pointing {
        Room cursor;
        Purpose purpose;
    };
    /// The cursor has gone up off the map, to the count of a column, a vein or the whole cave.
    struct AboveMap {
        std::size_t count; ///< an index in text::told_counts()
        Pointing from;
    };
    struct Aiming {
        std::optional<Direction> direction;
        /// The room that the player pointed at to aim. A second click on it shoots.
        std::optional<Room> target{};
    };

    // cave_screen.cpp
    CaveView whole_view();
    std::vector<Message> log() const;
    void add_remark(CaveView& shown) const;
    void add_odds_caption(CaveView& shown) const;
    std::string pointing_caption(Pointing pointing) const;
    std::string enter_caption(Room room) const;

    // cave_keys.cpp
    std::vector<Binding> state_bindings();
    std::vector<Binding> walking_bindings();
    std::vector<Binding> pointing_bindings(Pointing pointing);
    std::vector<Binding> aiming_bindings(Aiming aiming);
    // This and the next four make bindings, and are named for what the bound key does.
    Binding wishes(const Input& input, const turn::Wish& wanted);
    Binding opens_cursor(const Input& input, Purpose purpose);
    Binding uses_cursor(const Input& input, Room room, Purpose purpose);
    Binding draws_bow();
    Binding goes_back_to_walking(const Input& input);
    Input enter_input(Pointing pointing) const;
    bool can_chord() const;
    bool chord_is_useful() const;
    /// Any direction would do here, since the rules allow a shot in all four or in none.
    bool can_shoot() const { return run().allows(Shoot{Direction::Up}); }
    bool has_stone() const { return run().pack().stones > 0; }

    // cave_turns.cpp
    Reply step(const Press& press);
    Reply open_cursor(Purpose purpose);
    Reply move_cursor(const Press& press);
    Reply use_cursor(Room room, Purpose purpose);
    Reply aim(std::optional<Direction> direction);
    Reply aim_at(Room room);
    Reply click_while_aiming(Aiming aiming, Room room, Button button);
    Reply back_to_walking();
    Reply click(Room room, Button button);
    Reply clear_around(Room room);
    void show(const turn::Turn& turn);
    void show_deeds(const std::vector<turn::Deed>& deeds);

    // cave_pins.cpp
    const Marks& marks() const { return run().attempt().marks(); }
    std::optional<text::Citation> clue_under_cursor() const;
    Reply toggle_pin(const text::Citation& cited);
    Input pin_input(const text::Citation& cited) const;
    Reply go_above_map(Pointing from);
    Reply move_above_map(const Press& press);
    std::vector<Binding> above_map_bindings();
    std::string above_map_caption() const;

    turn::Referee referee_;
    std::variant<Walking, Pointing, AboveMap, Aiming> state_;
    std::vector<Message> events_;        ///< what happened in the last move
    std::vector<Message> notes_;         ///< what the referee said about the last wish
    std::optional<text::Remark> remark_; ///< a hint, or why a step was taken back
    /// The clues of the knot that the last wish untied. They are tagged until the next wish.
    std::vector<text::Citation> praised_clues_;
    Pins pins_;
    bool shows_odds_ = false;
};

} // namespace lair::ui
