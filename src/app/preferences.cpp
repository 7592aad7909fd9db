#include "app/preferences.hpp"

#include "app/system.hpp"
#include "lair/store/settings_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace lair::app {
namespace {

Settings stored_settings(const store::Path& file) {
    return store::is_there(file)
               ? store::load_file(file, store::small_file_limit, store::parse_settings)
               : Settings{};
}

Settings with_flags(Settings settings, const StyleFlags& flags) {
    Style& style = settings.style;
    style.keys = flags.keys.value_or(style.keys);
    style.ascii = style.ascii || flags.ascii;
    style.color =
        style.color && !flags.no_color && (settings.insists_on_color || !no_color_is_set());
    style.animation = style.animation && !flags.no_animation;
    settings.always_speech = style.speech;
    style.speech = style.speech || flags.speech;
    return settings;
}

/// Makes in `stored` the changes that led from `before` to `after`.
Settings with_changes(Settings stored, const Settings& before, const Settings& after) {
    const auto follow = [](auto& setting, const auto& was, const auto& is) {
        if (is != was) {
            setting = is;
        }
    };
    follow(stored.style.keys, before.style.keys, after.style.keys);
    for (const Switch& each : switches) {
        follow(stored.style.*each.member, before.style.*each.member, after.style.*each.member);
    }
    if (after.style.color != before.style.color) {
        stored.insists_on_color = after.style.color && no_color_is_set();
    }
    follow(stored.style.speech, before.always_speech, after.always_speech);
    follow(stored.game, before.game, after.game);
    follow(stored.mode, before.mode, after.mode);
    for (std::size_t game = 0; game < stored.custom.size(); ++game) {
        follow(stored.custom[game], before.custom[game], after.custom[game]);
    }
    std::ranges::set_difference(after.lessons_done, before.lessons_done,
                                std::inserter(stored.lessons_done, stored.lessons_done.end()));
    return stored;
}

} // namespace

Preferences::Preferences(const std::optional<store::Path>& folder, const StyleFlags& flags,
                         store::Notify notify)
    : notify_(std::move(notify)) {
    try {
        if (folder) {
            const store::Path file = store::follow_links(*folder / "settings");
            settings_ = stored_settings(file);
            file_ = file;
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
    const Settings before = std::exchange(before_, settings_);
    try {
        const Settings changed = with_changes(stored_settings(*file_), before, settings_);
        store::make_folders(file_->parent_path());
        store::replace_file(*file_, store::format_settings(changed));
    } catch (const store::FileError& error) {
        // Forgetting the menu's last choice is not worth an interruption.
        if (settings_.style != before.style || settings_.lessons_done != before.lessons_done) {
            notify_(fmt::format("The settings will not be remembered: {}.", error.what()));
        }
    }
}

} // namespace lair::app
