#include "generate/hint_insight.hpp"

#include "lair/generate/grade.hpp"

#include <variant>

namespace lair {

Dangers hint_insight(const Knowledge& known, const Evidence& evidence,
                     const std::function<bool(const Proof&)>& can_be_followed) {
    Dangers dangers = evidence.dangers;
    const SureMoves sure = sure_moves(known, perfect_insight(known, evidence));
    if (sure.empty()) {
        return dangers;
    }
    const Proof proof = simplest_proof(known, sure, HardestStep::Overlap);
    if (difficulty(proof) == Reason::Cases || !can_be_followed(proof)) {
        return dangers;
    }
    if (const Room* safe_room = std::get_if<Room>(&proof.move)) {
        dangers.suspects.erase(*safe_room);
    } else {
        // The proof is of a shot, so it has narrowed down where the Wumpus is.
        dangers.wumpus_rooms = proof.wumpus_rooms;
    }
    return dangers;
}

} // namespace lair
