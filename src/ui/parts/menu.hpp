// A list of entries under the title picture.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/ui/screen.hpp"

namespace lair::ui {

struct Entry {
    std::string label;
    std::string detail{};
    std::string note{}; ///< shown while it is selected
    Handler choose{};
    std::function<void(int by)> turn{}; ///< makes the detail a value that left and right change
    picture::Sprite sprite = picture::Sprite::Explorer;
    bool after_gap = false;
    Ink ink = Ink::Plain;
    std::vector<Binding> keys{}; ///< more that it takes while it is selected
};

/// Asked anew for every key and frame, since entries show what they change.
using Entries = std::function<std::vector<Entry>()>;

/// `last_keys` are those of the whole menu, such as the way back.
ScreenPtr menu(Context& context, std::string heading, Entries entries, std::size_t selected = 0,
               std::vector<Binding> last_keys = {closes(input::back)});

} // namespace lair::ui
