// The Settings page of the menu in lines.
#include "line/menu_pages.hpp"

#include "lair/text/english.hpp"
#include "line/questions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// The index in `setting.states` of the switch's present state: 0 for its default, and 1 for the
/// other.
std::size_t state_index(const Switch& setting, const Style& style) {
    return setting.is_turned(style) ? 1 : 0;
}

/// A line for each switch, then one for the keys, and a last one for the colours.
std::vector<std::string> setting_lines(const Style& style) {
    std::vector<std::string> lines;
    for (const Switch& setting : switches) {
        const std::string_view state = setting.states.at(state_index(setting, style));
        lines.push_back(fmt::format("{}: {}", setting.label, state));
    }
    lines.push_back(fmt::format("Full-screen keys: {}", spelling(style.keys)));
    lines.push_back(fmt::format("Full-screen colours: {}", spelling(style.color_depth)));
    return lines;
}

void ask_switch(const Switch& setting, Style& style, Console& console) {
    const std::string title = fmt::format("{}. {}", setting.label, setting.note);
    const std::vector states{text::capitalised(setting.states[0]),
                             text::capitalised(setting.states[1])};
    const std::size_t present = state_index(setting, style);
    const std::size_t wanted = choose(console, title, states, present);
    if (wanted != present) {
        setting.turn(style);
    }
}

/// Asks for one of an enum's values, by its spelling.
template <typename Enum>
Enum ask_word(std::string_view question, Enum present, Console& console) {
    const auto is_valid = [](std::string_view answer) {
        return from_spelling<Enum>(answer).has_value();
    };
    const std::string answer =
        ask_until(console, question, std::string(spelling(present)), is_valid);
    return from_spelling<Enum>(answer).value();
}

/// The style as this page shows it. The page's speech switch says whether Lair will speak the next
/// time that it starts. That may be off while Lair is speaking, if it was started with --speech.
Style style_at_next_start(const Settings& settings) {
    Style style = settings.style;
    style.speech = settings.always_speech;
    return style;
}

/// Stores a style that the player has edited. A change to speech takes effect only at the next
/// start.
void set_style_at_next_start(Settings& settings, Style style) {
    settings.always_speech = style.speech;
    style.speech = settings.style.speech;
    settings.style = style;
}

} // namespace

void change_settings(Settings& settings, Console& console) {
    while (true) {
        Style style = style_at_next_start(settings);
        const auto choice = choose_or_go_back(console, "Settings", setting_lines(style));
        if (!choice) {
            return;
        }
        if (*choice < switches.size()) {
            ask_switch(switches.at(*choice), style, console);
        } else if (*choice == switches.size()) {
            style.keys = ask_word("Full-screen keys: own, wasd or vi", style.keys, console);
        } else {
            style.color_depth = ask_word("Full-screen colours: automatic, 24-bit or 256",
                                         style.color_depth, console);
        }
        set_style_at_next_start(settings, style);
    }
}

} // namespace lair::line
