// The screen on which a run's cave is played, and the ways into and out of a run's screens.
#include "ui/screens/screens.hpp"

#include "lair/text/english.hpp"
#include "lair/text/events.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/dialog.hpp"
#include "ui/screens/cave_screen.hpp"
#include "ui/screens/refereeing.hpp"

namespace lair::ui {
namespace {

turn::Referee referee_of(Run& run, Settings& settings) {
    return {run, audience_for(run.known().rules, &settings.lessons_and_tips_done)};
}

/// The first message in each cave of a run that has several. In the Lair, the last cave whose
/// Wumpus is walled in, the message is that cave's special rule.
std::string welcome_to_cave(const Run& run) {
    if (run.attempt().plaque().lair) {
        return std::string(text::lair_rule);
    }
    return text::arrival(run);
}

class PlayScreen final : public CaveScreen {
public:
    PlayScreen(Context& context, Run& run)
        : CaveScreen(context, referee_of(run, context.settings)), run_(run) {
        if (run.kind().is_deep()) {
            tell(Message(welcome_to_cave(run), plain()));
        }
        tell(text::standing(known()));
    }

private:
    Reply after(const turn::Turn& turn) override {
        if (!turn.result) {
            return Stay{};
        }
        if (run_.climbed_out()) {
            return Replace{summary_screen(context(), run_)};
        }
        return Replace{ending_screen(context(), run_, *turn.result)};
    }

    Binding way_out() override {
        return unlisted({input::pause, [this] { return pause(); }});
    }

    Reply pause() {
        const bool is_saved = run_.location().has_value();
        const Answer play_on{
            .input = input::play_on, .label = "Play on", .act = [] { return Close{}; }};
        const Answer to_menu{.input = input::to_menu,
                             .label = is_saved ? "Menu (the game is kept)" : "Menu",
                             .act = [this] { return leave(context(), run_, OpenMenu{}); }};
        const Answer give_up{
            .input = input::give_up, .label = "Give up", .act = [this] { return wish(GiveUp{}); }};
        return ask(context(), "Leave this cave?", {play_on, to_menu, give_up});
    }

    Run& run_;
};

/// Whether the player has done anything in the run that would be a pity to lose.
bool has_progress(const Run& run) {
    const bool has_stepped = !run.attempts().empty() && run.game().steps() > 0;
    return has_stepped || run.depth() > 1;
}

} // namespace

ScreenPtr screen_for(Context& context, Run& run) {
    switch (run.phase()) {
    case Phase::Doors: return doors_screen(context, run);
    case Phase::Cave: return std::make_unique<PlayScreen>(context, run);
    case Phase::Cleared:
    case Phase::Over: break;
    }
    if (run.climbed_out()) {
        return summary_screen(context, run);
    }
    return ending_screen(context, run, turn::result_of(run, text::Voice::Screen));
}

Reply leave(Context& context, const Run& run, const Request& request) {
    const bool is_saved = run.location().has_value();
    if (run.over() || is_saved || !has_progress(run)) {
        return request;
    }
    return confirm(context, "This game is not being saved. Leave, and risk losing it?",
                   [request] { return request; });
}

} // namespace lair::ui
