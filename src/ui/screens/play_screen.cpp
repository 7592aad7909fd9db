#include "ui/screens/screens.hpp"

#include "lair/text/english.hpp"
#include "lair/text/events.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"
#include "ui/screens/cave_screen.hpp"

#include <fmt/format.h>

namespace lair::ui {
namespace {

class PlayScreen final : public CaveScreen {
public:
    PlayScreen(Context& context, Run& run)
        : CaveScreen(context,
                     {run, audience_for(run.known().rules, &context.settings.lessons_done)}),
          run_(run) {
        if (run.kind().is_deep()) {
            const bool is_lair = run.attempt().plaque().lair;
            tell(Span{is_lair ? std::string(text::lair_rule) : text::arrival(run),
                      plain(Ink::Accent)});
        }
        tell(text::standing(known()));
    }

private:
    Reply after(const turn::Turn& turn) override {
        if (!turn.result) {
            return Stay{};
        }
        return Replace{run_.climbed_out() ? summary_screen(context(), run_)
                                          : ending_screen(context(), run_, *turn.result)};
    }

    Binding way_out() override {
        return unlisted({input::pause, [this] { return pause(); }});
    }

    Reply pause() {
        return ask(context(), "Leave this cave?",
                   {{input::play_on, "Play on", [] { return Close{}; }},
                    {input::to_menu, run_.location() ? "Menu (the game is kept)" : "Menu",
                     [this] { return leave(context(), run_, OpenMenu{}); }},
                    {input::give_up, "Give up", [this] { return wish(GiveUp{}); }}});
    }

    Run& run_;
};

} // namespace

ScreenPtr screen_for(Context& context, Run& run) {
    switch (run.phase()) {
    case Phase::Doors: return doors_screen(context, run);
    case Phase::Cave: return std::make_unique<PlayScreen>(context, run);
    case Phase::Cleared:
    case Phase::Over: break;
    }
    return run.climbed_out()
               ? summary_screen(context, run)
               : ending_screen(context, run, turn::result_of(run, text::Voice::Screen));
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
