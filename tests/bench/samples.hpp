// What the benchmarks share: timings, and their percentiles.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace lair::bench {

/// Each benchmark defines this, and prints its figures from it.
void measure();

using Clock = std::chrono::steady_clock;

inline double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

class Samples {
public:
    void add(double value) { values_.insert(std::ranges::upper_bound(values_, value), value); }

    template <typename Work>
    void time(Work work) {
        const auto start = Clock::now();
        work();
        add(milliseconds_since(start));
    }

    double count() const { return static_cast<double>(values_.size()); }
    double median() const { return percentile(50); }
    double worst() const { return percentile(100); }

    double percentile(std::size_t rank) const {
        return values_.empty() ? 0 : values_[(values_.size() - 1) * rank / 100];
    }

private:
    std::vector<double> values_; ///< in order
};

} // namespace lair::bench
