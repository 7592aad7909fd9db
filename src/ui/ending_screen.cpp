#include "lair/ui/ending_screen.hpp"

#include "lair/assets.hpp"
#include "lair/text/events.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/cave_view.hpp"
#include "lair/ui/layout.hpp"
#include "lair/ui/pages.hpp"
#include "lair/ui/play_screen.hpp"
#include "lair/ui/review_screen.hpp"

#include <fmt/core.h>

namespace lair::ui {
namespace {

std::string_view art_for(Fate fate) {
    switch (fate) {
    case Fate::FoundGold: return assets::art_found_gold;
    case Fate::SlewWumpus: return assets::art_slew_wumpus;
    case Fate::EatenByMonster: return assets::art_eaten_by_monster;
    case Fate::EatenByWumpus: return assets::art_eaten_by_wumpus;
    case Fate::FellInPit: return assets::art_fell_in_pit;
    case Fate::Missed: return assets::art_missed;
    case Fate::GaveUp: break;
    }
    return assets::art_gave_up;
}

/// Movement keys and Enter may still be held down from the last move, so they do nothing here.
class EndingScreen : public Screen {
public:
    EndingScreen(Run& run, KeyScheme scheme)
        : run_(run), scheme_(scheme), descent_(descends(run.setup().mode)),
          summary_(text::summary(run.attempt(), run.attempt().verdict())) {}

    Size least_size() const override { return least_window_for(run_.known().rules.size); }

    void draw(Canvas& canvas) override {
        if (in_finale_) {
            draw_finale(canvas);
        } else {
            draw_cave(canvas);
        }
    }

    Reply press(const Key& key) override {
        if (is(key, 'n') || is(key, ' ')) {
            return go_on();
        }
        if (is(key, 't') && !descent_) {
            return Request{Retry{}};
        }
        if (is(key, 'v')) {
            return review_screen(run_, run_.location(), scheme_);
        }
        if (is(key, '?')) {
            return game_help(run_.known().rules, run_.setup().mode, scheme_);
        }
        return is(key, Special::Escape) ? leave(run_, OpenMenu{}) : Stay{};
    }

private:
    bool finale_awaits() const { return descent_ && run_.won() && !in_finale_; }

    Reply go_on() {
        if (run_.can_descend()) {
            run_.apply(Descend{});
            return ShowRun{};
        }
        if (finale_awaits()) {
            in_finale_ = true;
            summary_ = text::summary(run_.attempt(), run_.verdict());
            return Stay{};
        }
        return Request{next_order(run_.setup())};
    }

    std::vector<KeyHint> keys() const {
        std::string_view next = descent_ ? "new Descent" : "next cave";
        if (run_.can_descend() || finale_awaits()) {
            next = run_.can_descend() ? "go down" : "climb out";
        }
        std::vector<KeyHint> hints{{"n/Space", next, 'n'}};
        if (!descent_) {
            hints.push_back(letter_hint('t', "try again"));
        }
        hints.insert(hints.end(), {letter_hint('v', "review"), escape_hint("menu"),
                                   letter_hint('?', "help"), letter_hint('q', "quit")});
        return hints;
    }

    void draw_cave(Canvas& canvas) const {
        const Game& game = run_.game();
        const Rules& rules = game.known().rules;
        const Ending& ending = game.ending().value();
        CaveView view(run_.setup(), run_.depth(), Scene(run_.attempt()));
        const Ink ink = game.won() ? Ink::Safe : Ink::Danger;
        std::string happened = text::messages_for(rules, ending).front();
        if (run_.can_descend()) {
            view.heading = {fmt::format(" Depth {} cleared! ", run_.depth()), badge(ink)};
            view.art = {std::string(assets::art_stairs), plain(Ink::Gold)};
            happened += fmt::format(" A stair leads to {}.", text::depth_name(run_.depth() + 1));
        } else {
            view.heading = {" Game Over! ", badge(ink)};
            view.art = {std::string(art_for(ending.fate)), plain(game.won() ? Ink::Gold : ink)};
            happened += run_.won() ? " You win!" : " You lose.";
        }
        view.facts = {{"Steps", std::to_string(game.steps())}};
        if (rules.traits().scored) {
            view.facts.push_back({"Score", std::to_string(run_.score())});
        }
        if (descent_) {
            view.facts.push_back(
                {"Won", fmt::format("{} of {}", run_.caves_won(), descent_depths)});
        }
        view.remarks = {{happened, bold(ink)}, {summary_, bold()}};
        if (const auto share = text::share_line(run_)) {
            view.remarks.push_back({*share, plain(Ink::Accent)});
        }
        view.keys = keys();
        view.draw(canvas);
    }

    void draw_finale(Canvas& canvas) const {
        const Rect area = centred({usual_window.width - 2, usual_window.height}, canvas.size());
        const int gap = area.height == usual_window.height ? 1 : 0;
        int y = canvas.write_art(area.row(0), assets::art_victory, plain(Ink::Gold)) + gap;
        const auto say = [&](std::string_view words, Pen pen) {
            for (const std::string_view line : text::wrap(words, area.width)) {
                canvas.write_centred(area.row(y++), line, pen);
            }
        };
        say("You climb out of the dark, into the morning.", plain());
        say(text::descent_summary(run_), bold(Ink::Gold));
        y += gap;
        int depth = 0;
        for (const Attempt& attempt : run_.attempts()) {
            ++depth;
            say(fmt::format("{}  {:<19}{:>5}{:>11}", depth,
                            text::capitalised(text::depth_name(depth)),
                            name(attempt.known().rules.size),
                            text::counted(attempt.game().steps(), "step")),
                plain());
        }
        y += gap;
        say(summary_, bold());
        say(text::share_line(run_).value_or(""), plain(Ink::Accent));
        draw_key_bar(canvas, area, keys());
    }

    Run& run_;
    KeyScheme scheme_;
    bool descent_;
    std::string summary_;
    bool in_finale_ = false;
};

} // namespace

Open ending_screen(Run& run, KeyScheme scheme) {
    return std::make_unique<EndingScreen>(run, scheme);
}

} // namespace lair::ui
