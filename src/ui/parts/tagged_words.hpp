// Tags in text: before the name of a clue in a sentence, and on the panel's lines.
#pragma once

#include "lair/picture/scene.hpp"
#include "lair/ui/placing.hpp"

#include <string>

namespace lair::ui {

/// What a sentence calls a clue: "B2", "column C", "moss" or "the cave".
std::string name_of(const Clue& clue, const Knowledge& known);

/// The words, with a tag before each name of a clue that the scene tags: "The howl in ●B2".
Line with_tags(const Span& words, const picture::Scene& scene, picture::Look look);

/// A line for each of the scene's tags, to say what its clue still needs: "● H5: 3 of 6 rooms".
/// Numbered clues are too many for the panel, and get none.
Lines tag_lines(const picture::Scene& scene, picture::Look look, int width);

} // namespace lair::ui
