#include "term/description.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"
#include "lair/term/terminal.hpp"
#include "term/drawing.hpp"

#include <fmt/format.h>

#include <langinfo.h>
#include <vector>

namespace lair::term {
namespace {

std::string_view terminal_type() {
    return environment_variable("TERM");
}

bool is_in_environment(const char* variable) {
    return !environment_variable(variable).empty();
}

bool is_inside_gnu_screen() {
    return is_in_environment("STY");
}

/// COLORTERM announces 24-bit colour. GNU screen hands that variable on, but not the colours.
bool has_direct_color() {
    const std::string_view announced = environment_variable("COLORTERM");
    return (announced == "truecolor" || announced == "24bit") && !is_inside_gnu_screen();
}

/// The name of the terminal's description with 24-bit colour: "tmux-direct" for "tmux-256color".
std::string direct_description_of(std::string_view type) {
    if (type == "xterm-kitty") {
        return "kitty-direct";
    }
    const std::string_view family = type.substr(0, type.rfind("-256color"));
    return fmt::format("{}-direct", family);
}

/// Whether the terminal understands xterm's sequences. Any that sets COLORTERM is taken to do so.
bool speaks_as_xterm(std::string_view type) {
    return type.starts_with("xterm-") || type.starts_with("foot") || is_in_environment("COLORTERM");
}

/// The names of the descriptions to try, the best first.
std::vector<std::string> descriptions_for(std::string_view type) {
    std::vector<std::string> names;
    if (has_direct_color()) {
        names.push_back(direct_description_of(type));
    }
    names.emplace_back(type);
    // A newer terminal often has no description on the far side of ssh, and xterm's will do.
    if (speaks_as_xterm(type)) {
        if (has_direct_color()) {
            names.emplace_back("xterm-direct");
        }
        names.emplace_back("xterm-256color");
    }
    return names;
}

/// Starts curses with the first description that is installed. Returns null if none is.
SCREEN* start_with_best_description(std::string_view type) {
    for (const std::string& name : descriptions_for(type)) {
        SCREEN* const started = newterm(name.c_str(), stdout, stdin);
        if (started != nullptr) {
            return started;
        }
    }
    return nullptr;
}

/// The Linux console's fonts lack many glyphs, and DEC's terminals (vt100 and the like) are older
/// than Unicode. "vte" is not one of them, but GNOME's terminal.
bool has_few_glyphs(std::string_view type) {
    const bool made_by_dec = type.starts_with("vt") && !type.starts_with("vte");
    return type.starts_with("linux") || made_by_dec;
}

} // namespace

SCREEN* start_curses() {
    const std::string_view type = terminal_type();
    if (type.empty()) {
        throw Unsuitable("TERM is not set");
    }
    // The size comes from the terminal itself, because the variables LINES and COLUMNS go stale.
    use_env(false);
    use_tioctl(true);

    SCREEN* const started = start_with_best_description(type);
    if (started == nullptr) {
        throw Unsuitable("the terminal type " + quote(type) +
                         " is unknown (try TERM=xterm-256color)");
    }
    const bool can_move_cursor = !capability("cup").empty();
    if (!can_move_cursor) {
        endwin();
        delscreen(started);
        throw Unsuitable("the terminal type " + quote(type) + " cannot move the cursor");
    }
    return started;
}

std::string capability(const char* name) {
    const char* const value = tigetstr(name);
    if (value == nullptr) {
        return {};
    }
    return value;
}

EscapePrefix escape_prefix_in_use() {
    const std::string_view type = terminal_type();
    const bool in_tmux = type.starts_with("tmux") || is_in_environment("TMUX");
    const bool in_screen = type.starts_with("screen") || is_inside_gnu_screen();
    return in_tmux || in_screen ? EscapePrefix::Escape : EscapePrefix::Alt;
}

bool can_show_unicode() {
    const std::string_view encoding = nl_langinfo(CODESET);
    return encoding == "UTF-8" && !has_few_glyphs(terminal_type());
}

} // namespace lair::term
