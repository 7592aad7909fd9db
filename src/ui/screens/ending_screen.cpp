#include "ui/screens/screens.hpp"

#include "lair/text/results.hpp"
#include "ui/parts/cave_view.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

/// Movement keys and Enter may still be held down from the last move, so they do nothing here.
class EndingScreen : public Screen {
public:
    EndingScreen(Context& context, Run& run, turn::CaveResult result)
        : Screen(context), run_(run), result_(std::move(result)), tip_(text::way_to_fair(run)) {}

    Size least_size() const override { return least_window_for(run_.known().rules); }

    void draw(Frame& frame, Rect area) override {
        const Ending& ending = run_.game().ending().value();
        const bool won = is_win(ending.fate);
        CaveView view = CaveView::of(run_);
        if (!run_.kind().is_deep() && run_.known().rules.traits().scored) {
            view.panel.facts.back().push_back(
                fact("Score", std::to_string(run_.score()), Ink::Gold));
        }
        std::string_view outcome = "You lose.";
        view.panel.banner = {"Game Over!", badge(Ink::Danger)};
        if (won) {
            const std::string_view last =
                run_.kind().has_doors() ? "You win!" : "You win! Game Over!";
            outcome = run_.over() ? last : "A stair leads down.";
            view.panel.banner = {run_.over() ? "You win!"
                                             : fmt::format("Depth {} cleared!", view.scene.depth),
                                 badge(Ink::Gold)};
            view.panel.trophy = sprite_for(ending.fate);
        }
        view.remarks = {
            {fmt::format("{} {}", result_.outcome, outcome), bold(won ? Ink::Gold : Ink::Danger)},
            {result_.verdict, plain()},
            {tip_, plain(Ink::Advice)}};
        view.draw(frame, area, context());
    }

    std::vector<Binding> bindings() override {
        std::vector<Binding> list;
        if (run_.kind().is_deep()) {
            list.emplace_back(input::go_on, [this] { return go_on(); });
        } else {
            list.emplace_back(input::new_game,
                              [this] { return Request{next_order(run_.order())}; });
            list.emplace_back(input::retry, [] { return Request{Retry{}}; });
        }
        list.emplace_back(input::review,
                          [this] { return Push{review_screen(context(), run_, run_.location())}; });
        list.emplace_back(input::menu, [this] { return leave(context(), run_, OpenMenu{}); });
        list.push_back(cave_help(context(), run_.known().rules, run_.mode()));
        return list;
    }

private:
    Reply go_on() {
        if (run_.over()) {
            return Replace{summary_screen(context(), run_)};
        }
        turn::Referee(run_, {}).take(Descend{}); // which an Expedition has done already
        return Replace{screen_for(context(), run_)};
    }

    Run& run_;
    turn::CaveResult result_;
    std::string tip_;
};

} // namespace

ScreenPtr ending_screen(Context& context, Run& run, turn::CaveResult result) {
    return std::make_unique<EndingScreen>(context, run, std::move(result));
}

} // namespace lair::ui
