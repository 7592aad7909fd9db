#include "ui/screens/screens.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/results.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/cards.hpp"
#include "ui/parts/cave_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::ui {
namespace {

/// The moment before a decision or, with none, the end of a cave.
struct Waypoint {
    int depth;
    const Attempt* attempt;
    const Decision* decision = nullptr;

    bool is_plain() const { return decision != nullptr && lair::is_plain(*decision); }
};

Ink ink_of(Quality quality) {
    switch (quality) {
    case Quality::Proved: return Ink::Safe;
    case Quality::SoundGamble: return Ink::Advice;
    case Quality::NotJudged:
    case Quality::PoorGamble: return Ink::Howl;
    case Quality::NeedlessRisk: break;
    }
    return Ink::Danger;
}

void show_decision(const Decision& decision, const Judgement& judgement, CaveView& view) {
    const text::Remark remark =
        text::explain(decision.known, judgement, text::Voice::Screen, text::ProofLength::LastLink);
    const std::string_view quality = text::name(judgement.quality);
    const std::string heading =
        judgement.quality == Quality::Proved && !is_routine(decision.known, decision.move)
            ? "Insight"
            : text::capitalised(quality);
    view.panel.banner = {heading, badge(ink_of(judgement.quality))};
    view.panel.facts.back().push_back(
        fact("Risk", judgement.made ? text::percent(judgement.made->risk) : "?"));
    view.remarks = {
        {fmt::format("{}: {}. {}", text::heading(decision), quality, remark.text), plain()}};
    view.scene.odds = judgement.outlook.odds();
    view.scene.lit = remark.lit;
    match(
        decision.move, [&](Room room) { view.scene.cursor = room; },
        [&](Shot shot) { view.scene.lit.shot = shot; });
}

class ReviewScreen : public Screen {
public:
    ReviewScreen(Context& context, const Run& run, std::optional<std::string> path)
        : Screen(context), run_(run), path_(std::move(path)), notes_(text::review_notes(run)) {
        int depth = 0;
        for (const Attempt& attempt : run.attempts()) {
            ++depth;
            for (const Decision& decision : attempt.decisions()) {
                waypoints_.push_back({depth, &attempt, &decision});
            }
            waypoints_.push_back({depth, &attempt});
        }
        go_to(opening());
    }

    Letters letters() const override {
        return Letters::in_cave(settings().style.keys, rules().game, run_.mode());
    }
    Size least_size() const override { return least_window_for(rules()); }

    void draw(Frame& frame, Rect area) override {
        const Waypoint& waypoint = at(current_);
        const Attempt& attempt = *waypoint.attempt;
        CaveView view{waypoint.decision != nullptr ? picture::Scene(attempt, *waypoint.decision)
                                                   : picture::Scene(attempt),
                      Header::of_cave(run_, waypoint.depth),
                      {}};
        view.scene.depth = waypoint.depth;
        if (path_) {
            view.log = {{"Saved as " + printable(*path_), faint}};
        }
        const Span share_line{text::share_line(run_).value_or(""), plain(Ink::Accent)};
        const int steps = attempt.game().steps();
        if (const Decision* decision = waypoint.decision) {
            view.panel.facts = {{fact("Step", fmt::format("{} of {}", decision->step, steps))}};
            view.log.push_back({fmt::to_string(fmt::join(notes_, " ")), faint});
            view.log.push_back(share_line);
            show_decision(*decision, judgement_.value(), view);
        } else {
            view.panel.banner = {"The end", badge(attempt.game().lost() ? Ink::Danger : Ink::Gold)};
            view.panel.facts = {{fact("Steps", std::to_string(steps))}};
            view.remarks = {{text::summary(attempt), bold()},
                            {fmt::to_string(fmt::join(notes_, " ")), plain()},
                            share_line};
        }
        view.draw(frame, area, context());
    }

    std::vector<Binding> bindings() override {
        return {{input::jump_to_thought, [this](const Press& press) { return jump(press.by()); }},
                {input::step_through,
                 [this](const Press& press) { return go_to(current_ + press.by()); }},
                {input::first, [this] { return go_to(0); }},
                {input::last, [this] { return go_to(last()); }},
                closes(input::close_review),
                cave_help(context(), rules(), run_.mode())};
    }

private:
    const Waypoint& at(int index) const { return waypoints_.at(static_cast<std::size_t>(index)); }
    int last() const { return static_cast<int>(waypoints_.size()) - 1; }
    const Rules& rules() const { return at(current_).attempt->known().rules; }

    /// The fatal move, or else the first gamble, knot, or move that took any thought. While the run
    /// goes on, it is of the cave that was just won.
    int opening() const {
        if (run_.game().lost()) {
            return run_.game().ending().value().fate == Fate::GaveUp ? last() : last() - 1;
        }
        Budget budget = Budget::for_help();
        const bool lucky =
            (run_.over() ? run_.verdict() : run_.attempt().verdict()) == Verdict::WonWithLuck;
        const auto start =
            std::ranges::find(waypoints_, run_.over() ? 1 : at(last()).depth, &Waypoint::depth);
        auto first = std::ranges::find_if(start, waypoints_.end(), [&](const Waypoint& waypoint) {
            const Decision* decision = waypoint.decision;
            return decision != nullptr && !is_routine(decision->known, decision->move) &&
                   (!lucky || risk_taken(*decision, budget) > 0);
        });
        if (first == waypoints_.end()) {
            first = std::ranges::find_if_not(start, waypoints_.end(), &Waypoint::is_plain);
        }
        return static_cast<int>(first - waypoints_.begin());
    }

    Reply go_to(int index) {
        current_ = std::clamp(index, 0, last());
        if (const Decision* decision = at(current_).decision) {
            judgement_ = judge(decision->known, decision->move);
        }
        return Stay{};
    }

    Reply jump(int by) {
        int index = current_ + by;
        while (index > 0 && index < last() && at(index).is_plain()) {
            index += by;
        }
        return go_to(index);
    }

    const Run& run_;
    std::optional<std::string> path_;
    std::vector<std::string> notes_;
    std::vector<Waypoint> waypoints_;
    int current_ = 0;
    std::optional<Judgement> judgement_; ///< of the current decision, so that drawing never counts
};

} // namespace

ScreenPtr review_screen(Context& context, const Run& run, std::optional<std::string> path) {
    if (run.attempts().empty()) {
        const Paragraph share_line{{text::share_line(run).value_or(""), plain(Ink::Accent)}};
        return book(context,
                    {page_of(context, {"Review",
                                       {{{"No cave was entered, so there is no move.", plain()}},
                                        share_line}})});
    }
    return std::make_unique<ReviewScreen>(context, run, std::move(path));
}

} // namespace lair::ui
