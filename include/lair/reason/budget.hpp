// Work that a search may still do. It is counted and not timed, so that a position always gets the
// same answer.
#pragma once

#include <cstddef>
#include <limits>

namespace lair {

/// A unit is roughly a quarter of a microsecond.
class Budget {
public:
    /// To count after a step, which must not be felt.
    static Budget for_step() { return Budget(12'000); }
    /// To make one proof simpler.
    static Budget for_proof() { return Budget(20'000); }
    /// To count for a hint, the odds or a verdict: about 50 ms.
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
