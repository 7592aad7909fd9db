// A run that `lair autoplay` plays, whose record is kept if --records asks for that.
#pragma once

#include "lair/play/run.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace lair::app {

/// How a report names a cave: by its seed, as in "seed 12". A cave without a seed goes by its
/// number in the match, counted from 0, as in "cave 0". The agent is told the same number.
std::string label_of(const Plan& plan, std::uint64_t number);

class KeptRun {
public:
    /// With no folder, nothing is recorded.
    KeptRun(const Plan& plan, std::optional<std::string> folder);
    KeptRun(const KeptRun&) = delete;
    KeptRun& operator=(const KeptRun&) = delete;

    Run& run() { return run_; }

    /// Writes the record. The player "agent" and the label "seed 12" give agent-seed-12.lair.
    void save(std::string_view player, std::string label) const;

private:
    std::optional<std::string> folder_;
    std::string record_; ///< run_ adds each action to this
    Run run_;
};

} // namespace lair::app
