// Finds a fair cave of some grade, for the Fair and Custom modes and for the Descent. A cave is
// fair if a player who never guesses can win it. Its grade is the number of insights that this
// takes: steps of harder reasoning, which are needed when no room is simply safe.
//
// Fair caves are common, so for grade 0 the search just draws layouts until one is fair. That also
// makes every fair cave equally likely. Higher grades are too rare to wait for, so the search then
// improves each layout that it draws, by annealing: it moves one thing at a time, and keeps a move
// that brings the layout nearer to an insight. It also keeps some moves that do not, but fewer and
// fewer as it goes on.
//
// The grade may not exist at all, so the search gives up after a fixed amount of work. Only whole
// numbers decide anything, so that a seed gives the same cave everywhere. The points, the charges
// for work and the order of the draws decide every seed's cave.
#include "generate/graded_layout.hpp"

#include "generate/layouts.hpp"
#include "lair/generate/grade.hpp"
#include "lair/reason/counting.hpp"
#include "lair/reason/sweep.hpp"

namespace lair {
namespace {

class GradeSearch {
public:
    GradeSearch(const Rules& rules, int least_grade, Seed seed, const Checkpoint& checkpoint)
        : rules_(rules), least_grade_(least_grade), random_(seed), checkpoint_(checkpoint) {}

    std::optional<Layout> run() {
        while (!is_over()) {
            const Layout layout = draw_layout(rules_, random_);
            const int score = try_layout(layout);
            if (least_grade_ > 0) {
                anneal(layout, score);
            }
        }
        return found_;
    }

private:
    static constexpr int most_work = 14'000'000;

    bool is_over() const { return found_.has_value() || work_done_ >= most_work; }

    /// Tries a chain of small changes, starting from a layout that has this score.
    void anneal(Layout layout, int score) {
        constexpr int tries_for_a_room = 40;
        constexpr int first_strictness = 8;
        constexpr int last_strictness = 48;
        const int tries = tries_for_a_room * rules_.size().area();
        for (int tried = 0; tried < tries && !is_over(); ++tried) {
            const Layout next = move_one_thing(rules_, layout, random_);
            const int next_score = try_layout(next);
            const int strictness =
                first_strictness + (last_strictness - first_strictness) * tried / tries;
            if (accepts_loss(score - next_score, strictness, random_)) {
                layout = next;
                score = next_score;
            }
        }
    }

    /// Plays the layout and returns its points, which are for its insights and for the hazards
    /// that its clues pin down. Charges the work, and sets `found_` if the layout has the grade.
    int try_layout(const Layout& layout) {
        constexpr int points_for_an_insight = 3;
        checkpoint_();
        const auto insight = [this](const Knowledge& /*known*/, const Evidence& evidence) {
            return sweep_for_insight(evidence);
        };
        // Constructing the solver plays the whole cave. Each insight leaves in `last_sweep_` all
        // the ways in which hazards can fit the clues of that position.
        const Solver solver(rules_, layout, insight);
        if (solver.won()) {
            // The points are for the solver's last position. A solver that is stuck has just swept
            // that position, in looking for an insight. A solver that has won has not, so it is
            // swept here.
            last_sweep_.emplace(solver.evidence().needs, rules_.hazards);
            if (solver.insights() >= least_grade_) {
                found_ = layout;
            }
        }
        work_done_ += work_of(solver, *last_sweep_);
        return pinned_hazards(*last_sweep_) + points_for_an_insight * solver.insights();
    }

    /// Finds what perfect_insight() finds, but keeps the sweep so that it need not be made twice.
    Dangers sweep_for_insight(const Evidence& evidence) {
        last_sweep_.emplace(evidence.needs, rules_.hazards);
        // While classic howls leave a monster unaccounted for, it could be in any suspect room.
        // Nothing is then to be learnt, and the counting can be skipped.
        const bool has_classic_howls = !rules_.has_wumpus() && !rules_.twisted();
        if (has_classic_howls && pinned_hazards(*last_sweep_) < rules_.hazards) {
            return evidence.dangers;
        }
        return count_layouts(*last_sweep_, evidence.dangers, rules_.hazards).possible;
    }

    /// Estimates the work that one try took, so that a search gives up after about the same time
    /// in a cave of any size.
    int work_of(const Solver& solver, const Sweep& sweep) const {
        constexpr int work_of_starting = 20;
        constexpr int rooms_per_unit_of_work = 2;
        constexpr int hazards_per_unit_of_work = 40;
        constexpr int least_work_of_a_warning = 2;
        constexpr int sweeps_besides_insights = 2;

        const int work_of_walking = solver.known().visited.size() / rooms_per_unit_of_work;
        const int work_of_a_warning =
            least_work_of_a_warning + rules_.hazards / hazards_per_unit_of_work;
        int work_of_a_sweep = work_of_a_warning * solver.known().warned.size();
        if (rules_.twisted()) {
            work_of_a_sweep += static_cast<int>(sweep.nodes().size());
        }
        const int sweeps = sweeps_besides_insights + solver.insights();
        return work_of_starting + work_of_walking + sweeps * work_of_a_sweep;
    }

    Rules rules_;
    int least_grade_;
    Random random_;
    const Checkpoint& checkpoint_;
    int work_done_ = 0;
    std::optional<Sweep> last_sweep_; ///< The sweep of the latest position that was looked at.
    std::optional<Layout> found_;
};

} // namespace

std::optional<Layout> graded_layout(const Rules& rules, int least_grade, Seed seed,
                                    const Checkpoint& checkpoint) {
    return GradeSearch(rules, least_grade, seed, checkpoint).run();
}

} // namespace lair
