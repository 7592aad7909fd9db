// The controls of a cave: walking, the cursor, the bow, hints and odds.
#pragma once

#include "lair/turn/referee.hpp"
#include "lair/ui/inputs.hpp"
#include "ui/parts/cave_view.hpp"

namespace lair::ui {

turn::Audience audience_for(const Rules& rules, Names* met = nullptr);

/// Has `show` show what came of the wish, after any question of the referee's.
Reply put_to(turn::Referee& referee, const turn::Wish& wish, Context& context,
             const std::function<Reply(const turn::Turn&)>& show);

/// A run and a lesson differ in what comes after a turn.
class CaveScreen : public Screen {
public:
    CaveScreen(Context& context, turn::Referee referee)
        : Screen(context), referee_(std::move(referee)) {}

    void draw(Frame& frame, Rect area) override;
    std::vector<Binding> bindings() override;
    Letters letters() const override;
    Size least_size() const override { return least_window_for(known().rules); }

protected:
    virtual Reply after(const turn::Turn& turn) = 0;
    /// What Esc does when nothing is open.
    virtual Binding way_out() = 0;
    virtual CaveView view() const;

    const Run& run() const { return referee_.run(); }
    const Knowledge& known() const { return run().known(); }
    /// Adds to what is told of the last move.
    void tell(Span message) { events_.push_back(std::move(message)); }
    void tell(const Event& event);
    Reply wish(const turn::Wish& wish);

private:
    struct Walking {};
    struct Pointing {
        Room cursor;
        Input purpose; ///< what Enter does: walk_there, mark or throw_stone
    };
    struct Aiming {
        std::optional<Direction> direction;
    };

    std::vector<Binding> walking_bindings();
    std::vector<Binding> pointing_bindings(Pointing& pointing);
    std::vector<Binding> aiming_bindings(Aiming& aiming);
    Binding shooting();
    bool has_stone() const { return run().pack().stones > 0; }

    Reply click(Room room, Button button);
    Reply point(const Input& purpose);
    Reply use(const Pointing& pointing);
    Reply step(const Press& press);
    Reply back_to_walking();
    void show(const turn::Turn& turn);
    Binding wishing(const Input& input, const turn::Wish& wanted);

    turn::Referee referee_;

    std::variant<Walking, Pointing, Aiming> state_;
    std::vector<Span> events_; ///< of the last move
    std::vector<Span> notes_;  ///< of the last wish

    std::optional<text::Remark> remark_; ///< a hint, or why a step was taken back
    bool shows_odds_ = false;
};

} // namespace lair::ui
