#include "line/glossary.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::line {
namespace {

/// The form in which names are compared: "The Veins" becomes "vein".
std::string bare_name(std::string_view words) {
    constexpr std::string_view article = "the ";
    std::string bare = lower(trim(words));
    if (bare.starts_with(article)) {
        bare.erase(0, article.size());
    }
    if (bare.ends_with('s')) {
        bare.pop_back();
    }
    return bare;
}

} // namespace

std::string glossary_in_lines(std::string_view glossary) {
    std::string lines;
    for (const std::string_view line : split_lines(glossary)) {
        const auto [names, meaning] = split_once(line, '|');
        if (meaning.empty()) {
            lines += fmt::format("{}\n", line);
        } else {
            lines += fmt::format("{}: {}\n", names, meaning);
        }
    }
    return lines;
}

std::string look_up(std::string_view glossary, std::string_view wanted) {
    std::string entries;
    for (const std::string_view line : split_lines(glossary)) {
        const auto [names, meaning] = split_once(line, '|');
        const bool has_name =
            std::ranges::count(split_words(names, ","), bare_name(wanted), bare_name) > 0;
        if (has_name && !meaning.empty()) {
            entries += glossary_in_lines(line);
        }
    }
    return entries;
}

} // namespace lair::line
