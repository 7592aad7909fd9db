// The review: the player steps through a run's decisions, and sees for each what was known at the
// time, the odds, and the judgement on it.
#include "ui/screens/screens.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/judgements.hpp"
#include "lair/text/names.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/article.hpp"
#include "ui/parts/cave_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::ui {
namespace {

/// A moment at which the review can stop: just before a decision, or at the end of a cave.
struct Waypoint {
    int depth;
    const Attempt* attempt;
    const Decision* decision = nullptr; ///< null at the end of a cave

    /// Whether this is a move that took no thought. Left and Right skip such moves.
    bool is_plain() const { return decision != nullptr && lair::is_plain(*decision); }
    /// Whether this is a move that routine, which uses one clue at a time, does not show to be
    /// safe. Such a move is an insight if it could be proved, and otherwise a gamble.
    bool is_beyond_routine() const {
        return decision != nullptr && !is_routine(decision->known, decision->move);
    }
};

std::vector<Waypoint> waypoints_of(const Run& run) {
    std::vector<Waypoint> waypoints;
    int depth = 0;
    for (const Attempt& attempt : run.attempts()) {
        ++depth;
        for (const Decision& decision : attempt.decisions()) {
            waypoints.push_back({.depth = depth, .attempt = &attempt, .decision = &decision});
        }
        waypoints.push_back({.depth = depth, .attempt = &attempt});
    }
    return waypoints;
}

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

/// Names the quality of a move. A proved move that took more than routine is called an insight.
Span banner_for(const Waypoint& waypoint, Quality quality) {
    const Pen pen = badge(ink_of(quality));
    if (quality == Quality::Proved && waypoint.is_beyond_routine()) {
        return {"Insight", pen};
    }
    return {text::capitalised(text::name(quality)), pen};
}

Fact risk_fact(const Judgement& judgement) {
    const bool risk_is_known = judgement.made.has_value();
    if (!risk_is_known) {
        return {.label = "Risk", .value = "?"};
    }
    return {.label = "Risk", .value = text::percent(judgement.made->risk)};
}

/// Shows a move on the map: the cursor on the room that was entered, or the line of the shot.
void show_move(picture::Scene& scene, const Move& move) {
    if (const auto* room = std::get_if<Room>(&move)) {
        scene.cursor = *room;
    } else {
        scene.lit.shot = std::get<Shot>(move);
    }
}

Span share_line_of(const Run& run) {
    return {text::share_line_on_screen(run), plain(Ink::Accent)};
}

class ReviewScreen : public Screen {
public:
    ReviewScreen(Context& context, const Run& run, std::optional<std::string> path)
        : Screen(context), run_(run), path_(std::move(path)),
          notes_(fmt::to_string(fmt::join(text::review_notes(run), " "))),
          waypoints_(waypoints_of(run)) {
        go_to(opening());
    }

    Letters letters() const override {
        return Letters::in_cave(settings().style.keys, rules().game, run_.mode());
    }
    Size least_size() const override { return least_window_for(rules()); }

    void draw(Frame& frame, Rect area) override {
        const Waypoint& waypoint = at(current_);
        CaveView view = waypoint.decision != nullptr ? decision_view(waypoint) : end_view(waypoint);
        view.draw(frame, area, context());
    }

    std::vector<Binding> bindings() override {
        return {{input::jump_to_thought, [this](const Press& press) { return jump(press); }},
                {input::step_through, [this](const Press& press) { return step(press); }},
                {input::first, [this] { return go_to(0); }},
                {input::last, [this] { return go_to(last()); }},
                closes(input::close_review),
                cave_help(context(), at(current_).attempt->known(), run_.mode())};
    }

private:
    const Waypoint& at(int index) const { return waypoints_.at(static_cast<std::size_t>(index)); }
    int last() const { return static_cast<int>(waypoints_.size()) - 1; }
    const Rules& rules() const { return at(current_).attempt->known().rules; }

    /// What every waypoint shows: its scene, its cave's header and panel, and where the run is
    /// saved.
    CaveView view_of(const picture::Scene& scene, int depth) const {
        CaveView view{.scene = scene, .header = Header::of_cave(run_, depth)};
        view.scene.depth = depth;
        view.panel = Panel::of(run_, view.scene);
        if (path_) {
            view.messages.log.emplace_back("Saved as " + printable(*path_), faint);
        }
        return view;
    }

    CaveView decision_view(const Waypoint& waypoint) const {
        const Decision& decision = *waypoint.decision;
        const Judgement& judgement = judgement_.value();
        const text::Remark why = text::explain(decision.known, judgement, text::Voice::Screen,
                                               text::ProofLength::LastLink);

        CaveView view = view_of(picture::Scene(*waypoint.attempt, decision), waypoint.depth);
        view.scene.odds = judgement.outlook.odds();
        view.scene.lit = why.lit;
        show_move(view.scene, decision.move);

        const int steps = waypoint.attempt->game().steps();
        const Fact step{.label = "Step", .value = fmt::format("{} of {}", decision.step, steps)};
        view.panel.banner = banner_for(waypoint, judgement.quality);
        view.panel.figures = {step, risk_fact(judgement)};

        const std::string verdict = fmt::format("{}: {}. {}", text::heading(decision),
                                                text::name(judgement.quality), why.text);
        view.messages.log.emplace_back(notes_, faint);
        view.messages.log.emplace_back(share_line_of(run_));
        view.messages.remarks = {{verdict, plain()}};
        const bool is_last_decision = &decision == &waypoint.attempt->decisions().back();
        if (const auto chord = waypoint.attempt->fatal_chord(); chord && is_last_decision) {
            view.messages.remarks.emplace_back(text::explain(*chord), plain());
        }
        return view;
    }

    CaveView end_view(const Waypoint& waypoint) const {
        const Attempt& attempt = *waypoint.attempt;
        CaveView view = view_of(picture::Scene(attempt), waypoint.depth);
        view.panel.banner = {"The end", badge(attempt.game().lost() ? Ink::Danger : Ink::Gold)};
        view.panel.figures = {{.label = "Steps", .value = std::to_string(attempt.game().steps())}};
        view.messages.remarks = {
            {text::summary(attempt), bold()}, {notes_, plain()}, share_line_of(run_)};
        return view;
    }

    /// The waypoint at which the review opens, which is the one that the player most wants to see.
    int opening() const {
        // 1. After a loss, that is the fatal move, which comes just before the last waypoint. A
        // player who gave up made no such move, and is shown the end.
        if (run_.game().lost()) {
            const bool gave_up = run_.game().ending().value().fate == Fate::GaveUp;
            return gave_up ? last() : last() - 1;
        }

        // 2. After a win, it is the first gamble if the win was lucky, and else the first insight.
        const Verdict verdict = run_.over() ? run_.verdict() : run_.attempt().verdict();
        const bool lucky = verdict == Verdict::WonWithLuck;
        Budget budget = Budget::for_help();
        for (int index = first_of_interest(); index <= last(); ++index) {
            const Waypoint& waypoint = at(index);
            if (!waypoint.is_beyond_routine()) {
                continue;
            }
            // Without luck every move beyond routine was an insight, so the first will do.
            if (!lucky || risk_taken(*waypoint.decision, budget) > 0) {
                return index;
            }
        }

        // 3. If there was neither, it is the first move that took any thought, or the cave's end.
        int index = first_of_interest();
        // The loop stops, because the end of a cave is never plain.
        while (at(index).is_plain()) {
            ++index;
        }
        return index;
    }

    /// Where to start looking for a move to show. That is the start of the run if the run is over,
    /// and otherwise the start of the cave just won.
    int first_of_interest() const {
        if (run_.over()) {
            return 0;
        }
        const auto first = std::ranges::find(waypoints_, at(last()).depth, &Waypoint::depth);
        return static_cast<int>(first - waypoints_.begin());
    }

    Reply go_to(int index) {
        current_ = std::clamp(index, 0, last());
        if (const Decision* decision = at(current_).decision) {
            judgement_ = judge(decision->known, decision->move);
        }
        return Stay{};
    }

    Reply step(const Press& press) { return go_to(current_ + press.offset()); }

    /// Goes forwards or back, past the moves that took no thought.
    Reply jump(const Press& press) {
        int index = current_ + press.offset();
        while (index > 0 && index < last() && at(index).is_plain()) {
            index += press.offset();
        }
        return go_to(index);
    }

    const Run& run_;
    std::optional<std::string> path_;
    std::string notes_; ///< sentences about the run as a whole
    std::vector<Waypoint> waypoints_;
    int current_ = 0;
    /// The judgement on the current decision. It is kept because it is too slow for every frame.
    std::optional<Judgement> judgement_;
};

/// The review of an Expedition that was left at its first doors.
ScreenPtr empty_review(Context& context, const Run& run) {
    Article article{.title = "Review"};
    article.add("No cave was entered, so there is no move.", plain());
    article.paragraphs.push_back({.text = share_line_of(run)});
    return book(context, {page_of(context, article)});
}

} // namespace

ScreenPtr review_screen(Context& context, const Run& run, std::optional<std::string> path) {
    if (run.attempts().empty()) {
        return empty_review(context, run);
    }
    return std::make_unique<ReviewScreen>(context, run, std::move(path));
}

} // namespace lair::ui
