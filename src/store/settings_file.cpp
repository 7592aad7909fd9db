#include "lair/store/settings_file.hpp"

#include "store/decode.hpp"
#include "store/lines.hpp"

#include <fmt/format.h>

#include <map>
#include <vector>

namespace lair::store {
namespace {

constexpr std::string_view settings_kind = "settings";

/// Colour is the one switch with a third value: "always" is on, and overrides NO_COLOR.
bool is_color(const Switch& which) {
    return which.member == &Style::color;
}

std::string format_switch(const Switch& which, const Settings& settings) {
    if (is_color(which) && settings.insists_on_color) {
        return fmt::format("{} always\n", which.key);
    }
    return fmt::format("{} {}\n", which.key, yes_or_no(settings.style.*which.member));
}

void read_switch(LineReader& reader, const Switch& which, Settings& settings) {
    if (is_color(which)) {
        settings.insists_on_color = reader.take("always");
        if (settings.insists_on_color) {
            settings.style.color = true;
            return;
        }
    }
    settings.style.*which.member = reader.yes();
}

/// Writes a line such as "custom wumpus 6x5 6 line any echo veins": the game, the size, the number
/// of hazards, the arrow, the grade and the twists.
std::string format_custom(const Order& order) {
    const Rules& rules = order.rules;
    const std::string grade = order.least_grade ? std::to_string(*order.least_grade) : "any";
    std::string line = fmt::format("custom {} {} {} {} {}", spelling(rules.game),
                                   name(rules.size()), rules.hazards, spelling(rules.arrow), grade);
    if (!rules.twists.empty()) {
        line += ' ' + spelling(rules.twists, ' ');
    }
    return line + '\n';
}

/// Reads what follows the word `custom` in such a line.
Order read_custom(LineReader& reader) {
    Order order = Order::standard(reader.choice<GameId>(), Mode::Custom);
    Rules& rules = order.rules;
    rules.map = reader.value(parse_cave_size);
    rules.hazards = reader.number(1, most_hazards(rules.size()));
    rules.arrow = reader.choice<Arrow>();
    if (!reader.take("any")) {
        order.least_grade = reader.number(0, highest_grade);
    }
    while (!reader.at_line_end()) {
        rules.twists.insert(reader.choice<Twist>());
    }
    if (rules.twisted() && !rules.size().fits_in(largest_twisted_cave)) {
        reader.fail("twisted caves go up to " + name(largest_twisted_cave));
    }
    return order;
}

/// Reads one line into `settings`.
void read_setting(LineReader& reader, Settings& settings) {
    const std::string_view key = reader.word();
    for (const Switch& each : switches) {
        if (key == each.key) {
            read_switch(reader, each, settings);
            return;
        }
    }
    if (key == "keys") {
        settings.style.keys = reader.choice<KeyScheme>();
    } else if (key == "color-depth") {
        settings.style.color_depth = reader.choice<ColorDepth>();
    } else if (key == "game") {
        settings.game = reader.choice<GameId>();
    } else if (key == "mode") {
        settings.mode = reader.choice<Mode>();
    } else if (key == "custom") {
        const Order order = read_custom(reader);
        settings.custom[ordinal(order.rules.game)] = order;
    } else if (key == "lesson") {
        settings.lessons_and_tips_done.insert(printable(reader.rest()));
    } else {
        reader.fail("unknown setting " + quote(key));
    }
}

/// What a line is about, which is what it has in common with the line that would replace it:
/// "keys", "custom wumpus" or "lesson howl". A comment and a blank line are about no setting.
std::string subject_of(std::string_view line) {
    const auto [key, later_words] = split_once(trim(line), ' ');
    const std::string_view values = trim(later_words);
    if (key == "custom") {
        const std::string_view game = split_once(values, ' ').first;
        return fmt::format("custom {}", game);
    }
    if (key == "lesson") {
        return fmt::format("lesson {}", printable(values));
    }
    return std::string(key);
}

/// For each subject, the index of its last line, which is the one that counts.
std::map<std::string, std::size_t> places_of_subjects(const std::vector<std::string_view>& lines) {
    std::map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        places[subject_of(lines[index])] = index;
    }
    return places;
}

} // namespace

std::string format_settings(const Settings& settings) {
    std::string text = first_line(settings_kind);
    text += fmt::format("keys {}\n", spelling(settings.style.keys));
    text += fmt::format("color-depth {}\n", spelling(settings.style.color_depth));
    for (const Switch& each : switches) {
        text += format_switch(each, settings);
    }
    text += fmt::format("game {}\n", spelling(settings.game));
    if (settings.mode) {
        text += fmt::format("mode {}\n", spelling(*settings.mode));
    }
    for (const Order& order : settings.custom) {
        text += format_custom(order);
    }
    // The names of the tips that the player has had are among these too.
    for (const std::string& lesson : settings.lessons_and_tips_done) {
        text += fmt::format("lesson {}\n", printable(lesson));
    }
    return text;
}

Settings parse_settings(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    LineReader reader(text, settings_kind);
    Settings settings;
    while (reader.next_line()) {
        read_setting(reader, settings);
    }
    return settings;
}

std::string update_settings(std::string_view bytes, const Settings& settings) {
    const std::string old_text = decode_text(bytes);
    std::vector<std::string_view> lines = split_lines(old_text);
    const std::map<std::string, std::size_t> places = places_of_subjects(lines);

    // The first line, with the version, is brought up to date like any other.
    const std::string new_text = format_settings(settings);
    for (const std::string_view wanted : split_lines(new_text)) {
        const auto place = places.find(subject_of(wanted));
        if (place == places.end()) {
            lines.push_back(wanted);
        } else if (split_words(lines[place->second]) != split_words(wanted)) {
            lines[place->second] = wanted;
        }
    }

    const bool saved_on_windows = old_text.find("\r\n") != std::string::npos;
    const std::string_view line_end = saved_on_windows ? "\r\n" : "\n";
    std::string text;
    for (const std::string_view line : lines) {
        text += line;
        text += line_end;
    }
    return text;
}

} // namespace lair::store
