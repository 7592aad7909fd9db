#include "support/tmux.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"
#include "lair/text/wrapping.hpp"
#include "support/caves.hpp"

#include <fmt/format.h>

namespace lair::test {

Tmux::Tmux(const Sandbox& sandbox, const std::string& command) : sandbox_(sandbox) {
    // A server takes a moment to die, so the next one needs another socket.
    static int servers = 0;
    ++servers;
    socket_ = sandbox.home().parent_path() / fmt::format("tmux-{}", servers);
    const Path config = sandbox.write("../tmux.conf", "set -g status off\n"
                                                      "set -g remain-on-exit on\n"
                                                      "set -g default-shell /bin/sh\n"
                                                      "set -g default-terminal screen-256color\n");
    call(fmt::format("-f '{}' new-session -d -x 80 -y 24 \"{}\"", config.string(), command));
}

Tmux::~Tmux() {
    sandbox_.shell(fmt::format("tmux -S '{}' kill-server", socket_));
}

std::string Tmux::call(const std::string& arguments) const {
    const Finished done = sandbox_.shell(fmt::format("tmux -u -S '{}' {}", socket_, arguments));
    if (done.status != 0) {
        throw std::runtime_error("tmux failed: " + done.err);
    }
    return done.out;
}

void Tmux::press(const std::string& keys) const {
    call("send-keys " + keys);
}

std::string Tmux::selected_entry() const {
    constexpr std::string_view pointer = "▸ ";
    const std::string rows = screen();
    const std::size_t at = rows.find(pointer);
    if (at == std::string::npos) {
        return {};
    }
    const std::size_t start = at + pointer.size();
    return rows.substr(start, rows.find('\n', start) - start);
}

void Tmux::select(std::string_view name) const {
    constexpr int most_entries = 20;
    std::string passed;
    for (int entry = 0; entry < most_entries && shows(name); ++entry) {
        // Wait for the frame that shows the selection on a new entry.
        std::string selected;
        eventually([&] {
            selected = selected_entry();
            return !selected.empty() && selected != passed;
        });
        if (selected.starts_with(name)) {
            return;
        }
        passed = selected;
        press("Down");
    }
    throw std::runtime_error(fmt::format("cannot select '{}' on this screen:\n{}", name, screen()));
}

void Tmux::choose(std::string_view name) const {
    select(name);
    press("Enter");
}

void Tmux::click_on(std::string_view text) const {
    const std::string rows = screen();
    const std::string before = rows.substr(0, rows.find(text));
    const int x = text::width_of(before.substr(before.rfind('\n') + 1)) + 1;
    const int y = occurrences(before, "\n") + 1;
    // This is how a terminal reports a press and a release of the left button.
    call(fmt::format("send-keys -l '\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m'", x, y));
}

void Tmux::resize(Size size) const {
    call(fmt::format("resize-window -x {} -y {}", size.width, size.height));
}

std::string Tmux::screen() const {
    return call("capture-pane -p");
}

bool Tmux::shows(std::string_view text) const {
    if (eventually([&] { return has(screen(), text); })) {
        return true;
    }
    fmt::print(stderr, "'{}' never showed on this screen:\n{}", text, screen());
    return false;
}

std::string Tmux::variable(std::string_view name) const {
    return std::string(trim(call(fmt::format("display-message -p '#{{{}}}'", name))));
}

} // namespace lair::test
