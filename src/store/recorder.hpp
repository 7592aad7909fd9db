// Saving a game as it is played.
//
// A run that these functions return appends each action to its record, holds a lock on the record
// so that no other copy of Lair takes it up, and files it away at the end. A fault of the disk
// never stops the game: the player is told, and the run goes on unsaved.
#pragma once

#include "lair/store/state_folder.hpp"

namespace lair::store {

/// Returns the sentence that tells a player why a game is not being saved.
std::string unsaved_notice(std::string_view cause);

/// Starts a run with a new record, whose id is made from `time`.
Run begin_recording(const StateFolder& folder, Plan plan, std::string_view time,
                    const Notify& notify);

/// Replays a record in play, and goes on recording in it unless its run is over. Returns nothing if
/// another copy of Lair is playing it. Throws FileError if the record cannot be read.
std::optional<Run> resume_recording(const StateFolder& folder, const std::string& id,
                                    const Notify& notify);

} // namespace lair::store
