#include "ui/parts/tagged_words.hpp"

#include "lair/core/enums.hpp"
#include "lair/picture/map.hpp"
#include "lair/text/english.hpp"
#include "lair/text/words.hpp"
#include "ui/parts/needs.hpp"

#include <fmt/format.h>

#include <cctype>
#include <iterator>
#include <optional>
#include <string_view>
#include <vector>

namespace lair::ui {
namespace {

using picture::Tag;

bool has_numbered_clues(const picture::Scene& scene) {
    return std::ssize(scene.tags) > picture::tag_shapes;
}

// Sentences

bool is_in_word(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

/// Whether the text opens with these whole words, so that "B12" does not open with "B1".
bool opens_with(std::string_view text, std::string_view words) {
    if (!text.starts_with(words) && !text.starts_with(text::capitalised(words))) {
        return false;
    }
    return text.size() == words.size() || !is_in_word(text[words.size()]);
}

/// "#1", for the first clue of a proof that numbers them.
Span number_of(const Tag& tag) {
    return {fmt::format("#{}", tag.shape + 1), picture::group_pen(tag.shape)};
}

/// The tags of the clues whose name opens the text. A room with a breeze and a stench may have two.
Line tags_before(std::string_view text, const picture::Scene& scene, picture::Look look) {
    Line signs;
    for (const Tag& tag : scene.tags) {
        const bool has_name = tag.about == text::About::Hazards || tag.clue.source != Source::Total;
        if (!has_name || !opens_with(text, name_of(tag.clue, scene.known))) {
            continue;
        }
        if (has_numbered_clues(scene)) {
            signs.push_back(number_of(tag));
            signs.push_back(spaces(1));
        } else {
            signs.push_back(picture::tag_sign(tag.shape, look));
        }
    }
    return signs;
}

/// The length of the text's first word, with the spaces and punctuation that follow it.
std::size_t first_word_length(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && is_in_word(text[length])) {
        ++length;
    }
    while (length < text.size() && !is_in_word(text[length]) && text[length] != '#') {
        ++length;
    }
    return length;
}

/// The number that opens the text, as "#2" opens "#2, which", if a clue has that number.
std::optional<Span> opening_number(std::string_view text, const picture::Scene& scene) {
    for (const Tag& tag : scene.tags) {
        if (opens_with(text, number_of(tag).text)) {
            return number_of(tag);
        }
    }
    return std::nullopt;
}

// The panel's lines

/// The name of a clue where space is short: "B2", "column C", "moss", "cave" or "stench".
std::string label_of(const Tag& tag, const Knowledge& known) {
    const Clue& clue = tag.clue;
    if (tag.about == text::About::Wumpus && clue.source == Source::Total) {
        return "Wumpus";
    }
    if (tag.about == text::About::Wumpus && known.stenches.contains(clue.place)) {
        return "stench";
    }
    if (clue.source == Source::Total) {
        return "cave";
    }
    return name_of(clue, known);
}

/// The ways to say what a clue still needs, the fullest first. A plain howl or breeze does not tell
/// how many hazards it is about, so it needs "1+".
std::vector<std::string> wordings_of_need(const Tag& tag, const picture::Scene& scene) {
    if (tag.about == text::About::Wumpus && tag.clue.source == Source::Warning &&
        !scene.known.stenches.contains(tag.clue.place)) {
        return {"no stench"};
    }
    if (tag.about == text::About::Hazards && tag.clue.source == Source::Warning &&
        !scene.known.warned.contains(tag.clue.place)) {
        return {fmt::format("no {}", text::words_of(scene.known.rules.game).warning)};
    }
    const auto need =
        still_needed({.clue = tag.clue, .about = tag.about}, scene.marks, scene.known);
    if (need.holds.most < 0) {
        return {"too many marks", "over-marked"};
    }
    const bool is_exact = need.holds.least == need.holds.most;
    if (need.holds.least == 0 && (need.rooms.empty() || !is_exact)) {
        return {"solved"};
    }
    if (need.holds.most == 0) {
        return {"needs no more", "no more"};
    }
    std::string count = std::to_string(need.holds.least);
    if (!is_exact && need.rooms.size() > need.holds.least) {
        count += '+';
    }
    return {fmt::format("{} of {}", count, text::counted(need.rooms.size(), "room")),
            fmt::format("{} of {}", count, need.rooms.size())};
}

/// The fullest line for a tag that fits the width, or else the shortest.
Line tag_line(const Tag& tag, const picture::Scene& scene, picture::Look look, int width) {
    Line line;
    for (const std::string& need : wordings_of_need(tag, scene)) {
        line = {picture::tag_sign(tag.shape, look),
                {fmt::format(" {}: {}", label_of(tag, scene.known), need), plain()}};
        if (width_of(line) <= width) {
            break;
        }
    }
    return line;
}

} // namespace

std::string name_of(const Clue& clue, const Knowledge& known) {
    if (clue.source == Source::Total) {
        return "the cave";
    }
    if (clue.source != Source::Tally) {
        return name(clue.place);
    }
    const Tally& tally = known.tallies.at(clue.tally);
    return tally.vein ? std::string(spelling(*tally.vein)) : tally.name;
}

Line with_tags(const Span& words, const picture::Scene& scene, picture::Look look) {
    if (scene.tags.empty()) {
        return {words};
    }
    Line line;
    std::string_view rest = words.text;
    while (!rest.empty()) {
        const Line signs = tags_before(rest, scene, look);
        line.insert(line.end(), signs.begin(), signs.end());

        const Span word{std::string(rest.substr(0, first_word_length(rest))), words.pen};
        line.push_back(opening_number(rest, scene).value_or(word));
        rest.remove_prefix(line.back().text.size());
    }
    return line;
}

Lines tag_lines(const picture::Scene& scene, picture::Look look, int width) {
    Lines lines;
    if (!has_numbered_clues(scene)) {
        for (const Tag& tag : scene.tags) {
            lines.push_back(tag_line(tag, scene, look, width));
        }
    }
    return lines;
}

} // namespace lair::ui
