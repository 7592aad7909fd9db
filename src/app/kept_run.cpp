#include "app/kept_run.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"
#include "lair/store/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <unistd.h>

namespace lair::app {

std::string label_of(std::optional<Seed> seed, std::uint64_t number) {
    if (seed) {
        return fmt::format("seed {}", *seed);
    }
    return fmt::format("cave {}", number);
}

void prepare_record_folder(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw store::FileError(folder, lower(error.message()));
    }
    if (::access(folder.c_str(), W_OK | X_OK) != 0) {
        throw store::FileError(folder, last_error());
    }
}

KeptRun::KeptRun(const Plan& plan, std::optional<std::string> folder)
    : folder_(std::move(folder)),
      run_(folder_ ? store::run_recorded_in(record_, plan) : Run(plan)) {}

void KeptRun::save(std::string_view player, std::uint64_t cave) const {
    if (folder_) {
        std::string label = label_of(run_.order().seed(), cave);
        std::ranges::replace(label, ' ', '-');
        store::save_record(*folder_, fmt::format("{}-{}", player, label), record_);
    }
}

} // namespace lair::app
