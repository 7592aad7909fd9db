// A run that `lair autoplay` plays, whose record is kept if --records asks for that.
#pragma once

#include "lair/play/run.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lair::app {

/// How a report names a cave: by its seed, as in "seed 12". A cave without a seed goes by its
/// number in the match, counted from 0, as in "cave 0". The agent is told the same number.
std::string label_of(std::optional<Seed> seed, std::uint64_t number);

/// Makes the folder for --records, if it is missing. Throws FileError if no record could be saved
/// there, so that nobody learns of that only after a long match.
void prepare_record_folder(const std::string& folder);

class KeptRun {
public:
    /// With no folder, nothing is recorded.
    KeptRun(const Plan& plan, std::optional<std::string> folder);
    KeptRun(const KeptRun&) = delete;
    KeptRun& operator=(const KeptRun&) = delete;

    Run& run() { return run_; }

    /// Writes the record, named for the player and for the cave's label: agent-seed-12.lair.
    void save(std::string_view player, std::uint64_t cave) const;

private:
    std::optional<std::string> folder_;
    std::string record_; ///< run_ adds each action to this
    Run run_;
};

} // namespace lair::app
