// A run: one cave, or the seven of a Descent. This is all that a front end may touch.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/play/plan.hpp"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lair {

struct Descend {};
struct Marked {
    Room room;
    Mark mark;
};
struct Helped {}; ///< looked at a hint or the odds

/// Anything that changes a run. The plan and the entries together rebuild it.
using Entry = std::variant<Action, Descend, Marked, Helped>;

class Run;

/// Hears of every change before the front end can draw it. It must not throw: a game that cannot
/// be saved goes on.
class Journal {
public:
    virtual ~Journal() = default;

    virtual void record(const Entry& entry, const Run& run) = 0;

    /// Where the whole run is kept, if it is.
    virtual std::optional<std::string> location() const = 0;
};

class Run {
public:
    explicit Run(Plan plan);

    void report_to(std::unique_ptr<Journal> journal) { journal_ = std::move(journal); }
    std::optional<std::string> location() const;

    bool allows(const Entry& entry) const;

    /// These throw std::logic_error unless the entry is allowed.
    void apply(const Entry& entry);
    Event act(const Action& action);

    /// Ends the run, even between two caves.
    void give_up();

    const Setup& setup() const { return plan_.setup; }
    const std::vector<Attempt>& attempts() const { return attempts_; }
    const Attempt& attempt() const { return attempts_.back(); }
    const Game& game() const { return attempt().game(); }
    const Knowledge& known() const { return game().known(); }

    int depth() const { return static_cast<int>(attempts_.size()); }
    int caves_won() const { return depth() - (game().won() ? 0 : 1); }
    bool can_descend() const { return game().won() && attempts_.size() < plan_.caves.size(); }
    bool over() const { return game().ending() && !can_descend(); }
    bool won() const { return over() && game().won(); }
    bool helped() const { return helped_; }
    int score() const;
    int steps_in_caves_won() const;

    /// On the cave that just ended, or on all of them once the run is won.
    Verdict verdict() const;

    /// The same caves again. The run must be over.
    Plan retry() const;

private:
    Plan plan_;
    std::vector<Attempt> attempts_;
    bool helped_ = false;
    std::unique_ptr<Journal> journal_;
};

} // namespace lair
