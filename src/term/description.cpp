#include "term/description.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"
#include "lair/term/terminal.hpp"
#include "term/drawing.hpp"
#include "term/terminfo.hpp"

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

/// The names of the descriptions to try, the best first. A newer terminal often has none on the far
/// side of ssh. By terminfo's custom, a name starts with that of the terminal of which it is a
/// variety, so "xterm-256color" can stand in for "xterm-ghostty". And a terminal that COLORTERM or
/// the player says has many colours is modern, and so understands xterm's sequences.
std::vector<std::string> descriptions_for(std::string_view type, ColorDepth depth) {
    const std::string_view root = split_once(type, '-').first;
    std::vector<std::string> names{std::string(type), fmt::format("{}-256color", root)};
    if (is_in_environment("COLORTERM") || depth != ColorDepth::Automatic) {
        names.emplace_back("xterm-256color");
    }
    return names;
}

constexpr int palette_colors = 256;
constexpr int direct_colors = 1 << 24;

/// Whether COLORTERM or the description says that the terminal has 24-bit colour.
bool claims_direct_color(const TerminfoEntry& entry) {
    const std::string_view announced = environment_variable("COLORTERM");
    const bool is_announced = announced == "truecolor" || announced == "24bit";
    // GNU screen hands on the variable of the terminal in which it runs, but not the colours.
    if (is_announced && !is_inside_gnu_screen()) {
        return true;
    }
    // Tc is tmux's flag for it, which the descriptions that come with newer terminals use.
    return entry.numbers.at("colors") > palette_colors || entry.flags.contains("RGB") ||
           entry.flags.contains("Tc");
}

/// Makes an entry describe `count` colours. `parameters` is what follows 38 or 48 in the sequence
/// that chooses one, in terminfo's language, where %p1 is the colour's number. The first eight stay
/// those of the user's theme, so the plain look is the same at any depth.
void describe_colors(TerminfoEntry& entry, int count, std::string_view parameters) {
    constexpr int most_pairs = 1 << 16;
    entry.numbers["colors"] = count;
    entry.numbers["pairs"] = most_pairs;
    // These read: if the number is less than 8, then 3 (or 4) and the number, else the long form.
    entry.strings["setaf"] = fmt::format("\x1b[%?%p1%{{8}}%<%t3%p1%d%e38;{}%;m", parameters);
    entry.strings["setab"] = fmt::format("\x1b[%?%p1%{{8}}%<%t4%p1%d%e48;{}%;m", parameters);
}

TerminfoEntry with_palette(TerminfoEntry entry) {
    describe_colors(entry, palette_colors, "5;%p1%d");
    entry.flags.erase("RGB");
    return entry;
}

/// Red, green and blue are separated by semicolons, which all terminals with 24-bit colour read.
/// Many descriptions have colons instead, which some of those terminals misread.
TerminfoEntry with_direct_color(TerminfoEntry entry) {
    constexpr std::string_view red = "%p1%{65536}%/%d";
    constexpr std::string_view green = "%p1%{256}%/%{255}%&%d";
    constexpr std::string_view blue = "%p1%{255}%&%d";
    describe_colors(entry, direct_colors, fmt::format("2;{};{};{}", red, green, blue));
    entry.flags.insert("RGB");
    return entry;
}

/// The entry with the colours that are to be used. One that has no colour at all stays so, because
/// it tells no way back to the terminal's own colours.
TerminfoEntry with_colors(const TerminfoEntry& entry, ColorDepth depth) {
    if (!entry.numbers.contains("colors")) {
        return entry;
    }
    switch (depth) {
    case ColorDepth::Direct: return with_direct_color(entry);
    case ColorDepth::Palette: return with_palette(entry);
    case ColorDepth::Automatic: break;
    }
    return claims_direct_color(entry) ? with_direct_color(entry) : entry;
}

/// The Linux console's fonts lack many glyphs, and DEC's terminals (vt100 and the like) are older
/// than Unicode. "vte" is not one of them, but GNOME's terminal. Terminfo says nothing of fonts, so
/// only the name can tell.
bool has_few_glyphs(std::string_view type) {
    const bool made_by_dec = type.starts_with("vt") && !type.starts_with("vte");
    return type.starts_with("linux") || made_by_dec;
}

} // namespace

std::string choose_description(ColorDepth depth) {
    const std::string_view type = terminal_type();
    if (type.empty()) {
        throw Unsuitable("TERM is not set");
    }
    for (const std::string& name : descriptions_for(type, depth)) {
        const std::optional<TerminfoEntry> entry = look_up(name);
        if (!entry) {
            continue;
        }
        if (!entry->strings.contains("cup")) {
            throw Unsuitable("the terminal type " + quote(type) + " cannot move the cursor");
        }
        return name;
    }
    throw Unsuitable("the terminal type " + quote(type) + " is unknown (try TERM=xterm-256color)");
}

SCREEN* start_curses(const std::string& description, ColorDepth depth) {
    // The size comes from the terminal itself, because the variables LINES and COLUMNS go stale.
    use_env(false);
    use_tioctl(true);

    const std::optional<TerminfoEntry> entry = look_up(description);
    SCREEN* const started = entry ? start_curses_with(with_colors(*entry, depth)) : nullptr;
    if (started == nullptr) {
        throw Unsuitable("curses cannot start on the terminal type " + quote(description));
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

ui::Glyphs glyphs_in_use() {
    if (has_few_glyphs(terminal_type())) {
        return ui::Glyphs::AsciiByTerminal;
    }
    const std::string_view encoding = nl_langinfo(CODESET);
    return encoding == "UTF-8" ? ui::Glyphs::Unicode : ui::Glyphs::AsciiByLocale;
}

} // namespace lair::term
