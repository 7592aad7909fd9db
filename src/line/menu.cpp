// The start menu in lines. menu_pages.hpp has what lies behind its entries.
#include "lair/line/menu.hpp"

#include "lair/line/dialogues.hpp"
#include "lair/menu/items.hpp"
#include "line/menu_pages.hpp"
#include "line/questions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// An entry's label, followed by its state or its pitch if it has one.
std::string line_for(const menu::MenuItem& item) {
    const std::string& detail = item.state.empty() ? item.pitch : item.state;
    if (detail.empty()) {
        return item.label;
    }
    return fmt::format("{}: {}", item.label, detail);
}

Request open_section(menu::Section section, const Lobby& lobby, Settings& settings,
                     Console& console, const Save& save) {
    switch (section) {
    case menu::Section::Lessons: return take_lessons(settings, console, save);
    case menu::Section::Continue: return ask_saved_game(lobby, console);
    case menu::Section::OwnWorld: return PlayOwnWorld{};
    case menu::Section::Quit: return Quit{};
    case menu::Section::Scores: return show_scores(lobby, settings.style, console);
    case menu::Section::Settings: change_settings(settings, console); break;
    case menu::Section::Help: show_help(settings.style, console); break;
    }
    return OpenMenu{};
}

Request open_destination(const menu::Destination& destination, const Lobby& lobby,
                         Settings& settings, Console& console, const Save& save) {
    if (const auto* game = std::get_if<GameId>(&destination)) {
        return ask_new_game(*game, settings, console);
    }
    if (const auto* mode = std::get_if<Mode>(&destination)) {
        return ask_new_expedition(*mode, lobby, settings, console);
    }
    return open_section(std::get<menu::Section>(destination), lobby, settings, console, save);
}

} // namespace

Request ask_menu(const Lobby& lobby, const Run* finished, Settings& settings, Console& console,
                 const Save& save) {
    const std::vector<menu::MenuItem> items = menu::start_menu(lobby);
    std::vector<std::string> lines;
    lines.reserve(items.size());
    for (const menu::MenuItem& item : items) {
        lines.push_back(line_for(item));
    }
    // These two entries follow the usual ones. Without a finished run they are not listed, and so
    // cannot be chosen.
    const std::size_t review_entry = items.size();
    const std::size_t retry_entry = review_entry + 1;
    if (finished != nullptr) {
        lines.emplace_back("Review that game");
        lines.emplace_back("Retry that game");
    }

    const std::size_t usual = menu::place_in(items, menu::last_played(settings));
    const std::size_t choice = choose(console, "Lair", lines, usual);
    if (choice == review_entry) {
        review(*finished, finished->location().value_or(""), settings.style, console);
        return OpenMenu{};
    }
    if (choice == retry_entry) {
        return Retry{};
    }
    return open_destination(items[choice].leads_to, lobby, settings, console, save);
}

} // namespace lair::line
