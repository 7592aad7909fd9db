#include "app/kept_run.hpp"

#include "lair/store/record.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::app {

std::string label_of(const Plan& plan, std::uint64_t number) {
    if (const auto seed = plan.order.seed()) {
        return fmt::format("seed {}", *seed);
    }
    return fmt::format("cave {}", number);
}

KeptRun::KeptRun(const Plan& plan, std::optional<std::string> folder)
    : folder_(std::move(folder)),
      run_(folder_ ? store::run_recorded_in(record_, plan) : Run(plan)) {}

void KeptRun::save(std::string_view player, std::string label) const {
    if (folder_) {
        std::ranges::replace(label, ' ', '-');
        store::save_record(*folder_, fmt::format("{}-{}", player, label), record_);
    }
}

} // namespace lair::app
