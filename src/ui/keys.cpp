#include "lair/ui/keys.hpp"

#include "lair/text/words.hpp"

#include <span>

namespace lair::ui {
namespace {

int width_of(std::span<const KeyHint> hints, int gap) {
    int width = -gap;
    for (const KeyHint& hint : hints) {
        width += gap + text::width_of(hint.label) + 1 + text::width_of(hint.does);
    }
    return width;
}

void draw_hints(Canvas& canvas, Rect row, std::span<const KeyHint> hints) {
    const int gap = width_of(hints, 3) <= row.width ? 3 : 2;
    Point at{row.x + (row.width - width_of(hints, gap)) / 2, row.y};
    for (const KeyHint& hint : hints) {
        const Point after_label = canvas.write(at, hint.label, bold(Ink::Accent));
        const Point end = canvas.write(after_label + Point{1, 0}, hint.does, plain());
        if (hint.click) {
            canvas.on_click({at.x, at.y, end.x - at.x, 1}, *hint.click);
        }
        at.x = end.x + gap;
    }
}

} // namespace

std::string_view letters_of(KeyScheme scheme, GameId game) {
    return spelled(text::words_of(game).letters, "wsad", "kjhl").at(ordinal(scheme));
}

std::optional<Direction> direction_of(const Key& key, KeyScheme scheme, GameId game) {
    if (const auto* letter = std::get_if<char>(&key)) {
        return text::direction_of(*letter, letters_of(scheme, game));
    }
    const auto* arrow = std::get_if<Direction>(&key);
    return arrow != nullptr ? std::optional(*arrow) : std::nullopt;
}

std::optional<Direction> menu_direction_of(const Key& key, KeyScheme scheme) {
    const bool unbound = scheme == KeyScheme::Own && std::holds_alternative<char>(key);
    return unbound ? std::nullopt : direction_of(key, scheme, all_games.front());
}

char shoot_key(KeyScheme scheme) {
    return scheme == KeyScheme::Own ? text::shoot_letter : 'f';
}

KeyHint letter_hint(char letter, std::string_view does) {
    return {{letter}, does, letter};
}

KeyHint enter_hint(std::string_view does) {
    return {"Enter", does, Special::Enter};
}

KeyHint escape_hint(std::string_view does) {
    return {"Esc", does, Special::Escape};
}

void draw_key_bar(Canvas& canvas, Rect area, const std::vector<KeyHint>& hints) {
    const std::span all(hints);
    const std::size_t above = width_of(all, 2) <= area.width ? 0 : all.size() / 2;
    draw_hints(canvas, area.row(area.height - 2), all.first(above));
    draw_hints(canvas, area.row(area.height - 1), all.subspan(above));
    canvas.set_keys_row(area.bottom() - (above == 0 ? 1 : 2));
}

} // namespace lair::ui
