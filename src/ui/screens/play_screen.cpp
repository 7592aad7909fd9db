#include "ui/screens/screens.hpp"

#include "lair/text/english.hpp"
#include "lair/text/events.hpp"
#include "ui/parts/cards.hpp"
#include "ui/screens/cave_screen.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

class PlayScreen final : public CaveScreen {
public:
    PlayScreen(Context& context, Run& run) : CaveScreen(context), run_(run) {
        if (run.kind().is_deep()) {
            log().say({text::arrival(run), plain(Ink::Accent)});
        }
        log().note(known().rules, text::standing(known()), letters());
    }

private:
    const Run& run() const override { return run_; }

    Outcome carry_out(const Action& action) override { return run_.act(action); }

    bool interrupts() const override { return known().nothing_is_left(); }

    Reply after_actions() override {
        if (!run_.game().ending() && known().nothing_is_left()) {
            perform(Descend{});
        }
        return run_.game().ending() ? Reply{Replace{ending_screen(context(), run_)}} : Stay{};
    }

    CaveView view() const override {
        CaveView view = CaveView::of(run_);
        if (known().won) {
            const std::string way =
                run_.prize() > 0
                    ? fmt::format("The way out is open, with a prize of {}", run_.prize())
                    : "The way down is open";
            view.remarks = {{fmt::format("{}: press {}, or stay for {}.", way,
                                         key_name(Input::Descend, letters()),
                                         text::counted(known().gems_left().size(), "gem")),
                             bold(Ink::Gold)}};
        }
        return view;
    }

    Binding way_out() override {
        return {Input::Pause, [this] { return pause(); }};
    }

    Reply pause() {
        return ask(context(), "Leave this cave?",
                   {{Input::PlayOn, "Play on", [] { return Close{}; }},
                    {Input::ToMenu, run_.location() ? "Menu (the game is kept)" : "Menu",
                     [this] { return leave(context(), run_, OpenMenu{}); }},
                    {Input::GiveUp, "Give up", [this] { return give_up(); }}});
    }

    Reply give_up() {
        std::string question = "Give up? The cave is revealed, and it counts as a loss.";
        if (known().won) {
            question = "Give up? You climb out with the score that you have.";
        } else if (run_.kind().has_doors()) {
            question += " Your score is halved.";
        }
        return confirm(context(), question, [this] {
            run_.give_up();
            context().motion.emplace();
            return Replace{screen_for(context(), run_)};
        });
    }

    Run& run_;
};

} // namespace

ScreenPtr play_screen(Context& context, Run& run) {
    return std::make_unique<PlayScreen>(context, run);
}

ScreenPtr screen_for(Context& context, Run& run) {
    switch (run.phase()) {
    case Phase::Doors: return doors_screen(context, run);
    case Phase::Cave: return play_screen(context, run);
    default: return run.climbed_out() ? summary_screen(context, run) : ending_screen(context, run);
    }
}

Reply leave(Context& context, const Run& run, const Request& request) {
    const bool begun = run.depth() > 1 || (!run.attempts().empty() && run.game().steps() > 0);
    if (run.over() || run.location() || !begun) {
        return request;
    }
    return confirm(context, "This game is not being saved. Leave, and lose it?",
                   [request] { return request; });
}

} // namespace lair::ui
