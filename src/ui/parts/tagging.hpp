// Decides which clues wear a tag, and which shape each has. picture/tags.hpp says what a tag is.
#pragma once

#include "lair/picture/scene.hpp"
#include "ui/parts/pins.hpp"

#include <optional>
#include <vector>

namespace lair::ui {

/// The tags for a scene, in the order of their shapes. The clues that the scene's remark cites are
/// all tagged. Then come the pins, and last the clue that is `pointed_at`, as far as shapes are
/// left. If the remark alone has more clues than there are shapes, they are numbered in its order.
std::vector<picture::Tag> tags_for(const picture::Scene& scene, const Pins& pins,
                                   const std::optional<text::Citation>& pointed_at);

} // namespace lair::ui
