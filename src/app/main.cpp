// Reads the command line, runs the command, and turns whatever goes wrong into one line on standard
// error and an exit status.
#include "app/commands.hpp"
#include "app/system.hpp"
#include "lair/assets.hpp"
#include "lair/term/signals.hpp"

#include <csignal>
#include <fcntl.h>
#include <new>
#include <unistd.h>

namespace {

using namespace lair;
using app::Command;

enum Status : int { Success = 0, Failure = 1, WrongCall = 2 };

/// If Lair is started with a standard stream closed, the next file that it opens gets that stream's
/// number, and output would land in a saved game. So /dev/null is opened in its place, for reading
/// only, so that a write to that stream still fails.
void fill_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDONLY);
        }
    }
}

std::vector<std::string> words_after_program_name(int argc, char** argv) {
    std::vector<std::string> words;
    for (int i = 1; i < argc; ++i) {
        words.emplace_back(argv[i]);
    }
    return words;
}

Status run_command(const app::Arguments& arguments, line::Console& console) {
    if (arguments.help) {
        console.print(app::help_for(arguments.command));
        return Success;
    }
    if (arguments.version) {
        console.say("lair " + std::string(assets::version));
        return Success;
    }
    if (arguments.summary) {
        const bool all_were_read = app::print_summaries(arguments, console);
        return all_were_read ? Success : Failure;
    }
    switch (arguments.command) {
    case Command::Menu:
    case Command::Play:
    case Command::Expedition:
    case Command::Learn:
    case Command::Resume:
    case Command::Review: app::interact(arguments, console); break;
    case Command::Scores: app::print_scores(console); break;
    case Command::Generate:
    case Command::GenerateExpedition: app::print_caves(arguments, console); break;
    case Command::Odds: app::print_odds(arguments, console); break;
    case Command::Exercise: app::print_exercise(arguments, console); break;
    case Command::Autoplay: app::autoplay_caves(arguments, console); break;
    case Command::AutoplayExpedition: app::autoplay_expeditions(arguments, console); break;
    }
    return Success;
}

} // namespace

int main(int argc, char** argv) {
    fill_closed_streams();
    // Past a limit on file size, a write should fail like any other, and not kill the game.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const app::Arguments arguments = app::parse_arguments(words_after_program_name(argc, argv));
        // A terminal shows what is typed by itself. Answers from anywhere else need printing.
        const bool echoes_answers = ::isatty(STDIN_FILENO) == 0;
        line::Console console(stdin, stdout, echoes_answers);
        const Status status = run_command(arguments, console);
        console.flush();
        return status;
    } catch (const term::Interrupted& interruption) {
        interruption.raise_again();
    } catch (const app::UsageError& error) {
        app::warn(error.what());
        return WrongCall;
    } catch (const std::bad_alloc&) {
        app::warn("memory ran out");
    } catch (const std::exception& error) {
        app::warn(error.what());
    }
    return Failure;
}
