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

/// If a standard stream is closed, the next file opened takes its number, and output would land in
/// a record. A stand-in that cannot be written keeps the number taken.
void fill_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            ::open("/dev/null", O_RDONLY);
        }
    }
}

Status carry_out(const app::Arguments& arguments, line::Console& console) {
    if (arguments.help) {
        console.print(app::help_for(arguments.command));
        return Success;
    }
    if (arguments.version) {
        console.say("lair " + std::string(assets::version));
        return Success;
    }
    if (arguments.summary) {
        return app::print_summaries(arguments, console) ? Success : Failure;
    }
    switch (arguments.command) {
    case Command::Scores: app::print_scores(console); break;
    case Command::Generate:
    case Command::GenerateExpedition: app::print_caves(arguments, console); break;
    case Command::Odds: app::print_odds(arguments, console); break;
    case Command::Autoplay: app::autoplay_caves(arguments, console); break;
    case Command::AutoplayExpedition: app::autoplay_expeditions(arguments, console); break;
    default: app::interact(arguments, console);
    }
    return Success;
}

} // namespace

int main(int argc, char** argv) {
    fill_closed_streams();
    // Past a limit on file size, a write should fail like any other, and not kill the game.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        line::Console console(stdin, stdout, ::isatty(STDIN_FILENO) == 0);
        const Status status =
            carry_out(app::parse_arguments({argv + std::min(argc, 1), argv + argc}), console);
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
