// An agent beside the advisor, on the same caves.
#pragma once

#include "lair/play/run.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lair::agent {

class Comparison {
public:
    /// `run` is the agent's, and is over. `cave` names it: "seed 12".
    void add(const Run& run, std::string_view cave, bool advisor_won);

    /// A table of both players' results, and the agent's first mistakes with their proofs.
    std::string report() const;

private:
    struct Results {
        std::uint64_t won = 0;
        std::uint64_t bad_luck = 0;
        std::uint64_t mistakes = 0;
        std::uint64_t gave_up = 0;
    };

    struct JudgedLoss {
        Decision fatal;
        Verdict verdict;
    };

    Verdict verdict_on_loss(const Run& run);

    std::vector<JudgedLoss> judged_;
    Results agent_;
    Results advisor_;
    std::string proofs_;
};

} // namespace lair::agent
