#include "lair/line/dialogues.hpp"

namespace lair::line {

bool is_spoken(const Run& run, const Style& style) {
    return style.speech || !suits_classic(run);
}

void review(const Run& run, std::string_view path, const Style& style, Console& console) {
    if (is_spoken(run, style)) {
        speak_review(run, console);
    } else {
        print_review(run, path, console);
    }
}

std::string_view farewell(const Run& run) {
    const bool is_saved = run.location().has_value();
    return is_saved ? "The game is kept: 'lair resume' continues it." : "Goodbye.";
}

} // namespace lair::line
