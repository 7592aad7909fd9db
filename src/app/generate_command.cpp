// `lair generate`: prints the caves of one seed, or of several consecutive seeds, as world files.
#include "app/commands.hpp"

#include "app/system.hpp"
#include "lair/store/world_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

namespace lair::app {
namespace {

/// Every cave of the plan, with a blank line between them. An Expedition's caves each get a comment
/// that says where they lie.
std::string world_files(const Plan& plan) {
    std::vector<std::string> files;
    for (std::size_t depth = 0; depth < plan.depths.size(); ++depth) {
        for (std::size_t number = 0; number < plan.depths[depth].size(); ++number) {
            const Door& door = plan.depths[depth][number];
            std::string file;
            if (plan.order.traits().kind.has_doors()) {
                file = fmt::format("# depth {} door {}: {} ({})\n", depth + 1, number + 1,
                                   door.plaque.name, spelling(door.cave.rules().game));
            }
            files.push_back(file + store::to_world_file(door.cave));
        }
    }
    return fmt::to_string(fmt::join(files, "\n"));
}

/// Warns of the first seed that gives the same caves as an earlier one. A small size has few caves,
/// and a teacher who makes a set should know that it holds one twice.
class RepeatWatch {
public:
    void see(const std::string& caves, Seed seed) {
        if (has_warned_) {
            return;
        }
        const std::size_t hash = std::hash<std::string>{}(caves);
        if (seeds_by_hash_.contains(hash)) {
            warn(fmt::format("caves repeat: seed {} gives the same as seed {}", seed,
                             seeds_by_hash_[hash]));
            has_warned_ = true;
        } else if (seeds_by_hash_.size() < most_remembered) {
            seeds_by_hash_.emplace(hash, seed);
        }
    }

private:
    static constexpr std::size_t most_remembered = 100'000; ///< so that memory stays bounded

    std::unordered_map<std::size_t, Seed> seeds_by_hash_;
    bool has_warned_ = false;
};

} // namespace

void print_caves(const Arguments& arguments, line::Console& console) {
    Order order = arguments.order;
    const Seed first = order.seed().value_or(fresh_seed());
    RepeatWatch repeats;
    for (std::uint64_t i = 0; i < arguments.count.value_or(1); ++i) {
        const Seed seed = first + i;
        // The first order is left as it was typed, since it may have a date or no seed at all.
        if (i > 0) {
            order.seed_source = seed;
        }
        const std::string caves = world_files(make_plan(order, seed, today()));
        console.print(i == 0 ? caves : '\n' + caves);

        const bool seed_was_drawn = !order.seed();
        if (seed_was_drawn) {
            console.flush(); // if the output fails, that error should be the only message
            warn(fmt::format("seed {}", seed));
        }
        repeats.see(caves, seed);
    }
}

} // namespace lair::app
