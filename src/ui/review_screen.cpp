#include "lair/ui/review_screen.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/events.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/cave_view.hpp"
#include "lair/ui/layout.hpp"
#include "lair/ui/pages.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lair::ui {
namespace {

/// The moment before a decision or, with none, the end of a cave.
struct Moment {
    int depth;
    const Attempt* attempt;
    const Decision* decision;
};

Ink ink_of(Quality quality) {
    return std::array{Ink::Safe, Ink::Breeze, Ink::Howl, Ink::Danger}.at(ordinal(quality));
}

class ReviewScreen : public Screen {
public:
    ReviewScreen(const Run& run, std::optional<std::string> path, KeyScheme scheme)
        : run_(run), path_(std::move(path)), scheme_(scheme) {
        int depth = 0;
        for (const Attempt& attempt : run.attempts()) {
            ++depth;
            if (depth == run.depth() && !run.won()) {
                current_ = moments_.size();
            }
            for (const Decision& decision : attempt.decisions()) {
                moments_.push_back({depth, &attempt, &decision});
            }
            moments_.push_back({depth, &attempt, nullptr});
        }
    }

    Size least_size() const override {
        return least_window_for(moments_[current_].attempt->known().rules.size);
    }

    void draw(Canvas& canvas) override {
        const Moment& moment = moments_[current_];
        const Attempt& attempt = *moment.attempt;
        CaveView view(run_.setup(), moment.depth,
                      moment.decision != nullptr ? Scene(moment.decision->known) : Scene(attempt));
        view.facts = {{"Review", fmt::format("{} of {}", current_ + 1, moments_.size())}};
        std::optional<Odds> odds;
        if (moment.decision != nullptr) {
            view.scene.odds = &odds.emplace(moment.decision->known);
            show(*moment.decision, view);
        } else {
            const Game& game = attempt.game();
            view.heading = {" The end ", badge(game.won() ? Ink::Safe : Ink::Danger)};
            view.facts.push_back({"Steps", std::to_string(game.steps())});
            view.remarks = {{text::summary(attempt, attempt.verdict()), bold()}};
        }
        if (path_) {
            view.log = {{"Record: " + printable(*path_), faint}};
        }
        view.keys = {{"←", "back", Direction::Left},     {"→", "on", Direction::Right},
                     {"↑↓", "gambles", Direction::Down}, escape_hint("close"),
                     letter_hint('?', "help"),           letter_hint('q', "quit")};
        view.draw(canvas);
    }

    Reply press(const Key& key) override {
        const std::size_t last = moments_.size() - 1;
        const auto direction = direction_of(key, scheme_, run_.setup().rules.game);
        if (direction || is(key, ' ')) {
            const bool back = direction == Direction::Left || direction == Direction::Up;
            const bool skip = direction == Direction::Up || direction == Direction::Down;
            while (current_ != (back ? 0 : last)) {
                current_ = back ? current_ - 1 : current_ + 1;
                if (!skip || is_gamble(moments_[current_])) {
                    break;
                }
            }
        } else if (is(key, Special::Home) || is(key, Special::End)) {
            current_ = is(key, Special::Home) ? 0 : last;
        } else if (is(key, '?')) {
            return game_help(run_.setup().rules, run_.setup().mode, scheme_);
        } else if (is(key, Special::Escape) || is(key, 'v')) {
            return Close{};
        }
        return Stay{};
    }

private:
    static bool is_gamble(const Moment& moment) {
        return moment.decision != nullptr && risk_taken(*moment.decision) > 0;
    }

    static void show(const Decision& decision, CaveView& view) {
        const Judgement judgement = judge(decision.known, decision.move);
        const text::Remark remark =
            text::explain(decision.known, judgement, text::Lists::Shortened);
        const std::string_view quality = text::name(judgement.quality);
        view.heading = {' ' + text::capitalised(quality) + ' ', badge(ink_of(judgement.quality))};
        view.facts.push_back({"Risk", text::percent(judgement.made.risk)});
        view.remarks = {
            {fmt::format("{}: {}. {}", text::heading(decision), quality, remark.text), plain()}};
        view.scene.lit = remark.lit;
        if (const auto* room = std::get_if<Room>(&decision.move)) {
            view.scene.cursor = *room;
        } else {
            view.scene.lit.shot = std::get<Shot>(decision.move);
        }
    }

    const Run& run_;
    std::optional<std::string> path_;
    KeyScheme scheme_;
    std::vector<Moment> moments_;
    std::size_t current_ = 0;
};

} // namespace

Open review_screen(const Run& run, std::optional<std::string> path, KeyScheme scheme) {
    return std::make_unique<ReviewScreen>(run, std::move(path), scheme);
}

} // namespace lair::ui
