#include "lair/play/missed_points.hpp"

#include <algorithm>
#include <cstddef>

namespace lair {
namespace {

constexpr int points_for_a_cave = 1;

/// What was missed at a depth whose cave was entered with the tools of `carried`. Some of the
/// entries may be of no points.
std::vector<MissedPoints> missed_in_cave(const Attempt& attempt, const Depth& doors, Pack carried) {
    const Game& game = attempt.game();
    const auto door_index = static_cast<std::size_t>(attempt.door_number() - 1);
    const Miss lesser_door = door_index == 0 ? Miss::SafeDoor : Miss::RichDoor;

    std::vector<MissedPoints> missed{
        {lesser_door, most_points_at(doors) - most_points_behind(doors.at(door_index))},
        {Miss::Gems, attempt.known().gems_left().size()}};
    if (attempt.plaque().hoard && !attempt.took_hoard()) {
        missed.push_back({Miss::Hoard, hoard_bonus});
    }
    missed.push_back({Miss::Tools, carried.size() - game.pack().size()});
    if (game.lost()) {
        const int for_the_goal = game.won() ? 0 : points_for_a_cave;
        missed.push_back({Miss::LostCave, for_the_goal + attempt.plaque().gift.size()});
    }
    return missed;
}

} // namespace

int most_points_behind(const Door& door) {
    int points = points_for_a_cave + door.cave.rules().gems.size() + door.plaque.gift.size();
    if (door.plaque.hoard) {
        points += hoard_bonus;
    }
    return points;
}

int most_points_at(const Depth& doors) {
    int most = 0;
    for (const Door& door : doors) {
        most = std::max(most, most_points_behind(door));
    }
    return most;
}

std::vector<MissedPoints> missed_points(const Run& run) {
    if (!run.best_possible_score()) {
        return {};
    }
    const std::vector<Depth>& depths = run.revealed().depths;
    std::vector<MissedPoints> missed;
    Pack carried = run.order().traits().first_pack;
    for (std::size_t index = 0; index < depths.size(); ++index) {
        const int depth = static_cast<int>(index) + 1;
        if (index >= run.attempts().size()) {
            missed.push_back({Miss::Unreached, most_points_at(depths[index]), depth});
            continue;
        }
        const Attempt& attempt = run.attempts()[index];
        for (const MissedPoints& each : missed_in_cave(attempt, depths[index], carried)) {
            missed.push_back({each.cause, each.points, depth});
        }
        carried = attempt.game().pack() + attempt.plaque().gift;
    }
    if (run.prize() == 0) {
        missed.push_back({Miss::Prize, last_cave_prize + run.pack().size()});
    }
    missed.push_back({Miss::Halving, run.points_earned() - run.score()});

    std::erase_if(missed, [](const MissedPoints& each) { return each.points == 0; });
    return missed;
}

} // namespace lair
