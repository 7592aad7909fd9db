#include "ui/parts/tagging.hpp"

#include "ui/parts/needs.hpp"

#include <algorithm>
#include <iterator>

namespace lair::ui {
namespace {

bool cites(const text::Spotlight& lit, const text::Citation& cited) {
    return std::ranges::any_of(
        lit.clues, [&](const text::Citation& other) { return is_same_clue(other, cited); });
}

/// Gives a shape to each clue of the remark, as if it were pinned for as long as the remark is
/// shown. Where shapes run short, the oldest of the player's own pins give way.
std::vector<Pin> with_cited_clues(std::vector<Pin> pins, const text::Spotlight& lit) {
    const auto is_uncited = [&](const Pin& pin) { return !cites(lit, pin.cited); };
    for (const text::Citation& cited : lit.clues) {
        if (const std::optional<Pin> pin = pin_on(cited, pins)) {
            // The pin keeps its shape, but shows the rooms that the remark speaks of.
            std::ranges::find(pins, pin->shape, &Pin::shape)->cited = cited;
            continue;
        }
        if (std::ssize(pins) == picture::tag_shapes) {
            pins.erase(std::ranges::find_if(pins, is_uncited));
        }
        pins.push_back({.shape = first_free_shape(pins), .cited = cited});
    }
    return pins;
}

/// Chooses the clues to tag, each with its shape or its number.
std::vector<Pin> clues_to_tag(const picture::Scene& scene, const Pins& pins,
                              const std::optional<text::Citation>& pointed_at) {
    std::vector<Pin> chosen;
    if (std::ssize(scene.lit.clues) > picture::tag_shapes) {
        for (const text::Citation& cited : scene.lit.clues) {
            chosen.push_back({.shape = first_free_shape(chosen), .cited = cited});
        }
        return chosen;
    }
    chosen = with_cited_clues(pins.unsolved(scene.marks, scene.known), scene.lit);
    const bool has_shape_left = std::ssize(chosen) < picture::tag_shapes;
    if (pointed_at && has_shape_left && !pin_on(*pointed_at, chosen)) {
        chosen.push_back({.shape = first_free_shape(chosen), .cited = *pointed_at});
    }
    return chosen;
}

} // namespace

std::vector<picture::Tag> tags_for(const picture::Scene& scene, const Pins& pins,
                                   const std::optional<text::Citation>& pointed_at) {
    std::vector<picture::Tag> tags;
    for (const auto& [shape, cited] : clues_to_tag(scene, pins, pointed_at)) {
        // A remark does not trust the player's marks, so its clues keep their marked rooms.
        const Marks trusted = cites(scene.lit, cited) ? Marks{} : scene.marks;
        tags.push_back({.shape = shape,
                        .clue = still_needed(cited, trusted, scene.known),
                        .about = cited.about});
    }
    std::ranges::sort(tags, {}, &picture::Tag::shape);
    return tags;
}

} // namespace lair::ui
