// A cave that is over, with all that it hid revealed, and the verdict on how it was played.
#include "ui/screens/screens.hpp"

#include "lair/text/results.hpp"
#include "ui/parts/cave_view.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

class EndingScreen : public Screen {
public:
    EndingScreen(Context& context, Run& run, turn::CaveResult result)
        : Screen(context), run_(run), result_(std::move(result)), tip_(text::way_to_fair(run)) {}

    Size least_size() const override { return least_window_for(run_.known().rules); }

    void draw(Frame& frame, Rect area) override {
        CaveView view = CaveView::of(run_);
        view.panel.banner = banner(view.scene.depth);
        view.panel.portrait = sprite_for(fate());
        // A run of several caves shows its score all along. A single cave shows it only here.
        if (!run_.kind().is_deep() && run_.known().rules.traits().scored) {
            view.panel.figures.push_back(score_fact(run_));
        }
        view.messages.remarks = remarks();
        view.draw(frame, area, context());
    }

    /// The arrow keys and Enter may still be held down from the last move, so they are not bound.
    std::vector<Binding> bindings() override {
        std::vector<Binding> list;
        if (run_.kind().is_deep()) {
            list.emplace_back(input::go_on, [this] { return go_on(); });
        } else {
            list.emplace_back(input::new_game, [this] { return new_game(); });
            list.emplace_back(input::retry, [] { return Request{Retry{}}; });
        }
        list.emplace_back(input::review, [this] { return review(); });
        list.emplace_back(input::menu, [this] { return leave(context(), run_, OpenMenu{}); });
        list.push_back(cave_help(context(), run_.known(), run_.mode()));
        return list;
    }

private:
    Fate fate() const { return run_.game().ending().value().fate; }
    bool won() const { return is_win(fate()); }

    Span banner(int depth) const {
        if (!won()) {
            return {"Game Over!", badge(Ink::Danger)};
        }
        if (run_.over()) {
            return {"You win!", badge(Ink::Gold)};
        }
        return {fmt::format("Depth {} cleared!", depth), badge(Ink::Gold)};
    }

    /// Says what the end of this cave means for the run.
    std::string_view consequence() const {
        if (!won()) {
            return "You lose.";
        }
        if (!run_.over()) {
            return "A stair leads down.";
        }
        return run_.kind().has_doors() ? "You win!" : "You win! Game Over!";
    }

    std::vector<Message> remarks() const {
        Message headline(fmt::format("{} {}", result_.outcome, consequence()), plain());
        headline.stress(consequence(), bold(won() ? Ink::Gold : Ink::Danger));
        return {headline, {result_.verdict, plain()}, {tip_, faint}};
    }

    Reply go_on() {
        if (run_.over()) {
            return Replace{summary_screen(context(), run_)};
        }
        // A Descent goes down to its next cave here. An Expedition went down when the player left
        // the cave, so for an Expedition this action does nothing.
        turn::Referee referee(run_, turn::Audience{});
        referee.take(Descend{});
        return Replace{screen_for(context(), run_)};
    }

    Reply new_game() const { return Request{next_order(run_.order())}; }
    Reply review() const { return Push{review_screen(context(), run_, run_.location())}; }

    Run& run_;
    turn::CaveResult result_;
    std::string tip_; ///< how to get caves that need no luck, or empty if that needs no saying
};

} // namespace

ScreenPtr ending_screen(Context& context, Run& run, turn::CaveResult result) {
    return std::make_unique<EndingScreen>(context, run, std::move(result));
}

} // namespace lair::ui
