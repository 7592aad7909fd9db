#include "app/preferences.hpp"

#include "app/system.hpp"
#include "lair/store/settings_file.hpp"

#include <fmt/format.h>

#include <utility>

namespace lair::app {
namespace {

/// A settings file as it is on the disk.
struct StoredFile {
    std::string bytes;
    Settings settings;
};

/// A file that is not there counts as one that has every setting at its default.
StoredFile read_stored(const store::Path& file) {
    if (!store::is_there(file)) {
        return {.bytes = store::format_settings({}), .settings = {}};
    }
    return store::load_file(file, store::small_file_limit, [](std::string_view bytes) {
        return StoredFile{.bytes = std::string(bytes), .settings = store::parse_settings(bytes)};
    });
}

/// The settings as the command line's flags and NO_COLOR override them.
Settings with_flags(Settings settings, const StyleFlags& flags) {
    Style& style = settings.style;
    settings.always_speech = style.speech; // the stored choice, before --speech overrides it
    if (flags.keys) {
        style.keys = *flags.keys;
    }
    if (flags.ascii) {
        style.ascii = true;
    }
    if (flags.no_color || (no_color_is_set() && !settings.insists_on_color)) {
        style.color = false;
    }
    if (flags.no_animation) {
        style.animation = false;
    }
    if (flags.speech) {
        style.speech = true;
    }
    return settings;
}

/// Gives the stored setting the value `after`, if the player changed it from `before`.
template <typename Value>
void copy_if_changed(Value& stored, const Value& before, const Value& after) {
    if (after != before) {
        stored = after;
    }
}

/// Makes in `stored` just the changes that led from `before` to `after`.
Settings with_changes(Settings stored, const Settings& before, const Settings& after) {
    copy_if_changed(stored.style.keys, before.style.keys, after.style.keys);
    copy_if_changed(stored.style.color_depth, before.style.color_depth, after.style.color_depth);
    for (const Switch& each : switches) {
        copy_if_changed(stored.style.*each.member, before.style.*each.member,
                        after.style.*each.member);
    }
    if (after.style.color != before.style.color) {
        stored.insists_on_color = after.style.color && no_color_is_set();
    }
    // The file's `speech` is the lasting choice, which --speech does not touch.
    copy_if_changed(stored.style.speech, before.always_speech, after.always_speech);
    copy_if_changed(stored.game, before.game, after.game);
    copy_if_changed(stored.mode, before.mode, after.mode);
    for (std::size_t game = 0; game < stored.custom.size(); ++game) {
        copy_if_changed(stored.custom[game], before.custom[game], after.custom[game]);
    }
    for (const std::string& lesson : after.lessons_and_tips_done) {
        if (!before.lessons_and_tips_done.contains(lesson)) {
            stored.lessons_and_tips_done.insert(lesson);
        }
    }
    return stored;
}

} // namespace

Preferences::Preferences(const std::optional<store::Path>& folder, const StyleFlags& flags,
                         store::Notify notify)
    : notify_(std::move(notify)) {
    try {
        if (folder) {
            const store::Path file = store::follow_links(*folder / "settings");
            settings_ = read_stored(file).settings;
            file_ = file; // only now, so that a file that cannot be read is never replaced
        }
    } catch (const store::FileError& error) {
        notify_(fmt::format("{}. The file is left as it is; move it away to have your settings "
                            "remembered again.",
                            error.what()));
    }
    settings_ = with_flags(settings_, flags);
    before_ = settings_;
}

void Preferences::save() {
    if (!file_ || settings_ == before_) {
        return;
    }
    try {
        const StoredFile stored = read_stored(*file_);
        const Settings changed = with_changes(stored.settings, before_, settings_);
        store::make_folders(file_->parent_path());
        store::replace_file(*file_, store::update_settings(stored.bytes, changed));
        before_ = settings_;
    } catch (const store::FileError& error) {
        // The player is told only if the style or a finished lesson is lost. Forgetting what was
        // played last is not worth an interruption.
        if (settings_.style != before_.style ||
            settings_.lessons_and_tips_done != before_.lessons_and_tips_done) {
            notify_(fmt::format("The settings will not be remembered: {}.", error.what()));
        }
    }
}

} // namespace lair::app
