#include "support/sandbox.hpp"

#include "lair/store/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

extern "C" char** environ; // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace lair::test {
namespace {

// A shell reports these statuses for a command that it cannot run, and one that a signal ends.
constexpr int cannot_run_status = 127;
constexpr int first_signal_status = 128;

/// Returns pointers to the words, and then the null pointer with which exec() expects a list to
/// end.
std::vector<char*> as_c_strings(Words& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](auto& word) { return word.data(); });
    return pointers;
}

} // namespace

std::string lair_program() {
    return LAIR_PROGRAM;
}

bool eventually(const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    // Under the sanitizers, digging today's Delver run takes about 5 s, and some days much longer.
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(2ms);
    }
    return true;
}

int shell_status(int wait_status) {
    if (WIFSIGNALED(wait_status)) {
        return first_signal_status + WTERMSIG(wait_status);
    }
    return WEXITSTATUS(wait_status);
}

Sandbox::Sandbox() {
    std::string pattern = std::filesystem::temp_directory_path() / "lair-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    root_ = pattern;
    home_ = root_ / "home";
    store::make_folders(home_);
    const char* path = std::getenv("PATH");
    environment = {
        {"HOME", home_},
        {"PATH", fmt::format("{}:{}", Path(lair_program()).parent_path().string(),
                             path != nullptr ? path : "/usr/bin:/bin")},
        {"TERM", "xterm-256color"},
        {"LANG", "C.UTF-8"},
        {"LSAN_OPTIONS", "print_suppressions=0:suppressions=" LAIR_TESTS "/support/leaks.supp"}};
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

Path Sandbox::write(const Path& path, std::string_view text) const {
    Path whole = home_ / path;
    store::make_folders(whole.parent_path());
    store::File(whole, O_WRONLY | O_CREAT | O_TRUNC).write(text);
    return whole;
}

std::string Sandbox::read(const Path& path) const {
    return store::read_file(home_ / path, 4 * store::record_limit);
}

std::vector<Path> Sandbox::records(std::string_view folder) const {
    std::vector<Path> found;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(state() / folder, missing)) {
        if (entry.path().extension() == ".lair") {
            found.push_back(entry.path());
        }
    }
    std::ranges::sort(found);
    return found;
}

int Sandbox::saved_steps() const {
    const auto playing = records("playing");
    if (playing.size() != 1) {
        return -1;
    }
    return store::load_record(playing.front()).game().steps();
}

Finished Sandbox::shell(const std::string& command, std::string_view input) const {
    // The three streams are files outside the home, so no pipe can fill up and no test sees them.
    write(root_ / "in", input);
    const pid_t child = ::fork();
    if (child == 0) {
        const std::string script =
            fmt::format("exec <'{0}/in' >'{0}/out' 2>'{0}/err'\n{1}", root_.string(), command);
        run_in_child([&] { become({"sh", "-c", script}); });
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return {shell_status(status), read(root_ / "out"), read(root_ / "err")};
}

void Sandbox::run_in_child(const std::function<void()>& work) const {
    // Whatever runs the tests may have left signals ignored or caught.
    for (const int signal : {SIGINT, SIGQUIT, SIGHUP, SIGPIPE, SIGTERM, SIGTSTP, SIGTTOU}) {
        std::signal(signal, SIG_DFL);
    }
    Words variables;
    for (const auto& [name, value] : environment) {
        variables.push_back(fmt::format("{}={}", name, value));
    }
    std::vector<char*> pointers = as_c_strings(variables);
    environ = pointers.data();
    try {
        std::filesystem::current_path(home_);
        work();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        ::_exit(cannot_run_status);
    }
    ::_exit(0);
}

void become(Words command) {
    ::execvp(command.front().c_str(), as_c_strings(command).data());
    throw std::runtime_error("cannot run " + command.front());
}

} // namespace lair::test
