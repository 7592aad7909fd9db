#include "ui/screens/screens.hpp"

#include "ui/parts/cave_view.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

/// Movement keys and Enter may still be held down from the last move, so they do nothing here.
class EndingScreen : public Screen {
public:
    EndingScreen(Context& context, Run& run, turn::CaveResult result)
        : Screen(context), run_(run), result_(std::move(result)) {}

    Size least_size() const override { return least_window_for(run_.known().rules); }

    void draw(Frame& frame, Rect area) override {
        const Ending& ending = run_.game().ending().value();
        const bool won = is_win(ending.fate);
        CaveView view = CaveView::of(run_);
        view.panel.sprite = sprite_for(ending.fate);
        view.panel.rules.clear();
        if (!run_.kind().is_deep() && run_.known().rules.traits().scored) {
            view.panel.cave.push_back({"Score", std::to_string(run_.score()), Ink::Gold});
        }
        std::string_view outcome = "You lose.";
        if (!won) {
            view.panel.headings = {{" Game Over! ", badge(Ink::Danger)}};
        } else if (run_.over()) {
            view.panel.headings = {{" You win! ", badge(Ink::Gold)}};
            outcome = "You win! Game Over!";
        } else {
            view.panel.headings = {
                {fmt::format(" Depth {} cleared! ", view.scene.depth), badge(Ink::Gold)}};
            outcome = "A stair leads down.";
        }
        view.remarks = {
            {fmt::format("{} {}", result_.outcome, outcome), bold(won ? Ink::Gold : Ink::Danger)},
            {result_.verdict, plain()}};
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
};

} // namespace

ScreenPtr ending_screen(Context& context, Run& run, turn::CaveResult result) {
    return std::make_unique<EndingScreen>(context, run, std::move(result));
}

} // namespace lair::ui
