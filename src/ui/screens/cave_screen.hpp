// The controls of a cave: walking, the cursor, the bow, hints and odds.
#pragma once

#include "lair/reason/odds.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/remark.hpp"
#include "lair/ui/inputs.hpp"
#include "ui/parts/cave_view.hpp"
#include "ui/parts/log.hpp"

namespace lair::ui {

/// With the odds, it gives the risk of missing.
text::Remark aim_caption(const Knowledge& known, std::optional<Direction> direction,
                         const std::optional<Odds>& odds);

/// What to do with a cursor that was opened for this purpose.
std::string_view pointing_caption(Input purpose);

/// "C2: pit 20%, Wumpus 5%."
std::string room_caption(const Knowledge& known, const Odds& odds, Room room);

/// The risk of the unexplored rooms on which the map prints none.
std::string odds_caption(const Knowledge& known, const Odds& odds);

class CaveScreen : public Screen {
public:
    using Screen::Screen;

    void draw(Frame& frame, Rect area) override;
    std::vector<Binding> bindings() override;
    Letters letters() const override;
    Size least_size() const override { return least_window_for(known().rules); }

protected:
    /// What came of an action, or why it was taken back.
    using Outcome = std::variant<Event, text::Remark>;

    virtual const Run& run() const = 0;
    virtual Outcome carry_out(const Action& action) = 0;
    /// Whether the last action must end a walk, to let something be said.
    virtual bool interrupts() const { return false; }
    /// After each key that acted.
    virtual Reply after_actions() = 0;
    /// What Esc does when nothing is open.
    virtual Binding way_out() = 0;
    virtual CaveView view() const { return CaveView::of(run()); }

    const Knowledge& known() const { return run().known(); }
    Log& log() { return log_; }

    /// One action, with its messages and its motion. False if it should end a walk.
    bool perform(const Action& action);

private:
    struct Walking {};
    struct Pointing {
        Room cursor;
        Input purpose; ///< what Enter does: WalkThere, MarkThere or ThrowThere
    };
    struct Aiming {
        std::optional<Direction> direction;
    };

    std::vector<Binding> walking_bindings();
    std::vector<Binding> pointing_bindings(Pointing& pointing);
    std::vector<Binding> aiming_bindings(Aiming& aiming);
    void add_shoot(std::vector<Binding>& list);
    bool has_stone() const { return run().pack().stones > 0; }

    Reply click(Room room, Button button);
    Reply point(Input purpose);
    Reply use(const Pointing& pointing);
    Reply step(const Press& press);
    Reply walk_to(Room room);
    Reply explore();
    Reply cycle_mark(Room room);
    Reply take_turn(const std::vector<Action>& actions);
    Reply say(const std::string& message);

    Reply with_help(const std::function<void()>& show);
    Reply hint(std::optional<Room> room);
    Reply toggle_odds();
    Reply back_to_walking();

    static text::Hinter fresh_hinter() { return {text::Voice::Screen, "Press i again"}; }

    std::variant<Walking, Pointing, Aiming> state_;
    Log log_;
    text::Hinter hinter_ = fresh_hinter();
    std::optional<text::Remark> remark_; ///< a hint, or why a step was taken back
    bool shows_odds_ = false;
    bool just_bumped_ = false;
};

} // namespace lair::ui
