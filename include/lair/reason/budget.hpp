// A budget is the work that a search may still do. Work is counted and not timed, so that a
// position gets the same answer on every machine.
#pragma once

#include <cstddef>
#include <limits>

namespace lair {

/// A unit of work takes roughly a quarter of a microsecond.
class Budget {
public:
    /// For counting layouts after a step, to tell the player whether it was proved or lucky. The
    /// player must feel no delay.
    static Budget for_step() { return Budget(12'000); }
    /// For the search for one simple proof. An Expedition's caves are chosen by their proofs, so
    /// released seeds depend on this limit, and on what each search spends of it.
    static Budget for_proof() { return Budget(20'000); }
    /// For the verdict on a win, which comes with the winning step and must not be felt either.
    static Budget for_win() { return Budget(40'000); }
    /// For counting layouts for a hint, the odds or the verdict on a loss. It lasts about 50 ms.
    static Budget for_help() { return Budget(200'000); }
    static Budget unlimited() { return Budget(std::numeric_limits<std::size_t>::max()); }

    void spend(std::size_t work) { spent_ += work; }
    bool used_up() const { return spent_ > limit_; }
    std::size_t left() const { return used_up() ? 0 : limit_ - spent_; }

private:
    explicit Budget(std::size_t limit) : limit_(limit) {}

    std::size_t limit_;
    std::size_t spent_ = 0;
};

} // namespace lair
