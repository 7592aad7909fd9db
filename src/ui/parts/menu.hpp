// A menu: a list of entries under the title picture.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

struct Entry {
    std::string label;
    /// The text to the right of the label.
    std::string detail{};
    /// A sentence that is shown under the list while the entry is selected.
    std::string note{};
    /// What Enter or a click does, if anything.
    Handler choose{};
    /// If this is set, the detail is a value that the player can turn, like a dial. Left calls this
    /// with -1, and Right with 1.
    std::function<void(int offset)> turn{};
    /// What stands beside the list in a wide window, while the entry is selected.
    picture::Sprite sprite = picture::Sprite::Explorer;
    /// Whether a blank row comes before the entry, where there is space for one.
    bool after_gap = false;
    /// Other inputs that the entry takes while it is selected.
    std::vector<Binding> keys{};
};

struct MenuSpec {
    std::string heading;
    /// Makes the entries. It is called afresh for every key and frame, because a key may change a
    /// value that an entry shows.
    std::function<std::vector<Entry>()> entries;
    /// A line under the list that holds for all of the entries.
    std::function<std::string()> remark{};
    /// The index of the entry that is selected when the menu opens.
    std::size_t first_selected = 0;
    /// The inputs that the menu takes whichever entry is selected.
    std::vector<Binding> keys = {closes(input::back)};
};

ScreenPtr menu_screen(Context& context, MenuSpec spec);

} // namespace lair::ui
